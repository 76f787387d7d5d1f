"""What one power's units can do in a movement phase, and how good each choice looks at a glance."""

from collections.abc import Iterator

from parlour.diplomacy.bot.field import Field
from parlour.diplomacy.bot.stations import (
    ARMIES,
    AROUND,
    CENTRES,
    PROVINCE,
    REACH,
    SEAS,
    SHORES,
    STATION,
    STEPS,
    outlook,
)
from parlour.diplomacy.rules.board import PROVINCES, Kind
from parlour.diplomacy.rules.codes import ANY_COAST, HOLD, Code
from parlour.diplomacy.rules.phase import Season
from parlour.diplomacy.rules.routes import members

_VOYAGES_TO_AN_ARMY = 5


def hold(unit: int) -> Code:
    return HOLD, unit, unit, unit, ANY_COAST


class Options:
    def __init__(self, field: Field, power: int) -> None:
        self._field = field
        self._force = field.forces[power]
        self._fall = field.position.phase.season is Season.FALL
        self.units = list(members(self._force.occupied))
        self.reach = {unit: REACH[field.stations[unit]] for unit in self.units}

        self.rivals = self.threatened = self.endangered = 0
        """Where foreign units stand, where one can go, and where two can."""
        for rival, force in enumerate(field.forces):
            if rival != power:
                self.rivals |= force.occupied
                self.endangered |= force.twice | self.threatened & force.once
                self.threatened |= force.once
        self._targets = CENTRES & ~field.centres[power]
        self._at_risk = field.centres[power] & (self.threatened | self.rivals)

        self.appeal: dict[Code, float] = {}
        self.routes: dict[Code, tuple[int, ...]] = {}
        self.moves = {unit: [*self._steps(unit), *self._voyages(unit)] for unit in self.units}
        for unit in self.units:
            self.appeal[hold(unit)] = self._appeal_of(field.stations[unit])

    def wants_support(self, unit: int, target: int) -> bool:
        """Whether support could matter to a unit that moves to `target`, or stays there."""
        contested = self.endangered if unit == target else self.threatened | self.rivals
        return bool(contested >> target & 1)

    def urgency(self, province: int) -> float:
        """How much there is to win or lose in the province itself."""
        bit = 1 << province
        if bit & (self._targets | self._at_risk & self.rivals):
            return 1.0 if self._fall else 0.6
        if bit & self._at_risk:
            return (0.8 if self._fall else 0.4) + (0.15 if bit & self.endangered else 0)
        return 0.0

    def _steps(self, unit: int) -> Iterator[Code]:
        for station in STEPS[self._field.stations[unit]]:
            move = self._field.move(unit, station)
            self.appeal[move] = self._appeal_of(station)
            yield move

    def _voyages(self, army: int) -> list[Code]:
        """The best convoys by the power's own fleets, each by a shortest chain."""
        if not ARMIES >> self._field.stations[army] & 1:
            return []
        fleets, passed = self._force.occupied & SEAS, self.reach[army] | 1 << army
        voyages = []
        chains: list[tuple[int, ...]] = [(army,)]
        for chain in chains:
            for fleet in members(AROUND[chain[-1]] & fleets):
                fleets ^= 1 << fleet
                chains.append((*chain, fleet))
                for shore in members(AROUND[fleet] & SHORES & ~passed):
                    station = STATION[Kind.ARMY, PROVINCES[shore]]
                    move = self._field.move(army, station)
                    self.routes[move] = (*chain[1:], fleet)
                    self.appeal[move] = self._appeal_of(station) - 0.25 * len(chain)
                    voyages.append(move)
                passed |= AROUND[fleet]
        return sorted(voyages, key=self.appeal.__getitem__, reverse=True)[:_VOYAGES_TO_AN_ARMY]

    def _appeal_of(self, station: int) -> float:
        province = PROVINCE[station]
        bit = 1 << province
        distance, pull = outlook(station, (self._targets | self._at_risk) & ~bit)
        hopeless_alone = bit & self.rivals & ~self._force.twice
        prize = self.urgency(province) * (0.6 if hopeless_alone else 1)
        return prize + 0.15 * pull - 0.2 * distance
