"""All that the table's page shows, in the reader's language. Programs use the API instead."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.backgammon.engine import Level
from parlour.backgammon.records import action_to_json, write_play, write_xgid
from parlour.backgammon.rules import Action, Opened, Phase, Played, Rolled, Side
from parlour.backgammon.web import sentences
from parlour.backgammon.web.advice import has_decision
from parlour.backgammon.web.board import Data, board_texts, graph_data, scene_data, steps_data
from parlour.backgammon.web.sight import Viewpoint
from parlour.club.people import reading_language


def table_state(view: Viewpoint) -> Data:
    table, game = view.table, view.game
    scene = scene_data(view.situation)
    if game.phase is Phase.TAKE:
        scene["cube"]["offeredBy"] = _side(game.on_roll, view.side)
    start = view.log.start
    fixed = [Rolled(start.on_roll, start.roll)] if start.roll else []
    mine_to_play = view.waiting == "play" and game.roll
    stake = {"before": game.cube.value, "after": 2 * game.cube.value}
    return {
        **scene,
        "dice": _dice(view),
        "version": table.version,
        "game": view.log.number,
        "waiting": view.waiting,
        "opening": game.phase is Phase.OPENING,
        "graph": (mine_to_play and graph_data(game.position, mine_to_play)) or None,
        "log": [_event(action, view.side) for action in (*fixed, *view.log.actions)],
        "line": sentences.status_line(view),
        "banners": _banners(view),
        "doubling": (
            _("The stake goes from %(before)s to %(after)s. A double cannot be undone.") % stake
            if view.waiting == "roll" and game.may_double(view.side)
            else None
        ),
        "resigning": None if game.result or table.invitation else sentences.resignation_cost(view),
        "panel": game.result and sentences.final_panel(view, game.result),
        "previous": _previous_panel(view),
        "invited": bool(table.invitation),
        "rematchOffered": _rematch_offered(view),
        "engineMissing": table.engine_trouble == "unavailable",
        "mayHint": view.may_consult_engine and has_decision(view),
        "tutor": view.seat.tutor,
        "editor": _editor_link(view),
    }


def _side(side: Side, viewer: Side) -> str:
    return "mine" if side is viewer else "theirs"


def _dice(view: Viewpoint) -> list[Data]:
    """The roll that lies on the felt, still to be played."""
    roll = view.game.roll
    if roll is None:
        return []
    if view.log.actions and isinstance(opened := view.log.actions[-1], Opened):
        return list(_event(opened, view.side)["dice"])
    return [{"value": die, "side": _side(view.game.on_roll, view.side)} for die in roll.dice]


def _event(action: Action, viewer: Side) -> Data:
    if isinstance(action, Opened):
        values = action.roll.first, action.roll.second
        sides = viewer, viewer.other
        dice = [{"value": values[side], "side": _side(side, viewer)} for side in sides]
        return {"type": "open", "dice": dice}
    event: Data = {"type": action_to_json(action)["type"], "side": _side(action.side, viewer)}
    if isinstance(action, Rolled):
        event["dice"] = [{"value": die, "side": event["side"]} for die in action.roll.dice]
    if isinstance(action, Played):
        event |= {"steps": steps_data(action.play.steps), "play": write_play(action.play)}
    return event


def _banners(view: Viewpoint) -> Data:
    table, (mine, theirs) = view.table, view.score
    marks = [
        pgettext("backgammon", "Crawford game") if view.game.match.crawford else "",
        pgettext("backgammon", "practice") if table.practice else "",
        pgettext("backgammon", "with help") if view.log.helped else "",
    ]
    shown = [mark for mark in marks if mark] or [sentences.stakes(table.length)]
    return {
        "mine": {
            "name": pgettext("backgammon", "You"),
            "detail": " · ".join(shown),
            "score": f"{mine}/{table.length}" if table.length else "",
        },
        "theirs": {
            "name": view.opponent,
            "detail": Level(table.level).label(reading_language()) if table.level else "",
            "score": f"{theirs}/{table.length}" if table.length else "",
        },
    }


def _previous_panel(view: Viewpoint) -> dict[str, object] | None:
    """A friend may start a match's next game before this player has seen how the last ended."""
    acted = any(entry.get("side") == view.side for entry in view.log.entries)
    if view.table.level or view.log.number == 1 or acted:
        return None
    log = view.table.games.get(number=view.log.number - 1)
    result = log.game.result
    return sentences.final_panel(Viewpoint(view.seat, log), result) if result else None


def _rematch_offered(view: Viewpoint) -> bool:
    rematch = view.table.rematch
    return rematch is not None and not rematch.seats.filter(person=view.seat.person_id).exists()


def _editor_link(view: Viewpoint) -> str | None:
    if not view.may_consult_engine or view.game.result or view.waiting not in ("roll", "play"):
        return None
    position = write_xgid(view.situation, view.game.roll)
    return reverse("backgammon:setup", query={"position": position})


def table_texts() -> dict[str, str]:
    return {
        **board_texts(),
        "roll": pgettext("backgammon", "Roll the dice"),
        "play": pgettext("backgammon", "Confirm this play"),
        "continue": pgettext("backgammon", "Continue"),
        "take": pgettext("backgammon", "Take"),
        "wait": pgettext("backgammon", "Waiting…"),
        "next_game": pgettext("backgammon", "Next game"),
        "again": pgettext("backgammon", "Play again"),
        "leads": pgettext("backgammon", "leads by %(pips)s"),
        "choose": _("Touch a lit destination, or drag the checker there."),
        "go_on": _("Left to play: %(dice)s."),
        "confirm": _("Touch the dice or “Confirm this play” to end your turn."),
        "tie": _("Equal dice: both throw again."),
        "they_start": _("%(name)s has the higher die, and starts."),
        "they_play": _("%(name)s is playing…"),
        "offline": _("Connection lost. Reconnecting… Your game is kept."),
        "step": _("%(from)s to %(to)s."),
        "hit": _("A checker is hit."),
        "destinations": _("Destinations: %(places)s."),
        "best": pgettext("backgammon hint", "best"),
        "log_blocked": pgettext("backgammon log", "blocked"),
        "log_double": pgettext("backgammon log", "doubles"),
        "log_take": pgettext("backgammon log", "takes"),
        "log_pass": pgettext("backgammon log", "passes"),
        "log_resign": pgettext("backgammon log", "resigns"),
    }
