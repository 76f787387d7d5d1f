"""One person's deadlines, for their calendar."""

from collections.abc import Iterator

from parlour.club.models import Person
from parlour.club.notices.calendar_entries import Deadline, deadline_source
from parlour.diplomacy.web.play.models import Status
from parlour.diplomacy.web.play.visibility import games_of
from parlour.diplomacy.web.play.wording import phase_title


@deadline_source
def deadlines(person: Person) -> Iterator[Deadline]:
    for game in games_of(person).filter(status=Status.PLAYING):
        if game.deadline:
            title = f"{game.name}: {phase_title(game.phase.code)}"
            about = f"diplomacy/{game.pk}/{game.phase.version}"
            yield Deadline(about, game.deadline, title, game.get_absolute_url())
