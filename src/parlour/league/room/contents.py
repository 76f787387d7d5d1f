"""What the club's room holds for one reader. No list costs more queries as the club grows."""

from dataclasses import dataclass
from datetime import timedelta
from operator import attrgetter
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.backgammon.web import listing as backgammon
from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.moderation.muting import muted_by
from parlour.club.results.listing import Listed, OpenSeat, OwnGame
from parlour.club.results.models import GameName
from parlour.diplomacy.web.play import listing as diplomacy
from parlour.league.members import challenges, real_boards
from parlour.league.models import Challenge, Entrant, Pairing, ReportedMatch, Tournament
from parlour.league.tournaments import wording
from parlour.league.tournaments.pages.reading import with_players

# An event that nobody began leaves the home page after this.
_LATE_EVENT = timedelta(days=1)
_LATEST = attrgetter("changed")


@dataclass(frozen=True)
class EventLine:
    tournament: Tournament
    stage: str
    terms: str


def open_seats(reader: Person | None, most: int) -> list[OpenSeat]:
    seats = [*backgammon.open_seats(reader, most), *diplomacy.open_seats(reader, most)]
    return sorted(seats, key=_LATEST, reverse=True)[:most]


def under_way(most: int) -> list[Listed]:
    """Each game keeps its share, or a busy evening of backgammon would hide all Diplomacy."""
    lists = backgammon.under_way(most), diplomacy.under_way(most)
    ranked = sorted(
        ((at, line) for each in lists for at, line in enumerate(each)), key=lambda it: it[0]
    )
    return [line for _at, line in ranked[:most]]


def own_games(person: Person) -> list[OwnGame]:
    """What waits for this person comes first, then what has unread messages."""
    muted = muted_by(person)
    asked = [it for it in challenges.open_challenges(person) if it.challenger_id not in muted]
    reported = [it for it in _unconfirmed(person.pk) if it.reporter_id not in muted]
    lines = [
        *_own_events(person),
        *(_challenge_line(it, person) for it in asked),
        *(_reported_line(it, person) for it in reported),
        *diplomacy.own_games(person),
        *backgammon.own_games(person),
    ]
    return sorted(lines, key=lambda line: (not line.awaited, not line.unread))


def next_event() -> EventLine | None:
    """An evening under way, else the next to begin, else a season under way."""
    recent = Q(starts__gt=timezone.now() - _LATE_EVENT)
    unfinished = with_players().filter(recent | Q(round__gt=0, format="season"), over=False)
    events = list(unfinished.filter(organiser__is_active=True).order_by("starts")[:20])
    found = min(events, key=lambda it: bool(it.is_season and it.round), default=None)
    return EventLine(found, wording.stage(found), wording.terms(found)) if found else None


def _challenge_line(asked: Challenge, reader: Person) -> OwnGame:
    is_mine = asked.challenger == reader
    return OwnGame(
        game=GameName(asked.game),
        id=str(asked),
        url=asked.get_absolute_url(),
        title=str(asked.challenged if is_mine else asked.challenger),
        detail=_("Challenge sent") if is_mine else challenges.terms(asked),
        changed=asked.created,
        awaited="" if is_mine else _("Challenges you"),
    )


def _reported_line(match: ReportedMatch, reader: Person) -> OwnGame:
    return OwnGame(
        game=GameName.BACKGAMMON,
        id=str(match),
        url=match.get_absolute_url(),
        title=real_boards.score_line(match),
        detail=_("On a real board"),
        changed=match.created,
        awaited="" if match.reporter == reader else _("To confirm"),
    )


@prepared
def _unconfirmed(person: Blank) -> QuerySet[ReportedMatch]:
    return real_boards.matches_of(person).filter(answered=False)


@prepared
def _events_under_way(person: Blank) -> QuerySet[Any]:
    entered = Entrant.objects.filter(tournament=OuterRef("pk"), person=person, withdrawn=False)
    on_real_board = Pairing.objects.filter(
        Q(first__person=person) | Q(second__person=person),
        tournament=OuterRef("pk"),
        winner=None,
        table="",
    )
    events = Tournament.objects.filter(
        Q(Exists(entered)) | Q(organiser=person), over=False, round__gt=0
    )
    return events.annotate(is_awaited=Exists(on_real_board)).order_by("starts")


def _own_events(person: Person) -> list[OwnGame]:
    """A match that is played here has a line of its own."""
    return [
        OwnGame(
            game=event.game,
            id=event.pk,
            url=event.get_absolute_url(),
            title=event.name,
            detail=wording.stage(event),
            changed=event.starts,
            awaited=_("Your match") if event.is_awaited else "",
        )
        for event in _events_under_way(person.pk)
    ]
