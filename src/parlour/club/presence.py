"""Keeps a returning person signed in, and their notices in the language that they read."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from parlour.club.models import Person
from parlour.club.people import reading_language, visitor

View = Callable[[HttpRequest], HttpResponse]


def remember_visit(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        person, now = visitor(request), (timezone.localdate(), reading_language())
        if person and (person.last_seen, person.language) != now:
            person.last_seen, person.language = now
            Person.objects.filter(pk=person.pk).update(last_seen=now[0], language=now[1])
            # The cookie is a guest's only key, so each day's visit renews it.
            request.session.modified = True
        return view(request)

    return middleware
