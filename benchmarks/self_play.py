"""Games that the engine plays against itself, as material for the backgammon benchmarks."""

from parlour.backgammon.engine import Engine, Level
from parlour.backgammon.records.files import GameRecord, MatchRecord
from parlour.backgammon.rules import (
    Action,
    Dice,
    Doubled,
    Game,
    Match,
    Opened,
    Passed,
    Phase,
    Played,
    Rolled,
    Took,
)

PLAYERS = ("Player", "Rival")


def play_game(engine: Engine, start: Game, seed: str, levels: tuple[Level, Level]) -> GameRecord:
    game, dice = start, Dice(seed)
    actions: list[Action] = []
    while not game.result:
        side, roll = game.on_roll, dice.roll(len(actions))
        if game.phase is Phase.OPENING:
            actions.append(Opened(roll))
        elif game.roll:
            actions.append(
                Played(side, engine.choose_play(game.situation, game.roll, levels[side]))
            )
        elif game.phase is Phase.TAKE:
            takes = engine.judge_cube(game.situation, levels[side.other]).take
            actions.append(Took(side.other) if takes else Passed(side.other))
        elif game.may_double(side) and engine.judge_cube(game.situation, levels[side]).double:
            actions.append(Doubled(side))
        else:
            actions.append(Rolled(side, roll))
        game = game.after(actions[-1])
    return GameRecord.played(start, actions)


def play_match(engine: Engine, length: int, seed: str, levels: tuple[Level, Level]) -> MatchRecord:
    match = Match(length)
    games: list[GameRecord] = []
    while match.winner is None:
        game = play_game(engine, Game(match), f"{seed} {len(games)}", levels)
        assert game.winner is not None
        games.append(game)
        match = match.after(game.winner, game.points)
    return MatchRecord(PLAYERS, tuple(games))


def single_games(engine: Engine, count: int) -> MatchRecord:
    levels = (Level.ADVANCED, Level.ADVANCED)
    return MatchRecord(
        PLAYERS, tuple(play_game(engine, Game(), str(seed), levels) for seed in range(count))
    )
