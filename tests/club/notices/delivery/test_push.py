import base64
import json
from datetime import timedelta

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from django.utils import timezone

from parlour.club.models import Due
from parlour.club.notices.actions import Kind, mark_read, withdraw
from parlour.club.notices.delivery.push import is_push_service
from parlour.club.notices.models import Subscription
from parlour.site import settings as shipped
from tests.support.notices import choose, tell, wait

pytestmark = pytest.mark.usefixtures("clock")


def decode(text):
    return base64.urlsafe_b64decode(text + "==")


def test_a_push_is_in_the_readers_language_and_time_zone(player, phone, clock):
    choose(player, time_zone="Asia/Seoul")
    player.get("/", headers={"Accept-Language": "ko"})
    tell(player, title="일요일 게임", deadline=timezone.now() + timedelta(days=1))
    wait(clock, seconds=5)
    assert phone.shown == [
        {
            "title": "일요일 게임",
            "body": "게임 클럽\n마감: 1월 6일 일요일 21:00",
            "path": "/notices/open?about=chess/1/turn&next=/chess/1",
            "tag": "chess/1/turn",
        }
    ]
    assert int(phone.requests[0].headers["ttl"]) == 24 * 3600 - 5
    assert not Due.objects.exists()


def test_a_push_is_signed_with_the_key_that_the_browser_was_given(player, phone, clock):
    given = decode(player.get("/notices/push").json()["key"])
    tell(player)
    wait(clock, seconds=5)
    token = phone.requests[0].headers["authorization"].removeprefix("vapid t=").split(",")[0]
    signed, _dot, signature = token.rpartition(".")
    halves = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), given)
    key.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
    assert json.loads(decode(signed.split(".")[1]))["aud"] == f"http://{phone.address}"


def test_the_longest_title_fits_in_a_push(player, phone, clock):
    tell(player, title="😀" * 5000)
    wait(clock, seconds=5)
    assert len(phone.requests[0].body) < 4096


@pytest.mark.parametrize(
    "deal_with", [lambda pk: mark_read(pk, "chess/1"), lambda _: withdraw("chess/1")]
)
def test_what_is_dealt_with_at_once_is_not_pushed(player, phone, clock, deal_with):
    tell(player)
    wait(clock, seconds=2)
    deal_with(player.person.pk)
    wait(clock, hours=1)
    assert phone.requests == []


def test_only_the_chosen_kinds_are_pushed(player, phone, clock):
    choose(player, push=[Kind.END])
    tell(player, Kind.MESSAGE, about="chess/1/talk")
    tell(player, Kind.END, about="chess/1/end")
    wait(clock, seconds=5)
    assert [each["tag"] for each in phone.shown] == ["chess/1/end"]


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_failed_push_is_tried_until_it_arrives(player, phone, clock, status, caplog):
    phone.statuses = [status, status]
    tell(player)
    for _ in range(5):
        wait(clock, minutes=1)
    assert (len(phone.requests), Due.objects.count()) == (3, 0)
    assert f"answered {status}" in caplog.text
    assert "private-address" not in caplog.text


@pytest.mark.parametrize("asked", ["3600", "Sat, 05 Jan 2030 13:00:05 GMT"])
def test_a_service_that_asks_for_a_wait_is_left_alone_meanwhile(player, phone, clock, asked):
    phone.statuses, phone.headers = [429], {"Retry-After": asked}
    tell(player)
    wait(clock, seconds=5)
    wait(clock, minutes=59)
    assert len(phone.requests) == 1
    wait(clock, minutes=1)
    assert len(phone.requests) == 2


def test_the_log_says_why_a_push_was_refused(player, phone, clock, caplog):
    phone.statuses, phone.body = [403], b'{"reason": "BadJwtToken for /push/private-address"}'
    tell(player)
    wait(clock, seconds=5)
    assert "BadJwtToken" in caplog.text
    assert "private-address" not in caplog.text


def test_a_browser_whose_address_lapsed_is_still_asked_for_its_new_one(player, phone):
    Subscription.objects.all().delete()
    assert 'name="push"' in player.get("/notices").text
    assert player.get("/notices/push").json()["wanted"]
    player.delete("/notices/push")
    assert 'name="push"' not in player.get("/notices").text
    assert not player.get("/notices/push").json()["wanted"]


def test_a_reminder_is_dropped_once_its_deadline_has_passed(player, phone, clock):
    phone.statuses = [503]
    tell(player, Kind.REMINDER, deadline=timezone.now() + timedelta(minutes=5))
    wait(clock, minutes=1)
    wait(clock, minutes=5)
    assert (len(phone.requests), Due.objects.count()) == (1, 0)


@pytest.mark.parametrize("status", [404, 410])
def test_a_browser_that_has_gone_is_forgotten(player, phone, clock, status):
    phone.statuses = [status]
    tell(player)
    wait(clock, minutes=1)
    assert not Subscription.objects.exists()


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_not_followed(player, phone, clock, status):
    phone.statuses = [status]
    tell(player)
    wait(clock, minutes=1)
    assert [each.path for each in phone.requests] == ["/push/private-address"]


def test_signing_out_stops_this_browsers_pushes(player, phone):
    player.post("/account/sign-out")
    assert not Subscription.objects.exists()


def test_push_can_be_turned_off(player, phone):
    player.delete("/notices/push")
    assert not Subscription.objects.exists()


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-sg2p.notify.windows.com/w/?token=a%2bb",
    ],
)
def test_the_browsers_services_are_known(endpoint):
    assert is_push_service(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.away.example/a",
        "https://fcm.googleapis.com@away.example/a",
        "https://away.example\\@fcm.googleapis.com/a",
        "https://away.example/.push.apple.com/a",
        "https://away.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://localhost/a",
        "http://127.0.0.1:8000/a",
    ],
)
def test_no_other_address_is(endpoint):
    assert not is_push_service(endpoint)


def test_a_real_club_neither_takes_nor_uses_a_loopback_receiver(player, phone, clock, settings):
    settings.PUSH_TO_LOOPBACK = shipped.PUSH_TO_LOOPBACK
    refused = player.post(
        "/notices/push", phone.subscription, headers={"Accept": "application/json"}
    )
    assert (refused.status_code, refused.json()["code"]) == (422, "unknown_push_service")
    tell(player)
    wait(clock, minutes=1)
    assert phone.requests == []


@pytest.mark.parametrize(
    "bad", [{"p256dh": ""}, {"p256dh": "B" * 87}, {"auth": "é"}, {"auth": "AAAA"}]
)
def test_keys_that_could_not_encrypt_are_refused(player, phone, bad):
    assert player.post("/notices/push", {**phone.subscription, **bad}).status_code == 422
