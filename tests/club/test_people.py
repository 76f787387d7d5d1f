import unicodedata
from datetime import date

import pytest
from django.test import RequestFactory
from hypothesis import given
from hypothesis import strategies as st

from parlour.club.api import Caller
from parlour.club.models import Person, Token
from parlour.club.people import clean_name
from parlour.club.refusals import Forbidden, Refusal
from parlour.club.tokens import bearer, issue_token

pytestmark = pytest.mark.django_db


def join(client, name, **headers):
    return client.post("/api/v1/guests", {"name": name}, "application/json", headers=headers)


def test_a_program_joins_with_a_name_and_gets_a_token(client):
    token = join(client, "<b>é한</b>").json()["token"]
    assert bearer(f"Bearer {token}").name == "<b>é한</b>"


def test_the_database_does_not_hold_the_token(client):
    token = join(client, "Player").json()["token"]
    assert token not in str(list(Token.objects.values()))


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Basic {token}"])
def test_anything_but_the_token_identifies_nobody(player, header):
    assert bearer(header.format(token=issue_token(player.person))) is None


@pytest.mark.parametrize(
    "typed",
    [" é 한 ", unicodedata.normalize("NFD", "é 한"), "é\u00a0한", "\ufeffé\r\n한\0", "\u202eé 한"],
)
def test_a_name_is_the_same_however_it_was_typed(typed):
    assert clean_name(typed) == "é 한"


@given(st.text(max_size=30))
def test_a_name_is_refused_or_fits_on_one_line(typed):
    try:
        name = clean_name(typed)
    except Refusal:
        return
    assert name.splitlines() == [name.strip()]


@pytest.mark.parametrize(
    ("name", "code"), [(" ", "empty_name"), ("\u200b", "empty_name"), ("x" * 41, "long_name")]
)
def test_a_bad_name_makes_no_guest(client, name, code):
    answer = join(client, name)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert not Person.objects.exists()


def test_a_cookie_without_the_csrf_header_cannot_act(player):
    request = RequestFactory().post("/api/v1/anything")
    request.user = player.person
    with pytest.raises(Forbidden):
        Caller()(request)


def test_a_token_needs_no_csrf_header(player):
    headers = {"Authorization": f"Bearer {issue_token(player.person)}"}
    assert Caller()(RequestFactory().post("/api/v1/anything", headers=headers)) == player.person


def test_a_visit_on_a_new_day_renews_the_cookie(player):
    assert "parlour_session" not in player.get("/").cookies
    Person.objects.update(last_seen=date(2001, 1, 1))
    assert player.get("/").cookies["parlour_session"]["max-age"] == 400 * 24 * 3600


def test_the_club_remembers_the_language_that_a_person_reads(player):
    player.get("/", headers={"Accept-Language": "ko-KR"})
    assert Person.objects.get().language == "ko"
