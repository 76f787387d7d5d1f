import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def group(name):
    for entry in PROJECT["dependency-groups"][name]:
        yield from group(entry["include-group"]) if isinstance(entry, dict) else [entry]


@pytest.mark.parametrize(("file", "extra"), [("serve.txt", []), ("develop.txt", [*group("dev")])])
def test_every_dependency_is_pinned_and_no_index_is_named(file, extra):
    text = (ROOT / "requirements" / file).read_text("utf-8")
    pins = dict(re.findall(r"(?m)^([\w.-]+)==(\S+)", text))
    for wanted in map(Requirement, PROJECT["project"]["dependencies"] + extra):
        pin = pins.get(canonicalize_name(wanted.name))
        assert pin, f"{wanted.name} has no pin: run scripts/pin"
        assert wanted.specifier.contains(pin, prereleases=True), wanted
    assert "://" not in text
