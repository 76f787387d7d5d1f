"""A game's page and what it fetches, for its members or through its public link."""

import json

from django.core.serializers.json import DjangoJSONEncoder
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from parlour.club.limits import HOUR, Limit
from parlour.club.people import admit, reading_language, visitor
from parlour.diplomacy.records.game import Game as Record
from parlour.diplomacy.web.pictures import animation_response, picture_response
from parlour.diplomacy.web.play import export, log, notices
from parlour.diplomacy.web.play.actions.lock import must_be_playing
from parlour.diplomacy.web.play.form_of_results import reads_short_form
from parlour.diplomacy.web.play.live import GAMES
from parlour.diplomacy.web.play.models import GamePhase, Status
from parlour.diplomacy.web.play.page_data import GameSetup, LobbySetup, Setup
from parlour.diplomacy.web.play.pages import later
from parlour.diplomacy.web.play.pages.forms import UNITS, usual_unit
from parlour.diplomacy.web.play.pages.state import (
    game_state,
    lobby_state,
    past_state,
    stamp_of,
    state_update,
)
from parlour.diplomacy.web.play.pages.texts import page_texts
from parlour.diplomacy.web.play.pages.viewing import addresses, viewing
from parlour.diplomacy.web.play.visibility import Viewer
from parlour.diplomacy.web.sandbox.actions import open_sandbox
from parlour.diplomacy.web.talks.pages.parts import talks_setup

PICTURES = Limit("game pictures", 300, HOUR, gettext_lazy("Many pictures have been drawn."))


def page_setup(viewer: Viewer) -> Setup:
    return {
        **addresses(viewer),
        "store": f"diplomacy/{viewer.game.pk}/{viewer.power if viewer.seat else ''}",
        "power": viewer.power,
        "master": viewer.is_master,
        "texts": page_texts(),
    }


def _page(viewer: Viewer, setup: Setup) -> dict[str, object]:
    shared = {"game": viewer.game, "viewer": viewer, "talks": talks_setup(viewer)}
    return {**addresses(viewer), **shared, "setup": setup}


def _mark_seen(viewer: Viewer) -> None:
    if viewer.person:
        notices.seen_game(viewer.game, viewer.person.pk)


@require_safe
@viewing
def game(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    _mark_seen(viewer)
    if viewer.game.status == Status.FORMING:
        lobby: LobbySetup = {**page_setup(viewer), "state": lobby_state(request, viewer)}
        return render(request, "play/lobby.html", _page(viewer, lobby))
    setup: GameSetup = {
        **page_setup(viewer),
        "state": game_state(request, viewer),
        "spectator": viewer.is_spectator,
    }
    if viewer.is_spectator and visitor(request):
        setup["events"] = GAMES.url(viewer.game.pk)
    choices = {
        "powers": viewer.game.playing,
        "units": UNITS,
        "usual_unit": usual_unit(viewer.game),
        "short_form": reads_short_form(visitor(request)),
    }
    return render(request, "play/game.html", _page(viewer, setup) | choices)


@require_safe
@viewing
def state(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    _mark_seen(viewer)
    if viewer.game.status == Status.FORMING:
        return JsonResponse(lobby_state(request, viewer))
    describe = state_update if request.GET.get("known") == stamp_of(viewer) else game_state
    # The end of a game opens the panel.
    panel = request.GET.get("panel") != "shut" or bool(viewer.game.ending)
    return JsonResponse(describe(request, viewer, panel=panel))


@require_safe
@viewing
def later_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    must_be_playing(viewer.game)
    return JsonResponse(later.later_list(viewer))


def _judged(viewer: Viewer, index: int) -> GamePhase:
    # No game has more phases than versions, and a huge index would overflow in the database.
    if index > viewer.game.phase.version or not (found := viewer.history()[index : index + 1]):
        raise Http404
    return found[0]


@require_safe
@viewing
def past(request: HttpRequest, viewer: Viewer, index: int) -> HttpResponse:
    return JsonResponse(past_state(request, viewer, _judged(viewer, index)))


@require_safe
@viewing
def picture(request: HttpRequest, viewer: Viewer, index: int) -> HttpResponse:
    """Of a judged phase, or of the board as it stands: never with orders that are still secret."""
    _spend_picture(request, viewer)
    is_past = index < viewer.history().count()
    shown = _judged(viewer, index).verdict if is_past else viewer.game.phase.position
    return picture_response(shown, reading_language(), "png")


@require_safe
@viewing
def animation(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    _spend_picture(request, viewer)
    return animation_response((phase.verdict for phase in viewer.history()), reading_language())


def _spend_picture(request: HttpRequest, viewer: Viewer) -> None:
    """By person, so that spectators cannot use up the players' share."""
    person = visitor(request)
    PICTURES.spend(f"{viewer.game.pk} {person.pk if person else ''}")


@require_POST
@viewing
def try_phase(request: HttpRequest, viewer: Viewer, index: int) -> HttpResponse:
    """A sandbox has a link that others can open, so the viewer's own sheet is not copied to it."""
    judged = list(viewer.history())
    record, orders = export.record_of(viewer, judged), []
    if index < len(judged):
        orders = [result.order for result in record.history[index].results if result.ordered]
        record = Record.of(record.history[:index], judged[index].position)
    return redirect(
        open_sandbox(admit(request), record, reading_language(), orders, viewer.game.name)
    )


@require_safe
@viewing
def whole_log(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {**addresses(viewer), "game": viewer.game, "log": log.lines(viewer.log().reverse())}
    return render(request, "play/log.html", context)


@require_safe
@viewing
def download(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    text = json.dumps(
        export.whole_game(viewer), cls=DjangoJSONEncoder, ensure_ascii=False, indent=1
    )
    response = HttpResponse(text, content_type="application/json; charset=utf-8")
    name = "".join(letter if letter.isalnum() else "-" for letter in viewer.game.name)
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.json") or ""
    return response
