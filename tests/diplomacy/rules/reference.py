"""A slow judge of movement, written straight from the DATC's definitions, to check the real one.

It tries every combination of "succeeds" and "fails" and keeps those that agree with the rules.
It shares no code with the resolver, and takes legal orders only.
"""

from functools import cache
from itertools import product

from parlour.diplomacy.rules.board import NEIGHBOURS, REACH
from parlour.diplomacy.rules.orders import Convoy, Move, Support


class Reference:
    def __init__(self, position, orders):
        self.units = position.units
        self.orders = {order.unit.province: order for order in orders}
        self.moves = {at: o.to[:3] for at, o in self.orders.items() if isinstance(o, Move)}
        self.by_sea = {at for at in self.moves if self.goes_by_sea(at)}
        self.paradox = set()

    def power(self, at):
        return self.units[at].power

    def fleets(self, army):
        return {
            at
            for at, order in self.orders.items()
            if isinstance(order, Convoy) and (order.origin, order.to) == (army, self.moves[army])
        }

    def goes_by_sea(self, at):
        unit = self.units[at]
        return (
            self.orders[at].via_convoy
            or self.moves[at] not in REACH[unit.kind][unit.place]
            or any(self.power(fleet) == unit.power for fleet in self.fleets(at))
        )

    def attackers(self, province):
        return [at for at, to in self.moves.items() if to == province]

    def head_to_head(self, at):
        to = self.moves[at]
        return self.moves.get(to) == at and not {at, to} & self.by_sea

    def matches(self, support, at):
        if support.origin[:3] != at:
            return False
        if at not in self.moves:
            return support.to is None
        return support.to in (self.moves[at], self.orders[at].to)

    # Each definition below asks `moved` and `path` about the decisions that it rests on.

    def dislodged(self, at, moved):
        return not (at in self.moves and moved(at)) and any(map(moved, self.attackers(at)))

    def has_path(self, army, moved):
        afloat = {fleet for fleet in self.fleets(army) if not self.dislodged(fleet, moved)}
        reached = afloat & NEIGHBOURS[army]
        for _ in afloat:
            reached |= {fleet for fleet in afloat if NEIGHBOURS[fleet] & reached}
        return bool(reached & NEIGHBOURS[self.moves[army]])

    def supporters(self, at, moved, path):
        for supporter, order in self.orders.items():
            if isinstance(order, Support) and self.matches(order, at):
                aim = (order.to or order.origin)[:3]
                cut = any(
                    attacker != aim and self.power(attacker) != order.power and path(attacker)
                    for attacker in self.attackers(supporter)
                )
                # Any other attacker that could dislodge it has just been seen to cut it.
                if not cut and not (self.moves.get(aim) == supporter and moved(aim)):
                    yield supporter

    def succeeds(self, at, moved, path):
        if not path(at):
            return False
        to = self.moves[at]

        def strength(unit):
            return 1 + len(list(self.supporters(unit, moved, path)))

        if to not in self.units or (to in self.moves and not self.head_to_head(at) and moved(to)):
            attack, resistance = strength(at), 0
        elif self.power(to) == self.power(at):
            return False
        else:
            supporters = self.supporters(at, moved, path)
            attack = 1 + sum(self.power(each) != self.power(to) for each in supporters)
            resistance = strength(to) if self.head_to_head(at) or to not in self.moves else 1
        prevents = [
            strength(rival)
            for rival in self.attackers(to)
            if rival != at and path(rival) and not (self.head_to_head(rival) and moved(to))
        ]
        return attack > max([resistance, *prevents])

    def path_given(self, army, paths):
        """Whether the army has a path, if the convoyed armies' paths are taken to be these."""

        def path(at):
            return paths.get(at, True)

        @cache
        def moved(at):
            return self.succeeds(at, moved, path)

        return self.has_path(army, moved)

    def settle_paths(self):
        """Szykman's rule: the convoys of a circle with no solution, or several, all fail."""
        settled = {}
        while open_ := sorted(self.by_sea - settled.keys()):
            answers = {
                guess: {
                    army: self.path_given(army, settled | dict(zip(open_, guess, strict=True)))
                    for army in open_
                }
                for guess in product((False, True), repeat=len(open_))
            }
            core = min((self.swayed_by(army, open_, answers) for army in open_), key=len)
            solutions = {
                tuple(answer[army] for army in core)
                for guess, answer in answers.items()
                if all(answer[army] == guess[open_.index(army)] for army in core)
            }
            if len(solutions) != 1:
                self.paradox.update(core)
                solutions = {(False,) * len(core)}
            settled.update(zip(core, solutions.pop(), strict=True))
        return settled

    @staticmethod
    def swayed_by(army, armies, answers):
        """The army, and every army whose path can change its own, however indirectly."""
        found = [army]
        for each in found:
            for index, other in enumerate(armies):
                if other not in found and any(
                    answer[each] != answers[(*guess[:index], True, *guess[index + 1 :])][each]
                    for guess, answer in answers.items()
                ):
                    found.append(other)
        return found

    def resolve(self):
        """The units that move. Where a ring allows two solutions, the one in which it turns."""
        paths = self.settle_paths()
        solutions = list(self.solutions({}, lambda at: paths.get(at, True)))
        most = max(solutions, key=len)
        assert all(solution <= most for solution in solutions)
        return most

    def solutions(self, guessed, path):
        """Every consistent way to finish the guesses, dropping those already contradicted."""
        wanted = [at for at in self.moves if at not in guessed]
        for at, guess in guessed.items():
            try:
                if self.succeeds(at, guessed.__getitem__, path) != guess:
                    return
            except KeyError as unguessed:
                wanted.insert(0, unguessed.args[0])
        if not wanted:
            yield {at for at, guess in guessed.items() if guess}
            return
        for guess in (False, True):
            yield from self.solutions(guessed | {wanted[0]: guess}, path)
