"""What the table's own page asks of the server. These may change from release to release."""

from django.http import HttpRequest
from ninja import Router, Schema
from pydantic import StrictInt

from parlour.backgammon.web import actions, advice, notices
from parlour.backgammon.web.schemas import NewAction
from parlour.backgammon.web.sight import viewpoint
from parlour.backgammon.web.table_state import table_state
from parlour.club.people import known_visitor

router = Router()


class TouchedAction(NewAction):
    insist: bool = False


class HintRequest(Schema):
    version: StrictInt


class TutorSwitch(Schema):
    on: bool


@router.get("/{id}", include_in_schema=False)
def read_table(request: HttpRequest, id: str) -> object:
    view = viewpoint(known_visitor(request), id)
    notices.seen(view.seat)
    return table_state(view)


@router.post("/{id}/actions", include_in_schema=False)
def act_at_table(request: HttpRequest, id: str, body: TouchedAction) -> object:
    view = viewpoint(known_visitor(request), id)
    if view.seat.tutor and not body.insist:
        _log, meant = actions.intended(view, body.version, body.type, body.play)
        if warning := advice.tutor_warning(view, meant[0]):
            return {**table_state(view), "warning": warning}
    return table_state(actions.act(view, body.version, body.type, body.play))


@router.post("/{id}/hint", include_in_schema=False)
def ask_for_hint(request: HttpRequest, id: str, body: HintRequest) -> object:
    view = viewpoint(known_visitor(request), id)
    hint = advice.hint(view, body.version)
    return {**table_state(view), "hint": hint}


@router.post("/{id}/tutor", include_in_schema=False)
def switch_tutor(request: HttpRequest, id: str, body: TutorSwitch) -> object:
    view = viewpoint(known_visitor(request), id)
    actions.set_tutor(view, body.on)
    return table_state(view)
