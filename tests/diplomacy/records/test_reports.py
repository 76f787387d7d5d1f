"""A game rebuilt from another judge's reports."""

import re

import pytest

from parlour.diplomacy.records.game import Game, dump_game, load_game
from parlour.diplomacy.records.positions import centres_to_data, units_to_data
from parlour.diplomacy.records.reports.entering import read_game
from parlour.diplomacy.records.reports.turns import turns_in
from parlour.diplomacy.rules.orders import Move, Waive
from parlour.diplomacy.rules.position import START, start_of
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.text.errors import BadInput
from parlour.diplomacy.text.names import power_name
from parlour.diplomacy.text.report import write_report
from parlour.diplomacy.text.sheet import read_sheets
from parlour.diplomacy.text.writing import phase_name
from parlour.languages import LANGUAGES
from tests.support.diplomacy.sandbox import random_game
from tests.support.diplomacy.sites import as_printed
from tests.support.outside import outside_file

GAME = random_game(5, 24)
FALL = """Movement results for Fall of 1903.  (club.009)

France: Army Burgundy -> Munich.
France: Army Ruhr SUPPORT Army Burgundy -> Munich.
France: Fleet Spain (south coast) -> Gulf of Lyon.  (*bounce*)

Germany: Army Munich HOLD.  (*dislodged*)

Italy: Fleet Tyrrhenian Sea -> Gulf of Lyon.  (*bounce*)

The following units were dislodged:

The German Army in Munich can retreat to Berlin or Kiel or Silesia or Bohemia or
Tyrolia.

The next phase of 'club' will be Retreats for Fall of 1903.
The deadline for orders will be Tue Jan 22 2002 23:30:00 -0500.
"""


def units(position):
    return units_to_data(position.units.values())


def notes(found):
    return found.assumed + found.differs + found.unread


def test_one_report_gives_the_position_before_its_turn_and_after_it():
    found = read_game(FALL, START)
    (verdict,) = found.game.history
    assert units(verdict.before)["FRANCE"] == ["A BUR", "A RUH", "F SPA/SC"]
    assert str(found.game.position.phase) == "F1903R"
    assert found.game.position.dislodged["MUN"].retreats == ("BER", "BOH", "KIE", "SIL", "TYR")
    assert (found.differs, found.unread) == ([], [])
    assert "Germany owns Berlin, Kiel and Munich." in found.assumed
    assert "No unit was found for Austria, England, Russia and Turkey." in found.assumed


def test_a_ruling_that_differs_is_named_and_the_reports_board_is_kept():
    text = FALL.replace("Army Burgundy -> Munich.\nFrance: Army R", "A Bur-Mun (*bounce*)\nA R")
    found = read_game(text.replace("(*dislodged*)", ""), START)
    (difference,) = found.differs
    assert difference.startswith(
        "Fall 1903 — “Army Burgundy → Munich” failed in the report, but succeeds here. "
    )
    assert units(found.game.position)["GERMANY"] == ["A MUN"]
    assert load_game(dump_game(found.game)) == found.game


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Lyon.  (*bounce*)\n\nGer", "Lyon.\n\nGer", "succeeded in the report, but fails here"),
        ("SUPPORT Army Burgundy -> Munich.", "S Bur-Mun (*cut*)", "failed in the report"),
        ("(*bounce*)\n\nThe", "(*bounce, dislodged*)\n\nThe", "was dislodged in the report"),
    ],
)
def test_each_kind_of_difference_is_named(old, new, said):
    assert [said in each for each in read_game(FALL.replace(old, new), START).differs] == [True]


def test_a_french_clubs_report_has_its_marks_below_and_its_builds_beside_the_moves():
    text = """A1901
        ALLEMAGNE
        5 centres (+2)
        F DAN - SUE
        échec 1 vs 1
        A KIE - HOL
        A MUN - BOU
        + F BER, + A MUN
        RUSSIE
        F GBO - SUE échec 1 vs 1
        A VAR - GAL
    """
    found = read_game(text, START)
    assert units(found.game.position)["GERMANY"] == ["A BUR", "A HOL", "A MUN", "F BER", "F DEN"]
    assert (found.differs, found.unread) == ([], [])


def printed(verdict, site):
    """A phase as that site prints it, with a mark on each move that failed."""
    lines, winter = [phase_name(verdict.before.phase, "en")], verdict.before.phase.season == "W"
    for result in verdict.results:
        if result.ordered and not isinstance(order := result.order, Waive):
            failed = (winter or isinstance(order, Move)) and not result.succeeded
            text = as_printed(order, site, winter) or f"{order}"
            lines += [f"{power_name(order.power, 'en')}:", text + " (fail)" * failed]
    return "\n".join(lines)


@pytest.mark.parametrize("site", ["njudge", "webDiplomacy", "postal"])
def test_a_games_reports_rebuild_it_in_whatever_order_they_are_pasted(site):
    found = read_game("\n\n".join(printed(each, site) for each in GAME.history[::-1]), START)
    assert (found.game.position, notes(found)) == (GAME.position, [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_our_own_reports_rebuild_their_game(language):
    found = read_game("\n\n".join(write_report(each, language) for each in GAME.history), START)
    assert [each.after for each in found.game.history] == [each.after for each in GAME.history]
    assert notes(found) == []


def test_retreats_and_builds_that_are_left_out_are_told_by_the_next_turns_units():
    moves = [each for each in GAME.history if each.before.phase.stage == "M"]
    found = read_game("\n".join(printed(each, "njudge") for each in moves), START)
    rebuilt = [each.before for each in found.game.history if each.before.phase.stage == "M"]
    assert (rebuilt, notes(found)) == ([each.before for each in moves], [])


def test_a_missing_report_is_noticed_and_the_game_goes_on_from_the_next():
    kept = [each for each in GAME.history if str(each.before.phase) != "S1903M"]
    found = read_game("\n".join(printed(each, "njudge") for each in kept), START)
    assert "Fall 1903 does not follow from the reports before it." in found.assumed
    assert found.game.position == GAME.position


def test_the_next_report_goes_on_from_the_present_position_with_its_centres():
    verdict = next(each for each in GAME.history if str(each.before.phase) == "S1904M")
    found = read_game(printed(verdict, "postal"), verdict.before)
    assert (found.game.position, notes(found)) == (verdict.after, [])


def test_orders_with_no_results_give_the_position_and_are_left_to_resolve():
    chat = "Spring 1904\nFrance (Player): A Spa-Por, Mao S Spa-Por, A Par-Burgandy\nItaly: Tun-Ion"
    found = read_game(chat, START)
    assert found.game == Game(found.game.position, sheet=chat)
    assert units(found.game.position) == {"FRANCE": ["A PAR", "A SPA", "F MAO"], "ITALY": ["F TUN"]}
    assert len(read_sheets(chat, found.game.position).orders) == 3
    assert ["“Burgandy”" in each for each in found.unread] == [True]


def test_a_guess_and_a_missing_date_are_owned_up_to():
    found = read_game("France: Bel-Hol\nPic S Bel\nRuh H", START)
    assert "No turn is named, so this is Spring 1901." in found.assumed
    assert "The kind or coast is a guess: Army Belgium and Army Picardy." in found.assumed


def test_a_duels_reports_stay_a_duel():
    duel = Game(start_of(Variant.GERMANY_ITALY)).play([]).play([])
    text = "\n".join(write_report(each) for each in duel.history)
    assert read_game(text, duel.start).game.position == duel.position


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Fall 1904\nA Par-Bur\nA Mar-Spa", "under its name"), ("x" * 300_001, "over 300 kB")],
    ids=["nobody's", "long"],
)
def test_what_gives_no_game_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_game(text, START)


def outside_reports():
    return [path.read_text() for path in sorted(outside_file("diplomacy/printed").iterdir())]


@pytest.mark.slow
def test_the_outside_reports_rebuild_their_game_with_the_centres_that_they_state():
    text = "\n".join(outside_reports())
    stated = {turn.phase.year: turn.centres for turn in turns_in(text, START.phase) if turn.centres}
    # Without those lists, so that our own judge must arrive at them.
    found = read_game(re.sub(r"(?s)Ownership of supply centers:\n\n.*?\n\n", "", text), START)
    last = {verdict.before.phase.year: verdict.after for verdict in found.game.history}
    assert list(stated) == list(range(1901, 1912))
    for year, centres in stated.items():
        assert centres_to_data(last[year].centres) == {p: sorted(at) for p, at in centres.items()}
    assert (found.assumed, found.differs, len(found.unread)) == ([], [], 3)
    assert read_game(text, START) == read_game(text.replace("\n", "\r\n"), START)
    assert read_game(text, START).game == found.game


@pytest.mark.slow
def test_each_outside_report_alone_gives_the_units_of_the_whole_game():
    whole = read_game("\n".join(outside_reports()), START).game.history
    for text in outside_reports():
        found = read_game(text, START)
        first = found.game.history[0]
        same = next(each for each in whole if each.before.phase == first.before.phase)
        assert (first.before.units, first.after.units) == (same.before.units, same.after.units)
