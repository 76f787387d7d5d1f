import gzip
import json

import pytest

from parlour.diplomacy.records.game import Game, dump_game, load_game
from parlour.diplomacy.web.sandbox.models import Sandbox
from tests.support.command import parlour
from tests.support.diplomacy.sandbox import Bench

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(200_000)
START_FILE = dump_game(Game())


@pytest.fixture
def desk(player):
    return Bench(player, "/diplomacy/desk")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_sheets_with_no_heading_stay_their_own_in_any_encoding(desk, encoding):
    files = ["[독일]\r\n뮌헨 → 루르\r\n", "파리 → 부르고뉴\r\n"]
    texts = [desk.upload("sheet-file", text.encode(encoding)).json()["text"] for text in files]
    sheet = desk.write("\n\n".join(texts)).json()["sheet"]
    assert [order["key"] for order in sheet["orders"]] == [
        "GERMANY A MUN - RUH",
        "FRANCE A PAR - BUR",
    ]
    assert sheet["missing"] == ["AUSTRIA", "ENGLAND", "ITALY", "RUSSIA", "TURKEY"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "content", "cause"),
    [
        ("sheet-file", PICTURE, "orders.txt: This is a picture"),
        ("sheet-file", b"par h\n" * 20_000, "over 100 kB"),
        ("sheet-file", b" \n", "empty"),
        ("sheet-file", START_FILE.encode(), "open it from the menu"),
        ("game-file", PICTURE, "not a Parlour Diplomacy game file"),
        ("game-file", b"par-bur", "not a Parlour Diplomacy game file"),
        ("game-file", b"\x1f\x8bnonsense", "not a Parlour Diplomacy game file"),
        ("game-file", gzip.compress(b" " * 30_000_000), "not a Parlour Diplomacy game file"),
        ("game-file", START_FILE[:300].encode(), "damaged or cut short"),
        ("game-file", json.dumps(json.loads(START_FILE) | {"version": 99}).encode(), "newer"),
        ("game-file", START_FILE.replace("A PAR", "F PAR").encode(), "a fleet cannot stand inland"),
        ("game-file", START_FILE.replace("A MUN", "A PAR").encode(), "two units cannot share"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause_and_changes_nothing(desk, kind, content, cause):
    desk.write("par-bur")
    before = desk.state()
    answer = desk.upload(kind, content)
    assert answer.status_code == 422
    assert cause in answer.json()["message"]
    assert (desk.state(), Sandbox.objects.count()) == (before, 1)


def test_the_game_file_goes_out_to_the_command_and_comes_back(desk, tmp_path):
    desk.judge("mar-spa")
    file, sheet = tmp_path / "game.json", tmp_path / "fall.txt"
    file.write_bytes(desk.game_file())
    sheet.write_text("spa-por")
    assert parlour("diplomacy", "judge", sheet, "--game", file).returncode == 0
    opened = desk.upload("game-file", gzip.compress(file.read_bytes()), "클럽.json").json()
    again = Bench(desk.client, opened["url"])
    assert again.state()["titles"][-1] == "Winter 1901, builds"
    assert load_game(again.game_file()) == load_game(file.read_bytes())
    assert Sandbox.objects.get(name="클럽").is_desk
