from hypothesis import HealthCheck, settings

from tools.build_hook import compile_catalogues

pytest_plugins = ["tests.support.fixtures"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    compile_catalogues(config.rootpath)
