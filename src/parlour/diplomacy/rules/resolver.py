"""Decides a movement phase, on small integers. A unit is known by its province's number.

The decisions are those of the DATC (paths, supports, strengths, moves), taken in an order in
which none has to be guessed:

1. Convoys. A fleet at sea can be attacked only by fleets, so whether it is dislodged hangs on
   supports alone, and those hang only on which convoyed armies arrive to cut them.
2. Attacks on units that stay where they are. A supporter dislodged here gives no support.
3. All other moves. Each hangs at most on whether the unit in its way leaves.
"""

from collections.abc import Iterable, Sequence

from parlour.diplomacy.rules.codes import (
    ANY_COAST,
    CONVOY,
    MOVE,
    MOVE_BY_CONVOY,
    NOBODY,
    SUPPORT,
    Code,
)
from parlour.diplomacy.rules.routes import links, members


class Resolution:
    """What comes of legal orders, at most one to a unit. A unit with no order holds.

    `Resolution(encode_owners(position), map(encode, orders))` has its answer in `moved` and
    `dislodged`. The other attributes record each decision, and outcomes are read from them.
    """

    __slots__ = (
        "aims",
        "attackers",
        "backed",
        "backers",
        "convoyed",
        "cut",
        "dislodged",
        "entrants",
        "moved",
        "moves",
        "owners",
        "paradox",
        "stranded",
        "strength",
    )

    def __init__(self, owners: Sequence[int], codes: Iterable[Code]) -> None:
        self.owners = owners
        self.moves: dict[int, int] = {}  # unit: where it was sent
        self.convoyed: dict[int, int] = {}  # army that goes by sea: the mask of its fleets
        self.stranded: set[int] = set()  # armies whose convoy failed
        self.paradox: set[int] = set()  # those of them that Szykman's rule stopped
        self.attackers: dict[int, list[int]] = {}  # province: the units that reach its border
        self.backed: dict[int, int] = {}  # supporter: the unit whose order it matches
        self.backers: dict[int, list[int]] = {}  # unit: those supporters, cut or not
        self.aims: dict[int, int] = {}  # supporter: the province into which it supports
        self.cut: set[int] = set()
        self.strength = [1] * len(owners)  # of each unit, with its uncut supports
        self.entrants: dict[int, int] = {}  # attacked province: who enters it, or NOBODY
        self.moved: dict[int, int] = {}  # unit: where it arrived
        self.dislodged: dict[int, int] = {}  # unit: its attacker

        self._match(codes)
        self._cut_supports()
        if self.convoyed:
            self._decide_convoys()
        self._decide_moves()

    def opponent(self, unit: int) -> int:
        """The unit that this one meets head to head, or NOBODY."""
        target = self.moves.get(unit, NOBODY)
        if self.moves.get(target) != unit or unit in self.convoyed or target in self.convoyed:
            return NOBODY
        return target

    def cuts(self, attacker: int, supporter: int) -> bool:
        """An attack cuts support, unless it is a compatriot's or the support is against it."""
        return self.owners[attacker] != self.owners[supporter] and attacker != self.aims[supporter]

    def _match(self, codes: Iterable[Code]) -> None:
        moves, convoyed = self.moves, self.convoyed
        coasts, supports, convoys = {}, [], []
        for code in codes:
            verb, unit, _, target, coast = code
            if verb == MOVE:
                moves[unit] = target
                coasts[unit] = coast
            elif verb == SUPPORT:
                supports.append(code)
            elif verb == CONVOY:
                convoys.append(code)
            elif verb == MOVE_BY_CONVOY:
                moves[unit] = target
                convoyed[unit] = 0
        if convoys:
            self._match_convoys(convoys)
        for _, supporter, unit, target, coast in supports:
            if moves.get(unit, unit) == target and (
                coast == ANY_COAST or unit == target or coast == coasts[unit]
            ):
                self.backed[supporter] = unit
                self.aims[supporter] = target
                self.backers.setdefault(unit, []).append(supporter)
                self.strength[unit] += 1

    def _match_convoys(self, convoys: list[Code]) -> None:
        matched = [(fleet, army) for _, fleet, army, to, _ in convoys if self.moves.get(army) == to]
        # An army that could march goes by sea only if it says so, or a fleet of its own does.
        for fleet, army in matched:
            if self.owners[fleet] == self.owners[army]:
                self.convoyed[army] = 0
        for fleet, army in matched:
            if army in self.convoyed:
                self.convoyed[army] |= 1 << fleet

    def _cut_supports(self) -> None:
        attackers, convoyed, aims = self.attackers, self.convoyed, self.aims
        for unit, target in self.moves.items():
            if unit not in convoyed:
                attackers.setdefault(target, []).append(unit)
                if target in aims and self.cuts(unit, target):
                    self._cut(target)

    def _cut(self, supporter: int) -> None:
        if supporter not in self.cut:
            self.cut.add(supporter)
            self.strength[self.backed[supporter]] -= 1

    def _decide_convoys(self) -> None:
        """An army can cut one support, and so sway one convoy. Convoys that stay undecided
        therefore form circles with no outcome or two, and fail by Szykman's rule."""
        undecided = set(self.convoyed)
        while undecided:
            waiting = len(undecided)
            for army in tuple(undecided):
                arrives = self._arrives(army, undecided)
                if arrives is not None:
                    undecided.remove(army)
                    self._land(army) if arrives else self.stranded.add(army)
            if len(undecided) == waiting:
                self.paradox = undecided
                self.stranded |= undecided
                return

    def _arrives(self, army: int, undecided: set[int]) -> bool | None:
        """Whether a convoy gets through, or None while that hangs on another's arrival."""
        in_doubt = {
            supporter
            for other in undecided
            if (supporter := self.moves[other]) in self.aims
            and self.convoyed[army] >> self.aims[supporter] & 1
            and supporter not in self.cut
            and self.cuts(other, supporter)
        }
        if len(in_doubt) > 1:
            return None
        arrives = self._has_route(army)
        if not in_doubt:
            return arrives
        supporter = in_doubt.pop()
        self._cut(supporter)
        arrives_if_cut = self._has_route(army)
        self.cut.remove(supporter)
        self.strength[self.backed[supporter]] += 1
        return arrives if arrives == arrives_if_cut else None

    def _has_route(self, army: int) -> bool:
        fleets = self.convoyed[army]
        for fleet in members(fleets):
            if fleet in self.attackers and self._entrant(fleet, vacant=False) != NOBODY:
                fleets ^= 1 << fleet
        return links(army, self.moves[army], fleets)

    def _land(self, army: int) -> None:
        target = self.moves[army]
        self.attackers.setdefault(target, []).append(army)
        if target in self.aims and self.cuts(army, target):
            self._cut(target)

    def _decide_moves(self) -> None:
        owners, moves, entrants = self.owners, self.moves, self.entrants
        later = []
        for province, contenders in self.attackers.items():
            if province in moves:
                later.append(province)
            elif owners[province] == NOBODY:
                lone = len(contenders) == 1
                entrants[province] = contenders[0] if lone else self._entrant(province, True)
            else:
                entrants[province] = entrant = self._entrant(province, vacant=False)
                if entrant != NOBODY and province in self.aims:
                    self._cut(province)
        for province in later:
            entrants[province] = self._entrant(province, self._leaves(province))
        self.moved = moved = {unit: to for to, unit in entrants.items() if unit != NOBODY}
        for unit, province in moved.items():
            if owners[province] != NOBODY and province not in moved:
                self.dislodged[province] = unit

    def _leaves(self, first: int) -> bool:
        """Follow a file of units, each waiting for the next to leave, to the one that decides."""
        unit = first
        while unit not in self.stranded:
            target = self.moves[unit]
            if target in self.entrants:
                return self.entrants[target] == unit
            if self._entrant(target, vacant=False) == unit:
                return True
            if self.opponent(unit) != NOBODY or self._entrant(target, vacant=True) != unit:
                return False
            if target == first:
                return True  # a ring that nothing breaks: all of it moves
            unit = target
        return False

    def _entrant(self, province: int, vacant: bool) -> int:
        """Who enters a province, given whether it is or falls vacant."""
        owners, strength = self.owners, self.strength
        opponent = self.opponent(province) if province in self.moves else NOBODY
        leader, best, second = NOBODY, 0, 0
        for unit in self.attackers[province]:
            if vacant and unit == opponent:
                continue  # beaten head to head, it has no effect on where its attacker came from
            if strength[unit] > best:
                leader, best, second = unit, strength[unit], best
            elif strength[unit] > second:
                second = strength[unit]
        if best == second:
            return NOBODY
        if vacant:
            return leader
        # No power dislodges a unit of its own, or helps to.
        defender = owners[province]
        if best == 1 or owners[leader] == defender:
            return NOBODY
        for supporter in self.backers[leader]:
            if owners[supporter] == defender and supporter not in self.cut:
                best -= 1
        defence = strength[province] if leader == opponent or province not in self.moves else 1
        return leader if best > defence and best > second else NOBODY
