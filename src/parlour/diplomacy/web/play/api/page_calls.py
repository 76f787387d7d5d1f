"""What the page sends as orders are touched or typed. It is no part of the public API."""

from dataclasses import replace

from django.http import HttpRequest
from ninja import Field, Router, Schema

from parlour.club.people import known_visitor, reading_language
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play import form_of_results
from parlour.diplomacy.web.play.actions import rule_changes, seats, sheets
from parlour.diplomacy.web.play.api.schemas import viewer_of
from parlour.diplomacy.web.play.page_data import LaterList, OwnSheet
from parlour.diplomacy.web.play.pages import later
from parlour.diplomacy.web.play.pages.state import own_sheet
from parlour.diplomacy.web.sheets import Writing, amend

router = Router()


class SheetEdit(Writing):
    version: int
    phase: str
    revision: int | None
    editor: str = Field(pattern="^[0-9a-f-]{0,40}$")


@router.put("/games/{id}/sheet", include_in_schema=False)
def edit_sheet(request: HttpRequest, id: str, body: SheetEdit) -> OwnSheet:
    """A change withdraws "ready", so that a sheet is not judged while half rewritten."""
    viewer, language = viewer_of(request, id), reading_language()
    draft = sheets.Draft(body.phase, body.text, False, body.version, body.revision, body.editor)
    power, position = sheets.ordering_power(viewer, draft), viewer.game.phase.position
    text = amend(body.text, body.touches, position, power, language)
    sheet = sheets.save_sheet(viewer, replace(draft, text=text))
    return own_sheet(viewer, sheet)


class LaterEdit(Schema):
    version: int
    was: str
    text: str
    tapped: str = Field("", max_length=60)


@router.put("/games/{id}/later", include_in_schema=False)
def edit_later_orders(request: HttpRequest, id: str, body: LaterEdit) -> LaterList:
    viewer = viewer_of(request, id)
    text = later.after_tap(viewer, body.text, body.tapped) if body.tapped else body.text
    sheets.save_later(viewer, body.version, text, body.was)
    return later.later_list(viewer)


class VariantChosen(Schema):
    variant: Variant


@router.put("/games/{id}/variant", response={204: None}, include_in_schema=False)
def change_variant(request: HttpRequest, id: str, body: VariantChosen) -> None:
    rule_changes.change_variant(id, known_visitor(request), body.variant)


@router.delete("/games/{id}/practice", response={204: None}, include_in_schema=False)
def discard_practice(request: HttpRequest, id: str) -> None:
    seats.discard_practice(id, known_visitor(request))


class FormChosen(Schema):
    short: bool


@router.put("/form-of-results", response={204: None}, include_in_schema=False)
def choose_form(request: HttpRequest, body: FormChosen) -> None:
    form_of_results.choose_form(known_visitor(request), short=body.short)
