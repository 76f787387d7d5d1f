import json
import sys
from random import Random

import pytest

from benchmarks.diplomacy.arena import __main__ as arena
from benchmarks.diplomacy.arena import figures
from benchmarks.diplomacy.arena.dumbbot import DumbBot
from benchmarks.diplomacy.arena.game import play
from benchmarks.diplomacy.arena.players import Dumb, Silent, Talker
from parlour.diplomacy.bot import Budget
from parlour.diplomacy.bot.history import PastPhase
from parlour.diplomacy.rules.board import CENTRES, Power
from parlour.diplomacy.rules.orders import Support
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.rules.variant import Variant
from tests.support.diplomacy.positions import board, orders


@pytest.mark.parametrize(
    ("sheet", "count"),
    [
        ("A PAR - BUR, A MAR S A PAR - BUR, F BRE - PIC", 0),
        ("A PAR - BUR, A GAS - PAR", 0),
        ("A PAR - BUR, A MAR - BUR", 1),
        ("A PAR - BRE, F BRE H", 1),
        ("A GAS - SPA, F MAO - SPA/NC", 1),
        ("A PAR - BUR, A BUR - PAR", 2),
    ],
)
def test_units_that_get_in_each_others_way_are_counted(sheet, count):
    assert figures.collisions(orders(france=sheet)) == count


def test_an_illegal_order_is_caught():
    sheet = orders(france="A PAR - MUN, A MAR - BUR")
    assert figures.illegal_orders(START, Power.FRANCE, sheet) == sheet[:1]


def test_the_interval_is_wilsons():
    assert figures.wilson(49, 70) == "49 of 70, 70% (58% to 79%)"


def test_the_score_is_a_share_of_squares_until_a_winner_takes_all():
    centres = sorted(CENTRES)
    for size, score in ((17, 289 / 389), (18, 1)):
        owners = {"france": ", ".join(centres[:size]), "italy": ", ".join(centres[-10:])}
        assert figures.sum_of_squares(board(centres=owners), Power.FRANCE) == score


@pytest.mark.parametrize(("owner", "repeated"), [("austria", 2), ("italy", 0)])
def test_a_move_that_fails_three_turns_running_is_counted_unless_it_defends(owner, repeated):
    position = board(centres={owner: "TRI"}, italy="A VEN", austria="F TRI")
    phases = [PastPhase(position, orders(italy="A VEN - TRI"))] * 4
    assert figures.counts(phases, Power.ITALY)["repeated"] == repeated


@pytest.mark.parametrize("name", ["release", "three-talk", "duel"])
def test_each_power_takes_each_part_equally_often(name):
    line_up = arena.LINE_UPS[name]
    games = [arena.seating(line_up, game) for game in range(14)]
    powers = line_up.variant.powers
    turns = {sum(game[power] is line_up.few for game in games) for power in powers}
    assert turns == {14 * line_up.number / len(powers)}


def test_a_second_run_goes_on_where_the_first_stopped(tmp_path, monkeypatch, capsys):
    record = tmp_path / "games.jsonl"
    monkeypatch.setitem(arena.LINE_UPS, "dumbbot", arena.LineUp(Dumb, 0, Dumb, last_year=1901))
    for games in ("1", "3"):
        monkeypatch.setattr(sys, "argv", ["", "dumbbot", "--games", games, "--record", str(record)])
        arena.main()
    assert len([json.loads(line) for line in record.read_text().splitlines()]) == 3
    assert "Dumb: score 0.143" in capsys.readouterr().out
    sys.argv += ["--seconds", "1"]
    with pytest.raises(SystemExit):
        arena.main()


def test_dumbbot_plays_a_legal_game_and_takes_the_neutral_centres():
    players = {power: Dumb(power, Budget(0), seed=1) for power in Power}
    for phase, end in play(START, players, 1912, Random(1)):  # noqa: B007
        for power in Power:
            sheet = [order for order in phase.orders if order.power is power]
            assert figures.illegal_orders(phase.position, power, sheet) == []
            assert figures.collisions(sheet) == 0
    assert len(end.centres) >= 33


def test_dumbbot_supports_where_two_of_its_units_want_one_province():
    centres = {"england": "POR, LON, EDI, LVP, NWY, SWE, DEN, STP", "france": "SPA, BRE, MAR"}
    position = board("F1903M", centres, france="F SPA/NC, F MAO", england="A POR")
    sheets = [DumbBot(position, Power.FRANCE, Random(seed)).orders() for seed in range(5)]
    assert all(any(isinstance(each, Support) and each.to == "POR" for each in s) for s in sheets)


@pytest.mark.slow
def test_even_on_a_small_budget_the_bot_outgrows_dumbbot():
    """A guard against a broken score. An even share of the centres would be under five."""
    line_up = arena.LineUp(Silent, 1, Dumb, last_year=1906)
    games = [arena.record_of(line_up, game, Budget(iterations=600), game) for game in range(7)]
    own = [each for game in games for each in game["results"].values() if each["kind"] == "Silent"]
    assert sum(each["centres"] for each in own) / len(own) > 7


@pytest.mark.slow
@pytest.mark.parametrize("variant", Variant)
def test_talkers_play_each_variant_legally_and_deal_unless_it_is_a_duel(variant):
    line_up = arena.LineUp(Talker, 0, Talker, variant, last_year=1902)
    results = arena.record_of(line_up, 0, Budget(iterations=300), seed=1)["results"].values()
    assert sum(each["counts"]["illegal"] for each in results) == 0
    assert any(each["counts"]["deals"] for each in results) != variant.is_duel
    assert sum(each["centres"] for each in results) > 4 * len(results)
