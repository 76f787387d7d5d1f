import pytest

from parlour.backgammon.web.models import Table
from parlour.club.people import rename
from tests.support.backgammon.seats import GAMES, Sitting, post, refusal, sit, sit_together


def test_nothing_is_thrown_until_the_friend_has_added_their_seed(player, rival):
    seat = sit(player, opponent="friend", seed="first")
    assert seat.game["waiting"] == "opponent"
    assert refusal(seat.ask("roll")) == (409, "no_opponent")
    body = {"invitation": seat.game["invitation"], "seed": "second"}
    joined = post(rival, f"{GAMES}/{seat.id}/seats", **body).json()
    assert (joined["waiting"], joined["invitation"]) == ("roll", None)
    assert seat.table.seeds == ["first", "second"]


def test_an_invitation_seats_one_friend_and_never_the_host_twice(player, rival, stranger):
    seat = sit(player, opponent="friend")
    url, invitation = f"{GAMES}/{seat.id}/seats", seat.game["invitation"]
    assert refusal(post(stranger, url, invitation="é")) == (403, "bad_invitation")
    assert post(player, url, invitation=invitation).json()["waiting"] == "opponent"
    assert [post(rival, url, invitation=invitation).json()["version"] for _ in "12"] == [1, 1]
    assert refusal(post(stranger, url, invitation=invitation)) == (403, "seat_taken")


def test_the_computers_seat_cannot_be_taken(player, stranger):
    url = f"{GAMES}/{sit(player).id}/seats"
    assert refusal(post(stranger, url, invitation="")) == (403, "seat_taken")


def test_a_preview_of_the_link_takes_no_seat(player, client):
    seat = sit(player, opponent="friend")
    page = client.get(f"/backgammon/games/{seat.id}/join/{seat.game['invitation']}")
    assert "Player invites you" in page.text
    assert seat.table.seats.count() == 1


def test_each_friend_sees_the_game_from_their_own_side(player, rival):
    host, friend = sit_together(player, rival)
    host.load_dice((1, 3))
    game = friend.act("roll")
    assert (game["waiting"], game["log"][0]["dice"]) == ("play", [3, 1])
    assert (host.game["waiting"], host.game["log"][0]["dice"]) == ("opponent", [1, 3])
    friend.act("play", "8/5 6/5")
    assert host.act("double")["waiting"] == "opponent"
    assert (friend.act("take")["owner"], host.game["owner"]) == ("me", "them")
    assert (host.act("resign")["score"], friend.game["score"]) == ([0, 6], [6, 0])


def test_a_notice_waits_for_the_friend_whose_turn_it_is_until_they_look(player, rival):
    host, friend = sit_together(player, rival)
    host.load_dice((3, 1))
    host.act("roll")
    assert not rival.person.notices.exists()
    host.act("play", "8/5 6/5")
    notice = rival.person.notices.get(read=False)
    assert "Player a joué 3-1. À vous de lancer les dés." in str(notice.words["fr"])
    assert not player.person.notices.filter(read=False).exists()
    friend.client.get(notice.link)
    assert not rival.person.notices.filter(read=False).exists()


def test_a_game_with_the_computer_sends_no_notice(player):
    sit(player, dice="31").act("play", "8/5 6/5")
    assert not player.person.notices.exists()


def test_only_an_unanswered_invitation_can_be_withdrawn(player, rival):
    waiting, (begun, _) = sit(player, opponent="friend"), sit_together(player, rival)
    answers = [player.post(f"/backgammon/games/{seat.id}/withdraw") for seat in (waiting, begun)]
    assert [answer.status_code for answer in answers] == [302, 409]
    assert Table.objects.get().pk == begun.id


def test_playing_again_keeps_the_level_and_length_with_a_new_secret(player):
    seat = sit(player, level="casual", length=5)
    again = f"/backgammon/games/{seat.id}/again"
    assert player.post(again).status_code == 409
    seat.act("forfeit")
    game = Sitting(player, player.post(again).url.rsplit("/", 1)[1]).game
    assert (game["level"], game["length"], game["score"]) == ("casual", 5, [0, 0])
    assert game["commitment"] != seat.game["commitment"]


def test_the_backgammon_page_lists_unfinished_games_with_yours_to_play_first(player, rival):
    mine = sit(player, dice="31")
    theirs, _ = sit_together(player, rival, dice="31")
    theirs.act("play", "8/5 6/5")
    sit(player).act("resign")
    sit(player)
    listed = player.get("/backgammon/").context["tables"]
    assert [(row["table"].pk, row["to_act"]) for row in listed] == [
        (mine.id, True),
        (theirs.id, False),
    ]


@pytest.mark.parametrize("body", [{"length": "26"}, {"level": "genius"}, {"name": "n" * 41}])
def test_a_bad_form_starts_no_game(player, body):
    assert player.post("/backgammon/new", body).status_code == 422
    assert not Table.objects.exists()


def test_a_name_stays_text_on_every_page(player, rival, client):
    rename(player.person, "<b>é한</b>")
    (host, _), open_seat = sit_together(player, rival), sit(player, opponent="friend")
    link = f"/backgammon/games/{open_seat.id}/join/{open_seat.game['invitation']}"
    pages = [rival.get("/"), client.get(link)]
    assert all("&lt;b&gt;é한&lt;/b&gt;" in page.text for page in pages)
    assert not any(
        "<b>é" in page.text for page in [*pages, rival.get(host.table.get_absolute_url())]
    )
