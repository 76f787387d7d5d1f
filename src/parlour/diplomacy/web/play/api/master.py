"""The game master's acts, and the players' consent to them."""

from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from parlour.club.people import known_visitor
from parlour.diplomacy.web.play import links
from parlour.diplomacy.web.play.actions import handing_over, lobby, master, seats
from parlour.diplomacy.web.play.api.schemas import (
    AnyCasePower,
    DiplomacyGame,
    game_answer,
    viewer_of,
)
from parlour.diplomacy.web.play.house_rules.options import LONGEST_PHASE
from parlour.diplomacy.web.play.models import Act

router = Router()


class ActWanted(Schema):
    type: Act
    version: int = Field(description="The game's, so that a retry cannot act on the next phase.")
    power: AnyCasePower | None = Field(None, description="To replace, or to enter a sheet for.")
    seconds: int = Field(0, ge=0, le=LONGEST_PHASE, description="To extend by.")
    text: str = Field("", description="The sheet to enter.")


class ConsentGiven(Schema):
    request: UUID
    agree: bool


class Successor(Schema):
    power: AnyCasePower | None = Field(None, description="Without it, a player is drawn by lot.")


class Listing(Schema):
    listed: bool


class NewInvitation(Schema):
    invitation: str
    url: str


@router.post("/games/{id}/acts", response=DiplomacyGame)
def act(request: HttpRequest, id: str, body: ActWanted) -> object:
    """Where the act needs consent, it waits, and the game's `request` describes it."""
    wish = master.Command(body.type, body.version, body.power, body.seconds, body.text)
    master.command(id, known_visitor(request), wish)
    return game_answer(viewer_of(request, id))


@router.post("/games/{id}/consent", response=DiplomacyGame)
def answer_request(request: HttpRequest, id: str, body: ConsentGiven) -> object:
    """The game master withdraws their own request by refusing it."""
    master.answer(id, known_visitor(request), body.request, agree=body.agree)
    return game_answer(viewer_of(request, id))


@router.post("/games/{id}/start", response=DiplomacyGame)
def start_game(request: HttpRequest, id: str) -> object:
    lobby.start_game(id, known_visitor(request))
    return game_answer(viewer_of(request, id))


@router.post("/games/{id}/master", response={204: None})
def hand_over(request: HttpRequest, id: str, body: Successor) -> None:
    """A game master with no seat no longer sees the game afterwards."""
    handing_over.hand_over(id, known_visitor(request), body.power)


@router.put("/games/{id}/listing", response=DiplomacyGame)
def list_seats(request: HttpRequest, id: str, body: Listing) -> object:
    seats.set_listed(id, known_visitor(request), listed=body.listed)
    return game_answer(viewer_of(request, id))


@router.post("/games/{id}/invitation", response=NewInvitation)
def renew_invitation(request: HttpRequest, id: str) -> object:
    """The old one stops working."""
    seats.set_invitation(id, known_visitor(request), wanted=True)
    viewer = viewer_of(request, id)
    return {"invitation": viewer.invitation, "url": links.invitation(viewer)}


@router.delete("/games/{id}/invitation", response={204: None})
def revoke_invitation(request: HttpRequest, id: str) -> None:
    seats.set_invitation(id, known_visitor(request), wanted=False)


@router.delete("/games/{id}/seats/{int:seat}", response={204: None}, include_in_schema=False)
def unseat(request: HttpRequest, id: str, seat: int) -> None:
    lobby.unseat(id, known_visitor(request), seat)


@router.post("/games/{id}/seats/{int:seat}/master", response={204: None}, include_in_schema=False)
def hand_over_to_seat(request: HttpRequest, id: str, seat: int) -> None:
    handing_over.hand_over(id, known_visitor(request), seat_id=seat)
