"""Votes, as a viewer may know them: how many and their own, but never whose."""

from collections import Counter
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from parlour.club.database.prepared import Blank, prepared
from parlour.diplomacy.web.play import log
from parlour.diplomacy.web.play.actions import pausing
from parlour.diplomacy.web.play.actions.master import voters
from parlour.diplomacy.web.play.models import Proposal
from parlour.diplomacy.web.play.visibility import Viewer


@dataclass(frozen=True)
class Draw:
    votes: int
    needed: int
    yours: bool
    may_vote: bool


@dataclass(frozen=True)
class Concession:
    """`votes` counts, by power, those who concede to it."""

    votes: dict[str, int]
    yours: str | None


@dataclass(frozen=True)
class Pause:
    """A request to pause, or in a paused game to resume."""

    given: int
    needed: int
    yours: bool
    awaits_you: bool


@dataclass(frozen=True)
class Consent:
    id: UUID
    act: str
    power: str
    given: int
    needed: int
    awaits_you: bool

    @property
    def title(self) -> str:
        return log.request_title(self.act, self.power)


def draw(viewer: Viewer) -> Draw:
    seats = viewer.game.voters
    willing = [seat for seat in seats if seat.wants_draw]
    return Draw(len(willing), len(seats), viewer.seat in willing, viewer.seat in seats)


def concession(viewer: Viewer) -> Concession:
    game = viewer.game
    named = Counter(it.concedes_to for it in game.voters if it.concedes_to in game.phase.survivors)
    own = viewer.seat.concedes_to if viewer.seat else ""
    return Concession(dict(sorted(named.items())), own if own in named else None)


def pause(viewer: Viewer) -> Pause | None:
    asked = pausing.voters(viewer.game)
    agreed = [seat for seat in asked if seat.pause_vote]
    if not agreed or viewer.game.ending:
        return None
    yours = viewer.seat in agreed
    return Pause(len(agreed), len(asked), yours, viewer.seat in asked and not yours)


def consent(viewer: Viewer) -> Consent | None:
    proposal = next(iter(_proposals(viewer.game.pk)), None)
    if proposal is None:
        return None
    asked = set(voters(viewer.game, proposal))
    awaited = asked - set(proposal.agreed.all())
    given = len(asked) - len(awaited)
    return Consent(
        proposal.key, proposal.act, proposal.power, given, len(asked), viewer.seat in awaited
    )


@prepared
def _proposals(game: Blank) -> QuerySet[Proposal]:
    return Proposal.objects.filter(game=game).defer("text").order_by("pk")
