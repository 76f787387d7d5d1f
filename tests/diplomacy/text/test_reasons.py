import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.diplomacy.rules.board import Kind, Power
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.outcomes import Fault, Illegal
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.text.faults import explain_illegal
from parlour.diplomacy.text.reasons import explain
from parlour.diplomacy.text.report import write_report
from parlour.diplomacy.text.voice import voice_of
from parlour.languages import LANGUAGES
from tests.support.diplomacy.crowds import year_of_verdicts
from tests.support.diplomacy.positions import board, orders, play

UNFINISHED = re.compile(r"None|%|\(가\)|\(를\)|\(는\)|\(와\)|\(으\)|\bde le\b|\bà le\b|  \.| \.")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            "Paris could not enter Burgundy: Munich moved there too, 1 against 1. "
            "Marseilles’s support was cut by Piedmont.",
        ),
        (
            "fr",
            "L’armée de Paris n’a pas pu occuper la Bourgogne\u00a0: l’armée de Munich y allait "
            "aussi, à 1 contre 1. "
            "Le soutien de l’armée de Marseille a été coupé par l’armée du Piémont.",
        ),
        (
            "ko",
            "파리 육군은 부르고뉴에 들어가지 못했습니다. "
            "뮌헨 육군도 그곳으로 향해 교착상태가 되었습니다(1 대 1). "
            "마르세유 육군의 지원은 피에몬테 육군의 공격으로 끊겼습니다.",
        ),
    ],
)
def test_a_standoff_is_explained_in_each_language(language, expected):
    verdict = play(
        france="A PAR - BUR, A MAR S A PAR - BUR", germany="A MUN - BUR", italy="A PIE - MAR"
    )
    assert explain(verdict.by_province["PAR"], language) == expected


@pytest.mark.parametrize(
    ("sheets", "expected"),
    [
        ({"france": "A PAR - BUR, A BUR - PAR"}, "cannot trade places without a convoy"),
        ({"france": "A PAR - BUR", "italy": "A BUR - PAR"}, "met head to head, 1 against 1"),
        ({"france": "A PAR S A BUR, A BUR - MUN"}, "a unit that moves gets no support to hold"),
        ({"france": "A PAR S A MAR - BUR, A MAR - SPA"}, "Marseilles was ordered to Spain instead"),
        ({"france": "A PAR S A MAR - BUR, A MAR H"}, "Marseilles did not move"),
        ({"france": "A PAR S A MUN - BUR, A BUR H", "italy": "A MUN - BUR"}, "of its own power"),
        ({"france": "A PAR - BUR", "italy": "A MUN - BUR, A RUH S A MUN - BUR"}, "1 against 2"),
        ({"france": "A PAR H", "italy": "A BUR - PAR"}, "Paris held off Burgundy, 1 against 1"),
        ({"france": "A BRE - LON, F ENG H"}, "No fleet was ordered to convoy the army to London"),
        ({"france": "A BRE - NWY, F ENG C A BRE - NWY, F NTH H"}, "had a gap"),
        ({"france": "A POR H", "italy": "A SPA - POR, F MAO S A SPA - POR"}, "nowhere to retreat"),
    ],
)
def test_the_first_order_is_told_its_cause(sheets, expected):
    assert expected in explain(play(**sheets).by_province[sheets["france"][2:5]], "en")


@pytest.mark.parametrize(
    ("place", "expected"),
    [("PAR", "파리로"), ("KIE", "킬로"), ("LON", "런던으로"), ("SPA/SC", "스페인 남해안으로")],
)
def test_korean_takes_the_right_particle(place, expected):
    fleet = Unit(Power.FRANCE, Kind.FLEET, "MAO")
    sentence = voice_of("ko").gettext("%(unit)s moved to %(place)s.", unit=fleet, place=place)
    assert sentence == f"중부 대서양 함대가 {expected} 이동했습니다."


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("ANK", "d’Ankara"),
        ("SPA", "d’Espagne"),
        ("HOL", "de Hollande"),
        ("WAL", "du pays de Galles"),
        ("NTH", "de la mer du Nord"),
        ("NAO", "de l’Atlantique Nord"),
    ],
)
def test_french_takes_the_right_article(place, expected):
    assert voice_of("fr").unit(Unit(Power.FRANCE, Kind.FLEET, place)) == f"la flotte {expected}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_fault_has_a_sentence_of_its_own(language):
    (order,) = orders(france="A PAR - BUR")
    other = Unit(Power.GERMANY, Kind.ARMY, "MUN")
    sentences = {explain_illegal(order, Illegal(fault, "BUR", other), language) for fault in Fault}
    assert len(sentences) == len(Fault)
    assert not UNFINISHED.search(" ".join(sentences))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.sampled_from(list(LANGUAGES)))
def test_every_outcome_has_finished_sentences(seed, language):
    for verdict in year_of_verdicts(Random(seed)):
        reasons = [explain(result, language) for result in verdict.results]
        assert all(reason.endswith(".") for reason in reasons)
        text = " ".join([*reasons, write_report(verdict, language)])
        assert not UNFINISHED.search(text)
        assert language != "ko" or not re.search("[A-Za-z]", text)


def test_the_report_of_a_fall_gives_orders_causes_centres_and_what_is_due():
    position = board(
        "F1901M",
        {"france": "PAR, BRE", "germany": "BEL, KIE"},
        france="A PIC, A BUR",
        germany="A MUN, A HOL, F HEL",
    )
    given = orders(france="A PIC - BEL, A BUR - MUN", germany="A HOL - NTH, A MUN H")
    assert write_report(judge(position, given)).splitlines() == [
        "Fall 1901",
        "",
        "[France]",
        "✗ Army Burgundy → Munich",
        "    Burgundy could not enter Munich: the unit there held, 1 against 1.",
        "✓ Army Picardy → Belgium",
        "",
        "[Germany]",
        "✓ Fleet Helgoland Bight holds (no order)",
        "! Army Holland → North Sea (illegal)",
        "    An army cannot enter the North Sea: armies stay on land.",
        "✓ Army Munich holds",
        "",
        "[Supply centres]",
        "France: 3 centres. It won Belgium.",
        "Germany: 3 centres. It won Holland and Munich. It lost Belgium.",
        "",
        "Next: Winter 1901, builds",
        "France may build 1 unit (Brest, Paris).",
    ]
