"""Making a game, sitting down, following it and ending it."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from ninja import Field, Router, Schema

from parlour.club.people import known_visitor
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play import export, links, log
from parlour.diplomacy.web.play.actions import ending, leaving, lobby, pausing, seats
from parlour.diplomacy.web.play.api.schemas import (
    ANY_CALLER,
    AnyCasePower,
    DiplomacyGame,
    game_answer,
    viewer_of,
    watcher_of,
)
from parlour.diplomacy.web.play.house_rules.options import GameOptions
from parlour.diplomacy.web.play.models import Status
from parlour.diplomacy.web.play.visibility import Viewer, games_of

router = Router()


class ListedGame(Schema):
    id: str
    name: str
    status: Status
    deadline: datetime | None


class SeatWanted(Schema):
    invitation: str = Field(max_length=200)
    power: AnyCasePower | None = None


class SeatTaken(Schema):
    game: str
    power: Power | None = Field(description="Null until the powers are drawn.")


class LogEntry(Schema):
    at: datetime
    phase: str
    kind: str
    text: str


class DrawVote(Schema):
    agree: bool


class ConcessionGiven(Schema):
    to: AnyCasePower | None


class PauseVote(Schema):
    paused: bool


class Wishes(Schema):
    powers: list[AnyCasePower] = Field(max_length=len(Power), description="Best liked first.")


class PublicLink(Schema):
    url: str


@router.post("/games", response=DiplomacyGame)
def create_game(request: HttpRequest, body: GameOptions) -> object:
    """The caller is its game master, and has no seat yet."""
    master = known_visitor(request)
    return game_answer(Viewer(seats.create_game(master, body), master))


@router.get("/games", response=list[ListedGame])
def list_games(request: HttpRequest) -> object:
    return games_of(known_visitor(request)).order_by("-created")


@router.get("/games/{id}", response=DiplomacyGame, auth=ANY_CALLER)
def get_game(request: HttpRequest, id: str) -> object:
    return game_answer(watcher_of(request, id))


@router.delete("/games/{id}", response={204: None})
def cancel_game(request: HttpRequest, id: str) -> None:
    """Only before it begins."""
    lobby.cancel_game(id, known_visitor(request))


@router.post("/games/{id}/seats", response=SeatTaken)
def take_seat(request: HttpRequest, id: str, body: SeatWanted) -> object:
    """By default the last seat starts the game. After that, this takes a seat that is open."""
    seat = seats.take_seat(id, known_visitor(request), body.invitation, body.power)
    return {"game": id, "power": seat.power or None}


@router.delete("/games/{id}/seats/mine", response={204: None})
def leave_seat(request: HttpRequest, id: str) -> None:
    leaving.leave(id, known_visitor(request))


@router.get("/games/{id}/history", response=list[dict[str, Any]], auth=ANY_CALLER)
def get_history(request: HttpRequest, id: str) -> object:
    """Each judged phase: the position before, every order with its outcome, and the one after."""
    return export.history(watcher_of(request, id))


@router.get("/games/{id}/log", response=list[LogEntry])
def get_log(request: HttpRequest, id: str) -> object:
    return log.lines(viewer_of(request, id).log())


@router.put("/games/{id}/draw", response=DiplomacyGame)
def vote_for_draw(request: HttpRequest, id: str, body: DrawVote) -> object:
    ending.vote_for_draw(id, known_visitor(request), wanted=body.agree)
    return game_answer(viewer_of(request, id))


@router.put("/games/{id}/concession", response=DiplomacyGame)
def concede(request: HttpRequest, id: str, body: ConcessionGiven) -> object:
    """That power wins once all the other surviving players have named it. Null withdraws."""
    ending.concede(id, known_visitor(request), body.to)
    return game_answer(viewer_of(request, id))


@router.put("/games/{id}/pause", response=DiplomacyGame)
def vote_on_pause(request: HttpRequest, id: str, body: PauseVote) -> object:
    """The game pauses or resumes when all ask for it. Asking for it as it is ends the request."""
    pausing.vote(id, known_visitor(request), paused=body.paused)
    return game_answer(viewer_of(request, id))


@router.put("/games/{id}/wishes", response={204: None})
def wish_for_powers(request: HttpRequest, id: str, body: Wishes) -> None:
    """Before the powers are drawn."""
    lobby.wish_for(id, known_visitor(request), body.powers)


@router.get("/games/{id}/export", response=dict[str, Any])
def export_game(request: HttpRequest, id: str) -> object:
    """A finished game, as a game file with its public talks."""
    return export.whole_game(viewer_of(request, id))


@router.post("/games/{id}/link", response=PublicLink)
def make_public_link(request: HttpRequest, id: str) -> object:
    return {"url": links.public(ending.show_publicly(id, known_visitor(request), shown=True))}


@router.delete("/games/{id}/link", response={204: None})
def withdraw_public_link(request: HttpRequest, id: str) -> None:
    ending.show_publicly(id, known_visitor(request), shown=False)
