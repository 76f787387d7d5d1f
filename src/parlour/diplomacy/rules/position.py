"""Everything that the judge needs to know between two phases."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from parlour.diplomacy.rules.board import (
    CENTRES_TO_WIN,
    HOME_CENTRES,
    Kind,
    Place,
    Power,
    Province,
)
from parlour.diplomacy.rules.phase import FIRST_YEAR, Phase, Season, Stage
from parlour.diplomacy.rules.unit import Unit


@dataclass(frozen=True, slots=True)
class DislodgedUnit:
    unit: Unit
    retreats: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """The board as `phase` begins. Dislodged units stand beside it, and only in retreats."""

    phase: Phase
    units: Mapping[Province, Unit]
    centres: Mapping[Province, Power] = field(default_factory=dict)
    dislodged: Mapping[Province, DislodgedUnit] = field(default_factory=dict)

    def units_of(self, power: Power) -> list[Unit]:
        return sorted(unit for unit in self.units.values() if unit.power is power)

    def centres_of(self, power: Power) -> list[Province]:
        return sorted(centre for centre, owner in self.centres.items() if owner is power)

    def surplus(self, power: Power) -> int:
        """Centres less units: so many builds in winter, or so many removals if negative."""
        return len(self.centres_of(power)) - len(self.units_of(power))

    def build_sites(self, power: Power) -> list[Province]:
        """The home centres that a power still owns, and that are empty."""
        return [
            home
            for home in HOME_CENTRES[power]
            if self.centres.get(home) is power and home not in self.units
        ]

    def adjustment(self, power: Power) -> int:
        """The builds for which a power has room, or the removals that it owes if negative."""
        return min(self.surplus(power), len(self.build_sites(power)))

    @property
    def winner(self) -> Power | None:
        owners = list(self.centres.values())
        return next((power for power in Power if owners.count(power) >= CENTRES_TO_WIN), None)


_FIRST_FLEETS = {
    place[:3]: place for place in ("ANK", "BRE", "EDI", "KIE", "LON", "NAP", "SEV", "STP/SC", "TRI")
}

START = Position(
    Phase(Season.SPRING, FIRST_YEAR, Stage.MOVEMENT),
    units={
        home: Unit(power, Kind.FLEET, _FIRST_FLEETS[home])
        if home in _FIRST_FLEETS
        else Unit(power, Kind.ARMY, home)
        for power, homes in HOME_CENTRES.items()
        for home in homes
    },
    centres={home: power for power, homes in HOME_CENTRES.items() for home in homes},
)
