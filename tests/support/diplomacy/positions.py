"""Positions and orders for tests, in standard notation with commas between."""

from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.notation import parse_order


def _listed(text):
    return [part.strip() for part in text.split(",")]


def board(phase="S1901M", centres=None, **units):
    """`board(france="A PAR, F BRE", centres={"france": "PAR"})`"""
    return position_from_data(
        {
            "phase": phase,
            "units": {power: _listed(text) for power, text in units.items()},
            "centers": {power: _listed(text) for power, text in (centres or {}).items()},
        }
    )


def orders(**sheets):
    return [
        parse_order(order, Power(power.upper()))
        for power, sheet in sheets.items()
        for order in _listed(sheet)
    ]


def play(phase="S1901M", centres=None, **sheets):
    """Judge these orders, on a board that has just the units that they name."""
    units = {
        power: ",".join({" ".join(order.split()[:2]) for order in _listed(sheet)})
        for power, sheet in sheets.items()
    }
    return judge(board(phase, centres, **units), orders(**sheets))
