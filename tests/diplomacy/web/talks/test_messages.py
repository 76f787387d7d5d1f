import unicodedata
import uuid
from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.diplomacy.web.talks.actions.messages import MESSAGES
from tests.support.diplomacy.club_game import Table

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
CLOSED = (409, "talks_closed")


def refusal(member, text="Hello", *to, **more):
    return member.refusal("post", "/messages", to=list(to), text=text, **more)


def test_each_reads_the_board_and_their_own_conversations(table):
    sent = table.france.says("pair", "england")
    table.france.says("trio", "ENGLAND", "GERMANY", "FRANCE")
    table.italy.says("all")
    table.master.says("notice")
    assert (sent["from"], sent["to"], sent["phase"]) == ("FRANCE", ["ENGLAND"], "S1901M")
    assert table.england.reads() == table.france.reads() == ["pair", "trio", "all", "notice"]
    assert table.germany.reads() == ["trio", "all", "notice"]
    assert table.italy.reads() == table.master.reads() == ["all", "notice"]
    later = table.england.sees("/messages", after=sent["id"], limit=1)
    assert [message["text"] for message in later] == ["trio"]


def test_bad_messages_are_refused(table):
    assert refusal(table.france, " \n\u200b") == (422, "empty")
    assert refusal(table.france, "가" * 10_001) == (422, "too_long")
    assert refusal(table.france, "Hello", "FRANCE") == (422, "no_recipient")
    assert refusal(table.france, "Hello", "SPAIN") == (422, "invalid_field")
    assert refusal(table.master, "Hello", "FRANCE") == (403, "no_seat")
    misspelt = {"recipients": ["ENGLAND"], "text": "A secret"}
    assert table.france.refusal("post", "/messages", **misspelt) == (422, "invalid_field")
    assert table.england.reads() == []


def test_text_is_kept_as_people_mean_it(table):
    longest = table.france.says(unicodedata.normalize("NFD", "가" * 10_000))
    assert longest["text"] == "가" * 10_000
    assert table.france.says("\ufeffa\r\n\r\nb\x1b 👨‍👩‍👧 <b>")["text"] == "a\n\nb 👨‍👩‍👧 <b>"


def test_a_message_sent_again_with_its_id_arrives_once_even_after_talks_close(table):
    key = str(uuid.uuid4())
    first = table.france.says("once", "ENGLAND", id=key)
    assert refusal(table.italy, "mine", id=key) == (409, "id_taken")
    table.reach_retreats()
    assert table.france.says("once", "ENGLAND", id=key) == first
    assert table.england.reads() == ["once"]


def test_a_flood_is_refused_for_a_minute_and_holds_up_nobody_else(clock):
    table = Table()
    for _ in range(MESSAGES.most):
        table.france.says("again", "ENGLAND")
    assert refusal(table.france) == (429, "too_many")
    table.england.says("enough", "FRANCE")
    clock.set(timezone.now() + timedelta(minutes=1))
    table.france.says("sorry", "ENGLAND")


@pytest.mark.parametrize("allowed", [False, True])
def test_talks_close_for_retreats_always_and_for_builds_unless_allowed(allowed):
    table = Table(talks_in_builds=allowed)
    table.reach_retreats()
    assert refusal(table.france, "Go to Belgium", "GERMANY") == refusal(table.master) == CLOSED
    assert table.france.refusal("post", "/statements", text="Go to Belgium") == CLOSED
    table.play(germany="Bur-Bel")
    assert (table.phase, table.france.sees()["talks_open"]) == ("W1901A", allowed)
    answer = table.france.call("post", "/messages", to=[], text="Hello")
    assert answer.status_code == (200 if allowed else 409)


def test_a_game_may_have_public_talks_only_or_none():
    public, silent = Table(talks="public"), Table(talks="none")
    assert refusal(public.france, "Hello", "ENGLAND") == refusal(silent.france) == CLOSED
    assert silent.france.refusal("post", "/statements", text="Hello") == CLOSED
    public.france.says("Hello")
    assert refusal(Table(seated=3).france) == CLOSED


def test_live_talks_close_five_minutes_before_the_orders(clock):
    table = Table(pace="live")
    clock.set(timezone.now() + timedelta(minutes=29, seconds=59))
    table.france.says("Quick")
    clock.set(timezone.now() + timedelta(seconds=1))
    assert refusal(table.france) == CLOSED
    assert table.france.orders("Par-Bur")["orders"] == ["A PAR - BUR"]


def test_no_message_slips_in_between_a_deadline_and_its_judging(clock):
    table = Table()
    clock.set(table.game.deadline)
    assert refusal(table.france) == CLOSED


def test_a_plan_holds_orders_for_any_powers_and_gives_each_their_part(table):
    sent = table.france.says("", "ENGLAND", plan="Bre-Eng\nLon S Bre-Eng")
    assert sent["plan"] == {"FRANCE": ["F BRE - ENG"], "ENGLAND": ["F LON S F BRE - ENG"]}
    address = f"{table.url}/plans/{sent['id']}"
    assert table.england.browser.get(address).json()["yours"] == ["ENGLAND F LON S F BRE - ENG"]
    sandbox = table.england.browser.post(f"{address}/sandbox", follow=True)
    assert "F LON S F BRE - ENG" in sandbox.text
    assert refusal(table.france, "", "ENGLAND", plan="Bre-Mos") == (422, "bad_plan")

    table.play()
    assert table.england.browser.get(address).json()["yours"] == []
    assert refusal(table.france, "", plan="Bre-Eng", version=1) == (409, "phase_ended")


def test_an_order_typed_after_a_tap_may_be_another_powers(table):
    def edit(text, *touches):
        return table.france.does("post", "/plan", version=1, text=text, touches=list(touches))

    tapped = edit("", {"give": "FRANCE A PAR - PIC"})["text"]
    typed = edit(f"{tapped}\nMun-Ruh")
    assert ([each["power"] for each in typed["orders"]], typed["problems"]) == (
        ["FRANCE", "GERMANY"],
        [],
    )


def test_a_spectator_reads_the_public_board_alone():
    table = Table(watchable=True)
    secret = table.france.says("Secret", "ENGLAND", offer=True, plan="Bre H")["id"]
    table.france.says("Public")
    browser = table.newcomer().browser
    (board,) = browser.get(f"{table.url}/talks").json()["conversations"]
    assert (board["name"], board["last"]["text"]) == ("public", "Public")
    assert browser.get(f"{table.url}/talks/ENGLAND-FRANCE").json()["messages"] == []
    for path in (f"/plans/{secret}", "/talks/public/plan"):
        assert browser.get(table.url + path).status_code == 404
