import os
import re
import subprocess
import sys
from pathlib import Path

from parlour.diplomacy.web.play.house_rules.options import GameOptions
from parlour.site.api import api

FOLDER = Path(__file__).parents[5] / "docs"
DOCS = "".join(
    (FOLDER / f"diplomacy-{page}.md").read_text("utf-8") for page in ("api", "talks", "bots")
)


def test_the_program_in_the_docs_plays_its_game_to_the_end(club):
    program, output = re.search(
        r"```python\n(.*?)```.*?```text\n(.*?)```", DOCS, re.DOTALL
    ).groups()
    command = [sys.executable, "-c", program, club.url]
    assert subprocess.check_output(command, text=True, env=os.environ | {"NO_PROXY": "*"}) == output


def test_the_docs_list_exactly_the_public_routes():
    public = {
        (method.upper(), path.removeprefix("/api/v1/diplomacy").replace("/games/{id}", "…"))
        for path, methods in api.get_openapi_schema()["paths"].items()
        if path.startswith("/api/v1/diplomacy")
        for method in methods
    }
    assert set(re.findall(r"^\| `([A-Z]+) (\S+)`", DOCS, re.MULTILINE)) == public


def test_the_docs_name_every_option_of_a_game():
    assert [name for name in GameOptions.model_fields if f"`{name}`" not in DOCS] == []
