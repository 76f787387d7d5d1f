"""Guests, their names, and who is behind a request."""

from django.conf import settings
from django.contrib.auth import login
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from parlour.club.admission import let_in
from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import LONGEST_NAME, Person
from parlour.club.refusals import Refusal, unknown_visitor
from parlour.club.typed_text import clean_line, is_blank
from parlour.languages import DEFAULT_LANGUAGE


def clean_name(typed: str) -> str:
    name = clean_line(typed)
    if is_blank(name):
        raise Refusal("empty_name", _("A name cannot be empty."))
    if len(name) > LONGEST_NAME:
        message = _("A name can have %(most)d characters at most.") % {"most": LONGEST_NAME}
        raise Refusal("long_name", message)
    return name


def reading_language() -> str:
    """The language of the request in hand, for code that takes one as an argument."""
    return get_language() or DEFAULT_LANGUAGE


def create_guest(name: str | None = None) -> Person:
    guest = Person(name="" if name is None else clean_name(name), language=reading_language())
    guest.set_unusable_password()
    guest.save()
    return guest


def rename(person: Person, name: str) -> None:
    person.name = clean_name(name)
    person.save(update_fields=["name"])


def hold(person: Person) -> None:
    """Lock a person until the transaction ends, and refuse one who was just deleted or merged."""
    if not _held(person.pk):
        raise unknown_visitor()


@prepared
def _held(person: Blank) -> QuerySet[Person, int]:
    present = Person.objects.select_for_update(no_key=True).filter(pk=person, is_active=True)
    return present.values_list("pk", flat=True)


def sign_in(request: HttpRequest, person: Person) -> None:
    login(request, person, backend=settings.AUTHENTICATION_BACKENDS[0])


def visitor(request: HttpRequest) -> Person | None:
    """The person behind a request, if the club knows them."""
    return request.user if isinstance(request.user, Person) else None


def known_visitor(request: HttpRequest) -> Person:
    if person := visitor(request):
        return person
    raise unknown_visitor()


def admit(request: HttpRequest, *, invited: bool = False) -> Person:
    """The person behind a request. A newcomer becomes a guest, with no sign-up.

    `invited` says that they came with a valid invitation, to the club or to a game.
    """
    if person := visitor(request):
        return person
    let_in(request, invited=invited)
    guest = create_guest()
    sign_in(request, guest)
    return guest
