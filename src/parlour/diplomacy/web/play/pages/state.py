"""Everything that a game's page shows, for one viewer."""

from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.club.people import reading_language, visitor
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.text.report import build_report, write_report
from parlour.diplomacy.web.page_data import PageScene
from parlour.diplomacy.web.play import signals, wording
from parlour.diplomacy.web.play.actions import clock, later_orders, phases
from parlour.diplomacy.web.play.actions.talk_time import why_closed
from parlour.diplomacy.web.play.form_of_results import reads_short_form
from parlour.diplomacy.web.play.models import GamePhase, SavedSheet
from parlour.diplomacy.web.play.page_data import LobbyState, OwnSheet, PastPhase, State, StateUpdate
from parlour.diplomacy.web.play.pages.later import can_order_later
from parlour.diplomacy.web.play.pages.own_results import own_results, skipped_lines
from parlour.diplomacy.web.play.pages.parts import lobby_parts, part, present_parts
from parlour.diplomacy.web.play.visibility import Progress, Viewer
from parlour.diplomacy.web.scenes import judged_scene, open_scene, results_title
from parlour.diplomacy.web.sheets import describe_sheet
from parlour.diplomacy.web.talks.pages import parts as talks


def lobby_state(request: HttpRequest, viewer: Viewer) -> LobbyState:
    return {"status": viewer.game.status, "parts": lobby_parts(request, viewer)}


def game_state(request: HttpRequest, viewer: Viewer, *, panel: bool = True) -> State:
    language = reading_language()
    judged = list(viewer.history().values_list("code", "version"))
    titles = [results_title(Phase.from_code(code), language) for code, _version in judged]
    return {
        **state_update(request, viewer, panel=panel),
        "scene": _present_scene(viewer, ordering=viewer.progress is not Progress.NOTHING_TO_DO),
        "titles": [*titles, wording.stage_title(viewer.game)],
        "judged": [{"code": code, "version": version} for code, version in judged],
    }


def stamp_of(viewer: Viewer) -> str:
    return f"{viewer.game.phase.version}-{viewer.game.status}-{viewer.power}"


def state_update(request: HttpRequest, viewer: Viewer, *, panel: bool = True) -> StateUpdate:
    game, phase = viewer.game, viewer.game.phase
    ordering = viewer.progress is not Progress.NOTHING_TO_DO
    left = clock.time_left(game)
    return {
        "status": game.status,
        "stamp": stamp_of(viewer),
        "phase": phase.code,
        "version": phase.version,
        "now": timezone.now(),
        "deadline": game.deadline,
        "talksClose": game.pace.talks_close(phase.position.phase, game.deadline),
        "standstill": _standstill(viewer, wording.duration(left) if left else ""),
        "idle": "" if ordering else _idle(viewer),
        "power": viewer.power,
        "master": viewer.is_master,
        "progress": viewer.progress,
        "closed": why_closed(game),
        "sheet": own_sheet(viewer, viewer.sheet) if ordering else None,
        "later": _later_count(viewer),
        "parts": present_parts(request, viewer, panel=panel) | talks.present_parts(viewer),
    }


def _present_scene(viewer: Viewer, *, ordering: bool) -> PageScene:
    position, power = viewer.game.phase.position, viewer.power
    scene = open_scene(position, reading_language(), [power] if power and ordering else [])
    if power is None or not ordering:
        return with_own_focus(scene, position, power)
    yours = _("You are %(power)s.") % {"power": wording.power_title(power)}
    return scene | {"prompt": f"{yours} {scene['prompt']}"}


def with_own_focus(scene: PageScene, position: Position, power: Power | None) -> PageScene:
    """A phone cannot show the whole map, so it opens on the viewer's units."""
    own = [unit.province for unit in position.units_of(power)] if power else []
    return scene | {"focus": own or scene["focus"]}


def own_sheet(viewer: Viewer, sheet: SavedSheet | None) -> OwnSheet:
    described = describe_sheet(
        sheet.text if sheet else "", viewer.game.phase.position, viewer.power, reading_language()
    )
    inherited = sheet is None and viewer.inherits_sheet
    if inherited:
        # It would say that the units hold, and they have orders.
        described["advice"], described["missing"] = [], []
    orders = sheet.orders if sheet else []
    answers: list[Any] = signals.advising.send(Viewer, viewer=viewer, orders=orders)
    alerts = [each for _receiver, advice in answers for each in advice]
    described["advice"] += alerts
    return {
        **described,
        "revision": sheet.revision if sheet else 0,
        "alerts": list(dict.fromkeys(each["message"] for each in alerts)),
        "inherited": inherited,
    }


def past_state(request: HttpRequest, viewer: Viewer, phase: GamePhase) -> PastPhase:
    verdict, language = phase.verdict, reading_language()
    short = reads_short_form(visitor(request))
    scene = judged_scene(verdict, language, short=short)
    context = {
        "report": build_report(verdict, language, short=short),
        "lines": _own_lines(viewer, phase),
    }
    parts = {name: part(None, name, context) for name in ("aftermath", "own-results")}
    return {
        "scene": with_own_focus(scene, verdict.after, viewer.power),
        "parts": parts | talks.past_parts(viewer, phase),
        "report": write_report(verdict, language, short=short),
    }


def _own_lines(viewer: Viewer, phase: GamePhase) -> list[str]:
    if viewer.seat is None or viewer.power is None:
        return []
    skipped = later_orders.skipped(viewer, phase.position, viewer.later_orders_in(phase.turn))
    language = reading_language()
    return [
        *talks.betrayal_lines(viewer, phase),
        *own_results(phase.verdict, viewer.power, language),
        *skipped_lines(skipped, language),
    ]


def _later_count(viewer: Viewer) -> int | None:
    if viewer.game.practice or not can_order_later(viewer):
        return None
    return sum(map(len, viewer.later_orders.notation.values())) if viewer.later_orders else 0


def _standstill(viewer: Viewer, left: str) -> str:
    """What stands where the deadline would, while no clock runs."""
    game = viewer.game
    if game.ending:
        return pgettext("diplomacy game", "Game over")
    if game.paused_at:
        return _("Paused, with %(time)s left") % {"time": left} if left else _("Paused")
    return "" if game.deadline else _("No deadline")


def _idle(viewer: Viewer) -> str:
    """What the line under the map says to someone who has no orders to give."""
    game = viewer.game
    if game.ending:
        return wording.result(game)
    ready = {player.power for player in viewer.players() if player.progress is Progress.READY}
    awaited = wording.powers_title(sorted(phases.awaited(game) - ready))
    sentences = [
        _("You have no orders to give in this phase.") if viewer.seat else "",
        _("Waiting for: %(powers)s.") % {"powers": awaited} if awaited else "",
    ]
    return " ".join(filter(None, sentences))
