"""What only the pages send. It is no part of the public API."""

from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema

from parlour.club.moderation.reports import start_report
from parlour.club.people import known_visitor, reading_language
from parlour.club.refusals import Refusal
from parlour.diplomacy.map.drawing import order_layers
from parlour.diplomacy.map.scene import Scene
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.text.names import power_name
from parlour.diplomacy.web.page_data import PageSheet
from parlour.diplomacy.web.play.actions.lock import must_be_current
from parlour.diplomacy.web.play.api.schemas import viewer_of
from parlour.diplomacy.web.play.wording import power_title
from parlour.diplomacy.web.sheets import Writing, amend, describe_sheet, read
from parlour.diplomacy.web.talks.actions import messages
from parlour.diplomacy.web.talks.api.messages import KeepOut
from parlour.diplomacy.web.talks.conversation_names import LOBBY
from parlour.diplomacy.web.talks.pages.messages import may_report
from parlour.diplomacy.web.talks.terms import read_keep_out
from parlour.diplomacy.web.talks.visibility import Reader, anonymous_in

router = Router()


class PlanEdit(Writing):
    version: int
    keep_out: KeepOut = Field(default_factory=dict)


class LobbyMessage(Schema):
    text: str


@router.post("/games/{id}/plan", include_in_schema=False)
def edit_plan(request: HttpRequest, id: str, body: PlanEdit) -> PageSheet:
    """Nothing is stored: a plan stays in its author's browser until it is sent."""
    game, language = viewer_of(request, id).game, reading_language()
    must_be_current(game, None, body.version)
    position = game.phase.position
    text = amend(body.text, body.touches, position, None, language)
    if body.touches:
        text = _without_headings(text, position, language)
    orders = tuple(read(text, position, None, language).orders)
    layers = order_layers(Scene(position, orders, keep_out=read_keep_out(body.keep_out)))
    return describe_sheet(text, position, None, language) | {"layers": layers}


def _without_headings(text: str, position: Position, language: str) -> str:
    """A heading that a tap wrote would claim the next typed order, whoever's unit that is."""
    headings = {"", *(f"[{power_name(power, language)}]" for power in Power)}
    bare = "\n".join(line for line in text.split("\n") if line.strip() not in headings)
    before, after = (read(each, position, None, language).orders for each in (text, bare))
    return bare if set(before) <= set(after) else text


@router.post("/games/{id}/lobby", include_in_schema=False, response={204: None})
def say_in_lobby(request: HttpRequest, id: str, body: LobbyMessage) -> None:
    messages.say_in_lobby(id, known_visitor(request), body.text)


@router.post("/games/{id}/messages/{uuid:message}/report", include_in_schema=False)
def mute_or_report(request: HttpRequest, id: str, message: UUID) -> dict[str, str]:
    """Answers with the page on which to do either."""
    reader = Reader(viewer_of(request, id))
    game, found = reader.game, reader.message(message)
    if found.author is None or not may_report(reader, found):
        raise Refusal("not_reportable", _("This message cannot be reported."))
    who = power_title(found.power) if found.power else _("A player")
    anchor = "" if found.conversation == LOBBY else f"#talks/{found.conversation}"
    url = start_report(
        known_visitor(request),
        found.author,
        back=game.get_absolute_url() + anchor,
        quoted=found.text,
        anonymous_in=anonymous_in(game),
        shown_as=f"{who} ({game.name})" if game.anonymous else "",
    )
    return {"url": url}
