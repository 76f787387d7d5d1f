import re
from pathlib import Path

import pytest

from parlour.site.environment import check_environment
from parlour.site.public_address import read_public_address
from parlour.terminal import Mistake

ROOT = Path(__file__).parents[2]
# The first names Django's settings, for tests. The club sets the second for its own engine.
NOT_FOR_HOSTS = {"PARLOUR_SETTINGS", "PARLOUR_ENGINE_BACKGROUND"}


def test_the_manual_lists_every_setting_once():
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    read = set(re.findall(r'"(PARLOUR_[A-Z_]+|DATABASE_URL)"', source)) - NOT_FOR_HOSTS
    section = (ROOT / "docs/hosting.md").read_text().split("## Settings\n")[1].split("\n## ")[0]
    assert sorted(re.findall(r"(?m)^\| `([A-Z_]+)`", section)) == sorted(read)


@pytest.mark.parametrize(
    ("typed", "as_browsers_send_it"),
    [
        ("https://club.example/", "https://club.example"),
        (" HTTPS://Club.Example:443\r", "https://club.example"),
        ("https://échecs.example", "https://xn--checs-9ra.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_public_address_may_be_typed_in_any_usual_way(typed, as_browsers_send_it):
    assert read_public_address(typed) == as_browsers_send_it


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PARLOUR_URL", "club.example"),
        ("PARLOUR_URL", "https://example.org/club"),
        ("PARLOUR_URL", "https://club.example:https"),
        ("PARLOUR_URL", "https://club..example"),
        ("PARLOUR_CLOSED", "non"),
        ("PARLOUR_PROXIES", "proxy.example"),
        ("PARLOUR_LIMIT_FACTOR", "-1"),
        ("DATABASE_URL", "mysql://club:hunter2@localhost/club"),
        ("DATABASE_URL", "postgresql://club:hunter2#@localhost/club"),
    ],
)
def test_a_slip_in_a_setting_is_named_and_not_repeated(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(Mistake, match=name) as slip:
        check_environment()
    assert "hunter2" not in str(slip.value)
