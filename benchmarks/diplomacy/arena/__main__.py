"""Games between Diplomacy bots, scored by sum of squares, with each power equally often.

    python -m benchmarks.diplomacy.arena LINE_UP [--games 70] [--seconds 0.25] [--record FILE]

The budget is counted in CPU time, so that other work does not change the result. With `--record`,
each game is added to the file as it ends, and a second run goes on where the first stopped.
"""

import argparse
import json
import resource
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple

from benchmarks.diplomacy.arena import figures
from benchmarks.diplomacy.arena.game import play
from benchmarks.diplomacy.arena.players import Dumb, Gentle, Hasty, Liar, Released, Silent, Talker
from parlour.diplomacy.bot import Budget
from parlour.diplomacy.bot.lines import past_to_data
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import start_of
from parlour.diplomacy.rules.variant import Variant

Record = dict[str, Any]


class LineUp(NamedTuple):
    """So many players of one kind, and the rest of another."""

    few: type[Silent]
    number: int
    rest: type[Silent]
    variant: Variant = Variant.STANDARD
    last_year: int = 1910


LINE_UPS = {
    "release": LineUp(Silent, 1, Released),
    "duel": LineUp(Silent, 1, Released, Variant.FRANCE_AUSTRIA, 1920),
    "three-talk": LineUp(Talker, 3, Silent),
    "all-talk": LineUp(Talker, 0, Talker),
    "liar": LineUp(Liar, 1, Talker),
    "dumbbot": LineUp(Silent, 1, Dumb),
    "gentle": LineUp(Silent, 1, Gentle),
    "released": LineUp(Released, 0, Released, last_year=1911),
    "hasty": LineUp(Hasty, 0, Hasty, last_year=1912),
    "hasty-duel": LineUp(Hasty, 0, Hasty, Variant.FRANCE_AUSTRIA, 1912),
}


def seating(line_up: LineUp, game: int) -> dict[Power, type[Silent]]:
    """Each round of games turns one group of seats once around the table."""
    powers = line_up.variant.powers
    rounds, turn = divmod(game, len(powers))
    groups = list(combinations(range(len(powers)), line_up.number))
    seats = Random(rounds).choice(groups)
    chosen = {powers[(seat + turn) % len(powers)] for seat in seats}
    return {power: line_up.few if power in chosen else line_up.rest for power in powers}


def record_of(line_up: LineUp, game: int, budget: Budget, seed: int) -> Record:
    kinds, start = seating(line_up, game), start_of(line_up.variant)
    players = {power: kind(power, budget, seed) for power, kind in kinds.items()}
    played = list(play(start, players, line_up.last_year, Random(seed)))
    phases, end = [phase for phase, _ in played], played[-1][1]
    results = {
        power: {
            "kind": kind.__name__,
            "score": figures.sum_of_squares(end, power),
            "centres": len(end.centres_of(power)),
            "counts": figures.counts(phases, power) + Counter(won=end.winner is power),
        }
        for power, kind in kinds.items()
    }
    steps = [
        {key: it[key] for key in ("phase", "orders", "deals")} for it in map(past_to_data, phases)
    ]
    return {"results": results, "start": position_to_data(start), "steps": steps}


def report(records: list[Record]) -> None:
    scores = {}
    for kind in sorted({each["kind"] for each in records[0]["results"].values()}):
        games = [[it for it in each["results"].values() if it["kind"] == kind] for each in records]
        scores[kind] = [mean(each["score"] for each in game) for game in games]
        centres = mean(each["centres"] for game in games for each in game)
        total = sum((Counter(each["counts"]) for game in games for each in game), Counter[str]())
        print(f"{kind}: score {figures.interval(scores[kind])}, {centres:.1f} centres")
        print(f"  reached 18 centres in {figures.wilson(total['won'], len(records))}")
        print(
            f"  of {total['orders']} orders, {total['illegal']} were illegal, {total['favours']} "
            f"helped another power, and {total['repeated']} failed for the third turn running "
            f"({1000 * total['repeated'] / total['orders']:.1f} in 1,000)"
        )
        if deals := total["deals"]:
            print(
                f"  of {deals} sides of deals, it kept {total['kept'] / deals:.1%}; "
                f"both parties kept {total['kept_by_both'] / deals:.1%}"
            )
    if len(scores) == 2:
        (low, bottoms), (high, tops) = sorted(scores.items(), key=lambda each: sum(each[1]))
        print(f"{high} scores {figures.ratio(tops, bottoms)} times as much as {low}")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("line_up", choices=LINE_UPS)
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--seconds", type=float, default=0.25)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--record", type=Path)
    options = parser.parse_args()

    line_up, budget = LINE_UPS[options.line_up], Budget(options.seconds, clock=time.process_time)
    conditions = {name: getattr(options, name) for name in ("line_up", "seconds", "seed")}
    records: list[Record] = []
    if options.record and options.record.exists():
        records = [json.loads(line) for line in options.record.read_text().splitlines()]
    if any(record["conditions"] != conditions for record in records):
        parser.error(f"{options.record} holds games that were played under other conditions")
    for game in range(len(records), options.games):
        record = record_of(line_up, game, budget, options.seed + game)
        records.append({"conditions": conditions} | record)
        if options.record:
            with options.record.open("a") as file:
                print(json.dumps(records[-1]), file=file)
        sizes = (f"{it['kind'][0]}{it['centres']:<2}" for it in record["results"].values())
        print(f"{game + 1:3}", *sizes, flush=True)
    print(f"{len(records)} games to {line_up.last_year}, at {options.seconds} s of CPU a decision")
    report(records)


if __name__ == "__main__":
    main()
