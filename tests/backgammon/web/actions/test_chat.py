import pytest

from parlour.club.moderation.models import Report
from parlour.club.moderation.muting import mute
from parlour.club.personal import delete_person
from tests.support.backgammon.seats import refusal, sit, sit_together


def texts(seat):
    return [remark["text"] for remark in seat.state["remarks"]]


def test_a_remark_reaches_the_opponent_and_its_notice_does_not_quote_it(player, rival):
    host, friend = sit_together(player, rival)
    host.call("remarks", text="  nice\nroll <b> ")
    assert (texts(friend), friend.game["version"]) == (["nice roll <b>"], 1)
    assert "nice" not in str(rival.person.notices.get().words)


def test_a_muted_player_is_not_heard_and_not_told(player, rival):
    host, friend = sit_together(player, rival)
    mute(rival.person, player.person)
    host.call("remarks", text="lucky")
    assert (texts(host), texts(friend)) == (["lucky"], [])
    assert not rival.person.notices.exists()


@pytest.mark.parametrize(("text", "code"), [(" \u200b", "empty"), ("a" * 201, "too_long")])
def test_an_empty_or_long_remark_is_refused(player, rival, text, code):
    assert refusal(sit_together(player, rival)[0].call("remarks", text=text)) == (422, code)


def test_the_computer_does_not_chat(player):
    assert refusal(sit(player).call("remarks", text="hello")) == (403, "no_chat")


def test_a_report_quotes_the_opponent_and_remarks_leave_with_their_author(player, rival):
    host, friend = sit_together(player, rival)
    host.call("remarks", text="rude")
    friend.call("remarks", text="stop")
    rival.post(f"/backgammon/games/{host.id}/report")
    assert Report.objects.get(about=player.person).quoted == "rude"
    delete_person(player.person)
    assert texts(friend) == ["stop"]
