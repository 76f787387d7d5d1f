import pytest

from parlour.backgammon.web.models import NextSecret, Seat, Table
from parlour.club.models import Person
from parlour.club.tokens import bearer, issue_token
from tests.support.accounts import add_password, make_link, second_browser, sign_in, who
from tests.support.notices import give_address, tell


@pytest.fixture
def newcomer(player, guest):
    """A guest with a game, in a browser where the player is about to sign in."""
    add_password(player)
    browser = guest("Newcomer")
    browser.seat = Seat.objects.create(table=Table.objects.create(), person=browser.person, side=0)
    return browser


def answer(browser, path="/account/merge"):
    return browser.post(path, {"guest": browser.person.handle.hex, "next": "/notices"})


def holder(seat):
    return Seat.objects.get(pk=seat.pk).person


def test_signing_in_asks_about_the_guests_games_and_then_goes_on(newcomer, player):
    assert sign_in(newcomer, next="/notices")["Location"] == "/account/merge?next=%2Fnotices"
    assert holder(newcomer.seat) == newcomer.person
    assert answer(newcomer)["Location"] == "/notices"
    assert holder(newcomer.seat) == player.person
    assert not Person.objects.filter(name="Newcomer").exists()


def test_a_one_time_link_asks_too(newcomer, player):
    assert newcomer.post(make_link(player))["Location"].startswith("/account/merge")


def test_a_guest_with_nothing_is_not_asked_about(player, stranger):
    add_password(player)
    assert sign_in(stranger)["Location"] == "/"


def test_games_kept_apart_come_back_on_signing_out(newcomer):
    sign_in(newcomer)
    assert "Newcomer" in newcomer.get("/account").text
    newcomer.post("/account/sign-out")
    assert who(newcomer) == newcomer.person


def test_a_guests_name_stays_text(newcomer):
    newcomer.post("/account", {"name": "<i>Newcomer"})
    sign_in(newcomer)
    for path in ("/account/merge", "/account", "/account/sign-out"):
        assert "&lt;i&gt;Newcomer" in newcomer.get(path).text


def test_they_outlast_a_second_sign_in(newcomer, rival):
    add_password(rival, "rival")
    sign_in(newcomer)
    sign_in(newcomer, "rival")
    answer(newcomer, "/account/switch")
    assert who(newcomer) == newcomer.person


def test_two_seats_of_one_game_are_never_joined(newcomer, player):
    tell(newcomer)
    shared = Table.objects.create()
    for side, person in enumerate([player.person, newcomer.person]):
        Seat.objects.create(table=shared, person=person, side=side)
    sign_in(newcomer)
    assert answer(newcomer).status_code == 409
    assert holder(newcomer.seat) == newcomer.person
    assert newcomer.person.notices.count() == 1


def test_what_both_have_one_of_does_not_stop_a_merge(newcomer, player):
    kept = NextSecret.objects.create(person=player.person)
    NextSecret.objects.create(person=newcomer.person)
    tell(player, about="chess/1")
    for about in ("chess/1", "chess/2"):
        tell(newcomer, about=about)
    sign_in(newcomer)
    answer(newcomer)
    assert (player.person.notices.count(), NextSecret.objects.get()) == (2, kept)


def test_the_guests_keys_do_not_open_the_account(newcomer, player):
    token, link = issue_token(newcomer.person), make_link(newcomer)
    give_address(newcomer)
    sign_in(newcomer)
    answer(newcomer)
    assert bearer(f"Bearer {token}") is None
    assert newcomer.get(link).status_code == 410
    assert not player.person.emailaddress_set.exists()


@pytest.mark.parametrize("path", ["/account/merge", "/account/switch"])
def test_nobody_can_claim_a_guest_that_their_browser_never_held(newcomer, player, path):
    assert player.post(path, {"guest": newcomer.person.handle.hex}).status_code == 404


@pytest.mark.parametrize(
    "move_on",
    [
        lambda other: add_password(other, "newcomer"),
        lambda other: other.post("/account/sign-out-elsewhere"),
    ],
)
def test_a_guest_who_has_moved_on_can_no_longer_be_claimed(newcomer, move_on):
    own_phone = second_browser(newcomer)
    sign_in(newcomer)
    move_on(own_phone)
    assert answer(newcomer).status_code == 404
