import re

import pytest

from parlour.backgammon.records.files import read_match
from parlour.backgammon.web.models import Table
from parlour.backgammon.web.study.models import Drill, Review
from parlour.club import personal
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.backgammon.seats import sit, sit_together
from tests.support.due import do_due_work


def report(client, review, **query):
    return client.get(f"{review.get_absolute_url()}/report", query).json()


def listed(client, review, **query):
    html = report(client, review, **query)["parts"]["decisions"]
    return [int(number) for number in re.findall(r'data-number="(\d+)"', html)]


@pytest.mark.slow
def test_the_list_has_both_sides_decisions_the_worst_first(player, bring):
    review = bring()
    losses = dict(review.findings.filter(counts=True).values_list("number", "loss"))
    assert [losses[it] for it in listed(player, review)] == sorted(losses.values(), reverse=True)
    assert listed(player, review)[:3] == [6, 5, 0]


@pytest.mark.slow
def test_the_list_can_keep_to_one_player_or_follow_one_game(player, bring):
    review = bring()
    assert listed(player, review, side=1)[0] == 5
    assert listed(player, review, game=1) == [0, 2, 4, 5, 6]
    assert listed(player, review, rows=2) == [6, 5]
    assert listed(player, review, game="²", side="-1", rows="9" * 30) == listed(player, review)


def test_a_mistake_comes_with_both_plays_and_its_facts(player, bring):
    moment = player.get(f"{bring().get_absolute_url()}/decisions/0").json()
    drawn = {
        it["tone"]: [(step["from"], step["to"]) for step in it["steps"]] for it in moment["plays"]
    }
    assert (drawn["mistake"], sorted(drawn["best"])) == ([(24, 23), (13, 10)], [(6, 5), (8, 5)])
    assert "The best play makes the 5-point." in moment["html"]
    assert moment["title"] == "Player · game 1, turn 1"


def test_an_offered_cube_is_given_to_the_board_at_the_stake_before_the_double(player, bring):
    passed = player.get(f"{bring().get_absolute_url()}/decisions/6").json()
    assert passed["scene"]["cube"] == {"value": 1, "owner": None, "offeredBy": "theirs"}


def test_a_won_match_is_never_shown_past_its_length(player, bring):
    bring(
        "3 point match\n Game 1\n Player : 2      Rival : 0\n 1) 31: 8/5 6/5\n      Wins 2 points"
    )
    assert "3–0" in player.get("/backgammon/study").text


def test_every_decision_can_be_shown_and_no_other(player, bring):
    review = bring()
    numbers = [*range(review.total + 1), 10**30]
    answers = [player.get(f"{review.get_absolute_url()}/decisions/{it}") for it in numbers]
    assert [it.status_code for it in answers] == [200] * review.total + [404, 404]


@pytest.mark.parametrize("path", ["", "/report", "/decisions/0", "/match.mat", "/match.sgf"])
def test_a_review_is_open_to_its_reader_alone(stranger, client, bring, path):
    address = bring(analyse=False).get_absolute_url() + path
    assert (stranger.get(address).status_code, client.get(address).status_code) == (403, 403)
    assert stranger.get(f"/backgammon/reviews/nonsense{path}").status_code == 404


def test_a_stranger_can_neither_claim_nor_delete_it(stranger, bring):
    address = bring(analyse=False).get_absolute_url()
    assert [stranger.post(address + it).status_code for it in ("/side", "/delete")] == [403, 403]
    assert Review.objects.count() == 1


def test_an_illegal_play_is_reported_in_the_readers_language_and_the_rest_reviewed(player, bring):
    review = bring(SHORT_MATCH.replace("13/7 8/7", "13/12 8/2"))
    assert (
        "Partie 1, ligne 5" in player.get(review.get_absolute_url(), HTTP_ACCEPT_LANGUAGE="fr").text
    )
    assert review.findings.filter(game=2).count() == 5


def test_a_match_with_no_decision_has_its_pages(player, bring):
    review = bring("3 point match\n Game 1\n A : 0      B : 0\n 1) Losses 3 point    Wins 3 point")
    assert "no decision to review" in player.get(review.get_absolute_url()).text


def test_names_stay_text_everywhere(player, bring):
    review = bring(SHORT_MATCH.replace("Rival", "<b>é한</b>"))
    address = review.get_absolute_url()
    for page in (player.get(address).text, player.get("/backgammon/study").text):
        assert "&lt;b&gt;é한&lt;/b&gt;" in page
        assert "<b>é한" not in page
    for suffix in ("mat", "sgf"):
        assert (
            read_match(player.get(f"{address}/match.{suffix}").content).players[1] == "<b>é한</b>"
        )


def test_a_side_once_claimed_is_recognised_in_the_next_file(player, bring):
    theirs = SHORT_MATCH.replace("Player", "Someone")
    first = bring(theirs, analyse=False)
    assert first.readers.get().side is None
    player.post(f"{first.get_absolute_url()}/side", {"side": 1})
    assert bring(theirs.replace("Someone", "Another"), analyse=False).readers.get().side == 1


def test_deleting_a_review_takes_its_drills_and_its_work(player, bring):
    for review in (bring(), bring(SHORT_MATCH.replace("Rival", "Other"), analyse=False)):
        player.post(f"{review.get_absolute_url()}/delete")
    do_due_work()
    assert (Review.objects.count(), Drill.objects.count()) == (0, 0)


def blunder_and_resign(sitting):
    sitting.load_dice((3, 1), (6, 5))
    sitting.act("roll")
    sitting.act("play", "24/23 13/10")
    sitting.act("resign")


def test_a_game_played_here_is_reviewed_as_it_ends(player):
    sitting = sit(player)
    blunder_and_resign(sitting)
    review = Review.objects.get(table=sitting.id)
    assert (review.done, Drill.objects.get().person) == (review.total, player.person)
    assert player.get(f"/backgammon/games/{sitting.id}/review").url == review.get_absolute_url()
    exported = read_match(player.get(f"{review.get_absolute_url()}/match.mat").content)
    assert (exported.players, exported.score) == (("Player", "GNU Backgammon"), (0, 1))
    assert player.post(f"{review.get_absolute_url()}/delete").status_code == 403


@pytest.mark.slow
def test_friends_share_a_review_that_never_holds_the_game_being_played(player, rival, stranger):
    host, friend = sit_together(player, rival, length=7)
    link = f"/backgammon/games/{host.id}/review"
    assert (player.get(link).status_code, stranger.get(link).status_code) == (409, 403)
    blunder_and_resign(host)
    host.load_dice((4, 2))
    host.act("roll")
    host.act("play", "8/4 6/4")
    review = Review.objects.get()
    assert (rival.get(link).url, review.total) == (review.get_absolute_url(), 1)
    assert "42" not in rival.get(f"{review.get_absolute_url()}/match.mat").text
    friend.act("resign")
    review.refresh_from_db()
    assert (review.games, review.done, review.score) == (2, 2, [3, 3])


@pytest.mark.slow
def test_a_person_takes_their_reviews_with_them_but_a_friend_keeps_their_own(player, rival, bring):
    blunder_and_resign(sit_together(player, rival)[0])
    bring()
    held = personal.everything_about(player.person)["study"]
    assert (list(held["reviews"])[1]["file"], len(list(held["drills"]))) == (SHORT_MATCH, 3)
    personal.delete_person(player.person)
    assert not Drill.objects.exists()
    assert "Player" not in rival.get(Review.objects.get().get_absolute_url()).text.replace(
        "Played", ""
    )


def test_a_shared_link_opens_the_review_to_anyone_until_it_is_withdrawn(player, rival, client):
    blunder_and_resign(sit_together(player, rival)[0])
    address = Review.objects.get().get_absolute_url()
    for _twice in range(2):
        player.post(f"{address}/share")
        link = re.search(r"/backgammon/shared/\w+", player.get(address).text)[0]
    page, decision = client.get(link).text, client.get(f"{link}/decisions/0").json()
    assert (decision["title"], "Drill 1" in page, address in page) == (
        "Player · turn 1",
        False,
        False,
    )
    assert "review=" not in decision["html"]
    assert "/shared/" not in rival.get(address).text
    parts = ["", "/report", "/decisions/0", "/match.mat"]
    assert [client.get(link + it).status_code for it in parts] == [200] * 4
    player.post(f"{address}/stop-sharing")
    player.post(f"{address}/share")
    assert [client.get(link + it).status_code for it in parts] == [404] * 4


def test_a_session_has_one_review_in_which_a_beaver_is_judged_as_one(player, rival):
    host, friend = sit_together(player, rival, session=True, beavers=True)
    blunder_and_resign(host)
    host.load_dice((3, 1), (6, 5))
    host.act("roll")
    host.act("play", "8/5 6/5")
    friend.act("roll")
    friend.act("play", "24/13")
    host.act("double")
    friend.act("beaver")
    friend.act("resign")
    review = Review.objects.get()
    games = list(review.findings.values_list("game", flat=True))
    assert (games, review.total, review.score) == ([1, 2, 2, 2, 2, 2], 6, [12, 1])
    beaver = review.findings.last().assessment.verdict
    assert (beaver.choice, beaver.best) == (
        "beaver",
        "beaver" if beaver.judgement.double_take < 0 else "take",
    )
    assert "Beaver" in rival.get(f"{review.get_absolute_url()}/decisions/5").json()["html"]
    exported = read_match(player.get(f"{review.get_absolute_url()}/match.mat").content)
    assert (exported.score, exported.problems) == ((12, 1), ())


def test_a_game_on_one_phone_names_both_players_and_lets_its_owner_say_which_they_were(player):
    sitting = sit_together_on_one_phone(player)
    blunder_and_resign(sitting)
    address = Review.objects.get().get_absolute_url()
    assert read_match(player.get(f"{address}/match.mat").content).players == ("Player", "Rival")
    assert ("Player – Rival" in player.get(address).text, Drill.objects.count()) == (True, 1)
    player.post(f"{address}/side", {"side": ""})
    assert not Drill.objects.exists()


def sit_together_on_one_phone(client):
    sitting = sit(client)
    Table.objects.update(level="", one_phone=True, partner="Rival")
    return sitting
