"""Nothing that leaves the server betrays an order, a conversation or an anonymous player."""

import functools
import logging
import re

import pytest
import resvg_py
from django.test import Client

from parlour.club.moderation.hosts import make_host
from parlour.diplomacy.web.play import live
from parlour.diplomacy.web.talks import live as talks_live
from parlour.diplomacy.web.talks.actions import messages as talks
from tests.support import postgres
from tests.support.diplomacy.club_game import POWERS, Table
from tests.support.diplomacy.club_secrets import MARK, NAME_MARK, SecretsClub, conspire, message_id
from tests.support.overhearing import overhear

pytestmark = pytest.mark.django_db
once = pytest.mark.skipif(bool(postgres.SERVER), reason="who sees what is the same on any database")


@pytest.mark.slow
@once
def test_no_route_tells_a_secret(clock, caplog, monkeypatch):
    # The same drawing makes the same picture, and painting it is slow.
    monkeypatch.setattr(resvg_py, "svg_to_bytes", functools.cache(resvg_py.svg_to_bytes))
    caplog.set_level(logging.DEBUG)
    answers, leaks = SecretsClub().search()

    assert leaks == [], "\n".join(f"{it.asker}: {it.method} {it.url}" for it in leaks)
    assert not re.search(f"{MARK}|{NAME_MARK}", caplog.text)
    of_games = [each for each in answers if re.search("diplomacy/(games|shown)/", each.route)]
    shown = {each.route for each in of_games if answers[each].status == 200}
    # A route that refuses everyone was not searched: give `SecretsClub` values for its address.
    assert {each.route for each in of_games if each.method == "GET"} - shown == set()


@pytest.mark.slow
@once
@pytest.mark.urls("tests.support.fuzzing.leaky_routes")
def test_a_new_route_that_leaks_is_found_and_caught(clock):
    _answers, leaks = SecretsClub().search(among="careless")
    caught = {(each.url.split("/")[3], each.asker) for each in leaks}
    subtle = ["arrows", "row_numbers", "arrivals"]
    askers = ["master", "rival", "host", "nobody"]
    assert caught == {("sheet", "master"), *((view, who) for view in subtle for who in askers)}


def test_a_message_that_is_not_yours_is_refused_as_one_that_does_not_exist(table):
    conspire(table, secretly=True)
    secret, unknown = (message_id(table, kind) for kind in ("secret", "unknown"))
    browser = table.italy.browser
    for url in (f"/api/v1{table.url}/messages", f"{table.url}/talks/public"):
        for side in ("after", "before"):
            one, other = (
                browser.get(url, {side: key}, headers={"Accept": "application/json"}).json()
                for key in (secret, unknown)
            )
            assert one == other


@pytest.mark.slow
def test_orders_for_a_phase_that_was_taken_back_stay_secret(table):
    table.play()
    conspire(table, secretly=True)
    table.master.acts("take_back")
    table.play()
    table.agree_a_draw()
    for path in ("/history", "/export"):
        assert not re.search(f"{MARK}|PAR - GAS", table.france.call("get", path).text)


def test_a_game_master_cannot_quietly_ask_who_has_saved_a_sheet():
    table = Table(anonymous=True)
    table.france.orders("Par H")
    for power in ("FRANCE", "ITALY"):
        wish = {"type": "enter_sheet", "version": 1, "power": power, "text": ""}
        assert table.master.refusal("post", "/acts", **wish) == (422, "empty")


def test_powers_are_not_dealt_in_the_order_of_joining():
    deals = {
        tuple(seat.person.name for seat in Table(anonymous=True).game.held_seats) for _ in range(3)
    }
    assert len(deals) > 1


def test_anonymous_players_are_named_at_the_end():
    table = Table(anonymous=True)
    assert sum(each["name"] is not None for each in table.france.sees()["players"]) == 1
    table.agree_a_draw()
    assert all(each["name"] for each in table.france.sees()["players"])


def heard_while_they_conspire(table):
    """Both have saved a sheet already, unless the game hides even that."""
    if not table.game.anonymous:
        conspire(table, secretly=False)
    members = {"reader": table.russia, "rival": table.italy, "master": table.master}
    host = table.newcomer()
    make_host(host.person)
    browsers = {name: member.browser for name, member in members.items()}
    browsers |= {"host": host.browser, "nobody": Client()}
    heard = overhear(browsers, [table.id, "mine", "room"], lambda: conspire(table, secretly=True))
    listeners = {asker for asker, url in heard if url == live.GAMES.url(table.id)}
    assert listeners == {*members, *(["host"] if table.game.watchable else [])}
    assert MARK not in str(heard)
    return {asker for (asker, _url), events in heard.items() if events}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("anonymous", [False, True])
@pytest.mark.slow
def test_live_events_reach_only_those_who_share_the_secret(anonymous):
    assert heard_while_they_conspire(Table(anonymous=anonymous, watchable=True)) == {"reader"}


@once
@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_an_event_that_leaks_is_caught(monkeypatch):
    monkeypatch.setattr(talks_live, "message_sent", lambda game, *_: live.game_changed(game))
    assert heard_while_they_conspire(Table()) == {"reader", "rival", "master"}


@pytest.mark.parametrize(("who", "told"), [("russia", 1), ("italy", 0), ("master", 0)])
@pytest.mark.slow
def test_no_notice_says_what_was_written_or_who_is_talking(clock, receivers, caplog, who, told):
    table = Table()
    receivers.reach(getattr(table, who))
    receivers.phone.statuses = [503]
    conspire(table, secretly=True)
    for _ in range(2):
        clock.wait(minutes=5)

    mails = [f"{mail.items()} {mail.get_content()}" for mail in receivers.mailbox.messages]
    assert (len(mails), len(receivers.phone.shown), receivers.chat.requests) == (told, 2 * told, [])
    sent = f"{mails} {receivers.phone.shown} {caplog.text}"
    assert not re.search("|".join([MARK, *POWERS]), sent, re.IGNORECASE)


def test_a_fault_logs_nothing_of_what_was_being_sent(table, caplog, monkeypatch):
    monkeypatch.setattr(talks, "deliver", None)
    table.france.program.raise_request_exception = False
    assert table.france.call("post", "/messages", to=["ENGLAND"], text=MARK).status_code == 500
    assert "Traceback" in caplog.text
    assert not re.search(f"{MARK}|ENGLAND", caplog.text)
