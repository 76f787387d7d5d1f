import pytest

from parlour.diplomacy.bot import Budget, suggest
from parlour.diplomacy.web.bots import actions, jobs
from tests.support.club_game import Member


@pytest.fixture
def asked(monkeypatch):
    """The real bot thinks briefly in this process, and what it was asked is listed here."""
    questions = []

    def think(position, power, level, seconds):
        questions.append((power, level, seconds))
        return suggest(position, power, Budget(iterations=30), level=level, seed=1)

    monkeypatch.setattr(jobs.PROCESSES, "suggest", think)
    monkeypatch.setattr(actions.ADVISER, "suggest", think)
    return questions


@pytest.fixture
def alone(db):
    """Starts a practice game through the API, and gives its player."""

    def start(**wanted):
        member = Member("Player")
        answer = member.program.post("/api/v1/diplomacy/practice", wanted, "application/json")
        member.game_id = answer.json()["id"]
        return member

    return start
