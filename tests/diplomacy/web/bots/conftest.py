import pytest

from parlour.diplomacy import bot
from parlour.diplomacy.web.bots import actions, thinking
from tests.support.diplomacy.club_game import Member

BRIEFLY = bot.Budget(iterations=30)


@pytest.fixture
def asked(monkeypatch):
    """The real bot thinks briefly in this process. Each request for orders is listed here."""
    questions = []

    def suggest(position, power, level, seconds, seed=1, **known):
        questions.append((power, level, seconds))
        return bot.suggest(position, power, BRIEFLY, level=level, seed=1, **known)

    def propose(position, power, level, seconds, listeners, seed, **known):
        return bot.propose(position, power, listeners, BRIEFLY, level=level, seed=1, **known)

    def answer(position, power, level, seconds, deal, seed, **known):
        return bot.answer(position, power, deal, BRIEFLY, level=level, seed=1, **known)

    for question in (suggest, propose, answer):
        monkeypatch.setattr(thinking.PROCESSES, question.__name__, question)
    monkeypatch.setattr(actions.ADVISER, "suggest", suggest)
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
