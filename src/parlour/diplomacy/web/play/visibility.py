"""Who may see what. Every page, route, event and export reads a game through a `Viewer`.

The game master has no more sight than a player: their own seat's secrets, if they have one.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from parlour.club.admission import may_enter
from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.refusals import Forbidden, NotFound, unknown_visitor
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play.invitations import invitation_to
from parlour.diplomacy.web.play.models import (
    Entry,
    Game,
    GamePhase,
    LaterOrders,
    Powers,
    SavedSheet,
    Seat,
    Status,
)

_WATCHABLE = Q(watchable=True) & ~Q(status=Status.FORMING)


class Progress(StrEnum):
    """How far a power is with its orders. It says nothing of what they are."""

    NOTHING_TO_DO = "nothing_to_do"
    MISSING = "missing"
    SAVED = "saved"
    READY = "ready"


def progress_of(game: Game, power: Power | None, sheet: SavedSheet | None) -> Progress:
    if game.status != Status.PLAYING or power not in game.phase.deciding:
        return Progress.NOTHING_TO_DO
    if sheet is None or not sheet.is_in:
        return Progress.MISSING
    return Progress.READY if sheet.ready else Progress.SAVED


@dataclass(frozen=True)
class Player:
    """A power as others see it. Where `name`, `absent` and `progress` are hidden, none is set."""

    power: Power | None
    name: str | None
    bot: str
    you: bool
    vacant: bool
    open: bool
    absent: bool
    centres: int
    progress: Progress | None
    removable: int | None
    """The seat's id, for a game master who may still clear it."""


@dataclass(frozen=True)
class Viewer:
    """Someone looking at a game. With no `person`, they see only what is public."""

    game: Game
    person: Person | None = None
    is_spectator: bool = False
    """They came to a watchable game by its own address. They have no `person` here."""
    bot_seat: Seat | None = None
    """A bot sees the game as its seat does."""

    @cached_property
    def seat(self) -> Seat | None:
        mine = (seat for seat in self.game.held_seats if self.person and seat.person == self.person)
        return self.bot_seat or next(mine, None)

    @property
    def power(self) -> Power | None:
        return Power(self.seat.power) if self.seat and self.seat.power else None

    @property
    def is_master(self) -> bool:
        return self.person is not None and self.person.pk == self.game.master_id

    @property
    def is_member(self) -> bool:
        return self.seat is not None or self.is_master

    @property
    def invitation(self) -> str:
        """Any player may pass it on while the table fills. Later it hands out seats in play."""
        game = self.game
        gathering = self.seat is not None and game.status == Status.FORMING and not game.set_up
        return game.invitation if self.is_master or gathering else ""

    @property
    def invitations_by_power(self) -> dict[Power, str]:
        """In a game that was brought here, each player is sent the link of their own power."""
        game = self.game
        if not (self.is_master and game.set_up and game.invitation) or game.powers == Powers.DRAWN:
            return {}
        return {it: invitation_to(game, it) for it in game.playing if game.seat_of(it) is None}

    @property
    def sees_players(self) -> bool:
        """Names, and signs of life: a sheet saved just now shows who is online."""
        return not self.game.anonymous or self.game.status == Status.ENDED

    @cached_property
    def _sheets(self) -> dict[str, SavedSheet]:
        return {sheet.power: sheet for sheet in self.game.phase.stored_sheets()}

    @property
    def sheet(self) -> SavedSheet | None:
        """Their own, for the open phase. One left by whoever had the seat before is not theirs."""
        sheet = self._sheets.get(self.power or "")
        return sheet if sheet and self.seat and sheet.seat_id == self.seat.pk else None

    @property
    def inherits_sheet(self) -> bool:
        sheet = self._sheets.get(self.power or "")
        return sheet is not None and sheet.is_in and self.sheet is None

    @property
    def progress(self) -> Progress:
        return progress_of(self.game, self.power, self._sheets.get(self.power or ""))

    @cached_property
    def later_orders(self) -> LaterOrders | None:
        """Their own, for this turn."""
        return self.later_orders_in(self.game.phase.turn)

    def later_orders_in(self, turn: str) -> LaterOrders | None:
        return next(iter(_later_orders(self.seat.pk, turn)), None) if self.seat else None

    def players(self) -> list[Player]:
        """By power, or before the draw by name: never in the order of joining."""
        undrawn = [self._player(None, seat) for seat in self.game.held_seats if not seat.power]
        if self.game.status == Status.FORMING and self.game.powers == Powers.DRAWN:
            return sorted(undrawn, key=lambda each: (not each.you, each.bot, each.name or ""))
        return [self._player(power, self.game.seat_of(power)) for power in self.game.playing]

    def former_players(self) -> dict[str, list[str]]:
        """By power, the names of those who played it before its last holder. Told at the end."""
        names: dict[str, list[str]] = {}
        if self.game.status == Status.ENDED:
            gone = self.game.seats.exclude(left=None).select_related("person").order_by("left")
            for seat in gone:
                if seat.person:
                    names.setdefault(seat.power, []).append(str(seat.person))
        return names

    def _holds(self, seat: Seat | None) -> bool:
        return seat is not None and seat == self.seat

    def _knows(self, seat: Seat | None) -> bool:
        return self._holds(seat) or self.sees_players

    def name_at(self, seat: Seat | None) -> str | None:
        return str(seat.person) if seat and seat.person and self._knows(seat) else None

    def _player(self, power: Power | None, seat: Seat | None) -> Player:
        you, known = self._holds(seat), self._knows(seat)
        gathering = self.is_master and self.game.status == Status.FORMING
        return Player(
            power=power,
            name=self.name_at(seat),
            bot=seat.bot if seat else "",
            you=you,
            vacant=seat is None,
            open=power in self.game.phase.survivors and (seat is None or seat.is_open),
            absent=known and seat is not None and seat.is_absent,
            centres=len(self.game.phase.board["centers"].get(power, ())),
            progress=progress_of(self.game, power, self._sheets.get(power or ""))
            if known
            else None,
            removable=seat.pk if seat and gathering and (known or seat.bot) and not you else None,
        )

    def history(self) -> QuerySet[GamePhase]:
        """The judged phases, whose orders are public."""
        judged = self.game.phases.filter(judged__isnull=False, taken_back=False)
        return judged.order_by("version")

    def log(self) -> QuerySet[Entry]:
        return self.game.log.order_by("pk")

    def player_changes(self) -> list[Entry]:
        """The log's entries at which a power went to a new player or to a bot."""
        return _player_changes(self.game.pk)


def no_such_game() -> NotFound:
    return NotFound("no_such_game", _("There is no such game, or you are not in it."))


def find_game(game_id: str) -> Game:
    if found := _game(_plain(game_id)):
        return found[0]
    raise no_such_game()


def member(game: Game, person: Person | None) -> Viewer:
    """A player or the game master. To anyone else, the game does not exist."""
    viewer = Viewer(game, person)
    if viewer.is_member:
        return viewer
    if person and game.seats.filter(person=person).exists():
        message = _("You no longer have a seat in this game. Its game master can invite you back.")
        raise Forbidden("seat_lost", message)
    raise no_such_game()


def view(game_id: str, person: Person | None) -> Viewer:
    return member(find_game(game_id), person)


def watch(game_id: str, person: Person | None) -> Viewer:
    """As `view`, but anyone who may enter the club gets a spectator's view of a watchable game."""
    if person is None:
        game = watchable_games().filter(pk=_plain(game_id)).first() if may_enter(None) else None
        if game is None:
            raise unknown_visitor()
        return Viewer(game, is_spectator=True)
    game = find_game(game_id)
    if game.watchable and game.status != Status.FORMING and not Viewer(game, person).is_member:
        return Viewer(game, is_spectator=True)
    return member(game, person)


def published(key: str) -> Viewer:
    shared = Game.objects.select_related("current").filter(status=Status.ENDED)
    if game := shared.exclude(public_key="").filter(public_key=_plain(key)).first():
        return Viewer(game)
    raise NotFound("no_such_game", _("This link is wrong, or the game is no longer shown."))


def games_of(person: Person) -> QuerySet[Game]:
    return _games(person, Seat.objects.filter(person=person, left=None))


def games_ever_of(person: Person) -> QuerySet[Game]:
    return _games(person, Seat.objects.filter(person=person))


def _games(person: Person, seats: QuerySet[Seat]) -> QuerySet[Game]:
    theirs = Q(master=person) | Q(pk__in=seats.values("game"))
    return Game.objects.filter(theirs).select_related("current")


def watchable_games() -> QuerySet[Game]:
    return Game.objects.filter(_WATCHABLE).select_related("current")


def may_watch(person: Person, game_id: str) -> bool:
    """Asked for each event and each open page, so it is one plain query for a player."""
    key = _plain(game_id)
    return (
        bool(_seat_ids(key, person.pk))
        or Game.objects.filter(Q(master=person) | _WATCHABLE, pk=key).exists()
    )


@prepared
def _game(key: Blank) -> QuerySet[Game]:
    return Game.objects.select_related("current").filter(pk=key)


@prepared
def _seat_ids(game: Blank, person: Blank) -> QuerySet[Seat, int]:
    return Seat.objects.filter(game=game, person=person, left=None).values_list("pk", flat=True)


@prepared
def _later_orders(seat: Blank, turn: Blank) -> QuerySet[LaterOrders]:
    return LaterOrders.objects.filter(seat=seat, turn=turn)


@prepared
def _player_changes(game: Blank) -> QuerySet[Entry]:
    return Entry.objects.filter(game=game, kind__in=("joined", "bot")).order_by("pk")


def _plain(key: str) -> str:
    """PostgreSQL refuses even to look for a NUL."""
    return key if key.isalnum() else ""
