import json

import pytest
from django.test import Client

from parlour.club.models import Due
from parlour.diplomacy.records.game import load_game
from parlour.diplomacy.web.play.pages.centres import centres_by_year
from parlour.diplomacy.web.play.visibility import Viewer
from tests.support.diplomacy.club_game import POWERS, Table
from tests.support.diplomacy.positions import board

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
SEVENTEEN = "BRE,PAR,MAR,SPA,POR,LON,EDI,LVP,HOL,KIE,BER,MUN,DEN,NWY,SWE,TUN,ROM"


def near_the_end():
    centres = {"france": SEVENTEEN, "turkey": "CON"}
    return Table(board("F1909M", centres, france="A PIC", turkey="A CON"))


def vote(*players, agree=True):
    return [player.does("put", "/draw", agree=agree) for player in players][-1]


def test_eighteen_centres_win_and_the_game_takes_no_more_orders():
    table = near_the_end()
    table.play(france="Pic-Bel")
    game = table.turkey.sees()
    assert (game["result"], game["deadline"]) == (
        {"ending": "victory", "winners": ["FRANCE"]},
        None,
    )
    assert table.italy.notices() == {"game/phase": "Victory for France."}
    assert table.france.refusal("put", "/orders", phase="W1909A", text="") == (409, "game_over")
    assert not Due.objects.filter(key=table.id).exists()


def test_a_winning_phase_can_be_taken_back():
    table = near_the_end()
    table.play(france="Pic-Bel")
    link = table.france.does("post", "/link")["url"]
    game = table.master.acts("take_back")
    assert (game["status"], game["phase"], game["result"]) == ("playing", "F1909M", None)
    assert Client().get(link).status_code == 404


def test_a_draw_needs_every_survivor_and_only_them():
    table = near_the_end()
    assert table.italy.refusal("put", "/draw", agree=True) == (403, "eliminated")
    vote(table.france)
    vote(table.france, agree=False)
    assert vote(table.turkey)["draw"] == {"votes": 1, "needed": 2, "yours": True}
    assert vote(table.france)["result"] == {"ending": "draw", "winners": ["FRANCE", "TURKEY"]}


@pytest.mark.parametrize("goes", ["leaves", "is replaced"])
def test_an_empty_seat_does_not_block_a_draw(table, goes):
    vote(*table.players[:6])
    if goes == "leaves":
        table.turkey.does("delete", "/seats/mine")
    else:
        table.master.acts("replace", power="TURKEY")
    # Nobody may have a draw by removing the one who refuses it: the others vote again.
    assert table.france.sees()["status"] == "playing"
    assert vote(*table.players[:6])["result"] == {"ending": "draw", "winners": POWERS}


@pytest.mark.parametrize(
    ("sheet", "winners"), [("", ["RUSSIA"]), ("Con-Bul", ["RUSSIA", "TURKEY"])]
)
def test_the_last_year_ends_with_its_fall(sheet, winners):
    table = Table(last_year=1901)
    table.play(turkey=sheet)
    assert table.france.sees()["status"] == "playing"
    table.play()
    assert table.france.sees()["result"] == {"ending": "last_year", "winners": winners}


def test_the_end_shows_the_centres_year_by_year(table):
    table.reach_builds()
    table.play()
    table.play()
    table.play()
    table.play()
    table.play(france="Mar-Spa")
    vote(*table.players)
    years = centres_by_year(Viewer(table.game)).years
    assert [(year.number, year.counts) for year in years] == [
        (None, [3, 3, 3, 3, 3, 4, 3]),
        (1901, [3, 3, 3, 3, 3, 4, 4]),
        (1902, [3, 3, 3, 3, 3, 4, 4]),
    ]


def test_only_a_finished_game_is_exported_and_its_file_opens_as_a_game_file():
    table = Table(last_year=1901, name='a/b"\n<클럽>')
    assert table.france.refusal("get", "/export") == (409, "not_over")
    assert table.france.refusal("post", "/link") == (409, "not_over")
    table.france.says("To all")
    table.reach_builds()
    download = table.france.browser.get(f"{table.url}/export")
    assert (
        download["Content-Disposition"]
        == "attachment; filename*=utf-8''a-b---%ED%81%B4%EB%9F%BD-.json"
    )
    record = load_game(download.content)
    assert [str(verdict.before.phase) for verdict in record.history] == ["S1901M", "F1901M"]
    assert record.position == table.game.phase.position
    assert json.loads(download.content) == table.master.sees("/export")
    assert [each["text"] for each in json.loads(download.content)["messages"]] == ["To all"]


def test_a_public_link_shows_the_game_to_anyone_until_it_is_withdrawn(table):
    vote(*table.players)
    link = table.france.does("post", "/link")["url"]
    assert link == table.italy.does("post", "/link")["url"]
    assert "Test game" in Client().get(link).text
    table.italy.does("delete", "/link")
    assert Client().get(link).status_code == 404
    assert table.france.does("post", "/link")["url"] != link
