from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.league.tournaments.rules import swiss


def play(points, met, rounds_after, chance):
    pairs = swiss.pair_round(points, met, rounds_after, chance)
    if pairs is not None:
        assert Counter(it for pair in pairs for it in pair if it) == Counter(list(points))
        assert sum(second is None for _first, second in pairs) == len(points) % 2
        assert met.isdisjoint(map(frozenset, pairs))
        met |= set(map(frozenset, pairs))
        for pair in pairs:
            points[chance.choice([it for it in pair if it])] += 1
    return pairs


@pytest.mark.parametrize("players", range(2, 65))
@pytest.mark.slow
def test_every_field_plays_its_usual_rounds_with_no_repeat_and_no_second_bye(players):
    points, met, chance = dict.fromkeys(range(1, players + 1), 0), set(), Random(players)
    for after in reversed(range(swiss.usual_rounds(players))):
        assert play(points, met, after, chance)


@settings(max_examples=40)
@given(st.integers(2, 12), st.integers(0, 1000))
def test_a_small_field_is_never_paired_into_a_dead_end(players, seed):
    points, met, chance = dict.fromkeys(range(1, players + 1), 0), set(), Random(seed)
    for after in reversed(range(min(swiss.most_rounds(players), swiss.MOST_ROUNDS))):
        assert play(points, met, after, chance)


@settings(max_examples=40)
@given(st.integers(2, 20), st.lists(st.integers(-2, 2), min_size=5, max_size=5), st.integers(0, 99))
def test_arrivals_and_withdrawals_never_repeat_a_pairing(players, changes, seed):
    points, met, chance = dict.fromkeys(range(1, players + 1), 0), set(), Random(seed)
    for number, change in enumerate(changes):
        for gone in chance.sample(list(points), max(min(-change, len(points) - 2), 0)):
            del points[gone]
        points |= {100 + 10 * number + it: 0 for it in range(change)}
        pairs = play(points, met, len(changes) - number - 1, chance)
        assert pairs or len(points) <= 2 * number


def test_equal_scores_meet_while_they_can_and_one_player_ends_unbeaten():
    points, met, chance = dict.fromkeys(range(1, 33), 0), set(), Random(1)
    for after in reversed(range(3)):
        before = dict(points)
        assert all(before[one] == before[other] for one, other in play(points, met, after, chance))
    assert Counter(points.values()) == {0: 4, 1: 12, 2: 12, 3: 4}


def test_the_bye_goes_to_the_last_who_has_had_none():
    pairs = swiss.pair_round({1: 3, 2: 3, 3: 3, 4: 1, 5: 0}, {frozenset((5, None))}, 0, Random(1))
    assert pairs[-1] == (4, None)


def test_two_who_have_met_get_no_round():
    assert swiss.pair_round({1: 1, 2: 0}, {frozenset((1, 2))}, 0, Random(1)) is None


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.slow
def test_the_usual_rounds_never_leave_two_unbeaten(players):
    rounds = swiss.usual_rounds(players)
    for seed in range(130):
        points, met, chance = dict.fromkeys(range(1, players + 1), 0), set(), Random(seed)
        for after in reversed(range(rounds)):
            play(points, met, after, chance)
        assert list(points.values()).count(rounds) <= 1, seed
