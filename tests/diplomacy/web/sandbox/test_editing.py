import pytest

from parlour.diplomacy.records.game import load_game
from tests.support.sandbox import Bench


@pytest.fixture
def bench(player):
    return Bench(player)


def position(bench):
    return load_game(bench.game_file()).position


def test_a_fleet_goes_to_each_coast_in_turn_and_then_away(bench):
    seen = []
    for _ in range(3):
        bench.tool("fleet", "ITALY", "SPA")
        seen.append(str(position(bench).units.get("SPA")))
    assert seen == ["F SPA/NC", "F SPA/SC", "None"]


def test_erasing_takes_the_unit_and_then_the_centre(bench):
    bench.tool("erase", "ITALY", "PAR")
    assert ("PAR" in position(bench).units, position(bench).centres["PAR"]) == (False, "FRANCE")
    bench.tool("erase", "ITALY", "PAR")
    assert "PAR" not in position(bench).centres


def test_a_retreat_phase_can_be_set_up_and_played(bench):
    bench.send("put", "/phase", turn="FR", year=1904)
    bench.tool("dislodge", "ITALY", "MAR")
    bench.tool("army", "ITALY", "MAR")
    bench.tool("army", "ITALY", "PIE")
    assert position(bench).dislodged["MAR"].retreats == ("BUR", "GAS", "SPA")
    bench.judge("mar-spa")
    assert position(bench).centres["SPA"] == "FRANCE"


def test_an_edit_keeps_the_history_and_the_sheet_and_can_be_undone(bench):
    bench.judge("par-bur")
    bench.write("bur-bel")
    state = bench.tool("centre", "FRANCE", "BEL").json()
    assert (len(state["titles"]), state["sheet"]["text"]) == (2, "bur-bel")
    game = load_game(bench.game_file())
    assert (len(game.history), game.position.centres["BEL"]) == (1, "FRANCE")
    bench.send("post", "/undo")
    assert "BEL" not in position(bench).centres
    assert len(bench.state()["titles"]) == 2


@pytest.mark.parametrize(
    ("tool", "province", "cause"),
    [
        ("fleet", "PAR", "Paris: a fleet cannot stand inland."),
        ("army", "NTH", "North Sea: an army cannot stand at sea."),
        ("centre", "BUR", "Burgundy: this is not a supply centre."),
        ("dislodge", "PAR", "only in a retreat phase"),
        ("army", "SWI", "not a province"),
    ],
)
def test_an_impossible_edit_names_its_cause_and_changes_nothing(bench, tool, province, cause):
    before = bench.state()
    assert cause in bench.tool(tool, "FRANCE", province).json()["message"]
    assert bench.state() == before


def test_an_impossible_typed_position_is_refused_in_the_readers_language(bench):
    before = bench.game_file()
    bench.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ko"
    answer = bench.send("put", "/position", text="프랑스: 파리 육군\n독일: 파리 육군")
    assert (answer.status_code, answer.json()["message"][:3]) == (422, "파리:")
    assert bench.game_file() == before


def test_setting_up_the_same_words_keeps_a_dislodged_unit(bench):
    bench.judge("Par-Bur; Ven-Tyr")
    bench.judge("Bur-Mun; Tyr S Bur-Mun")
    before = position(bench)
    assert list(before.dislodged) == ["MUN"]
    text = bench.client.get(bench.api + "/position").json()["text"]
    assert bench.send("put", "/position", text=text).status_code == 200
    assert position(bench).dislodged["MUN"].retreats == before.dislodged["MUN"].retreats
