"""What a player reads first of a judged phase."""

import pytest

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play.pages.own_results import own_results
from tests.support.diplomacy.club_game import Table
from tests.support.diplomacy.positions import board, play


def test_a_fall_opens_on_the_centres_won_and_lost():
    verdict = play(
        "F1902M",
        {"france": "PAR,BRE,MAR"},
        france="A GAS - SPA, F MAO - POR, A PIC - BEL",
        italy="A PIE - MAR",
    )
    assert own_results(verdict, Power.FRANCE, "en") == [
        "Centres you won: Belgium, Portugal, Spain. Centres you lost: Marseilles. You now have 5.",
        "All your orders succeeded.",
        "You may build 2 units.",
    ]


def test_a_dislodgement_is_told_before_any_other_failure():
    verdict = play(
        france="A BUR H, F BRE - ENG",
        england="F LON - ENG",
        germany="A MUN - BUR, A RUH S A MUN - BUR",
    )
    trouble, due = own_results(verdict, Power.FRANCE, "en")
    assert trouble.startswith("Orders that failed: 2 of 2.")
    assert ("Burgundy" in trouble, "Channel" in trouble) == (True, False)
    assert due == "You must retreat 1 unit."


@pytest.mark.django_db
def test_the_short_form_is_one_persons_setting(table):
    table.play(france="Par-Bur\nMar S Par-Bur")
    url = "/api/v1/diplomacy/form-of-results"
    table.france.program.put(url, {"short": True}, "application/json")
    assert "A Mar S A Par-Bur" in table.france.page("/phases/0")["report"]
    assert "Army Marseilles supports" in table.italy.page("/phases/0")["report"]


@pytest.mark.django_db
def test_after_a_win_no_title_speaks_of_a_winter_that_is_never_played():
    seventeen = "BRE,PAR,MAR,SPA,POR,LON,EDI,LVP,HOL,KIE,BER,MUN,DEN,NWY,SWE,TUN,ROM"
    table = Table(board("F1909M", {"france": seventeen}, france="A PIC"))
    table.play(france="Pic-Bel")
    first_lines = table.france.page("/phases/0")["parts"]["own-results"]
    assert first_lines.startswith("<p>France has won the game.</p>")
    state = table.france.page()
    assert (state["titles"][-1], state["scene"]["title"]) == ("Final position", "Final position")


@pytest.mark.django_db
def test_a_shut_panel_is_not_written_for_an_unchanged_phase(table):
    stamp = table.france.page()["stamp"]
    assert "game" in table.france.page(f"/state?known={stamp}")["parts"]
    assert "game" not in table.france.page(f"/state?known={stamp}&panel=shut")["parts"]


@pytest.mark.django_db
def test_a_shut_panel_is_not_written_for_a_new_phase_but_is_for_the_end_which_opens_it(table):
    shut = f"/state?known={table.france.page()['stamp']}&panel=shut"
    table.play()
    assert "game" not in table.france.page(shut)["parts"]
    table.agree_a_draw()
    assert "game" in table.france.page(shut)["parts"]
