"""A person's deadlines, at a private address that a calendar subscribes to."""

from datetime import UTC, timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from parlour.club.links import link_secret
from parlour.club.models import Person
from parlour.club.notices.calendar_entries import deadlines_of
from parlour.club.notices.models import Preferences

_REFRESH = timedelta(hours=1)
_ALARM = timedelta(hours=-2)


def address(preferences: Preferences) -> str:
    key = preferences.calendar_key
    return key and settings.PUBLIC_URL + reverse("notices:feed", args=[key])


def open_feed(person: Person) -> None:
    preferences, _new = Preferences.objects.get_or_create(person=person)
    unopened = Preferences.objects.filter(pk=preferences.pk, calendar_key="")
    unopened.update(calendar_key=link_secret(32))


def revoke(person: Person) -> None:
    Preferences.objects.filter(person=person).update(calendar_key="")


def owner(key: str) -> Person | None:
    found = Preferences.objects.filter(calendar_key=key, person__is_active=True).first()
    return found.person if found and key else None


def feed(person: Person) -> bytes:
    from icalendar import Alarm, Calendar, Event, Timezone

    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Parlour//Deadlines//EN")
    calendar.add("refresh-interval", _REFRESH, parameters={"VALUE": "DURATION"})
    with translation.override(person.language):
        for name in ("name", "x-wr-calname"):
            calendar.add(name, _("Parlour deadlines"))
        for deadline in deadlines_of(person):
            event, alarm = Event(), Alarm()
            event.add("uid", f"{deadline.about}@parlour")
            event.add("dtstamp", timezone.now())
            event.add("dtstart", deadline.at.astimezone(UTC))
            event.add("dtend", deadline.at.astimezone(UTC) + timedelta(minutes=1))
            event.add("summary", deadline.title)
            event.add("url", settings.PUBLIC_URL + deadline.link)
            event.add("description", settings.PUBLIC_URL + deadline.link)
            event.add("transp", "TRANSPARENT")
            alarm.add("action", "DISPLAY")
            alarm.add("description", deadline.title)
            alarm.add("trigger", _ALARM)
            event.add_component(alarm)
            calendar.add_component(event)
    if not calendar.subcomponents:
        # The standard wants at least one component, and some programs refuse a feed with none.
        calendar.add_component(Timezone.from_tzid("UTC"))
    return bytes(calendar.to_ical())
