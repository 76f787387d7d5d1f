"""Why an order came out as it did, in sentences made from the judge's own facts."""

from collections.abc import Iterator

from parlour.diplomacy.rules.board import Place
from parlour.diplomacy.rules.orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Retreat,
    Support,
    UnitOrder,
    Waive,
)
from parlour.diplomacy.rules.outcomes import (
    Blocked,
    Bounced,
    Collided,
    Cut,
    Dislodgement,
    Fault,
    Force,
    Forfeited,
    Held,
    Illegal,
    Loss,
    Moved,
    Outcome,
    Overrun,
    Paradox,
    Repelled,
    Stance,
    Stranded,
    Void,
    Withheld,
)
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.rules.verdict import Result
from parlour.diplomacy.text.faults import explain_illegal
from parlour.diplomacy.text.voice import Voice, voice_of
from parlour.languages import gettext_noop

_REPELLED = {
    Stance.HOLDING: gettext_noop(
        "%(unit)s could not enter %(place)s: the unit there held, %(odds)s."
    ),
    Stance.HEAD_TO_HEAD: gettext_noop(
        "%(unit)s could not enter %(place)s: the two units met head to head, %(odds)s."
    ),
    Stance.FAILED_TO_LEAVE: gettext_noop(
        "%(unit)s could not enter %(place)s: the unit there failed to leave, %(odds)s."
    ),
}
_BLOCKED = {
    Stance.HOLDING: gettext_noop(
        "%(unit)s could not enter %(place)s: a unit of its own power stayed there."
    ),
    Stance.HEAD_TO_HEAD: gettext_noop(
        "%(unit)s could not enter %(place)s: two units cannot trade places without a convoy."
    ),
    Stance.FAILED_TO_LEAVE: gettext_noop(
        "%(unit)s could not enter %(place)s: a unit of its own power failed to leave it."
    ),
}
_LOST = {
    Loss.CUT: gettext_noop("%(unit)s’s support was cut by %(by)s."),
    Loss.DISLODGED: gettext_noop("%(unit)s was dislodged by %(by)s."),
    Loss.VOID: gettext_noop("%(unit)s’s support did not match the order of %(helped)s."),
    Loss.AGAINST_OWN: gettext_noop(
        "%(unit)s’s support does not count against %(by)s, a unit of its own power."
    ),
}


def explain(result: Result, language: str) -> str:
    """What became of an order and of its unit, and why."""
    voice, order, outcome = voice_of(language), result.order, result.outcome
    if isinstance(outcome, Illegal):
        sentences = [explain_illegal(order, outcome, language)]
        if isinstance(order, Retreat) and outcome.fault not in _NOT_ITS_UNIT:
            sentences.append(voice.gettext("A unit with no valid retreat is disbanded."))
    elif isinstance(order, Waive):
        sentences = [voice.gettext("%(power)s left a build unused.", power=order.power)]
    else:
        sentences = list(_outcome(voice, order, outcome))
    if not result.ordered and isinstance(order, Hold):
        sentences.insert(0, voice.gettext("No order was given."))
    if result.dislodged:
        sentences += _dislodgement(voice, result.dislodged)
    return " ".join(dict.fromkeys(sentences))


_NOT_ITS_UNIT = (Fault.WRONG_PHASE, Fault.NO_UNIT, Fault.FOREIGN_UNIT, Fault.NOT_DISLODGED)


def _outcome(voice: Voice, order: UnitOrder, outcome: Outcome) -> Iterator[str]:
    match order, outcome:
        case _, Overrun():
            return
        case _, Void():
            yield _void(voice, order, outcome.instead)
        case Move() | Convoy(), Stranded() | Paradox():
            yield from _failed_convoy(voice, order, outcome)
        case Move(), Moved() | Bounced() | Repelled() | Blocked():
            yield from _move(voice, order.unit, order.to, outcome)
        case _, Held():
            yield from _held(voice, outcome)
        case _, Cut():
            yield voice.gettext(_LOST[Loss.CUT], unit=order.unit, by=outcome.by)
        case _, Withheld():
            yield voice.gettext(_LOST[Loss.AGAINST_OWN], unit=order.unit, by=outcome.own)
        case _:
            yield _plain(voice, order, outcome)


def _plain(voice: Voice, order: UnitOrder, outcome: Outcome) -> str:
    _, unit = voice.gettext, order.unit
    match order, outcome:
        case Retreat(), Collided():
            return _(
                "%(units)s retreated to %(place)s at the same time, and so were disbanded.",
                units=(unit, *outcome.others),
                place=order.to,
            )
        case Retreat(), _:
            return _("%(unit)s retreated to %(place)s.", unit=unit, place=order.to)
        case Disband(), Forfeited(in_winter=True):
            return _(
                "Too few removals were ordered, so the rules chose %(unit)s: "
                "the farthest from its power’s centres goes first.",
                unit=unit,
            )
        case Disband(), Forfeited():
            return _("%(unit)s had no order to retreat, and was disbanded.", unit=unit)
        case Disband(), _:
            return _("%(unit)s was disbanded.", unit=unit)
        case Build(), _:
            return _("%(power)s built a unit in %(place)s.", power=unit.power, place=unit.place)
        case Convoy(), _:
            return _("%(unit)s kept the convoy to %(place)s open.", unit=unit, place=order.to)
    return _("%(unit)s gave its support.", unit=unit)


def _odds(voice: Voice, ours: Force, *theirs: Force) -> str:
    strongest = max((force.strength for force in theirs), default=0)
    return voice.gettext("%(ours)s against %(theirs)s", ours=ours.strength, theirs=strongest)


def _help(voice: Voice, *forces: Force) -> Iterator[str]:
    """Where each strength came from, and what it lacked."""
    for force in forces:
        if force.supports:
            yield voice.gettext(
                "%(unit)s had support from %(by)s.", unit=force.unit, by=force.supports
            )
        for lost in force.lost:
            yield voice.gettext(_LOST[lost.loss], unit=lost.unit, by=lost.by, helped=force.unit)


def _move(
    voice: Voice, unit: Unit, to: Place, outcome: Moved | Bounced | Repelled | Blocked
) -> Iterator[str]:
    if isinstance(outcome, Moved):
        yield from _moved(voice, to, outcome)
    elif isinstance(outcome, Blocked):
        yield voice.gettext(_BLOCKED[outcome.stance], unit=unit, place=to)
    elif isinstance(outcome, Repelled):
        odds = _odds(voice, outcome.force, outcome.defender)
        yield voice.gettext(_REPELLED[outcome.stance], unit=unit, place=to, odds=odds)
        yield from _help(voice, outcome.force, outcome.defender)
    else:
        yield voice.ngettext(
            "%(unit)s could not enter %(place)s: %(rivals)s moved there too, %(odds)s.",
            "%(unit)s could not enter %(place)s: %(rivals)s moved there too, %(odds)s.",
            len(outcome.rivals),
            unit=unit,
            place=to,
            rivals=[rival.unit for rival in outcome.rivals],
            odds=_odds(voice, outcome.force, *outcome.rivals),
        )
        yield from _help(voice, outcome.force, *outcome.rivals)


def _moved(voice: Voice, to: Place, moved: Moved) -> Iterator[str]:
    _ = voice.gettext
    beaten = [moved.defender] if moved.defender else moved.rivals
    facts = {"unit": moved.force.unit, "place": to, "odds": _odds(voice, moved.force, *beaten)}
    if moved.defender:
        yield _("%(unit)s took %(place)s and dislodged the unit there, %(odds)s.", **facts)
    elif moved.rivals:
        rivals = [rival.unit for rival in moved.rivals]
        yield _("%(unit)s beat %(rivals)s to %(place)s, %(odds)s.", rivals=rivals, **facts)
    else:
        yield _("%(unit)s moved to %(place)s.", **facts)
    if moved.fleets:
        yield _("It was convoyed by %(fleets)s.", fleets=moved.fleets)
    if beaten:
        yield from _help(voice, moved.force, *beaten)


def _held(voice: Voice, held: Held) -> Iterator[str]:
    unit = held.force.unit
    enemies = [force for force in held.attackers if force.unit.power is not unit.power]
    if not enemies:
        yield voice.gettext("%(unit)s held.", unit=unit)
        return
    facts = {"unit": unit, "attackers": [enemy.unit for enemy in enemies]}
    if all(enemy.strength <= held.force.strength for enemy in enemies):
        odds = _odds(voice, held.force, *enemies)
        yield voice.gettext("%(unit)s held off %(attackers)s, %(odds)s.", odds=odds, **facts)
    else:
        yield voice.gettext(
            "%(unit)s held: the moves of %(attackers)s cancelled each other out.",
            unit=unit,
            attackers=[force.unit for force in held.attackers],
        )
    yield from _help(voice, held.force, *enemies)


def _void(voice: Voice, order: UnitOrder, instead: UnitOrder) -> str:
    _ = voice.gettext
    if not isinstance(instead, Move):
        return _("This order came to nothing: %(unit)s made no move.", unit=instead.unit)
    facts = {"unit": instead.unit, "place": instead.to}
    if isinstance(order, Support) and order.to is None:
        return _(
            "%(unit)s was ordered to %(place)s, and a unit that moves gets no support to hold.",
            **facts,
        )
    if isinstance(order, Convoy) and order.to == instead.to:
        return _("%(unit)s did not ask for a convoy, and took the land route.", **facts)
    return _("This order came to nothing: %(unit)s was ordered to %(place)s instead.", **facts)


def _failed_convoy(
    voice: Voice, order: Move | Convoy, outcome: Stranded | Paradox
) -> Iterator[str]:
    _ = voice.gettext
    if isinstance(outcome, Paradox):
        yield _(
            "The convoy to %(place)s was caught in a paradox: its fate hung on the very support "
            "that the army would cut. In that case the army stays, and cuts nothing.",
            place=order.to,
        )
    elif not outcome.fleets:
        yield _("No fleet was ordered to convoy the army to %(place)s.", place=order.to)
    elif not outcome.lost:
        yield _(
            "The convoy to %(place)s had a gap: only %(fleets)s took part.",
            place=order.to,
            fleets=outcome.fleets,
        )
    else:
        yield _("The convoy to %(place)s was broken.", place=order.to)
        yield from (_(_LOST[lost.loss], unit=lost.unit, by=lost.by) for lost in outcome.lost)


def _dislodgement(voice: Voice, dislodged: Dislodgement) -> Iterator[str]:
    attack, unit = dislodged.attack, dislodged.defence.unit
    yield voice.gettext(
        "%(unit)s was dislodged by %(by)s, %(odds)s.",
        unit=unit,
        by=attack.unit,
        odds=_odds(voice, attack, dislodged.defence),
    )
    yield from _help(voice, attack, dislodged.defence)
    if not dislodged.retreats:
        yield voice.gettext("With nowhere to retreat, %(unit)s was disbanded.", unit=unit)
