"""One phase, open or judged, as a page's map shows it."""

import json
from collections.abc import Collection, Iterable
from functools import lru_cache

from parlour.diplomacy.map.drawing import changing_layers
from parlour.diplomacy.map.geometry import europe
from parlour.diplomacy.map.scene import Scene
from parlour.diplomacy.records.verdicts import verdict_from_data, verdict_to_data
from parlour.diplomacy.rules.board import CENTRES, PROVINCES, Kind, Power, Province, province_of
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.orders import (
    Build,
    Convoy,
    Hold,
    Move,
    Order,
    Retreat,
    Support,
    UnitOrder,
    Waive,
)
from parlour.diplomacy.rules.outcomes import Status
from parlour.diplomacy.rules.phase import Phase, Stage
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.rules.verdict import Result, Verdict
from parlour.diplomacy.text.names import place_name, power_name
from parlour.diplomacy.text.reasons import explain
from parlour.diplomacy.text.writing import phase_name, write_order
from parlour.diplomacy.web.page_data import OrderResult, PageScene, Slide, Standing
from parlour.diplomacy.web.touches import options_of
from parlour.languages import catalogue


def open_scene(
    position: Position, language: str, powers: Collection[Power] = (), orders: Iterable[Order] = ()
) -> PageScene:
    """A position in which `powers` may be ordered by touch, with `orders` drawn as arrows."""
    given = tuple(orders)
    only = next(iter(powers)) if len(powers) == 1 else None
    legal = {} if position.winner or not powers else legal_orders(position, only)
    legal = {province: found for province, found in legal.items() if found[0].power in powers}
    own = [unit.province for unit in position.units.values() if unit.power in powers]
    planned = [order.unit.province for order in given if not isinstance(order, Waive)]
    return _scene(position, position, changing_layers(Scene(position, given)), language) | {
        "title": position_title(position, language),
        "prompt": _prompt(position, [found[0] for found in legal.values()], language),
        "legal": {
            province: {
                "power": found[0].power,
                "title": _subject(found[0], language) + _due(position, found[0].power, language),
                "options": options_of(found, position.phase.stage),
            }
            for province, found in legal.items()
        },
        "focus": list(legal) or planned or own or sorted(position.units),
    }


def judged_scene(verdict: Verdict, language: str, short: bool = False) -> PageScene:
    """The orders of a phase with what came of them, and the units where they ended."""
    _ = catalogue(language).gettext
    scene = Scene.after(verdict)
    ends = _ends(verdict)
    ordered = [order.unit.province for order in scene.orders if not isinstance(order, Waive)]
    layers = _judged_layers(json.dumps(verdict_to_data(verdict)))
    return _scene(verdict.before, scene.position, layers, language) | {
        "title": results_title(verdict.before.phase, language),
        "prompt": _("Tap a unit or an order to see why."),
        "focus": ordered or sorted(verdict.after.units),
        "results": [
            _result(each, verdict.before, ends, language, short) for each in verdict.results
        ],
        "slides": _slides(scene, ends),
    }


def position_title(position: Position, language: str) -> str:
    _ = catalogue(language).gettext
    return _("Final position") if position.winner else phase_name(position.phase, language)


def results_title(phase: Phase, language: str) -> str:
    _ = catalogue(language).gettext
    return _("%(phase)s: results") % {"phase": phase_name(phase, language)}


@lru_cache(maxsize=64)
def _judged_layers(verdict: str) -> dict[str, str]:
    """Every player asks for a turn's results at the same moment, and they are drawn once."""
    return changing_layers(Scene.after(verdict_from_data(json.loads(verdict))))


def _scene(
    before: Position, position: Position, layers: dict[str, str], language: str
) -> PageScene:
    return {
        "phase": str(before.phase),
        "moving": before.phase.stage is Stage.MOVEMENT,
        "title": phase_name(before.phase, language),
        "prompt": "",
        "legal": {},
        "focus": [],
        "layers": dict(layers),
        "contents": {
            province: words
            for province in PROVINCES
            if (words := _contents(position, province, language))
        },
        "standings": [_standing(power, before, position) for power in position.variant.on_board],
        "winner": position.winner,
    }


def _standing(power: Power, before: Position, after: Position) -> Standing:
    centres = len(after.centres_of(power))
    change = centres - len(before.centres_of(power))
    return {
        "power": power,
        "centres": centres,
        "units": len(after.units_of(power)),
        "change": signed(change),
        "plays": power in after.survivors,
    }


def victory_line(position: Position, language: str) -> str:
    """Empty while nobody has won."""
    _ = catalogue(language).gettext
    if position.winner is None:
        return ""
    return _("%(power)s has won the game.") % {"power": power_name(position.winner, language)}


def _prompt(position: Position, first_orders: list[UnitOrder], language: str) -> str:
    _ = catalogue(language).gettext
    if victory := victory_line(position, language):
        return victory
    if not first_orders:
        return _("Tap a province to see what is there.")
    if position.phase.stage is Stage.MOVEMENT:
        return _("Tap a unit to give it an order.")
    if position.phase.stage is Stage.RETREATS:
        return _("Tap a dislodged unit to retreat it.")
    builds = {isinstance(order, Build) for order in first_orders}
    if len(builds) > 1:
        return _("Tap a highlighted province to build or remove a unit.")
    return (
        _("Tap a highlighted centre to build.") if True in builds else _("Tap a unit to remove it.")
    )


def _subject(order: UnitOrder, language: str) -> str:
    _ = catalogue(language).gettext
    unit = order.unit
    if isinstance(order, Build):
        return place_name(unit.province, language)
    pattern = _("Army in %(place)s") if unit.kind is Kind.ARMY else _("Fleet in %(place)s")
    return pattern % {"place": place_name(unit.place, language)}


def _due(position: Position, power: Power, language: str) -> str:
    """In winter, how many units a power gains or loses."""
    if position.phase.stage is not Stage.ADJUSTMENTS:
        return ""
    return f" ({power_name(power, language)} {signed(position.adjustment(power))})"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else ""


def _contents(position: Position, province: Province, language: str) -> str:
    _ = catalogue(language).gettext

    def named(unit: Unit) -> str:
        pattern = _("Army (%(power)s)") if unit.kind is Kind.ARMY else _("Fleet (%(power)s)")
        coast = f", {place_name(unit.place, language)}" if unit.place != province else ""
        return pattern % {"power": power_name(unit.power, language)} + coast

    parts = [named(position.units[province])] if province in position.units else []
    if province in position.dislodged:
        parts.append(_("Dislodged: %(unit)s") % {"unit": named(position.dislodged[province].unit)})
    if owner := position.centres.get(province):
        parts.append(_("Supply centre (%(power)s)") % {"power": power_name(owner, language)})
    elif province in CENTRES:
        parts.append(_("Neutral supply centre"))
    return ". ".join(parts)


def _ends(verdict: Verdict) -> dict[Unit, Unit]:
    """Each unit that changed places, and what it then was."""
    return {
        order.unit: Unit(order.power, order.unit.kind, order.to)
        for result in verdict.results
        if result.succeeded and isinstance(order := result.order, Move | Retreat)
    }


def _slides(scene: Scene, ends: dict[Unit, Unit]) -> list[Slide]:
    geometry, aside = europe(), scene.set_aside
    ways = {
        end: geometry.units[end.place]
        - (geometry.dislodged if unit in aside else geometry.units)[unit.place]
        for unit, end in ends.items()
    }
    if scene.played_from and not scene.played_from.dislodged:
        ways |= {
            unit: geometry.dislodged[unit.place] - geometry.units[unit.place] for unit in aside
        }
    return [
        {"unit": _unit_key(unit), "by": (round(way.real), round(way.imag))}
        for unit, way in sorted(ways.items())
    ]


def _result(
    result: Result, before: Position, ends: dict[Unit, Unit], language: str, short: bool
) -> OrderResult:
    pgettext = catalogue(language).pgettext
    labels = {
        Status.SUCCEEDED: pgettext("result of an order", "succeeded"),
        Status.FAILED: pgettext("result of an order", "failed"),
        Status.VOID: pgettext("result of an order", "void"),
        Status.ILLEGAL: pgettext("result of an order", "illegal"),
    }
    unit = None if isinstance(result.order, Waive) else result.order.unit
    involved = set(result.units)
    if isinstance(result.order, Support | Convoy):
        helped = before.units.get(province_of(result.order.origin))
        involved |= {helped} if helped else set()
    return {
        "power": result.order.power,
        "province": unit.province if unit else None,
        "ended": ends.get(unit, unit).province if unit else None,
        "text": write_order(result.order, language, short),
        "status": result.status,
        "dislodged": result.dislodged is not None,
        "idle": not result.ordered and isinstance(result.order, Hold) and len(result.units) == 1,
        "label": labels[result.status],
        "reason": explain(result, language),
        "provinces": sorted(result.provinces),
        "orders": sorted(each.province for each in involved),
        "units": sorted(_unit_key(ends.get(each, each)) for each in involved),
    }


def _unit_key(unit: Unit) -> str:
    return f"{unit.power} {unit.place}"
