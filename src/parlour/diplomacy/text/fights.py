"""Sentences about a fight for a province: who met whom, at what odds, and with whose help."""

from collections.abc import Iterator

from parlour.diplomacy.rules.board import Place, province_of
from parlour.diplomacy.rules.outcomes import (
    Blocked,
    Bounced,
    Dislodgement,
    Force,
    Held,
    Loss,
    Moved,
    Repelled,
    Stance,
)
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.text.voice import Voice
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
LOST = {
    Loss.CUT: gettext_noop("%(unit)s’s support was cut by %(by)s."),
    Loss.DISLODGED: gettext_noop("%(unit)s was dislodged by %(by)s."),
    Loss.VOID: gettext_noop("%(unit)s’s support did not match the order of %(helped)s."),
    Loss.AGAINST_OWN: gettext_noop(
        "%(unit)s’s support does not count against %(by)s, a unit of its own power."
    ),
}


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
            yield voice.gettext(LOST[lost.loss], unit=lost.unit, by=lost.by, helped=force.unit)


def explain_move(
    voice: Voice, unit: Unit, to: Place, outcome: Moved | Bounced | Repelled | Blocked
) -> Iterator[str]:
    if isinstance(outcome, Moved):
        yield from _moved(voice, to, outcome)
        return
    to = province_of(to)
    if isinstance(outcome, Blocked):
        yield voice.gettext(_BLOCKED[outcome.stance], unit=unit, place=to)
    elif isinstance(outcome, Repelled):
        odds = _odds(voice, outcome.force, outcome.defender)
        yield voice.gettext(_REPELLED[outcome.stance], unit=unit, place=to, odds=odds)
        yield from _help(voice, outcome.force, outcome.defender)
    else:
        yield _bounced(voice, to, outcome)
        yield from _help(voice, outcome.force, *outcome.rivals)


def _bounced(voice: Voice, to: Place, bounced: Bounced) -> str:
    force, rivals = bounced.force, bounced.rivals
    facts = {
        "unit": force.unit,
        "place": to,
        "rivals": [rival.unit for rival in rivals],
        "odds": _odds(voice, force, *rivals),
    }
    if all(rival.strength == force.strength for rival in rivals):
        return voice.npgettext(
            "standoff",
            "%(unit)s could not enter %(place)s: %(rivals)s moved there too, %(odds)s.",
            "%(unit)s could not enter %(place)s: %(rivals)s moved there too, %(odds)s.",
            len(rivals),
            **facts,
        )
    return voice.gettext(
        "%(unit)s could not enter %(place)s: it was outmatched by %(rivals)s, %(odds)s.",
        **facts | {"rivals": [rival.unit for rival in rivals if rival.strength > force.strength]},
    )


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


def explain_hold(voice: Voice, held: Held) -> Iterator[str]:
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


def explain_dislodgement(voice: Voice, dislodged: Dislodgement) -> Iterator[str]:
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
