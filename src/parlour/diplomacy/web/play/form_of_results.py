"""Whether a person reads results in short notation, in every game."""

from parlour.club.models import Person
from parlour.diplomacy.web.play.models import ReadingChoice


def choose_form(person: Person, *, short: bool) -> None:
    ReadingChoice.objects.update_or_create(person=person, defaults={"short_form": short})


def reads_short_form(person: Person | None) -> bool:
    chosen = ReadingChoice.objects.filter(short_form=True)
    return person is not None and chosen.filter(person=person).exists()
