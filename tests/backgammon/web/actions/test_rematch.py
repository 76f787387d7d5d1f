import pytest

from parlour.backgammon.web.models import Table
from parlour.club.models import Event
from tests.support.backgammon.seats import Sitting, sit_together


@pytest.fixture
def finished(player, rival):
    host, friend = sit_together(player, rival, length=3, watchable=True, clock={"reserve": 60})
    host.act("forfeit")
    return host, friend


def again(seat, **form):
    return seat.client.post(f"/backgammon/games/{seat.id}/again", form).url


def test_an_offer_reaches_a_friend_who_has_left_and_keeps_the_terms(finished, rival):
    host, friend = finished
    table = again(host)
    notice = rival.person.notices.get(about__endswith="rematch")
    assert "Player offers a rematch." in str(notice.words)
    assert rival.post(notice.link).url == table == again(friend)
    game = Sitting(rival, table.rsplit("/", 1)[1]).game
    assert (game["length"], game["watchable"], game["clock"]["mine"]) == (3, True, 60)
    assert not rival.person.notices.filter(about__endswith="rematch").exists()


def test_a_withdrawn_offer_is_shown_no_longer(finished, player, rival):
    host, friend = finished
    table = again(host)
    assert friend.state["rematch"]
    assert host.state["rematch"] is None
    Event.objects.all().delete()
    player.post(f"{table}/withdraw")
    assert friend.state["rematch"] is None
    assert Event.objects.filter(topic=f"backgammon/{host.id}").exists()
    assert not rival.person.notices.filter(about__endswith="rematch").exists()


def test_nobody_is_seated_at_dice_whose_digest_they_were_not_shown(finished, rival):
    host, friend = finished
    own_next = rival.get("/backgammon/next-dice").json()["commitment"]
    table = again(host)
    assert again(friend, promised=own_next) == Table.objects.get(ended=None).invitation_path
    assert again(friend, promised=friend.state["rematch"]) == table
