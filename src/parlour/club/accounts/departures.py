"""Deleting and merging people, while requests that name them may still be under way.

Such a request writes either before the person goes, and the sweep that follows finds its rows;
or after, and it then sees the departure and sweeps for itself. A last sweep, a minute later,
finds what other people's requests wrote.
"""

import contextlib
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from parlour.club.accounts import merging
from parlour.club.database.giving_way import giving_way
from parlour.club.database.prepared import Blank, prepared
from parlour.club.jobs import HOUSEKEEPING
from parlour.club.models import Departure, Person
from parlour.club.people import hold, visitor
from parlour.club.personal import delete_person
from parlour.club.refusals import STORAGE_FAULTS, Conflict
from parlour.club.work.due import job

View = Callable[[HttpRequest], HttpResponse]

_LAST_SWEEP_AFTER = timedelta(minutes=1)


def depart(person: Person, heir: Person | None = None) -> None:
    """All that is theirs goes to the heir, or with none is forgotten; or nothing changes."""

    def leave() -> None:
        for each in filter(None, (person, heir)):
            hold(each)
        if heir:
            merging.move_belongings(person, heir)
        delete_person(person)
        Departure.objects.create(person=person, heir=heir)
        last_sweep.schedule(person.pk, _LAST_SWEEP_AFTER)

    giving_way(leave)
    with contextlib.suppress(*STORAGE_FAULTS):
        _sweep(person.pk)


def sweep_after_change(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if request.method not in {"GET", "HEAD"} and (person := visitor(request)):
            with contextlib.suppress(*STORAGE_FAULTS):
                _sweep(person.pk)
        return response

    return middleware


@job("accounts.last_sweep", HOUSEKEEPING)
def last_sweep(key: str) -> None:
    _sweep(int(key))
    with transaction.atomic():
        for departure in Departure.objects.filter(person=int(key)):
            departure.delete()
            if departure.heir and not merging.has_belongings(departure.person):
                departure.person.delete()


def _sweep(person: int) -> None:
    def sweep() -> None:
        for departure in Departure.objects.filter(person=person).select_for_update():
            if departure.heir:
                # A seat that the guest took beside the heir at the last moment is given up.
                with contextlib.suppress(Conflict):
                    merging.move_belongings(departure.person, departure.heir)
            delete_person(departure.person)

    if _departures(person):
        giving_way(sweep)


@prepared
def _departures(person: Blank) -> QuerySet[Departure]:
    return Departure.objects.filter(person=person)
