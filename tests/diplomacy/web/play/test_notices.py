import json
from datetime import timedelta

import pytest
from icalendar import Calendar

from parlour.club.models import Person
from tests.support.diplomacy.club_game import Table

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def test_a_new_phase_tells_each_whether_their_orders_are_awaited(table):
    table.reach_retreats()
    assert table.germany.notices()["game/phase"].endswith("Send in your orders.")
    for idle in (table.france, table.master):
        assert idle.notices()["game/phase"].endswith("You have no orders to give.")


def test_a_message_is_told_to_its_readers_and_not_to_its_writer(table):
    table.france.says("Hello", "ENGLAND", "ITALY")
    everyone = [*table.players, table.master]
    told = [
        each for each in everyone if "You have a new private message." in each.notices().values()
    ]
    assert told == [table.england, table.italy]


def test_opening_the_game_reads_its_news_and_leaves_its_messages_unread(table):
    table.france.says("Hello", "ENGLAND")
    table.master.acts("pause")
    table.england.browser.get(table.url)
    assert [each.kind for each in table.england.person.notices.filter(read=False)] == ["message"]


def test_no_notice_goes_on_giving_a_deadline_that_has_moved(clock):
    table = Table()
    clock.run_to(table.game.deadline - timedelta(hours=1))

    def deadlines():
        return {notice.kind: notice.deadline for notice in table.france.person.notices.all()}

    table.master.acts("extend", seconds=3600)
    assert deadlines() == {"turn": table.game.deadline, "news": table.game.deadline}
    table.master.acts("pause")
    assert deadlines() == {"turn": None, "news": None}


def test_an_absent_player_hears_that_their_seat_is_open_and_then_that_it_is_taken(clock):
    table = Table(missed_limit=1)
    for player in table.players[1:]:
        player.orders(ready=True)
    clock.pass_deadline(table)
    assert table.austria.notices()["game/news"] == "Austria: the seat is open to a replacement."
    table.newcomer().does("post", "/seats", invitation=table.invitation)
    assert table.austria.notices() == {"game/news": "Austria: a new player took the seat."}


def test_a_games_notices_reach_a_real_phone_mailbox_and_channel(clock, receivers):
    table = Table(last_year=1901, name="<일요일>\r\nBcc: x")
    receivers.reach(table.france)
    table.play()
    clock.wait(minutes=5)
    table.england.says("Hello", "FRANCE")
    clock.wait(minutes=5)
    clock.run_to(table.game.deadline - timedelta(days=1))
    clock.wait(minutes=5)
    clock.pass_deadline(table)
    clock.wait(minutes=5)

    texts = [
        "Fall 1901 has begun. Send in your orders.",
        "You have a new private message.",
        "Fall 1901 ends soon, and some of your orders are missing.",
        "The last year is over. The most centres: Russia.",
    ]
    assert [shown["body"].splitlines()[0] for shown in receivers.phone.shown] == texts
    subjects = [mail["Subject"].strip() for mail in receivers.mailbox.messages]
    assert subjects == [f"<일요일> Bcc: x · {text}" for text in texts]
    posts = [json.loads(each.body)["message"] for each in receivers.chat.requests]
    assert [post.split(".")[0] for post in posts] == [
        "Spring 1901 was resolved",
        "Fall 1901 was resolved",
        "The last year is over",
    ]
    assert table.france.browser.get(receivers.phone.shown[0]["path"]).url == table.url


def test_a_push_is_in_its_readers_language(clock, receivers):
    table = Table()
    receivers.reach(table.france)
    table.master.acts("judge")
    Person.objects.filter(pk=table.france.person.pk).update(language="ko")
    clock.wait(seconds=5)
    assert "1901년 가을" in receivers.phone.shown[0]["body"]


def test_receivers_that_are_down_delay_no_judging_and_get_theirs_later(clock, receivers):
    table = Table()
    receivers.reach(table.france)
    table.france.orders(ready=True)
    receivers.phone.statuses, receivers.chat.statuses = [503], [503]
    receivers.mailbox.refusals = ["451 Try later"]
    clock.pass_deadline(table)
    assert table.phase == "F1901M"
    for _ in range(2):
        clock.wait(minutes=5)
    tries = receivers.phone.requests, receivers.chat.requests, receivers.mailbox.messages
    assert [len(each) for each in tries] == [2, 2, 1]


def test_the_calendar_follows_the_deadline(clock):
    table = Table()
    browser = table.france.browser
    address = browser.post("/notices/calendar", follow=True).context["feed"]

    def events():
        found = Calendar.from_ical(browser.get(address).content).events
        return [(event["summary"], event.start) for event in found]

    table.master.acts("extend", seconds=3600)
    assert events() == [("Test game: Spring 1901", table.game.deadline)]
    table.master.acts("pause")
    assert events() == []
