"""A folder can be read at a glance."""

from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
CODE = {".py", ".js", ".css", ".html"}
# Each of these is one closely knit whole.
MAY_BE_LARGER = {"rules", "bot", "map"}


def test_no_folder_has_twenty_files_outside_the_rules_the_bot_and_the_map():
    sizes = Counter(
        path.parent.relative_to(ROOT)
        for top in ("src", "tests", "benchmarks", "tools")
        for path in (ROOT / top).rglob("*")
        if path.suffix in CODE
    )
    large = [folder for folder, size in sizes.items() if size >= 20]
    assert [str(each) for each in large if MAY_BE_LARGER.isdisjoint(each.parts)] == []
