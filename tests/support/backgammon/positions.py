"""Backgammon positions and whole matches for tests, made by chance and with no engine."""

import random

from hypothesis import strategies as st

from parlour.backgammon.records import parse_play
from parlour.backgammon.records.files import GameRecord, MatchRecord
from parlour.backgammon.rules import (
    BAR,
    Doubled,
    Game,
    Match,
    Opened,
    Passed,
    Phase,
    Played,
    Position,
    Resigned,
    Roll,
    Rolled,
    Side,
    Took,
)

rolls = st.builds(Roll, st.integers(1, 6), st.integers(1, 6))


@st.composite
def positions(draw):
    """Crowded into few points as often as not, so that blocks and bearing off are common."""
    reach = draw(st.sampled_from([6, 7, 12, BAR]))
    mine = draw(st.lists(st.integers(1, reach), min_size=1, max_size=15))
    free = [point for point in range(1, BAR + 1) if BAR - point not in mine]
    stacks = draw(st.dictionaries(st.sampled_from(free), st.integers(1, 2), min_size=1, max_size=7))
    return Position.of({point: mine.count(point) for point in mine}, stacks)


def held(*points):
    """The opponent's checkers, two on each of these points as the player numbers them."""
    return {BAR - point: 2 for point in points}


def play(game, text):
    return game.after(Played(game.on_roll, parse_play(text, game.position, game.roll)))


def random_game(start, chance):
    game, actions = start, []
    while not game.result:
        roll, side = Roll(*sorted(chance.choices(range(1, 7), k=2), reverse=True)), game.to_act
        if game.phase is Phase.OPENING:
            dice = chance.sample(range(1, 7), 2)
            actions.append(Opened(Roll(*dice)))
        elif game.phase is Phase.TAKE:
            actions.append(chance.choice([Took, Took, Passed])(side))
        # Files cannot tell a forced play from a resignation in place of it.
        elif chance.random() < 0.004 and len(game.plays) != 1:
            actions.append(Resigned(chance.choice(list(Side))))
        elif game.phase is Phase.PLAY:
            actions.append(Played(side, chance.choice(game.plays)))
        elif game.may_double(side) and chance.random() < 0.03:
            actions.append(Doubled(side))
        else:
            actions.append(Rolled(side, roll))
        game = game.after(actions[-1])
    return GameRecord.played(start, actions)


def random_match(seed, length, players=("Player", "Rival")):
    """With length 0, three single games."""
    chance, match, games = random.Random(seed), Match(length), []
    while match.winner is None and (length or len(games) < 3):
        games.append(random_game(Game(match), chance))
        match = match.after(games[-1].winner, games[-1].points)
    return MatchRecord(players, tuple(games))


# Player's 3-1 is a blunder, and so are Rival's double and Player's pass. The rest is sound.
SHORT_MATCH = """\
 3 point match

 Game 1
 Player : 0                      Rival : 0
  1) 31: 24/23 13/10             61: 13/7 8/7
  2) 42: 8/4 6/4                  Doubles => 2
  3)  Drops                       Wins 1 point

 Game 2
 Player : 0                      Rival : 1
  1)                             65: 24/13
  2) 53: 8/3 6/3                 42: 8/4 6/4
      Wins 2 points
"""
