from random import Random

import pytest

from parlour.decoding import decode
from parlour.diplomacy.text.names import PROVINCE_NAMES

KOREAN = """프랑스
파리 육군: 부르고뉴로 이동
마르세유 육군: 파리 육군의 부르고뉴 공격 지원
브레스트 함대: 대기"""
FRENCH = """France
Armée Paris - Bourgogne
F Brest - Mer Égée
A Marseille soutient A Paris – Bourgogne"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [KOREAN, FRENCH])
def test_unicode_is_read_in_each_of_its_forms(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(("text", "encoding"), [(KOREAN, "cp949"), (FRENCH, "cp1252")])
def test_the_code_pages_of_windows_are_read(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("lines", [2, 3, 4])
@pytest.mark.parametrize("lost", [1, 2])
def test_korean_that_was_cut_inside_a_letter_is_refused_and_not_garbled(lines, lost):
    assert decode("\n".join(KOREAN.splitlines()[:lines]).encode()[:-lost]) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "code page"])
@pytest.mark.parametrize(
    ("column", "order", "code_page"),
    [(0, "{}-{}", "cp1252"), (1, "Armée {} – {}", "cp1252"), (2, "육군 {} - {}", "cp949")],
    ids=["en", "fr", "ko"],
)
def test_short_sheets_about_any_provinces_are_read_as_written(column, order, code_page, encoding):
    chance, names = Random(1), [names[column] for names in PROVINCE_NAMES.values()]
    for lines in [1, 2, 3] * 60:
        sheet = "\r\n".join(order.format(*chance.sample(names, 2)) for _ in range(lines))
        assert decode(sheet.encode(code_page if encoding == "code page" else encoding)) == sheet


@pytest.mark.parametrize(
    "text", ["F Mer Noire à Mer Égée\nF Danemark à Mer Ionienne", "★★★ → ♜♞ 🎲", "+--+|XO|=#=|"]
)
def test_utf_8_is_read_however_untidy_it_looks(text):
    assert decode(text.encode()) == text
