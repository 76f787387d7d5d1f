"""A muted person's messages and challenges do not reach whoever muted them. They are not told.

`anonymous_in` is the id of a game whose players are not named. Only the mutes made in that game
hold there, and they hold nowhere else, so that a mute never shows who plays which power.
"""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.moderation.models import Mute

# With `person`, `muted` and `scope`, while the one can still hear the other.
about_to_mute = Signal()


def muted_by(person: Person, *, anonymous_in: str = "") -> set[int]:
    """The ids of those whom this person does not want to hear."""
    return set(_muted(person.pk, anonymous_in))


def muted_ids(person: int | Blank, anonymous_in: str | Blank) -> QuerySet[Mute, int]:
    """As `muted_by`, for use inside another query."""
    mutes = Mute.objects.filter(person=person, anonymous_in=anonymous_in)
    return mutes.values_list("muted", flat=True)


_muted = prepared(muted_ids)


def listening_to(sender: int, people: Iterable[int], *, anonymous_in: str = "") -> set[int]:
    """Those of `people` who have not muted the sender."""
    return set(people) - set(_muting(sender, anonymous_in))


@prepared
def _muting(sender: Blank, anonymous_in: Blank) -> QuerySet[Mute, int]:
    mutes = Mute.objects.filter(muted=sender, anonymous_in=anonymous_in)
    return mutes.values_list("person", flat=True)


@transaction.atomic
def mute(person: Person, other: Person, *, anonymous_in: str = "", shown_as: str = "") -> None:
    if other != person:
        about_to_mute.send(Mute, person=person, muted=other, scope=anonymous_in)
        Mute.objects.get_or_create(
            person=person, muted=other, anonymous_in=anonymous_in, defaults={"shown_as": shown_as}
        )


def unmute(person: Person, other: Person, *, anonymous_in: str = "") -> None:
    Mute.objects.filter(person=person, muted=other, anonymous_in=anonymous_in).delete()
