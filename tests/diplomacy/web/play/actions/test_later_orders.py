"""Retreats, builds and removals in advance."""

import pytest

from tests.support.diplomacy.club_game import Table, outcomes
from tests.support.diplomacy.positions import board

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
ATTACK = "Par-Bur\nMar S Par-Bur"


def before_the_attack(**options):
    """In the fall of 1901, France is about to dislodge the German army in Burgundy."""
    table = Table(**options)
    table.play(germany="Mun-Bur")
    return table


@pytest.mark.parametrize("ends_early", [True, False])
def test_a_phase_that_all_have_ordered_in_advance_is_resolved_at_once(ends_early):
    table = Table(ends_early=ends_early)
    table.germany.orders("Mun-Bur")
    table.master.acts("judge")
    table.germany.orders(later="A Bur R Par, Bel\nBuild F Kie, A Mun")
    table.france.orders(ATTACK)
    table.master.acts("judge")

    assert table.phase == "S1902M"
    assert outcomes(table.master, "GERMANY", 2) == {"A BUR R BEL": "succeeded"}
    assert outcomes(table.master, "GERMANY", 3) == {"A MUN B": "succeeded"}
    assert "Skipped “Army Burgundy retreats to Paris”" in str(table.germany.page("/phases/2"))
    assert "Skipped" not in str(table.france.page("/phases/2"))
    assert table.germany.sees("/orders")["later"] == ""


def test_orders_that_the_turn_made_illegal_are_skipped_and_the_player_is_asked():
    table = before_the_attack()
    table.germany.orders(later="A Bur R Mar")
    table.play(france=ATTACK)
    sheet = table.germany.sees("/orders")
    assert (sheet["phase"], sheet["orders"], sheet["ready"]) == ("F1901R", [], False)
    (skipped,) = sheet["skipped"]
    assert (skipped["order"], "Marseilles" in skipped["reason"]) == ("A BUR R MAR", True)
    assert skipped["reason"] in table.germany.page()["parts"]["notes"].replace("&#x27;", "'")
    assert "Send in your orders" in table.germany.notices()["game/phase"]


def test_one_who_ordered_in_advance_is_not_asked_while_another_is_waited_for(table):
    table.play(turkey="Con-Bul", austria="Bud-Ser")
    table.turkey.orders(later="Build A Con")
    table.play()
    assert (table.phase, table.turkey.sees("/orders")["orders"]) == ("W1901A", ["A CON B"])
    assert "no orders to give" in table.turkey.notices()["game/phase"]
    table.austria.orders("Build A Bud", ready=True)
    assert table.phase == "S1902M"


def test_a_unit_is_removed_where_it_will_stand():
    centres = {"france": "PAR", "turkey": "CON"}
    table = Table(board("F1905M", centres, france="A PAR, A BUR", turkey="A CON"))
    table.france.orders(later="Remove A Gas")
    table.play(france="Bur-Gas")
    assert (table.phase, table.france.sees()["units"]["FRANCE"]) == ("S1906M", ["A PAR"])


def test_a_replacement_inherits_none_and_a_take_back_loses_none():
    table = before_the_attack()
    for player in (table.germany, table.italy):
        player.orders(later="Build A Mun" if player is table.germany else "Build F Nap")
    table.master.acts("replace", power="ITALY")
    table.italy = table.newcomer()
    table.italy.does("post", "/seats", invitation=table.invitation)
    table.master.acts("take_back")
    table.play(germany="Mun-Bur")
    assert table.germany.sees("/orders")["later"] == "Build A Mun"
    assert table.italy.sees("/orders")["later"] == ""


def test_what_cannot_be_read_or_used_is_said_at_once(table):
    sheet = table.france.orders("Par H", later="Build A Par\nA Par R Mos")
    assert [problem["line"] for problem in sheet["later_problems"]] == [2]
    assert "only when they are given in the fall" in sheet["advice"][-1]
    too_long = {"phase": "S1901M", "later": "x" * 5001}
    assert table.france.refusal("put", "/orders", **too_long) == (422, "too_long")


def test_taps_rank_the_choices_and_a_second_window_cannot_overwrite_them():
    table = before_the_attack()
    table.germany.orders(ready=True)
    text = ""
    for place in ("BEL", "RUH", "GAS", "RUH"):
        tap = {"version": 2, "was": text, "text": text, "tapped": f"retreats A BUR R {place}"}
        answer = table.germany.does("put", "/later", **tap)
        text = answer["text"]
    assert answer["count"] == 2
    assert "<b>2</b>Gascony" in answer["choices"]
    assert table.germany.sees("/orders")["ready"]
    stale = {"version": 2, "was": "", "text": "A Bur R Pic"}
    assert table.germany.refusal("put", "/later", **stale) == (409, "stale_sheet")
    late = stale | {"version": 1, "was": text}
    assert table.germany.refusal("put", "/later", **late) == (409, "phase_ended")
