"""What a finished game is worth to each power, out of 100."""

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play.models import Ending, Game, Scoring

WHOLE = 100


def scores(game: Game) -> dict[Power, float]:
    """A victory takes all. Powers in civil disorder have no share."""
    weights = {power: _weight(game, power) for power in game.playing}
    total = sum(weights.values()) or 1
    return {power: round(WHOLE * weight / total, 2) for power, weight in weights.items()}


def _weight(game: Game, power: Power) -> int:
    if game.scoring == Scoring.SUM_OF_SQUARES and game.ending in {Ending.DRAW, Ending.LAST_YEAR}:
        return len(game.phase.position.centres_of(power)) ** 2
    return int(power in game.winners)
