"""Input that cannot be used at all, said in one line in any language."""

from typing import Self

from parlour.diplomacy.rules.setup import Flaw, ImpossiblePosition
from parlour.diplomacy.text.names import place_name
from parlour.languages import DEFAULT_LANGUAGE, catalogue, gettext_noop

_FLAWS = {
    Flaw.ARMY_AT_SEA: gettext_noop("%(place)s: an army cannot stand at sea."),
    Flaw.ARMY_ON_COAST: gettext_noop("%(place)s: only a fleet stands on a named coast."),
    Flaw.FLEET_INLAND: gettext_noop("%(place)s: a fleet cannot stand inland."),
    Flaw.COAST_NEEDED: gettext_noop("%(place)s: say on which coast the fleet stands."),
    Flaw.TWO_UNITS: gettext_noop("%(place)s: two units cannot share a province."),
    Flaw.NOT_A_CENTRE: gettext_noop("%(place)s: this is not a supply centre."),
    Flaw.TWO_OWNERS: gettext_noop("%(place)s: a supply centre cannot have two owners."),
    Flaw.DISLODGED_OUT_OF_PHASE: gettext_noop(
        "%(place)s: a unit can be dislodged only in a retreat phase."
    ),
    Flaw.IMPOSSIBLE_RETREAT: gettext_noop(
        "%(place)s: a retreat must be to an empty province next to the unit."
    ),
}
_LONGEST_QUOTE = 60


class BadInput(ValueError):
    """A sheet, position or game file that was refused. A `place` or `cause` is translated too."""

    def __init__(self, template: str, **facts: object) -> None:
        super().__init__(template)
        self.template = template
        self.facts = facts

    @classmethod
    def impossible(cls, error: ImpossiblePosition) -> Self:
        return cls(_FLAWS[error.flaw], place=error.place)

    def message(self, language: str) -> str:
        facts = dict(self.facts)
        if "place" in facts:
            facts["place"] = place_name(str(facts["place"]), language)
        if isinstance(cause := facts.get("cause"), BadInput):
            facts["cause"] = cause.message(language)
        return catalogue(language).gettext(self.template) % facts

    def __str__(self) -> str:
        return self.message(DEFAULT_LANGUAGE)


def excerpt(text: object) -> str:
    """Enough of what a user wrote to recognise it, and nothing that a terminal would obey."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[:200])
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"
