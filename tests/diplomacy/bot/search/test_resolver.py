from random import Random

import numpy as np
import pytest

from parlour.diplomacy.bot.knowledge.stations import NOWHERE, STATIONS
from parlour.diplomacy.bot.search.choices import Options
from parlour.diplomacy.bot.search.field import Field
from parlour.diplomacy.bot.search.planner import Planner
from parlour.diplomacy.bot.search.terms import Terms
from parlour.diplomacy.rules.codes import encode_owners
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.orders import Convoy, Move
from parlour.diplomacy.rules.resolver import Resolution
from parlour.diplomacy.rules.routes import mask_of
from tests.support.diplomacy.crowds import crowd


def some_sheet(planner, random):
    sheet = planner.draft()
    for idea in random.sample(ideas := planner.ideas(), min(len(ideas), 4)):
        sheet = planner.amended(sheet, *idea)
    return sheet


@pytest.mark.slow
def test_it_agrees_with_the_judge_on_who_moves_and_who_may_retreat_where():
    dislodgements = convoys = 0
    for seed in range(40):
        random = Random(seed)
        field = Field(position := crowd(random, size=26))
        options = [Options(field, power, {}) for power in powers_to_order(position)]
        planners = [Planner(each, Terms(), random) for each in options]
        sheets = [
            {unit: code for each in planners for unit, code in some_sheet(each, random).items()}
            for _ in range(15)
        ]
        everyone, rows = mask_of(position.units), np.tile(field.holds, (len(sheets), 1))
        rows[:, field.columns(everyone)] = field.rows(sheets, everyone)
        for sheet, stations in zip(sheets, field.play(rows), strict=True):
            if Resolution(encode_owners(position), sheet.values()).paradox:
                continue
            verdict = judge(position, map(field.order_of, sheet.values()))
            for unit, station in zip(field.units, stations, strict=True):
                result = verdict.by_province[unit.province]
                place = None if station == NOWHERE else STATIONS[station][1]
                if result.dislodged:
                    beaten = verdict.after.dislodged.get(unit.province)
                    assert place in (beaten.retreats if beaten else [None])
                else:
                    moved = result.succeeded and isinstance(result.order, Move)
                    assert place == (result.order.to if moved else unit.place)
                dislodgements += bool(result.dislodged)
                convoys += isinstance(result.order, Convoy)
    assert min(dislodgements, convoys) > 100
