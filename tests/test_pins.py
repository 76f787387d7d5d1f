import json
import re
import tomllib
from pathlib import Path

import pytest
from packaging import tags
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
    pins = re.findall(r"(?m)^([\w.-]+)==(\S+)", text)
    for wanted in map(Requirement, PROJECT["project"]["dependencies"] + extra):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        fitting = list(wanted.specifier.filter(versions, prereleases=True))
        assert fitting, f"{wanted} has no pin: run scripts/pin"
    assert "://" not in text


def linux(machine, wheels_for=None, kernel="6.1.0-18-generic"):
    glibcs = [f"manylinux_2_{minor}_{wheels_for or machine}" for minor in range(17, 37)]
    marks = {"sys_platform": "linux", "platform_system": "Linux", "platform_machine": machine}
    marks["platform_release"] = kernel
    return marks, [*glibcs, f"manylinux2014_{wheels_for or machine}"]


def mac(release, machine):
    marks = {"sys_platform": "darwin", "platform_system": "Darwin", "platform_machine": machine}
    marks["platform_version"] = f"Darwin Kernel Version {release + 9}.6.0: Mon Jan 1"
    return marks, list(tags.mac_platforms((release, 0), machine))


WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"}
BUILT_ON_A_PI = {"cffi", "numpy", "pillow", "pyyaml", "uharfbuzz"}
# As docs/hosting.md lists them: which optional wheels each gets, and what it must compile.
PLATFORMS = {
    "Linux": (*linux("x86_64"), {"gnubg", "psycopg-binary"}, set()),
    "Linux on ARM": (*linux("aarch64"), {"psycopg-binary"}, set()),
    "64-bit Pi": (*linux("aarch64", kernel="6.6.31+rpt-rpi-2712"), set(), set()),
    "32-bit Pi": (*linux("armv7l"), set(), BUILT_ON_A_PI),
    "32-bit Pi 4": (*linux("aarch64", "armv7l", "6.1.0-rpi6-rpi-v8"), set(), BUILT_ON_A_PI),
    "32-bit Pi, own kernel": (*linux("aarch64", "armv7l", "6.1.19-v8+"), set(), BUILT_ON_A_PI),
    "macOS 14": (*mac(14, "arm64"), {"gnubg", "psycopg-binary"}, set()),
    "macOS 13": (*mac(13, "arm64"), {"psycopg-binary"}, set()),
    "macOS 11": (*mac(11, "arm64"), {"psycopg-binary"}, set()),
    "Intel Mac": (*mac(11, "x86_64"), {"psycopg-binary"}, set()),
    "Windows": (WINDOWS, ["win_amd64"], {"gnubg", "psycopg-binary"}, set()),
}


@pytest.mark.parametrize("minor", [11, 12, 13])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pins_resolve_on_each_platform(platform, minor):
    marks, platforms, optional, compiled = PLATFORMS[platform]
    marks = marks | {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), platforms=platforms),
    }
    lines = re.findall(r"(?m)^(\w.*) \\$", (ROOT / "requirements/serve.txt").read_text("utf-8"))
    pins = [it for it in map(Requirement, lines) if not it.marker or it.marker.evaluate(marks)]
    files = json.loads((ROOT / "requirements/wheels.json").read_text("utf-8"))
    without_wheel = {
        pin.name: found["source"]
        for pin in pins
        if (found := files.get(f"{pin.name}{pin.specifier}"))
        and all(usable.isdisjoint(tags.parse_tag(tag)) for tag in found["wheels"].split())
    }
    assert without_wheel == dict.fromkeys(compiled, True)
    assert {pin.name for pin in pins} & {"gnubg", "psycopg-binary"} == optional
    assert len({pin.name for pin in pins}) == len(pins)
