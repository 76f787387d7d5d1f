"""Keeps a returning person signed in, and their notices in the language that they read."""

import contextlib
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from parlour.club.models import Person
from parlour.club.people import reading_language, visitor
from parlour.club.refusals import STORAGE_FAULTS

View = Callable[[HttpRequest], HttpResponse]


def remember_visit(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        # After the view, since only the API's routes know whose token a request carries.
        if not (person := visitor(request)):
            return response
        # A program's language is not its owner's.
        language = person.language if "Authorization" in request.headers else reading_language()
        now = (timezone.localdate(), language)
        if (person.last_seen, person.language) != now:
            # What the view did stands, and must be acknowledged, even if the disk is now full.
            with contextlib.suppress(*STORAGE_FAULTS):
                Person.objects.filter(pk=person.pk).update(last_seen=now[0], language=now[1])
                if not request.session.is_empty():
                    # The cookie is a guest's only key, so each day's visit renews it.
                    request.session.modified = True
        return response

    return middleware
