import pytest

from parlour.backgammon.web.study.engines import ADVISERS, ENGINES
from tests.support.backgammon.imports import paste
from tests.support.backgammon.positions import SHORT_MATCH


@pytest.fixture(scope="package", autouse=True)
def _close_engines():
    yield
    ENGINES.close()
    ADVISERS.close()


@pytest.fixture
def bring(player):
    """Pastes a match as the player, and gives its review."""
    return lambda text=SHORT_MATCH, client=player, analyse=True: paste(client, text, analyse)
