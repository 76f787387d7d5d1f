import pytest

from parlour.backgammon.web.study.engines import ENGINES
from parlour.backgammon.web.study.models import Review
from tests.support.due import do_due_work
from tests.support.positions import SHORT_MATCH


@pytest.fixture(scope="package", autouse=True)
def _close_engines():
    yield
    ENGINES.close()


@pytest.fixture
def bring(player):
    """Pastes a match as the player, and gives its review."""

    def paste(text=SHORT_MATCH, client=player, analyse=True):
        answer = client.post("/backgammon/import", {"text": text})
        assert answer.status_code == 302, answer.content
        if analyse:
            do_due_work()
        return Review.objects.get(pk=answer.url.rpartition("/")[2])

    return paste
