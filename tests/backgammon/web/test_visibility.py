import pytest

from parlour.backgammon.web.live import TABLE
from parlour.backgammon.web.models import Table
from tests.support.backgammon.seats import GAMES, Sitting, post, refusal, sit, sit_together


def all_that_is_shown(client, table_id):
    page = f"/backgammon/games/{table_id}"
    api = [
        f"{GAMES}/{table_id}",
        f"{GAMES}/{table_id}/dice",
        f"/api/v1/backgammon/tables/{table_id}",
    ]
    paths = [page, f"{page}/watch", f"{page}/dice", f"{page}/review", *api]
    return " ".join(client.get(path, follow=True).text for path in paths)


def test_a_table_is_private_unless_its_players_chose_otherwise(player, stranger, client):
    seat = sit(player, opponent="friend", listed=True)
    assert refusal(stranger.get(f"{GAMES}/{seat.id}")) == (403, "not_your_game")
    assert client.get(f"/backgammon/games/{seat.id}/watch").status_code == 403
    assert not TABLE.may_watch(stranger.person, seat.id)


def test_a_spectator_follows_the_game_and_can_do_nothing(player, stranger):
    seat = sit(player, dice="31", watchable=True)
    watcher = Sitting(stranger, seat.id)
    expected = {"waiting": "opponent", "plays": [], "dice": [3, 1], "spectator": True}
    assert watcher.game.items() >= {**expected, "players": ["Player", "The computer"]}.items()
    assert watcher.state["line"] == "Player to play 3-1."
    texts = stranger.get(seat.table.get_absolute_url()).context["page"]["texts"]
    assert texts["your_checkers"] == "Player: %(count)s"
    assert TABLE.may_watch(stranger.person, seat.id)
    for answer in (
        watcher.ask("resign"),
        watcher.call("hint"),
        watcher.call("remarks", text="6/2"),
    ):
        assert refusal(answer) == (403, "not_your_game")


@pytest.mark.slow
def test_a_spectator_sees_no_invitation_chat_secret_or_opinion(player, rival, stranger, client):
    seat = sit(player, opponent="friend", dice="31", watchable=True)
    invitation = seat.table.invitation
    shown = all_that_is_shown(stranger, seat.id) + all_that_is_shown(client, seat.id)
    post(rival, f"{GAMES}/{seat.id}/seats", invitation=invitation)
    seat.call("remarks", text="between us")
    seat.act("play", "6/2")
    seat.act("resign")
    shown += all_that_is_shown(stranger, seat.id) + all_that_is_shown(client, seat.id)
    secrets = ["between us", seat.table.secret, "8/5 6/5"]
    assert "Rival wins 1 point" in shown
    assert [each for each in [invitation, *secrets] if each in shown] == []
    assert all(each in all_that_is_shown(player, seat.id) for each in secrets)


def test_a_closed_club_shows_an_outsider_no_table(player, client, settings):
    page = f"/backgammon/games/{sit(player, watchable=True).id}"
    assert client.get(page).status_code == 200
    settings.CLUB_IS_CLOSED = True
    assert [client.get(path).status_code for path in (page, f"{page}/watch")] == [403, 403]


def test_the_terms_are_shown_before_anyone_sits_down(player, client):
    seat = sit(player, opponent="friend", rated=True, watchable=True, clock={"reserve": 90})
    page = client.get(seat.table.invitation_path).text
    assert "90 sec each, delay 0 sec · rated · open to spectators" in page


@pytest.mark.parametrize("ending", ["-", "_"])
def test_an_old_invitation_works_when_a_chat_app_has_cut_its_end(player, rival, ending):
    assert sit(player, opponent="friend").table.invitation.isalnum()
    Table.objects.update(invitation="9mPqL2xYk0aBcDe" + ending)
    url = f"{GAMES}/{Table.objects.get().pk}/seats"
    assert refusal(post(rival, url, invitation=ending)) == (403, "bad_invitation")
    assert post(rival, url, invitation="9mPqL2xYk0aBcDe").status_code == 200


def test_only_a_page_that_someone_is_at_marks_a_turn_as_seen(player, rival):
    host, friend = sit_together(player, rival)
    host.load_dice((1, 3))
    host.act("roll")
    assert friend.state["waiting"] == "play"
    assert "Your turn: play 3-1.'" in str(rival.person.notices.get(read=False).words["en"])
    rival.get(f"/api/v1/backgammon/tables/{host.id}?attended=true")
    assert not rival.person.notices.filter(read=False).exists()
