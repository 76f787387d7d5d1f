import json

import pytest
from allauth.account.models import EmailAddress

from parlour.club.models import Person
from parlour.club.notices.models import Notice, Preferences, Subscription
from parlour.club.tokens import bearer
from tests.support.accounts import PASSWORD, add_password, second_browser, sign_in, who
from tests.support.notices import choose, give_address, tell


def make_token(client):
    return client.post("/account/tokens", {"label": "My bot"}).context["token"]


def test_a_person_changes_their_name(player):
    player.post("/account", {"name": " <b>새  이름</b> "})
    assert "&lt;b&gt;새 이름&lt;/b&gt;" in player.get("/account").text


@pytest.mark.parametrize("name", ["", "\u200b", "x" * 41])
def test_a_bad_name_is_refused_beside_its_field(player, name):
    answer = player.post("/account", {"name": name})
    assert (answer.status_code, who(player).name) == (422, "Player")
    assert 'id="id_name_error"' in answer.text


def test_a_token_is_shown_once_and_works_until_its_owner_revokes_it(player, rival):
    token = make_token(player)
    assert token not in player.get("/account/tokens").text
    revoke = f"/account/tokens/{player.person.tokens.get().pk}/revoke"
    rival.post(revoke)
    assert bearer(f"Bearer {token}") == player.person
    player.post(revoke)
    assert bearer(f"Bearer {token}") is None


def test_tokens_are_not_endless(player):
    assert [bool(make_token(player)) for _ in range(11)] == [True] * 10 + [False]


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/account", "/account/carry", "/notices", "/notices/choices"])
def test_nobody_is_asked_to_sign_in_first(client, path):
    assert client.get(path)["Location"] == f"/account/sign-in?next={path}"


def test_a_person_downloads_their_data_without_its_keys(player):
    add_password(player)
    give_address(player)
    tell(player)
    player.post("/notices/calendar")
    text = player.get("/account/download").getvalue().decode()
    assert json.loads(text)["accounts"]["addresses"][0]["email"] == "player@club.example"
    assert json.loads(text)["notices"]["notices"][0]["title"] == "Sunday game"
    assert who(player).password not in text
    assert Preferences.objects.get().calendar_key not in text


def test_deleting_an_account_takes_its_password_and_leaves_nothing(player, phone, client):
    add_password(player)
    give_address(player)
    choose(player)
    tell(player)
    laptop = second_browser(player)
    for incomplete in ({}, {"password": PASSWORD}, {"understood": "on", "password": "a wrong one"}):
        assert player.post("/account/delete", incomplete).status_code == 422
    player.post("/account/delete", {"understood": "on", "password": PASSWORD})
    sign_in(client)
    assert [who(each) for each in (player, laptop, client)] == [None] * 3
    assert list(Person.objects.values_list("name", "username")) == [("", "")]
    assert not any(m.objects.exists() for m in (EmailAddress, Notice, Preferences, Subscription))
