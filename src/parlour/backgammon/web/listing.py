"""The tables as the club's room lists them. Each list costs a fixed number of queries."""

from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.backgammon.rules import Side
from parlour.backgammon.web.models import GameLog, Seat, Table, with_people
from parlour.backgammon.web.page_data import Diagram
from parlour.backgammon.web.pages.board import table_scene
from parlour.backgammon.web.visibility import Viewer, opponent_name, player_names
from parlour.backgammon.web.wording import stakes, terms_line
from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.results.listing import Listed, OpenSeat, OwnGame
from parlour.club.results.models import GameName

MOST_AGAINST_THE_COMPUTER = 20
MOST_PRACTICE = 3


@dataclass(frozen=True)
class OnWall:
    """A table for the big screen. Each pair has the bottom player first."""

    listed: Listed
    diagram: Diagram
    names: tuple[str, str]
    score: tuple[int, int]
    clocks: tuple[float, float] | None
    running: Side | None
    delay: float
    """What is left of it, before the running clock starts to fall."""


def open_seats(person: Person | None, most: int) -> list[OpenSeat]:
    listed = Table.objects.filter(ended=None, listed=True, seats__person__is_active=True)
    tables = listed.exclude(invitation="").prefetch_related(with_people()).order_by("-changed")
    return [
        OpenSeat(
            **_facts(table, player_names(table)[Side.FIRST], table.invitation_path),
            invitation=table.invitation,
        )
        for table in (tables.exclude(seats__person=person) if person else tables)[:most]
    ]


def under_way(most: int) -> list[Listed]:
    return [_watched(log) for log in _watchable_games(most)]


def on_wall(most: int) -> list[OnWall]:
    """In the order in which they were opened, so that a move does not shuffle the screen."""
    logs = sorted(_watchable_games(most), key=lambda log: log.table.created)
    return [_on_wall(Viewer(None, log)) for log in logs]


def own_games(person: Person) -> list[OwnGame]:
    return [own_game(seat) for seat in own_seats(person)]


def own_seats(person: Person) -> list[Seat]:
    """Every game with a person, then the latest with the computer, then the latest practice."""
    listed = [*_with_a_person(person.pk), *_with_the_computer(person.pk), *_practice(person.pk)]
    return sorted(listed, key=lambda seat: (seat.table.practice, not seat.to_act))


def _unfinished(person: Person) -> QuerySet[Seat]:
    return (
        Seat.objects.filter(person=person, table__ended=None, dismissed=False)
        .select_related("table")
        .prefetch_related(with_people("table__seats"))
        .order_by("-to_act", "-table__changed")
    )


@prepared
def _with_a_person(person: Blank) -> QuerySet[Seat]:
    return _unfinished(person).filter(table__level="")


@prepared
def _with_the_computer(person: Blank) -> QuerySet[Seat]:
    real = _unfinished(person).exclude(table__level="").filter(table__practice=False)
    # A table at which nothing was ever thrown is not worth coming back to.
    return real.exclude(table__version=0)[:MOST_AGAINST_THE_COMPUTER]


@prepared
def _practice(person: Blank) -> QuerySet[Seat]:
    return _unfinished(person).exclude(table__level="").filter(table__practice=True)[:MOST_PRACTICE]


def own_game(seat: Seat) -> OwnGame:
    awaited = pgettext("backgammon", "Your turn") if seat.to_act else ""
    return OwnGame(**_facts(seat.table, opponent_name(seat.table, seat.side)), awaited=awaited)


def head_to_head(seat: Seat, other: Seat) -> tuple[int, int]:
    """How many tables each of two people has won against the other."""
    met = Seat.objects.filter(
        person=seat.person_id,
        table__seats__person=other.person_id,
        table__practice=False,
        table__winner__isnull=False,
    )
    won = [side == winner for side, winner in met.values_list("side", "table__winner")]
    return won.count(True), won.count(False)


def _watchable_games(most: int) -> QuerySet[GameLog]:
    """The game in hand of each table."""
    later = GameLog.objects.filter(table=OuterRef("table"), number__gt=OuterRef("number"))
    logs = GameLog.objects.filter(
        ~Exists(later), table__ended=None, table__watchable=True, table__invitation=""
    )
    with_tables = logs.select_related("table").prefetch_related(with_people("table__seats"))
    return with_tables.order_by("-table__changed")[:most]


def _facts(table: Table, title: str, url: str = "") -> dict[str, Any]:
    slow = table.clock and table.clock.is_slow
    return {
        "game": GameName.BACKGAMMON,
        "id": table.pk,
        "url": url or table.get_absolute_url(),
        "title": title,
        "detail": terms_line(table),
        "changed": table.changed,
        "deadline": table.deadline if slow else None,
    }


def _watched(log: GameLog) -> Listed:
    table, (first, second) = log.table, player_names(log.table)
    title = _("%(first)s vs %(second)s") % {"first": first, "second": second}
    detail = stakes(table.length, session=table.session)
    if table.length or table.session:
        # Only a game that has ended needs replaying to know the score.
        detail += " · {}–{}".format(*(log.shown_score if log.ended else log.score))
    return replace(Listed(**_facts(table, title)), detail=detail)


def _on_wall(viewer: Viewer) -> OnWall:
    table, clocks = viewer.table, list(viewer.table.reserves)
    running = viewer.game.to_act if table.deadline else None
    delay = 0.0
    if table.deadline and running is not None:
        left = max((table.deadline - timezone.now()).total_seconds(), 0)
        clocks[running], delay = min(clocks[running], left), max(left - clocks[running], 0)
    return OnWall(
        _watched(viewer.log),
        table_scene(viewer),
        player_names(table),
        viewer.log.shown_score,
        (clocks[0], clocks[1]) if table.reserve else None,
        running,
        delay,
    )
