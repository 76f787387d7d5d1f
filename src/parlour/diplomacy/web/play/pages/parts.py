"""The pieces of a game's pages that the server writes."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from parlour.club.people import reading_language
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play import links, log, votes, wording
from parlour.diplomacy.web.play.actions import handing_over, later_orders, lobby
from parlour.diplomacy.web.play.outcome.scores import scores
from parlour.diplomacy.web.play.pages.centres import centres_by_year
from parlour.diplomacy.web.play.pages.house_rules import house_rules, start_rule
from parlour.diplomacy.web.play.pages.own_results import skipped_lines
from parlour.diplomacy.web.play.pages.viewing import addresses
from parlour.diplomacy.web.play.visibility import Progress, Viewer

RECENT_LOG = 8
# Fewer who have come than this are more likely early than all there is.
_ENOUGH_TO_SUGGEST = 5


def part(request: HttpRequest | None, name: str, context: dict[str, Any]) -> str:
    return render_to_string(f"play/parts/{name}.html", context, request).strip()


def present_parts(request: HttpRequest, viewer: Viewer, *, panel: bool) -> dict[str, str]:
    """The panel of players and acts costs as much as all the rest, and is seldom open."""
    game = viewer.game
    context = {
        **addresses(viewer),
        "game": game,
        "viewer": viewer,
        "consent": votes.consent(viewer) if viewer.is_member else None,
        "pause": votes.pause(viewer) if viewer.is_member else None,
        "beginning": viewer.seat and not game.ending and game.phase.code == str(START.phase),
        "skipped": _skipped(viewer),
    }
    parts = {name: part(request, name, context) for name in ("notes", "consent", "aftermath")}
    if panel:
        parts["game"] = part(request, "game", context | _seats(viewer) | _panel(viewer))
    return parts | {"own-results": ""}


def lobby_parts(request: HttpRequest, viewer: Viewer) -> dict[str, str]:
    game = viewer.game
    people = sum(seat.person_id is not None for seat in game.held_seats)
    fitting = [it for it in Variant if it != game.variant and len(it.powers) == people]
    context: dict[str, Any] = {
        "game": game,
        "viewer": viewer,
        "start_rule": start_rule(game),
        "starts_later": game.start_at and game.start_at > timezone.now(),
        "may_begin": viewer.is_master and lobby.may_begin(game),
        "people": people,
        "fitting": [] if game.set_up else fitting,
        "suggests": bool(fitting) and people >= _ENOUGH_TO_SUGGEST,
        "wishes": _wishes(viewer),
    }
    context |= {**addresses(viewer), **_seats(viewer)}
    return {
        "lobby": part(request, "lobby", context),
        "terms": part(request, "lobby-rules", context),
    }


def _skipped(viewer: Viewer) -> list[str]:
    if viewer.progress is Progress.NOTHING_TO_DO:
        return []
    skipped = later_orders.skipped(viewer, viewer.game.phase.position, viewer.later_orders)
    return skipped_lines(skipped, reading_language())


def _seats(viewer: Viewer) -> dict[str, Any]:
    by_power = links.by_power(viewer)
    return {
        "players": viewer.players(),
        "house_rules": house_rules(viewer.game),
        "invitation": links.invitation(viewer),
        "power_links": by_power,
        "all_links": "\n".join(f"{wording.power_title(it)}: {url}" for it, url in by_power.items()),
        "masters_link": links.to_take_over(viewer),
        "has_successor": viewer.is_master and bool(handing_over.successors(viewer.game)),
    }


def _panel(viewer: Viewer) -> dict[str, Any]:
    game, concession = viewer.game, votes.concession(viewer)
    players, former = viewer.players(), viewer.former_players()
    points = scores(game) if game.ending else {}
    return {
        "rows": [
            (it, former.get(it.power, []), points.get(it.power)) for it in players if it.power
        ],
        "has_history": viewer.is_master and viewer.history().exists(),
        "has_open_seat": any(player.open for player in players),
        "draw": votes.draw(viewer),
        "concession": concession,
        "rivals": [power for power in game.phase.survivors if power != viewer.power],
        "log": log.lines(viewer.log().reverse()[:RECENT_LOG]),
        "result": game.ending and wording.result(game),
        "centres": game.ending and centres_by_year(viewer),
        "public_link": links.public(game) if viewer.is_member else "",
    }


def _wishes(viewer: Viewer) -> list[tuple[Power, int, list[str]]]:
    """Each power, its rank among the viewer's wishes or 0, and the wishes after a tap on it."""
    if viewer.seat is None or viewer.power:
        return []
    powers = viewer.game.phase.survivors
    own = [power for power in viewer.seat.wishes if power in powers]
    return [
        (power, own.index(power) + 1, [each for each in own if each != power])
        if power in own
        else (power, 0, [*own, power])
        for power in powers
    ]
