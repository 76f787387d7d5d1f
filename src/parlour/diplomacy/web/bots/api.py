"""The bots' routes of the public API."""

from typing import Annotated, Literal

from django.http import HttpRequest
from ninja import Field, Router, Schema
from pydantic import WithJsonSchema

from parlour.club.people import known_visitor, reading_language
from parlour.diplomacy.bot import Level
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.text.writing import write_sheet
from parlour.diplomacy.web.bots import actions
from parlour.diplomacy.web.play.api.schemas import (
    AnyCasePower,
    DiplomacyGame,
    game_answer,
    viewer_of,
)
from parlour.diplomacy.web.play.house_rules.options import StartPosition
from parlour.diplomacy.web.play.models import Talks

router = Router(tags=["diplomacy"])

# Spelt out, since backgammon's Level has this name in the description.
BotLevel = Annotated[Level, WithJsonSchema({"type": "string", "enum": list(Level)})]


class PracticeWanted(Schema):
    level: BotLevel = Level.FULL
    power: AnyCasePower | None = Field(None, description="Without it, one is drawn.")
    variant: Variant = Variant.STANDARD
    start: StartPosition | None = Field(None, description="The position to begin from.")
    talks: Literal["none", "all"] = Field("none", description="With `all`, the bots negotiate.")


class BotsWanted(Schema):
    level: BotLevel = Level.FULL
    power: AnyCasePower | None = Field(None, description="Without it, every empty seat.")


class SuggestionWanted(Schema):
    version: int | None = Field(None, description="If given, another phase is refused.")


class Suggestion(Schema):
    version: int
    orders: list[str] = Field(description="In standard notation.")
    text: str = Field(description="The same, as a sheet in the caller's language.")


@router.post("/practice", response=DiplomacyGame)
def play_alone(request: HttpRequest, body: PracticeWanted) -> object:
    """Start a game against bots, with no deadline."""
    wanted = actions.Practice(body.level, body.power, body.variant, Talks(body.talks), body.start)
    game = actions.play_alone(known_visitor(request), wanted)
    return game_answer(viewer_of(request, game.pk))


@router.post("/games/{id}/bots", response=DiplomacyGame)
def seat_bots(request: HttpRequest, id: str, body: BotsWanted) -> object:
    """For the game master. Where a player's seat needs consent, `request` describes the wait."""
    if body.power:
        actions.give_seat(id, known_visitor(request), body.level, body.power)
    else:
        actions.fill_seats(id, known_visitor(request), body.level)
    return game_answer(viewer_of(request, id))


@router.post("/games/{id}/suggestion", response=Suggestion)
def suggest_orders(request: HttpRequest, id: str, body: SuggestionWanted) -> object:
    """In a practice game, the orders that the bot would give. The saved sheet stays as it is."""
    viewer = viewer_of(request, id)
    orders = actions.suggest_orders(viewer, known_visitor(request), body.version)
    return {
        "version": viewer.game.phase.version,
        "orders": [str(order) for order in orders],
        "text": write_sheet(orders, reading_language()),
    }
