"""Who a browser is signed in as.

A guest's only key is the browser's cookie. When someone else signs in there, the guest is set
aside in the new session, to be merged or returned to.
"""

import uuid

from django.contrib.auth import logout, update_session_auth_hash
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode

from parlour.club.accounts.merging import has_belongings
from parlour.club.accounts.models import Pass
from parlour.club.models import Person
from parlour.club.notices.delivery import subscriptions
from parlour.club.people import sign_in, visitor

_ASIDE = "guests_aside"


def guests_aside(request: HttpRequest) -> list[Person]:
    """Those who are still guests, and have not since signed this browser out from another."""
    seals = dict(request.session.get(_ASIDE, []))
    found = Person.objects.filter(pk__in=seals, is_active=True).order_by("-pk")
    return [each for each in found if each.is_guest and seals[each.pk] == each.session_seal.hex]


def switch_to(request: HttpRequest, person: Person) -> None:
    aside, before = guests_aside(request), visitor(request)
    if before and before.is_guest and has_belongings(before):
        aside.append(before)
    subscription = request.session.get(subscriptions.SESSION_KEY)
    sign_in(request, person)
    request.session[_ASIDE] = [[each.pk, each.session_seal.hex] for each in aside if each != person]
    if subscription:
        request.session[subscriptions.SESSION_KEY] = subscription
        subscriptions.of_browser(request).update(person=person)


def way_on(request: HttpRequest, onward: str) -> str:
    """Where to go after signing in: first to ask about a guest's games, if there are any."""
    return f"{reverse('merge')}?{urlencode({'next': onward})}" if guests_aside(request) else onward


def sign_out(request: HttpRequest) -> None:
    """Sign out. A guest who was set aside has the browser back."""
    aside = guests_aside(request)
    subscriptions.of_browser(request).delete()
    logout(request)
    for guest in reversed(aside):
        switch_to(request, guest)


def sign_out_elsewhere(request: HttpRequest, person: Person) -> None:
    person.session_seal = uuid.uuid4()
    person.save(update_fields=["session_seal"])
    Pass.objects.filter(person=person).delete()
    person.subscriptions.exclude(pk__in=subscriptions.of_browser(request)).delete()
    if visitor(request) == person:
        request.user = person
        update_session_auth_hash(request, person)
