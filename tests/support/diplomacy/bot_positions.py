"""Positions, deals and pasts in which the bot is questioned."""

from dataclasses import replace

from parlour.diplomacy.bot.history import PastPhase
from parlour.diplomacy.bot.lines import deal_from_data
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.positions import orders


def usual(**gains):
    """The centres of 1901, and those that some powers have gained."""
    owners = {centre: power.lower() for centre, power in START.centres.items()}
    owners |= {centre: power for power, text in gains.items() for centre in text.split(", ")}
    return {
        power: ", ".join(centre for centre in owners if owners[centre] == power)
        for power in owners.values()
    }


def deal(**sides):
    """`deal(france="A MAR H, PIE", italy="")`: a bare province is one to keep out of."""
    terms = {power.upper(): list(filter(None, text.split(", "))) for power, text in sides.items()}
    data = {
        "between": list(terms),
        "orders": {power: [it for it in each if " " in it] for power, each in terms.items()},
        "keep_out": {power: [it for it in each if " " not in it] for power, each in terms.items()},
    }
    return deal_from_data(data, Power(next(iter(terms))))


def past(position, phase, *deals, **sheets):
    return PastPhase(replace(position, phase=Phase.from_code(phase)), orders(**sheets), deals)
