"""What a game outlives, on a real server."""

from contextlib import closing

import pytest

from tests.support import outside, postgres
from tests.support.diplomacy.replay import Replay, made_up_record
from tests.support.server import Club

pytestmark = pytest.mark.slow


def shortest_game():
    """One that people played, where those are at hand. PostgreSQL takes a short, made-up one."""
    if postgres.SERVER or not outside.DATA.exists():
        return made_up_record(seed=1, last_year=1902)
    return min(outside.outside_cases("diplomacy/games.jsonl"), key=lambda game: len(game["steps"]))


@pytest.mark.storage
def test_a_whole_game_is_judged_as_recorded_and_loses_nothing_to_crashes(tmp_path):
    with Club(tmp_path / "data") as club, closing(Replay(club, shortest_game(), seed=1)) as replay:
        replay.play(kills=2, timed=0 if postgres.SERVER else 1)
        assert replay.check()[-1]["kind"] == "ended"
    assert len(replay.sheets) > len(replay.steps)
    assert replay.messages
