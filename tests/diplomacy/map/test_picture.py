import re
import struct
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import resvg_py

from parlour.diplomacy.map.geometry import europe
from parlour.diplomacy.map.lettering import Face, set_line
from parlour.diplomacy.map.picture import picture_png, picture_svg
from parlour.diplomacy.map.scene import Scene
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.notation import parse_order
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.text.writing import phase_name
from parlour.languages import LANGUAGES

SVG = "{http://www.w3.org/2000/svg}"
FALL = replace(START, phase=Phase.from_code("F1901M"))
GAIN = judge(FALL, [parse_order("A MAR - SPA", Power.FRANCE)])


def letters(text, face):
    return [f"#caption-{glyph.id}" for glyph, _ in set_line(text, face).glyphs]


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_svg_stands_alone_with_every_letter_outlined(language):
    markup = picture_svg(Scene.after(GAIN), language)
    svg = ElementTree.fromstring(markup)
    assert svg.find(f"{SVG}title").text == phase_name(FALL.phase, language)
    assert svg.findall(f".//{SVG}text") == []
    used = set(re.findall(r'href="#([^"]+)"', markup))
    assert used <= set(re.findall(r' id="([^"]+)"', markup))
    # Glyph 0 is a font's empty box.
    assert [name for name in used if re.search(r"-[A-Z]0$", name)] == []


def test_the_caption_counts_the_centres_and_what_was_won():
    svg = ElementTree.fromstring(picture_svg(Scene.after(GAIN), "en"))
    for power, name, figures in ((Power.FRANCE, "France", "4(+1)"), (Power.ITALY, "Italy", "3")):
        card = svg.find(f".//*[@data-standing='{power}']")
        written = [use.get("href") for use in card.iter(f"{SVG}use")][1:]
        assert written == letters(name, Face.ROMAN) + letters(figures, Face.BOLD)


def test_a_png_has_the_width_asked_for():
    png = picture_png(Scene(START), "en", width=400)
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (400, 416)


@pytest.mark.parametrize(("language", "province"), [("ko", "MOS"), ("fr", "AEG")])
def test_names_are_painted_with_no_fonts_installed(language, province):
    label = europe().labels[language][province]
    window = f'viewBox="{label.x - 20} {label.y + 186} 40 20"'
    svg = re.sub('viewBox="[^"]+"', window, picture_svg(Scene(START), language), count=1)
    blank = svg.replace('data-layer="names"', 'display="none"')
    painted = [resvg_py.svg_to_bytes(each, skip_system_fonts=True) for each in (svg, blank)]
    assert painted[0] != painted[1]
