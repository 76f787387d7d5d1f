import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support import postgres
from tools.build_hook import compile_catalogues

pytest_plugins = ["tests.support.fixtures", "tests.support.backgammon.engine"]

MARKS_BY_FIXTURE = {"playwright": "browser", "postgres_server": "postgresql", "club": "slow"}

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "long", settings.get_profile("seeded"), derandomize=False, max_examples=5000
)
settings.load_profile("seeded")


def pytest_configure(config):
    # Whoever runs the tests may also host a club, which must not be touched.
    for name in [
        name for name in os.environ if name.startswith("PARLOUR_") or name == "DATABASE_URL"
    ]:
        del os.environ[name]
    compile_catalogues(config.rootpath)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        for fixture in MARKS_BY_FIXTURE.keys() & set(item.fixturenames):
            item.add_marker(MARKS_BY_FIXTURE[fixture])
    if postgres.SERVER:
        config.hook.pytest_deselected(items=[item for item in items if not touches_storage(item)])
        items[:] = filter(touches_storage, items)


def pytest_collection_finish():
    # As the server does: what is loaded by now need not be searched for cycles again and again.
    gc.freeze()


def pytest_unconfigure():
    # Nor at exit, where it would take seconds.
    gc.freeze()


def touches_storage(item):
    if item.get_closest_marker("sqlite_alone"):
        return False
    marked = any(map(item.get_closest_marker, ("django_db", "storage")))
    return marked or not {"db", "transactional_db"}.isdisjoint(item.fixturenames)
