from itertools import permutations

import pytest

from parlour.diplomacy.records.game import load_game
from parlour.diplomacy.rules.variant import Variant
from tests.support.diplomacy.sandbox import Bench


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


RETREAT_EDITS = [
    lambda bench: bench.send("put", "/attack", province="BUR", origin="MUN", standoffs=["PIC"]),
    lambda bench: bench.tool("erase", "GERMANY", "MUN"),
    lambda bench: [bench.tool("army", "ITALY", "GAS") for _ in range(2)],
]


@pytest.mark.parametrize("edits", list(permutations(RETREAT_EDITS))[::2])
@pytest.mark.slow
def test_an_entered_retreat_is_judged_alike_whatever_the_order_of_the_edits(bench, edits):
    bench.send("put", "/phase", turn="FR", year=1904)
    bench.tool("army", "FRANCE", "BUR")
    for edit in edits:
        edit(bench)
    bench.tool("army", "GERMANY", "BUR")
    assert position(bench).dislodged["BUR"].retreats == ("BEL", "GAS", "RUH")
    causes = [
        bench.write(text).json()["sheet"]["problems"][0]["message"]
        for text in ("Bur-Mun", "Bur-Pic")
    ]
    assert "its attacker came from there" in causes[0]
    assert "a standoff left it empty" in causes[1]
    bench.judge("bur-bel")
    assert position(bench).centres["BEL"] == "FRANCE"


def test_the_questions_about_an_attack_show_the_earlier_answers(bench):
    assert "only in a retreat phase" in bench.client.get(bench.api + "/attack?province=MAR").text
    bench.send("put", "/phase", turn="SR", year=1901)
    bench.send("put", "/attack", province="MAR", origin=None, standoffs=["SPA"])
    asked = bench.client.get(bench.api + "/attack?province=MAR").json()
    chosen = [each["label"] for each in asked["origins"] + asked["standoffs"] if each["chosen"]]
    assert (asked["unit"], chosen) == ("Army Marseilles", ["By convoy", "Spain"])


def test_a_sandbox_takes_a_variant_and_keeps_it_through_edits_and_its_file(bench):
    state = bench.send("put", "/variant", variant="france_austria").json()
    assert [each["power"] for each in state["scene"]["standings"]] == ["AUSTRIA", "FRANCE"]
    assert state["sheet"]["missing"] == ["AUSTRIA", "FRANCE"]
    assert "not on the board" in bench.tool("army", "ITALY", "ROM").json()["message"]
    bench.tool("army", "FRANCE", "ROM")
    assert position(bench).variant is Variant.FRANCE_AUSTRIA


def test_a_power_in_civil_disorder_cannot_be_tapped_and_is_named_so_in_the_report(bench):
    assert "ROM" not in bench.send("put", "/variant", variant="six").json()["scene"]["legal"]
    assert "[Italy (civil disorder)]" in bench.judge("par h").json()["report"]


def test_a_game_file_reopens_as_it_was_after_edits_with_its_unresolved_orders(bench):
    first = bench.judge("par-bur").json()["report"]
    bench.tool("erase", "FRANCE", "BUR")
    bench.send("put", "/phase", turn="SM", year=1905)
    second = bench.judge("mar-spa").json()["report"]
    bench.tool("centre", "FRANCE", "BEL")
    bench.write("spa-por # then Brest")
    opened = Bench(bench.client, bench.upload("game-file", bench.game_file()).json()["url"])
    assert [opened.state(index=index)["report"] for index in (0, 1)] == [first, second]
    assert opened.state()["sheet"]["text"] == "spa-por # then Brest"
    assert position(opened) == position(bench)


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
