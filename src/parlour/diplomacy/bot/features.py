"""What a player would count on a board, to tell how one power stands."""

from collections.abc import Sequence
from functools import lru_cache

from parlour.diplomacy.bot.force import Force, centres_in, force_at
from parlour.diplomacy.bot.stations import (
    ARMIES,
    CENTRES,
    HOMES,
    NEAR_HOME,
    PROVINCE,
    REACH,
    SEAS,
    outlook,
    stations_in,
    union,
    widened,
)
from parlour.diplomacy.rules.phase import Season
from parlour.diplomacy.rules.position import Position

_AFIELD = ~stations_in(CENTRES)


class Survey:
    """Measures, for one power, the boards that can follow a position."""

    def __init__(self, position: Position, power: int) -> None:
        self.power = power
        self.fall = position.phase.season is not Season.SPRING
        self.centres = centres_in(position)
        self.rivals = [rival for rival in range(len(self.centres)) if rival != power]
        self._neutral = CENTRES & ~union(self.centres)
        size = self.centres[power].bit_count()
        self._weak = union(each for each in self.centres if each.bit_count() < size - 1)

    def holdings(self, forces: Sequence[Force]) -> list[int]:
        """The centres that each power would own if the year ended now."""
        empty = ~union([force.occupied for force in forces])
        return [
            centres & empty | force.occupied & CENTRES
            for centres, force in zip(self.centres, forces, strict=True)
        ]

    def features(
        self, deployments: Sequence[int], forces: Sequence[Force], holdings: Sequence[int]
    ) -> dict[str, float]:
        """A target is a centre that the power does not hold. An open centre has no unit in it."""
        theirs = threat = threat2 = threat3 = approach = raids = defended = defended2 = 0
        for rival in self.rivals:
            occupied, once, twice, thrice, soon, _ = forces[rival]
            theirs |= occupied
            threat |= once
            threat2 |= twice
            threat3 |= thrice
            approach |= soon
            raids |= force_at(deployments[rival] & _AFIELD).once
            defended |= occupied & once
            defended2 |= occupied & twice

        power, count = self.power, int.bit_count
        mine, once, twice, thrice, soon, _ = forces[power]
        empty, held = ~(mine | theirs), holdings[power]
        owned = held if self.fall else self.centres[power]
        homes, targets, open_centres = HOMES[power], CENTRES & ~held, held & empty
        centres, units = count(held), count(mine)
        sites = homes & owned & (empty if self.fall else ~theirs)
        free = targets & once & empty & ~threat
        beaten = theirs & (twice & ~defended | thrice & ~defended2)
        won = empty & (twice & ~threat2 | thrice & ~threat3)
        # A unit that must stay, to keep a centre or to gain it, is no threat to another.
        spare = force_at(deployments[power] & ~stations_in(mine & held & (threat | ~owned)))
        return {
            "alive": centres > 0,
            "centres": centres,
            "centres_squared": centres * centres / 20,
            "homes": count(homes & held),
            "centres_near_home": count(held & NEAR_HOME[power]),
            "centres_entered": count(held & ~owned),
            "centres_invaded": count(owned & theirs),
            "units": units,
            "builds": min(centres - units, count(sites)) if centres > units else 0,
            "removals": units - centres if units > centres else 0,
            "open_centres_unguarded": count(open_centres & threat & ~once),
            "open_centres_guarded": count(open_centres & threat & once),
            "open_centres_raidable": count(open_centres & raids),
            "open_centres_approached": count(open_centres & approach & ~threat & ~once),
            "garrisons_in_contact": count(held & mine & threat),
            "centres_under_pressure": count(held & threat2),
            "homes_in_contact": count(homes & held & threat),
            "raiders": count(theirs & widened(held)),
            "rivals_near_home": count(theirs & NEAR_HOME[power]),
            "targets_free": count(free),
            "free_captures": free and min(count(free), count(widened(free) & spare.occupied)),
            "targets_guarded": count(targets & once & empty & threat),
            "targets_garrisoned": count(targets & once & theirs),
            "targets_outnumbered": count(targets & (beaten | won)),
            "targets_under_pressure": count(targets & twice),
            "targets_for_spare_units": count(targets & spare.once & empty),
            "spare_units_at_front": count(spare.occupied & widened(targets)),
            "targets_in_two": count(targets & soon),
            "weak_targets_in_two": count(targets & soon & self._weak),
            "neutrals_in_two": min(count(targets & soon & self._neutral & empty), units + 1),
            "land_in_reach": count((once | mine) & ~SEAS),
            "seas_in_reach": count((once | mine) & SEAS),
            "seas_occupied": count(mine & SEAS),
            "units_backed": count(mine & once & threat),
            "units_outnumbered": count(mine & (threat2 & ~once | threat3 & ~twice)),
            "rivals_outnumbered": count(beaten),
            # A centre just taken still counts here, or taking it would seem a step backward.
            **_march(deployments[power], CENTRES & ~self.centres[power]),
        }


_outlook = lru_cache(maxsize=20_000)(outlook)


@lru_cache(maxsize=5_000)
def _march(deployment: int, targets: int) -> dict[str, float]:
    """The features that hang only on a power's own units, and on the centres left to take."""
    stations = force_at(deployment).stations
    ferries = [station for station in stations if SEAS >> PROVINCE[station] & 1]
    army_distance = fleet_distance = army_pull = fleet_pull = 0.0
    for station in stations:
        distance, pull = _outlook(station, targets)
        if ARMIES >> station & 1:
            province = 1 << PROVINCE[station]
            for ferry in ferries:
                if REACH[ferry] & province:
                    distance = min(distance, _outlook(ferry, targets & ~province)[0] + 0.5)
            army_distance += distance
            army_pull += pull
        else:
            fleet_distance += distance
            fleet_pull += pull
    armies = (deployment & ARMIES).bit_count()
    return {
        "army_distance": army_distance,
        "fleet_distance": fleet_distance,
        "army_pull": army_pull,
        "fleet_pull": fleet_pull,
        "mix": armies * (len(stations) - armies) / max(len(stations), 1),
    }
