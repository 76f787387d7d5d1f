import pytest

from tests.support.diplomacy.club_game import Table

pytestmark = pytest.mark.django_db


def test_a_sheet_is_read_saved_and_given_back(table):
    saved = table.france.orders("파리에서 부르고뉴로 이동\nMar-Burgandy\nBre - Manche")
    assert saved["orders"] == ["A PAR - BUR", "F BRE - ENG"]
    assert [problem["line"] for problem in saved["problems"]] == [2]
    assert any("Marseilles" in advice for advice in saved["advice"])
    assert table.france.sees("/orders") == saved


def test_the_phase_ends_when_the_last_is_ready_and_not_before(table):
    for player in table.players[:-1]:
        player.orders(ready=True)
    table.turkey.orders("Con-Bul")
    table.france.orders("Par-Bur", ready=False)
    table.turkey.does("put", "/orders", phase="S1901M", ready=True)
    assert table.phase == "S1901M"
    table.france.orders("Par-Pic", ready=True)
    units = table.france.sees()["units"]
    assert (table.phase, "A PIC" in units["FRANCE"], "A BUL" in units["TURKEY"]) == ("F1901M", 1, 1)


def test_a_game_may_turn_early_endings_off():
    table = Table(ends_early=False)
    table.play()
    assert table.phase == "S1901M"


def test_only_those_with_a_decision_are_waited_for(table):
    table.reach_retreats()
    assert table.france.sees()["dislodged"] == {"GERMANY": ["A BUR"]}
    table.germany.orders("Bur-Bel", ready=True)
    assert table.phase == "W1901A"


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["S1901M", "S1902M", "nonsense", ""])
def test_a_sheet_for_another_phase_is_refused_and_never_applied(table, phase):
    table.play()
    late = {"phase": phase, "text": "Par-Bur", "ready": True}
    assert table.france.refusal("put", "/orders", **late) == (409, "phase_ended")
    assert table.france.refusal("get", "/orders", phase=phase) == (409, "phase_ended")
    assert table.france.sees("/orders")["orders"] == []


def test_a_refused_sheet_leaves_the_saved_one(table):
    table.france.orders("Par-Bur")
    huge = {"phase": "S1901M", "text": "Par-Pic\n" * 20_000}
    assert table.france.refusal("put", "/orders", **huge) == (422, "bad_sheet")
    assert table.france.sees("/orders")["orders"] == ["A PAR - BUR"]


def test_another_powers_unit_cannot_be_ordered_even_under_its_heading(table):
    assert table.france.orders("Germany:\nA Mun-Ruh", ready=True)["orders"] == []
    assert table.master.refusal("put", "/orders", phase="S1901M", text="") == (403, "no_seat")


def test_a_page_left_open_does_not_overwrite_a_newer_sheet(table):
    def edit(editor, revision, text):
        body = {"phase": "S1901M", "version": 1, "editor": editor, "revision": revision}
        return table.france.call("put", "/sheet", text=text, **body).json()

    assert edit("a", 0, "Par-Bur")["revision"] == 1
    assert edit("b", 0, "Par-Pic")["code"] == "stale_sheet"
    # The first page never heard its answer, and goes on from where it was.
    assert edit("a", 0, "Par-Bur\nMar-Spa")["revision"] == 2
    stale = {"phase": "S1901M", "ready": True, "revision": 1}
    assert table.france.refusal("put", "/orders", **stale) == (409, "stale_sheet")


def test_history_has_every_order_with_its_reason(table):
    table.play(france="Par-Bur", germany="Mun-Bur")
    (spring,) = table.italy.sees("/history")
    paris = next(each for each in spring["results"] if each["order"] == "A PAR - BUR")
    assert (spring["phase"], paris["status"]) == ("S1901M", "failed")
    assert "Munich" in paris["reason"]
