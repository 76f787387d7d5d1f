import unicodedata
from datetime import timedelta

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from parlour.club.accounts.usernames import normal_form
from parlour.club.models import Person
from tests.support.accounts import PASSWORD, add_password, second_browser, sign_in, who
from tests.support.notices import give_address


def test_a_guest_who_adds_a_password_is_the_same_person_anywhere(player, client):
    add_password(player)
    assert sign_in(client, next="/notices")["Location"] == "/notices"
    assert who(client) == who(player) == player.person
    assert not who(client).is_guest


def test_a_first_password_signs_no_browser_out(player):
    laptop = second_browser(player)
    add_password(player)
    assert who(laptop) == player.person


@pytest.mark.parametrize(
    "typed",
    [
        "é 한A",
        " É  한a ",
        unicodedata.normalize("NFD", "é 한a"),
        "é\u00a0한Ａ",
        "\ufeffé 한a\u200b",
    ],
)
def test_a_sign_in_name_is_the_same_however_it_is_typed(player, client, typed):
    add_password(player, "É 한A")
    sign_in(client, typed)
    assert who(client) == player.person


@given(st.text(max_size=12))
def test_a_stored_sign_in_name_can_be_typed_back(typed):
    assert normal_form(normal_form(typed)) == normal_form(typed)


def test_an_address_serves_as_a_sign_in_name(player, client):
    add_password(player)
    give_address(player)
    sign_in(client, " Player@Club.example")
    assert who(client) == player.person


@pytest.mark.parametrize(
    ("username", "password", "complaint"),
    [
        ("RIVAL", PASSWORD, "This one is free: rival2"),
        ("me@club.example", PASSWORD, "without @"),
        ("\u200b", PASSWORD, "cannot be empty"),
        ("x" * 41, PASSWORD, "40 characters"),
        ("player", "short", "at least 8"),
        ("player", "password123", "too common"),
    ],
)
def test_a_bad_choice_says_why(player, rival, username, password, complaint):
    add_password(rival, "rival")
    answer = add_password(player, username, password)
    assert (answer.status_code, who(player).is_guest) == (422, True)
    assert complaint in answer.text


def test_the_first_password_cannot_be_used_to_replace_it(player, client):
    add_password(player)
    add_password(player, "other", "another password")
    sign_in(client)
    assert who(client) == player.person


@pytest.mark.parametrize("login", ["player", "nobody", "\u200b"])
def test_a_wrong_password_and_a_wrong_name_get_the_same_answer(player, client, login):
    add_password(player)
    assert "Wrong name or password" in sign_in(client, login, "a wrong one").text
    assert who(client) is None


def test_guessing_is_slowed_for_that_name_alone(clock, player, rival, client):
    add_password(player)
    add_password(rival, "rival")
    for _ in range(10):
        sign_in(client, password="a wrong one")
    assert "Try again in 10 minutes" in sign_in(client).text
    assert sign_in(Client(), "rival").status_code == 302
    clock.shift(timedelta(minutes=10))
    assert sign_in(client).status_code == 302


def test_someone_shut_out_is_told_so(player, client):
    add_password(player)
    Person.objects.update(is_active=False)
    assert (sign_in(client).status_code, who(client)) == (403, None)


def test_signing_in_never_leads_to_another_site(player, client):
    add_password(player)
    assert sign_in(client, next="https://away.example/")["Location"] == "/"


def test_a_new_password_signs_the_other_browsers_out(player):
    add_password(player)
    laptop = second_browser(player)
    change = {"oldpassword": "a wrong one", "password1": "ivory and ebony"}
    assert "not your current password" in player.post("/account/password", change).text
    player.post("/account/password", {**change, "oldpassword": PASSWORD})
    assert (who(player), who(laptop)) == (player.person, None)
    assert sign_in(laptop, password="ivory and ebony").status_code == 302


def test_a_lost_phone_can_be_signed_out_and_gets_no_more_pushes(player, phone):
    laptop = second_browser(player)
    laptop.post("/account/sign-out-elsewhere")
    assert (who(laptop), who(player)) == (player.person, None)
    assert not player.person.subscriptions.exists()


def test_only_a_guest_is_warned_before_signing_out(player):
    assert "You would lose your games" in player.get("/account/sign-out").text
    add_password(player)
    assert "You would lose your games" not in player.get("/account/sign-out").text
    player.post("/account/sign-out")
    assert who(player) is None


@pytest.mark.parametrize("path", ["/accounts/signup/", "/account/signup", "/accounts/login/"])
def test_allauths_other_routes_are_absent(player, path):
    assert player.get(path).status_code == 404
