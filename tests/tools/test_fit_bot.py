import numpy as np
import pytest

from benchmarks.diplomacy.arena.__main__ import LineUp, record_of
from benchmarks.diplomacy.arena.players import Dumb
from parlour.diplomacy.bot import Budget
from parlour.diplomacy.bot.knowledge.habits import layers, shares
from parlour.diplomacy.bot.knowledge.prospects import prospects as foresee
from parlour.diplomacy.bot.knowledge.tactics import tactical_counts
from parlour.diplomacy.bot.knowledge.weights import fitted
from tools.fit_bot import habits, prospects, tactics
from tools.fit_bot.games import replay


@pytest.fixture(scope="module")
def games():
    line_up = LineUp(Dumb, 0, Dumb, last_year=1903)
    return [replay(record_of(line_up, 0, Budget(0), seed=1))]


def assert_true_slopes(loss, slopes, weights):
    random = np.random.default_rng(0)
    for name, slope in slopes.items():
        step = random.normal(0, 1e-4, slope.shape)
        up, down = (loss(weights | {name: weights[name] + side * step}) for side in (1, -1))
        assert (up - down) / 2 == pytest.approx((slope * step).sum(), rel=0.05, abs=2e-4), name


def prospects_loss(boards, worth, weights):
    chances = foresee(boards.measures, weights).chances.astype(float).clip(1e-9, 1 - 1e-9)
    return -(worth * np.log(chances) + (1 - worth) * np.log(1 - chances)).sum()


def habits_loss(sheet, weights):
    chances = shares(layers(sheet.rows, sheet.places, weights)[-1], sheet.firsts)
    return -(sheet.given * np.log(chances, dtype=float)).sum()


def test_the_gradients_of_the_prospects_are_the_slopes_of_their_loss(games):
    boards = prospects.measure(games)
    worth, weights = prospects.returns(boards), prospects.first_weights(np.random.default_rng(1))
    slopes = prospects.gradients(boards.measures, worth, weights)
    assert slopes.keys() == fitted("prospects").keys()
    assert_true_slopes(lambda each: prospects_loss(boards, worth, each), slopes, weights)


def test_the_gradients_of_the_habits_are_the_slopes_of_their_loss(games):
    sheet, weights = habits.joined(habits.measure(games)), fitted("habits")
    slopes = habits.gradients(sheet, weights)
    assert slopes.keys() == weights.keys()
    assert_true_slopes(lambda each: habits_loss(sheet, each), slopes, weights)


def test_a_board_is_worth_the_centres_that_follow_it_each_year_counting_less():
    held, seasons = np.array([[0], [0], [0], [1], [1]], np.float32), np.array(list("SFSFS"))
    boards = prospects.Boards(None, held, seasons, np.arange(5) == 4)
    assert prospects.returns(boards).ravel().tolist() == [prospects.DISCOUNT, 1, 1, 1, 1]


@pytest.mark.slow
def test_fitting_learns_the_games_that_it_is_given(games):
    sheets, boards = habits.measure(games), prospects.measure(games)
    early, late = (habits_loss(habits.joined(sheets), habits.fit(sheets, n)) for n in (1, 100))
    assert late < early / 2
    worth = prospects.returns(boards)
    early, late = (prospects_loss(boards, worth, prospects.fit(boards, n)) for n in (1, 60))
    assert late < early / 2


def test_the_tactical_weights_make_up_for_what_the_prospects_miss(games, monkeypatch):
    boards = prospects.measure(games)
    counts = tactical_counts(boards.measures)
    truth = prospects.opinions(boards, fitted("prospects"))
    truth[:, 0] += counts[:, -1]
    monkeypatch.setattr(tactics, "returns", lambda *_: truth)
    monkeypatch.setattr(tactics, "RIDGE", 0.01)
    found = tactics.fit(boards, fitted("prospects"))
    assert found.keys() == fitted("tactics").keys()
    assert found["SPRING"] == pytest.approx(np.eye(counts.shape[1])[-1], abs=0.05)
