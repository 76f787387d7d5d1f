"""The kinds of player that meet in the arena. Each lasts for one game."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from benchmarks.diplomacy.arena.dumbbot import DumbBot
from benchmarks.diplomacy.arena.release import released_orders
from parlour.diplomacy import bot
from parlour.diplomacy.bot.history import PastPhase, remembered
from parlour.diplomacy.bot.reasons import Answer, Reason
from parlour.diplomacy.bot.search.choices import Options
from parlour.diplomacy.bot.search.field import Field
from parlour.diplomacy.bot.search.planner import Planner
from parlour.diplomacy.bot.search.terms import Terms
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.deal import Deal
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import Position


@dataclass
class Silent:
    power: Power
    budget: bot.Budget
    seed: int
    history: list[PastPhase] = field(default_factory=list)
    deals: list[Deal] = field(default_factory=list)

    def orders(self, position: Position) -> list[Order]:
        return bot.suggest(position, self.power, **self.knowledge())

    def knowledge(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("budget", "seed", "history", "deals")}


class Gentle(Silent):
    def orders(self, position: Position) -> list[Order]:
        return bot.suggest(position, self.power, level=bot.Level.GENTLE, **self.knowledge())


class Hasty(Silent):
    """Moves by habit alone, with no search. Its games are quick, and varied enough to fit on."""

    def orders(self, position: Position) -> list[Order]:
        if position.phase.stage is not Stage.MOVEMENT:
            return bot.suggest(position, self.power, level=bot.Level.GENTLE, seed=self.seed)
        field = Field(position)
        options = Options(field, self.power, remembered(self.history[-4:], position.phase))
        for chances in options.chances.values():
            chances.update({code: chance**1.7 for code, chance in chances.items()})
            total = sum(chances.values())
            chances.update({code: chance / total for code, chance in chances.items()})
        random = Random(f"{self.seed} {position.phase} {self.power}")
        return [field.order_of(code) for code in Planner(options, Terms(), random).draft().values()]


class Released(Silent):
    def orders(self, position: Position) -> list[Order]:
        assert self.budget.seconds is not None
        return released_orders(position, self.power, self.budget.seconds, self.seed)


class Dumb(Silent):
    def orders(self, position: Position) -> list[Order]:
        random = Random(f"{self.seed} {position.phase} {self.power}")
        return DumbBot(position, self.power, random).orders()


class Talker(Silent):
    def offers(self, position: Position, listeners: list[Power]) -> list[Deal]:
        return bot.propose(position, self.power, listeners, **self.knowledge())

    def answer(self, position: Position, deal: Deal) -> Answer:
        return bot.answer(position, self.power, deal, **self.knowledge())


class Liar(Talker):
    """Accepts everything, counts on what it was promised, and ignores what it promised."""

    def answer(self, position: Position, deal: Deal) -> Answer:
        return Answer(Reason.GAIN)

    def orders(self, position: Position) -> list[Order]:
        deals = [self._their_side(deal) for deal in self.deals]
        history = [replace(past, deals=()) for past in self.history]
        known = self.knowledge() | {"deals": deals, "history": history}
        return bot.suggest(position, self.power, **known)

    def _their_side(self, deal: Deal) -> Deal:
        partner = deal.partner_of(self.power)
        return Deal(
            deal.between, tuple(deal.orders_of(partner)), {partner: deal.closed_to(partner)}
        )
