"""Retreats, builds and removals as lists of preferences, read early and chosen from later."""

import pytest

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.text.errors import BadInput
from parlour.diplomacy.text.in_advance import choose, write_preferences
from parlour.diplomacy.text.reader.preferences import read_preferences
from parlour.languages import LANGUAGES
from tests.support.diplomacy.positions import board, play

NOW = board("F1901M", france="A BUR, F SPA/SC, F BRE")


def read(text):
    return read_preferences(text, NOW, Power.FRANCE)


def notation(orders):
    return ", ".join(map(str, orders))


@pytest.mark.parametrize(
    "text",
    [
        "A Bur R Mun, Gas, disband",
        "Burgundy retreats to Munich or Gascony, else disband",
        "Bur-Mun\nBur-Gas\nA Bur disband",
        "Retreats:\n1. Bur - Mun\n2. Bur - Gas\n3. Disband Bur",
        "A Bourgogne se replie sur Munich ou Gascogne, sinon dissoudre",
        "부르고뉴 육군 → 뮌헨 퇴각 또는 가스코뉴, 해산",
    ],
)
def test_a_units_retreats_are_read_in_order(text):
    found = read(text)
    assert notation(found.retreats) == "A BUR R MUN, A BUR R GAS, A BUR D"
    assert (found.removals, found.problems) == ((), ())


@pytest.mark.parametrize(
    "text",
    [
        "Build F Bre, A Par, waive\nRemove F Spa, Pic",
        "Builds:\nF Bre\nParis\nWaive\nRemovals:\nF Spa\nA Pic",
        "브레스트 함대 생산\n파리 육군 생산\n생산 포기\n스페인 함대 제거\n피카르디 육군 제거",
    ],
)
def test_builds_and_removals_are_separate_lists(text):
    found = read(text)
    assert notation(found.builds) == "F BRE B, A PAR B, WAIVE"
    assert notation(found.removals) == "F SPA/SC D, A PIC D"
    assert (found.retreats, found.problems) == ((), ())


@pytest.mark.parametrize("language", LANGUAGES)
def test_written_lists_read_back_the_same(language):
    lists = read("Bur R Gas, disband\nF Bre R Mao\nBuild F Mar, waive\nRemove A Bur, F Mao")
    assert read(write_preferences(lists, language)) == lists


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bur R Ber", "share no border"),
        ("Build A Mun", "only in its home centres"),
        ("Build Brest", "“Build Army Brest” or “Build Fleet Brest”"),
        ("Bur S Par", "no retreat, build or removal"),
        ("whatever", "no retreat, build or removal"),
    ],
)
def test_what_could_never_be_carried_out_is_a_problem_at_once(text, cause):
    (problem,) = read(text).problems
    assert cause in problem.message


def test_a_very_long_text_is_refused():
    with pytest.raises(BadInput, match="5000 characters"):
        read("Bur R Gas\n" * 600)


RETREATING = play(france="A BUR H", germany="A MUN - BUR, A RUH S A MUN - BUR").after


def test_a_retreat_that_the_turn_closed_is_skipped_with_its_reason():
    choice = choose(read("Bre R Mao\nBur R Mun, Gas, Pic"), RETREATING, Power.FRANCE)
    assert (notation(choice.orders), choice.complete) == ("A BUR R GAS", True)
    assert [each.reason("en") for each in choice.skipped] == [
        "Burgundy cannot retreat to Munich: its attacker came from there."
    ]


def test_a_player_whose_list_runs_out_is_still_to_be_asked():
    assert not choose(read("Bur R Mun"), RETREATING, Power.FRANCE).complete
    assert not choose(read("Remove A Bur"), RETREATING, Power.FRANCE).complete
    assert not choose(read("Bur R Gas"), START, Power.FRANCE).complete


@pytest.mark.parametrize(
    ("text", "chosen", "skipped", "complete"),
    [
        ("Build A Mar, F Bre, A Bre, A Par", "F BRE B, A PAR B", 1, True),
        ("Build A Par, waive", "A PAR B, WAIVE", 0, True),
        ("Waive", "WAIVE, WAIVE", 0, True),
        ("Build A Par\nRemove A Mar", "A PAR B", 0, False),
    ],
)
def test_the_first_possible_builds_are_taken(text, chosen, skipped, complete):
    winter = board("W1901A", {"france": "PAR, BRE, MAR"}, france="A MAR")
    choice = choose(read(text), winter, Power.FRANCE)
    assert (notation(choice.orders), len(choice.skipped)) == (chosen, skipped)
    assert choice.complete is complete


def test_only_as_many_units_are_removed_as_must_be():
    winter = board("W1901A", {"france": "PAR"}, france="A BUR, F MAO")
    choice = choose(read("Remove F Bre, F Mao, A Bur"), winter, Power.FRANCE)
    assert (notation(choice.orders), choice.complete) == ("F MAO D", True)
