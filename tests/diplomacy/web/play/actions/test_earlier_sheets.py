"""A take-back, a replacement or an absence loses no orders, and holds nothing up."""

import pytest

from tests.support.diplomacy.club_game import Table, outcomes
from tests.support.diplomacy.positions import board

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def replace(table, power):
    table.master.acts("replace", power=power)
    newcomer = table.newcomer("Newcomer")
    newcomer.does("post", "/seats", invitation=table.invitation, power=power)
    setattr(table, power.lower(), newcomer)
    return newcomer


def test_a_take_back_after_a_replacement_keeps_the_orders_and_not_their_comments(clock):
    table = Table()
    table.play(france="Par-Bur # to fool Germany")
    newcomer = replace(table, "FRANCE")
    table.master.acts("take_back")
    sheet = newcomer.sees("/orders")
    assert (sheet["orders"], "fool" in sheet["text"]) == (["A PAR - BUR"], False)
    clock.pass_deadline(table)
    assert outcomes(newcomer, "FRANCE") == {"A PAR - BUR": "succeeded"}
    assert table.game.seat_of("FRANCE").missed == []


def test_a_take_back_keeps_the_orders_of_a_seat_that_is_now_empty(table):
    table.play(france="Par-Bur")
    table.france.does("delete", "/seats/mine")
    table.master.acts("take_back")
    table.master.acts("judge")
    assert outcomes(table.master, "FRANCE") == {"A PAR - BUR": "succeeded"}


def test_orders_for_the_next_phase_return_checked_against_its_new_position(table):
    table.play(france="Par-Bur")
    table.france.orders("Bur-Bel\nMar-Spa\nPic-Bel", ready=True)
    table.master.acts("take_back")
    table.play(france="Par-Pic")
    sheet = table.france.sees("/orders")
    assert (sheet["orders"], sheet["ready"]) == (["A MAR - SPA", "A PIC - BEL"], False)
    assert [problem["text"] for problem in sheet["problems"]] == ["Bur-Bel"]


def test_a_replacement_is_not_told_that_units_hold_which_have_orders(table):
    table.france.orders("Par-Bur\nMar-Spa\nBre-Mao")
    newcomer = replace(table, "FRANCE")
    state = newcomer.page()
    assert (state["sheet"]["advice"], state["progress"]) == ([], "saved")
    assert newcomer.sees("/orders")["advice"] == []
    newcomer.does("put", "/orders", phase="S1901M", ready=True)
    for player in table.players[:2] + table.players[3:]:
        player.orders(ready=True)
    assert len(outcomes(newcomer, "FRANCE")) == 3


def test_orders_that_the_master_entered_break_a_run_of_missed_turns(clock):
    table = Table()
    clock.pass_deadline(table)
    table.master.acts("enter_sheet", power="FRANCE", text="Par H")
    for _ in range(2):
        clock.pass_deadline(table)
    seats = {each["power"]: each["open"] for each in table.master.sees()["players"]}
    assert (seats["FRANCE"], seats["ITALY"]) == (False, True)


def test_orders_can_be_entered_over_a_sheet_that_holds_none(table):
    table.france.orders("ask Italy first")
    table.master.acts("enter_sheet", power="FRANCE", text="Par-Bur")
    sheet = table.france.sees("/orders")
    assert (sheet["text"], sheet["problems"]) == ("Par-Bur\n# ask Italy first", [])


def test_of_a_long_text_that_the_master_enters_the_orders_are_kept(table):
    table.master.acts("enter_sheet", power="FRANCE", text="Par-Bur\n" + "# gossip\n" * 300)
    assert table.france.sees("/orders")["text"] == "Army Paris → Burgundy"


def test_a_power_with_no_centre_does_not_hold_up_the_winter():
    centres = {"france": "PAR", "italy": "ROM"}
    table = Table(board("F1905M", centres, france="A TUS", italy="A APU, A TYR"))
    table.play(france="Tus-Rom")
    assert (table.phase, table.italy.sees()["players"][4]["progress"]) == (
        "W1905A",
        "nothing_to_do",
    )
    assert "no orders to give" in table.italy.notices()["game/phase"]
    table.france.orders("Build A Par", ready=True)
    assert (table.phase, list(table.master.sees()["units"])) == ("S1906M", ["FRANCE"])


@pytest.mark.parametrize("leaves_last", [False, True])
def test_an_empty_seat_does_not_block_an_early_ending(table, leaves_last):
    acts = [lambda: table.turkey.does("delete", "/seats/mine")]
    acts += [lambda each=each: each.orders(ready=True) for each in table.players[:6]]
    for act in reversed(acts) if leaves_last else acts:
        assert table.phase == "S1901M"
        act()
    assert table.phase == "F1901M"


def test_the_report_gives_an_illegal_or_conflicting_order_as_it_was_sent(table):
    table.play(france="A Par-Mun\nMar-Spa\nMar-Pie\nBre-Mao")
    assert outcomes(table.italy, "FRANCE") == {
        "F BRE - MAO": "succeeded",
        "A MAR - PIE": "illegal",
        "A MAR - SPA": "illegal",
        "A PAR - MUN": "illegal",
    }
    assert "Army Paris → Munich (illegal)" in table.italy.page("/phases/0")["report"]


def test_a_sheet_of_nonsense_gets_a_bounded_answer(table):
    answer = table.france.call("put", "/orders", phase="S1901M", text="zz\n" * 1500)
    problems = answer.json()["problems"]
    assert (problems[0]["line"], len(problems)) == (1, 101)
