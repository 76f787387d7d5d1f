"""The job of `batch judge`, done by PyPI's `diplomacy` with its default rules."""

import json
import sys
from typing import Any

from diplomacy import Game  # type: ignore[import-not-found,import-untyped,unused-ignore]


def position(game: Any) -> dict[str, dict[str, list[str]]]:
    powers = game.powers.items()
    return {
        "units": {name: sorted(power.units) for name, power in powers if power.units},
        "dislodged": {name: sorted(power.retreats) for name, power in powers if power.retreats},
        "centers": {name: sorted(power.centers) for name, power in powers if power.centers},
    }


def play(request: dict[str, Any]) -> dict[str, Any]:
    game, steps = Game(), []
    for step in request["steps"]:
        # Once it has judged a phase otherwise than the record, its calendar may differ too.
        if not game.is_game_done and game.get_current_phase() != step["phase"]:
            game.set_current_phase(step["phase"])
        if not game.is_game_done:
            for power, orders in step["orders"].items():
                game.set_orders(power, orders)
            game.process()
        steps.append(position(game))
    return {"id": request["id"], "steps": steps}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(play(json.loads(line))), flush=True)
