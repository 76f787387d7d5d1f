"""What more than one route takes or gives."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Schema
from pydantic import BeforeValidator, WithJsonSchema

from parlour.club.api import Caller
from parlour.club.people import known_visitor, visitor
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play import votes
from parlour.diplomacy.web.play.actions import clock, talk_time
from parlour.diplomacy.web.play.models import Act, Ending, Status
from parlour.diplomacy.web.play.outcome.scores import scores
from parlour.diplomacy.web.play.visibility import Progress, Viewer, view, watch


def _in_capitals(name: object) -> object:
    return name.strip().upper() if isinstance(name, str) else name


AnyCasePower = Annotated[Power, BeforeValidator(_in_capitals)]
ByPower = dict[str, list[str]]


class DiplomacyPlayer(Schema):
    power: Power | None
    name: str | None = Field(description="Null for a bot, an empty seat, or in an anonymous game.")
    bot: str = Field(description="The level of the bot that holds the seat, or empty.")
    you: bool
    vacant: bool
    open: bool = Field(description="Whoever has the invitation may take the seat.")
    absent: bool
    progress: Progress | None


class DiplomacyResult(Schema):
    # Spelt out, since backgammon's Ending has this name in the description.
    ending: Annotated[Ending, WithJsonSchema({"type": "string", "enum": list(Ending)})]
    winners: list[Power]


class DrawVotes(Schema):
    votes: int
    needed: int
    yours: bool


class ConcessionVotes(Schema):
    votes: dict[str, int] = Field(description="By power, how many concede to it.")
    yours: Power | None


class PauseRequest(Schema):
    given: int
    needed: int
    yours: bool


class ConsentRequest(Schema):
    id: UUID
    act: Act
    power: str
    given: int
    needed: int
    awaits_you: bool


class DiplomacyGame(Schema):
    id: str
    name: str
    status: Status
    variant: Variant
    listed: bool
    watchable: bool
    rated: bool
    invitation: str | None
    invitations: dict[str, str] = Field(description="The game master's, for each empty seat.")
    power: Power | None = Field(description="The caller's.")
    master: bool
    phase: str | None = Field(description="Null until the game begins.")
    version: int
    deadline: datetime | None = Field(description="Null while the clock is not running.")
    seconds_left: float | None
    paused: bool
    talks_open: bool
    units: ByPower
    dislodged: ByPower
    retreats: dict[str, ByPower]
    centers: ByPower
    players: list[DiplomacyPlayer]
    draw: DrawVotes
    concession: ConcessionVotes
    pause_request: PauseRequest | None
    request: ConsentRequest | None
    result: DiplomacyResult | None
    scores: dict[str, float] | None = Field(description="At the end, by power, out of 100.")


def viewer_of(request: HttpRequest, game_id: str) -> Viewer:
    return view(game_id, known_visitor(request))


def _has_no_token(request: HttpRequest) -> bool | None:
    return "Authorization" not in request.headers or None


# A spectator at an open club needs no token. `watcher_of` refuses the others who have none.
ANY_CALLER = [Caller(), _has_no_token]


def watcher_of(request: HttpRequest, game_id: str) -> Viewer:
    """A member of the game, or a spectator of one that is watchable."""
    return watch(game_id, visitor(request))


def game_answer(viewer: Viewer) -> dict[str, object]:
    game, left = viewer.game, clock.time_left(viewer.game)
    board, playing = game.phase.board, game.status == Status.PLAYING
    return {
        "id": game.pk,
        "name": game.name,
        "status": game.status,
        **{name: getattr(game, name) for name in ("variant", "listed", "watchable", "rated")},
        "invitation": viewer.invitation or None,
        "invitations": viewer.invitations_by_power,
        "power": viewer.power,
        "master": viewer.is_master,
        "phase": None if game.status == Status.FORMING else game.phase.code,
        "version": game.phase.version,
        "deadline": game.deadline,
        "seconds_left": max(left.total_seconds(), 0) if playing and left is not None else None,
        "paused": game.paused_at is not None,
        "talks_open": talk_time.why_closed(game) is None,
        **{part: board.get(part, {}) for part in ("units", "dislodged", "retreats", "centers")},
        "players": viewer.players(),
        "draw": votes.draw(viewer),
        "concession": votes.concession(viewer),
        "pause_request": votes.pause(viewer),
        "request": votes.consent(viewer),
        "result": {"ending": game.ending, "winners": game.winners} if game.ending else None,
        "scores": scores(game) if game.ending else None,
    }
