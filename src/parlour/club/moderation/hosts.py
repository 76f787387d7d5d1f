"""The club's hosts, and the link that makes the first of them."""

import secrets

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from parlour.club.database.prepared import prepared
from parlour.club.keys import club_key
from parlour.club.models import Key, Person
from parlour.club.moderation.models import Host
from parlour.club.refusals import Forbidden

_FIRST_HOST = "first host"


def hosts() -> QuerySet[Person]:
    return Person.objects.filter(pk__in=Host.objects.values("person"), is_active=True)


def is_host(person: Person | None) -> bool:
    return person is not None and person.pk in _host_ids()


@prepared
def _host_ids() -> QuerySet[Person, int]:
    return hosts().values_list("pk", flat=True)


@transaction.atomic
def make_host(person: Person) -> None:
    Host.objects.get_or_create(person=person)
    Key.objects.filter(name=_FIRST_HOST).delete()


def first_host_path() -> str | None:
    """The page that makes a host of whoever opens it, for as long as the club has none."""
    if hosts().exists():
        return None
    return reverse("league:first_host", args=[club_key(_FIRST_HOST, _new_key)])


def check_first_host_key(key: str) -> None:
    """Inside a transaction, this holds the key until the end, so that only one person uses it."""
    stored = Key.objects.select_for_update().filter(name=_FIRST_HOST).first()
    if not (stored and secrets.compare_digest(stored.value.encode(), key.encode())):
        raise Forbidden("bad_link", _("This link is wrong, or has already been used."))


def _new_key() -> str:
    return secrets.token_hex(16)
