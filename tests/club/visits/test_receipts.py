import re
from copy import deepcopy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import encode_multipart
from django.utils import timezone

from parlour.club.admission import new_invitation
from parlour.club.jobs import drop_receipts
from parlour.club.models import Person, Receipt, Token
from parlour.club.visits import receipts
from tests.support.accounts import who

pytestmark = pytest.mark.django_db


def form_of(client, path, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


@pytest.fixture
def newcomer():
    client, path = Client(enforce_csrf_checks=True), f"/join/{new_invitation()}"
    return client, path, form_of(client, path)


def test_a_second_tap_that_never_saw_the_first_answer_signs_the_same_guest_in(newcomer):
    client, path, form = newcomer
    cookies = deepcopy(client.cookies)
    first = client.post(path, form)
    client.cookies = cookies
    second = client.post(path, form)
    assert second["Location"] == first["Location"]
    assert who(client) == Person.objects.get()
    assert second.cookies["parlour_session"]["httponly"]


def test_a_second_tap_after_the_first_answer_is_not_taken_for_a_forgery(newcomer):
    client, path, form = newcomer
    assert [client.post(path, form).status_code for _ in range(2)] == [302, 302]


def test_another_browser_is_never_handed_the_answer(newcomer):
    client, path, form = newcomer
    client.post(path, form)
    other = Client(enforce_csrf_checks=True)
    other.get(path)
    assert other.post(path, form).status_code == 403
    assert who(other) is None


def test_a_form_counts_again_from_a_new_page_or_with_other_contents(player):
    form = form_of(player, "/account/tokens", label="a")
    for sent in (form, form, form | {"label": "b"}, form_of(player, "/account/tokens", label="a")):
        player.post("/account/tokens", sent)
    assert Token.objects.count() == 3


def test_a_form_with_a_file_is_known_whatever_its_boundary(player):
    form = form_of(player, "/account/tokens", label="a")
    for boundary in ("--one", "--two"):
        body = encode_multipart(boundary, form | {"file": SimpleUploadedFile("a", b"b")})
        player.post("/account/tokens", body, f"multipart/form-data; boundary={boundary}")
    assert Token.objects.count() == 1


def new_token(client, label="a"):
    return client.post("/account/tokens", {"label": label}, headers={"Idempotency-Key": "1"})


def test_an_answer_is_repeated_whole_but_not_stored_in_the_clear(player):
    first = new_token(player)
    assert new_token(player).content == first.content
    assert first.context["token"] not in Receipt.objects.get().answer


def test_a_refusal_leaves_no_receipt(player):
    assert new_token(player, "a" * 100).status_code == 422
    assert not Receipt.objects.exists()


def test_an_action_that_died_with_its_process_may_be_sent_again(player):
    new_token(player)
    Token.objects.all().delete()
    Receipt.objects.update(answer="", created=timezone.now() - receipts.ABANDONED_AFTER)
    new_token(player)
    assert Token.objects.count() == 1


def test_receipts_are_dropped_in_time(player, time_machine):
    new_token(player)
    drop_receipts.run("")
    assert Receipt.objects.exists()
    time_machine.move_to(timezone.now() + receipts.KEPT_FOR)
    drop_receipts.run("")
    assert not Receipt.objects.exists()
