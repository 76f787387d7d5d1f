from datetime import UTC, datetime

import pytest
from django.utils.translation import gettext as _
from icalendar import Calendar

from parlour.club.notices import calendar_entries

SUNDAY = datetime(2030, 1, 6, 12, tzinfo=UTC)
ODD_NAME = "a, b; c\nEND:VEVENT " + "가" * 60


@pytest.fixture
def address(player, monkeypatch):
    monkeypatch.setattr(calendar_entries, "_SOURCES", [])

    @calendar_entries.deadline_source
    def chess(person):
        if person == player.person:
            yield calendar_entries.Deadline(
                "chess/1", SUNDAY, ODD_NAME + _("The game club"), "/chess/1"
            )

    return open_feed(player)


def open_feed(client):
    client.post("/notices/calendar")
    return client.get("/notices/choices", headers={"Accept-Language": "ko"}).context["feed"]


def events_at(client, address):
    return Calendar.from_ical(client.get(address).content).walk("VEVENT")


def test_a_calendar_reads_the_deadlines_without_signing_in(address, client, settings):
    [event] = events_at(client, address)
    assert (event.start, event["uid"]) == (SUNDAY, "chess/1@parlour")
    assert event["summary"] == ODD_NAME + "게임 클럽"
    assert event["url"] == f"{settings.PUBLIC_URL}/chess/1"


def test_each_person_has_their_own(address, rival, client):
    assert events_at(client, open_feed(rival)) == []


def test_a_second_tap_keeps_the_address(address, player):
    assert open_feed(player) == address


def test_a_revoked_address_never_works_again(address, player, client):
    player.post("/notices/calendar", {"revoke": ""})
    assert open_feed(player) != address
    assert client.get(address).status_code == 404


def test_a_feed_with_no_deadline_still_has_a_component(address, rival, client):
    [zone] = Calendar.from_ical(client.get(open_feed(rival)).content).subcomponents
    assert (zone.name, len(zone.subcomponents)) == ("VTIMEZONE", 1)


@pytest.mark.slow
def test_it_is_offered_only_to_someone_who_has_a_deadline(address, player, rival):
    player.post("/notices/calendar", {"revoke": ""})
    offered = ['id="calendar"' in each.get("/notices/choices").text for each in (player, rival)]
    assert offered == [True, False]
