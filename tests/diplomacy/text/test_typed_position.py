import pytest

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import START, start_of
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.text.errors import BadInput
from parlour.diplomacy.text.typed_position import read_position
from parlour.diplomacy.text.written_position import position_in_words
from parlour.languages import LANGUAGES
from tests.support.diplomacy.positions import board
from tests.support.diplomacy.sandbox import random_game

FALL = board(
    "F1903M", {"france": "PAR, SPA", "russia": "STP"}, france="A BUR, F SPA/SC", russia="F NTH"
)
OTHER_HOMES = {at: each for at, each in START.centres.items() if each not in ("FRANCE", "RUSSIA")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_written_position_reads_back_the_same(language):
    positions = [verdict.after for verdict in random_game(5, 45).history]
    assert any(position.dislodged for position in positions)
    for position in positions:
        typed = read_position(position_in_words(position, language), START.phase)
        assert typed.position == position


@pytest.mark.parametrize(
    "text",
    [
        "Fall 1903\nFrance: A Bur, F Spa/sc; centres: Par, Spa\nRussia: F Nth; SCs: StP",
        "F1903M\n\nFRANCE (2)\n- A Burgundy\n- F Spain (sc)\nParis Spain\nRUSSIA\nF North Sea\nStP",
        "1903년 가을\n[프랑스] 부르고뉴 육군 스페인 남해안 함대\n보급지 2개: 파리, 스페인\n"
        "[러시아]\n함대 북해\n보급기지: 상트페테르부르크",
        "Automne 1903\r\nFrance : armée Bourgogne, flotte Espagne côte sud\r\n"
        "Centres : Paris et Espagne\r\nRussie : F Mer du Nord, Saint-Pétersbourg",
        "Fall 1903\nFrance\nArmies: Bur\nFleets: Spa/sc\nCentres: Par, Spa\n"
        "Russia\nFleets: Nth\nStP",
    ],
)
def test_a_position_is_read_as_people_write_it(text):
    position = read_position(text, START.phase).position
    assert (position.phase, position.units) == (FALL.phase, FALL.units)
    assert position.centres == {**OTHER_HOMES, **FALL.centres}


def test_one_kind_may_head_a_list_of_provinces():
    typed = read_position("France\nArmies: Par, Bur\nFleets: Bre, Mao\nSpa", START.phase)
    assert typed.position.units == board(france="A PAR, A BUR, F BRE, F MAO").units
    assert typed.position.centres_of(Power.FRANCE) == ["SPA"]


def test_as_a_spring_begins_a_unit_owns_the_centre_that_it_stands_in():
    typed = read_position("Spring 1902\nFrance: A Mun, A Bel, A Bur", START.phase)
    assert typed.position.centres == {**START.centres, "MUN": "FRANCE", "BEL": "FRANCE"}
    assert "France owns Belgium, Brest, Marseilles, Munich and Paris." in typed.assumed
    assert typed.assumed[-1].startswith("Nobody owns Bulgaria, Denmark, ")


@pytest.mark.parametrize("title", ["Fall 1901", "Spring 1901, retreats", "F1901R"])
def test_within_a_year_it_does_not_yet(title):
    assert read_position(f"{title}\nFrance: A Spa", START.phase).position.centres == START.centres


@pytest.mark.parametrize(
    "text",
    [
        "Spring 1902, retreats\nGermany: A Bur\nFrance: Dislodged: A Bur from Mun\n"
        "Standoffs: Pic, Bel",
        "S1902R\nStandoff in Pic and Bel\nFrance: A Bur dislodged from Mun\nGermany: A Bur",
        "Printemps 1902, retraites\nFrance : armée Bourgogne délogée, attaquée depuis Munich\n"
        "Allemagne : A Bou\nBlocages : Picardie, Belgique",
        "1902년 봄 퇴각\n[프랑스]\n밀려난 유닛: 부르고뉴 육군, 뮌헨에서 공격\n"
        "[독일]\n부르고뉴 육군\n"
        "교착상태: 피카르디, 벨기에",
    ],
)
def test_a_retreat_phase_is_entered_with_its_attack_and_its_standoffs(text):
    position = read_position(text, START.phase).position
    assert str(position.phase) == "S1902R"
    assert position.dislodged["BUR"].retreats == ("GAS", "MAR", "PAR", "RUH")


def test_a_duel_has_only_its_own_powers():
    duel = Variant.FRANCE_AUSTRIA
    position = read_position("France: A Par", START.phase, duel).position
    assert (position.variant, position.centres) == (duel, start_of(duel).centres)
    with pytest.raises(BadInput, match="Italy is not on the board"):
        read_position("Italy: A Rom", START.phase, duel)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no unit"),
        ("A Par", "Line 1: begin with the name of a power"),
        ("France\nA Pariss", "Line 2: “pariss” is not a province"),
        ("France: F Nor", "write the province “nor” in full"),
        ("France: F Spa/ec", "Spain has no such coast"),
        ("France: A Par\nDislodged: A Bur", "say where the attack came from"),
        ("France: A Par\nDislodged: A Bur from Ber", "Berlin is too far"),
        ("France: A Par F Bre Mar", "put a comma"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_position(text, START.phase)
