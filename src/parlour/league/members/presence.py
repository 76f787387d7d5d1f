"""Notes when each member last had a page open."""

import contextlib
from datetime import timedelta

from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.people import visitor
from parlour.club.refusals import STORAGE_FAULTS
from parlour.club.visits.last_visit import View
from parlour.league.models import Member

_NOTED_EVERY = timedelta(minutes=2)


def note_presence(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        # Before the view, where only a browser's cookie says who is asking: a program is not here.
        if request.method == "GET" and not _was_just_noted(request):
            with contextlib.suppress(*STORAGE_FAULTS):
                if (person := visitor(request)) and person.name:
                    _note(person)
        return view(request)

    return middleware


def _was_just_noted(request: HttpRequest) -> bool:
    """An open page asks many times a minute, which this spares a query each time."""
    if request.headers.get("Accept") != "application/json":
        return False
    return not cache.add(f"presence-{hash(request.session.session_key)}", True, timeout=60)


def _note(person: Person) -> None:
    member = next(iter(_member(person.pk)), None) or Member(person=person)
    listed = not person.is_guest if member.listed is None else member.listed
    now = timezone.now()
    if listed and (member.seen is None or now - member.seen > _NOTED_EVERY):
        Member.objects.update_or_create(person=person, defaults={"seen": now})


@prepared
def _member(person: Blank) -> QuerySet[Member]:
    return Member.objects.filter(person=person)
