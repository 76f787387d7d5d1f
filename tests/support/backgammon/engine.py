"""One engine for all the tests that only ask it questions."""

import pytest

from parlour.backgammon.engine import Engine


@pytest.fixture(scope="session")
def engine():
    with Engine() as running:
        yield running
