"""Who may see what. Every page, route and event of a table asks here."""

import re
import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.backgammon.rules import Game, Phase, Side, Situation
from parlour.backgammon.web.models import COMPUTER, GameLog, Seat, Table, latest_game
from parlour.club.admission import closed_club, may_enter
from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.refusals import Forbidden, NotFound

Waiting = Literal["roll", "play", "take", "opponent", "nothing"]

_TABLE_ID = re.compile(r"[0-9a-f]{12}")
_AWAITED: dict[Phase, Waiting] = {Phase.PLAY: "play", Phase.TAKE: "take"}


@dataclass(frozen=True)
class Viewer:
    """A table as it stands, from one of its seats. A spectator has none, and sees no secret."""

    seat: Seat | None
    log: GameLog

    @property
    def table(self) -> Table:
        return self.log.table

    @property
    def game(self) -> Game:
        return self.log.game

    @property
    def side(self) -> Side:
        """The one at the bottom. On one phone it is whoever holds the phone to act."""
        if self.seat is None:
            return Side.FIRST
        if self.table.one_phone and self.game.to_act is not None:
            return self.game.to_act
        return Side(self.seat.side)

    @property
    def takes_sides(self) -> bool:
        """Whether one side is "you". If not, both go by their names."""
        return self.seat is not None and not self.table.one_phone

    @property
    def situation(self) -> Situation:
        """As if this player were on roll."""
        situation = self.game.situation
        return situation if self.game.on_roll is self.side else situation.turned()

    @property
    def score(self) -> tuple[int, int]:
        score = self.log.standing.score
        return score[self.side], score[self.side.other]

    @property
    def waiting(self) -> Waiting:
        """Either player may throw the opening dice, which also starts a match's next game."""
        if self.table.is_over:
            return "nothing"
        if self.seat is None or self.table.invitation or self.game.to_act is self.side.other:
            return "opponent"
        return _AWAITED.get(self.game.phase, "roll")

    @property
    def secret(self) -> str | None:
        return self.table.secret if self.seat and self.table.is_over else None

    @property
    def invitation(self) -> str | None:
        return (self.seat and self.table.invitation) or None

    @property
    def may_beaver(self) -> bool:
        return self.waiting == "take" and self.table.beavers and self.game.may_beaver

    @property
    def may_chat(self) -> bool:
        return self.seat is not None and self.table.between_people and not self.table.invitation

    @property
    def may_consult_engine(self) -> bool:
        return bool(self.seat and self.table.level)

    @cached_property
    def opponent(self) -> str:
        if self.takes_sides:
            return opponent_name(self.table, self.side)
        return player_names(self.table)[self.side.other]


@dataclass(frozen=True)
class Seated(Viewer):
    """A viewer who may act."""

    seat: Seat

    @property
    def other_seat(self) -> Seat | None:
        return next((it for it in self.table.seats.all() if it.side != self.seat.side), None)


def player_names(table: Table) -> tuple[str, str]:
    """As an onlooker calls the two sides."""
    names = {seat.side: seat.person.name for seat in table.seats.all()}
    if table.level:
        names[COMPUTER] = pgettext("backgammon", "The computer")
    elif table.one_phone:
        names[Side.SECOND] = table.partner
    unnamed = pgettext("backgammon table", "Player %(number)s")
    first, second = (names.get(side) or unnamed % {"number": side + 1} for side in Side)
    return first, second


def opponent_name(table: Table, side: int) -> str:
    if not table.between_people:
        return player_names(table)[Side.SECOND]
    name = next((seat.person.name for seat in table.seats.all() if seat.side != side), "")
    return name or pgettext("backgammon", "Your friend")


def looking_at(person: Person | None, table_id: str) -> Viewer:
    """From the person's seat, or as a spectator where the players allowed that."""
    log = existing(table_id)
    for seat in log.table.seats.all():
        if person and seat.person_id == person.pk:
            return Seated(seat, log)
    if not log.table.watchable:
        raise _not_a_player()
    if not may_enter(person):
        raise closed_club()
    return Viewer(None, log)


def viewer_at(person: Person | None, table_id: str) -> Seated:
    viewer = looking_at(person, table_id)
    if not isinstance(viewer, Seated):
        raise _not_a_player()
    return viewer


def _not_a_player() -> Forbidden:
    return Forbidden("not_your_game", _("Only its players can open this game."))


def invited_to(table_id: str, invitation: str) -> Table:
    table = existing(table_id).table
    if not table.invitation:
        raise Forbidden("seat_taken", _("Someone has already taken this seat."))
    # The first release's could end in - or _, which chat apps cut off.
    given, known = (each.rstrip("-_").encode() for each in (invitation, table.invitation))
    if not secrets.compare_digest(known, given):
        raise Forbidden("bad_invitation", _("This is not the invitation to this game."))
    return table


def is_player(person: Person, table_id: str) -> bool:
    seats = Seat.objects.filter(person=person)
    return bool(_TABLE_ID.fullmatch(table_id)) and seats.filter(table=table_id).exists()


def may_watch(person: Person, table_id: str) -> bool:
    return bool(_TABLE_ID.fullmatch(table_id) and _watchable_by(person.pk, table_id))


@prepared
def _watchable_by(person: Blank, table: Blank) -> QuerySet[Table, str]:
    tables = Table.objects.filter(Q(watchable=True) | Q(seats__person=person), pk=table)
    return tables.values_list("pk", flat=True)


def existing(table_id: str) -> GameLog:
    if _TABLE_ID.fullmatch(table_id) and (log := latest_game(table_id)):
        return log
    raise NotFound("no_such_game", _("There is no backgammon game at this address."))
