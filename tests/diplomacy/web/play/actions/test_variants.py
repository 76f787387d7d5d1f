"""Games of fewer than seven, and games that begin from a given position."""

import pytest

from parlour.diplomacy.records.game import Game as Record
from parlour.diplomacy.records.game import game_from_data
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play.models import Game
from parlour.diplomacy.web.sandbox.actions import open_sandbox
from tests.support.diplomacy.club_game import API, Member, Table, outcomes
from tests.support.diplomacy.positions import board, orders

pytestmark = pytest.mark.django_db
TWO_LEFT = board("S1905M", {"france": "PAR", "turkey": "CON"}, france="A PAR", turkey="A CON")
FORM = {
    "name": "Moved in",
    "person": "Master",
    "pace": "untimed",
    "powers": "chosen",
    "starts": "master",
    "talks": "all",
    "grace_seconds": 0,
    "missed_limit": 2,
}


def create(master, **options):
    return master.program.post(API, {"name": "Game", **options}, "application/json")


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.slow
def test_each_variant_is_played_to_its_end_by_its_own_powers(variant):
    table = Table(variant=variant, last_year=1902)
    winner, centre = ("germany", "DEN") if variant == "germany_italy" else ("austria", "SER")
    opening = {"germany": "Kie-Den", "austria": "Bud-Ser"}[winner]
    game = table.master.sees()
    assert [each["power"] for each in game["players"]] == list(variant.powers)
    assert set(game["units"]) == set(variant.on_board)

    table.play(**{winner: opening})
    while table.game.status == "playing":
        table.play()

    game = table.master.sees()
    leaders = [winner.upper(), *(["RUSSIA"] if "RUSSIA" in variant.powers else [])]
    assert game["result"] == {"ending": "last_year", "winners": leaders}
    assert centre in game["centers"][winner.upper()]
    assert game["scores"] == {it: 100 / len(leaders) * (it in leaders) for it in variant.powers}
    assert "missed" not in table.log()
    assert game_from_data(table.master.sees("/export")).position.variant is variant


def test_powers_in_civil_disorder_have_no_seat_and_share_no_draw():
    table = Table(variant="five")
    wish = {"invitation": table.invitation, "power": "ITALY"}
    assert table.newcomer().refusal("post", "/seats", **wish) == (422, "not_in_variant")
    table.agree_a_draw()
    game = table.master.sees()
    assert game["result"]["winners"] == ["AUSTRIA", "ENGLAND", "FRANCE", "RUSSIA", "TURKEY"]
    assert set(game["scores"].values()) == {20}


def test_a_given_position_needs_a_player_for_its_survivors_only():
    master = Member("Master")
    game = create(master, start=position_to_data(TWO_LEFT)).json()
    for _ in range(2):
        Member("Player", game["id"]).does("post", "/seats", invitation=game["invitation"])
    assert master.at(game["id"]).sees()["phase"] == "S1905M"


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"start": {"phase": "S1901M", "units": {"FRANCE": ["A NTH"]}}}, "bad_start"),
        ({"start": {"phase": "S1901M"}}, "bad_start"),
        ({"start": position_to_data(TWO_LEFT), "last_year": 1903}, "bad_start"),
        ({"start": position_to_data(TWO_LEFT), "rated": True}, "not_rated"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused(options, code):
    answer = create(Member("Master"), **options)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


@pytest.fixture
def moved_in():
    master = Member("Master")
    record = Record().play(orders(france="A PAR - BUR"))
    sandbox = open_sandbox(master.person, record, "en", [], "Desk")
    answer = master.browser.post(f"/diplomacy/games/new?sandbox={sandbox.key}", FORM)
    assert answer.status_code == 302
    return master.at(Game.objects.get().pk)


def test_a_sandbox_becomes_a_club_game_with_its_history_and_a_link_for_each_power(moved_in):
    links = moved_in.sees()["invitations"]
    assert len(set(links.values())) == 7
    player = Member("Player", moved_in.game_id)
    another = {"invitation": links["FRANCE"], "power": "ITALY"}
    assert player.refusal("post", "/seats", **another) == (403, "bad_invitation")
    assert player.does("post", "/seats", invitation=links["FRANCE"])["power"] == "FRANCE"
    assert (player.sees()["invitation"], player.sees()["invitations"]) == (None, {})

    assert moved_in.does("post", "/start")["phase"] == "F1901M"
    assert outcomes(player, "FRANCE") == {"A PAR - BUR": "succeeded"}
    player.orders("Bur-Bel", ready=True)
    assert player.sees()["phase"] == "F1901M", "the others have yet to open their links"

    moved_in.acts("take_back")
    assert player.sees("/orders")["orders"] == ["A PAR - BUR"]
    moved_in.does("delete", "/invitation")
    late = Member("Rival", moved_in.game_id)
    assert late.refusal("post", "/seats", invitation=links["ITALY"]) == (403, "bad_invitation")
