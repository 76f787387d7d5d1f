"""The games as the club's room lists them. Each list takes a fixed number of queries."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Exists, OuterRef, Prefetch, QuerySet, Subquery
from django.urls import reverse
from django.utils.translation import gettext as _

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.results.listing import Listed, OpenSeat, OwnGame
from parlour.club.results.models import GameName
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play import wording
from parlour.diplomacy.web.play.invitations import invitation_to
from parlour.diplomacy.web.play.models import Game, GamePhase, Seat, Status
from parlour.diplomacy.web.play.visibility import (
    Progress,
    Viewer,
    games_of,
    watchable_games,
)
from parlour.diplomacy.web.talks.visibility import unread_messages

MOST_PRACTICE = 5
MOST_FINISHED = 50


@dataclass(frozen=True)
class OwnLine:
    viewer: Viewer
    unread: int

    @property
    def awaited(self) -> str:
        game = self.viewer.game
        if game.status == Status.FORMING and self.viewer.is_master and not game.empty_seats:
            return "" if game.start_at else _("Ready to start")
        labels = {Progress.MISSING: _("Orders due"), Progress.SAVED: _("Saved, not ready")}
        return labels.get(self.viewer.progress, "")

    @property
    def detail(self) -> str:
        game, power = self.viewer.game, self.viewer.power
        paused = _("Paused") if game.paused_at else ""
        parts = [wording.power_title(power) if power else "", _stage(game), paused]
        return " · ".join(filter(None, parts))


@dataclass(frozen=True)
class OnWall:
    listed: Listed
    picture: str
    centres: list[tuple[Power, str, int]]
    """Each power, its player's name unless that is hidden, and its count."""


def own_lines(person: Person) -> list[OwnLine]:
    """Every unfinished game with people, then the latest against bots. Awaited ones lead."""
    real = sorted(_lines(person, _unfinished(person.pk)), key=lambda line: not line.awaited)
    return real + _lines(person, _unfinished_practice(person.pk))


@prepared
def _unfinished(person: Blank) -> QuerySet[Game]:
    return _own(person).exclude(status=Status.ENDED).filter(practice=False)


@prepared
def _unfinished_practice(person: Blank) -> QuerySet[Game]:
    return _own(person).exclude(status=Status.ENDED).filter(practice=True)[:MOST_PRACTICE]


def finished_lines(person: Person) -> list[OwnLine]:
    games = _own(person).filter(status=Status.ENDED)
    real = _lines(person, games.filter(practice=False)[:MOST_FINISHED])
    return real + _lines(person, games.filter(practice=True)[:MOST_PRACTICE])


def own_games(person: Person) -> list[OwnGame]:
    return [
        OwnGame(
            **_facts(line.viewer.game, detail=line.detail),
            awaited=line.awaited,
            unread=line.unread,
        )
        for line in own_lines(person)
    ]


def open_seats(person: Person | None, most: int) -> list[OpenSeat]:
    """Listed games with a seat to take, but for those in which the person has played."""
    games = Game.objects.filter(listed=True, master__is_active=True).exclude(status=Status.ENDED)
    games = games.exclude(invitation="").select_related("current").order_by("-created")
    if person:
        games = games.exclude(Exists(Seat.objects.filter(game=OuterRef("pk"), person=person)))
    return [seat for game in _with_seats(games) if (seat := _open_seat(game))][:most]


def under_way(most: int) -> list[Listed]:
    return [Listed(**_facts(game)) for game in _watched()[:most]]


def on_wall(most: int) -> list[OnWall]:
    judged = GamePhase.objects.filter(game=OuterRef("pk"), judged__isnull=False, taken_back=False)
    count = judged.values("game").annotate(count=Count("pk")).values("count")
    games = _with_seats(_watched().annotate(phases_judged=Subquery(count)))
    return [
        OnWall(
            Listed(**_facts(game)),
            f"{game.get_absolute_url()}/phases/{game.phases_judged or 0}.png"
            f"?version={game.phase.version}",
            [
                (player.power, player.name or "", player.centres)
                for player in Viewer(game, is_spectator=True).players()
                if player.power
            ],
        )
        for game in games.prefetch_related("current__sheets")[:most]
    ]


def missed_turns(person: Person) -> int:
    """In games under way. Those of an anonymous game would tell which power the person plays."""
    seats = Seat.objects.filter(
        person=person, game__status=Status.PLAYING, game__anonymous=False, game__practice=False
    )
    return sum(seat.turns_ever_missed for seat in seats)


def _watched() -> QuerySet[Game]:
    return watchable_games().filter(status=Status.PLAYING).order_by("-current__opened")


def _with_seats(games: QuerySet[Game]) -> QuerySet[Any]:
    held = Seat.objects.filter(left=None).select_related("person").order_by("power", "pk")
    seats = Prefetch("seats", held, to_attr="held_seats")  # fills the cached property
    return games.prefetch_related(seats)  # type: ignore[no-redef]


def _own(person: Person) -> QuerySet[Game]:
    games = _with_seats(games_of(person)).prefetch_related("current__sheets")
    return games.order_by("-current__opened")


def _lines(person: Person, games: Iterable[Game]) -> list[OwnLine]:
    viewers = [Viewer(game, person) for game in games]
    unread = unread_messages(person, viewers) if viewers else {}
    return [OwnLine(each, unread.get(each.game.pk, 0)) for each in viewers]


def _stage(game: Game) -> str:
    if game.status == Status.FORMING:
        return wording.seats_taken(game)
    return wording.result(game) if game.ending else wording.phase_title(game.phase.code)


def _facts(game: Game, **instead: str) -> dict[str, Any]:
    return {
        "game": GameName.DIPLOMACY,
        "id": game.pk,
        "url": game.get_absolute_url(),
        "title": game.name,
        "detail": _stage(game),
        "changed": game.phase.opened,
        "deadline": game.deadline,
        **instead,
    }


def _open_seat(game: Game) -> OpenSeat | None:
    """Under way, the invitation that is shown opens that one seat and no other."""
    if game.status == Status.FORMING:
        key, detail = game.empty_seats and game.invitation, _stage(game)
    else:
        holders = {power: game.seat_of(power) for power in game.phase.survivors}
        wanted = [it for it, seat in holders.items() if not seat or (seat.is_open and not seat.bot)]
        if not wanted:
            return None
        key = invitation_to(game, wanted[0])
        detail = _("%(power)s needs a player") % {"power": wording.power_title(wanted[0])}
        detail += f" · {_stage(game)}"
    if not key:
        return None
    url = reverse("play:join", args=[game.pk, key])
    return OpenSeat(**_facts(game, url=url, detail=detail), invitation=key)
