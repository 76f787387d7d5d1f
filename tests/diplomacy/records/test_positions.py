import pytest

from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.text.errors import BadInput


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"units": {"FRANCE": ["F PAR"]}}, "Paris: a fleet cannot stand inland."),
        ({"units": {"FRANCE": ["A NTH"]}}, "North Sea: an army cannot stand at sea."),
        ({"units": {"FRANCE": ["F SPA"]}}, "Spain: say on which coast"),
        ({"units": {"FRANCE": ["A SPA/NC"]}}, "only a fleet stands on a named coast"),
        ({"units": {"FRANCE": ["A SPA"], "ITALY": ["F SPA/NC"]}}, "Spain: two units"),
        ({"units": {"FRANCE": ["A XYZ"]}}, "“A XYZ” is not in standard notation"),
        ({"units": {"SPAIN": []}}, "“SPAIN” is not a power"),
        ({"units": {"FRANCE": "A PAR"}}, "“units.FRANCE” must be a list"),
        ({"units": []}, "“units” must be an object"),
        ({"centers": {"FRANCE": ["BUR"]}}, "Burgundy: this is not a supply centre"),
        ({"centers": {"FRANCE": ["PAR"], "ITALY": ["PAR"]}}, "two owners"),
        ({"dislodged": {"FRANCE": ["A PAR"]}}, "only in a retreat phase"),
        ({"phase": "S1901R", "retreats": {"FRANCE": {"A PAR": ["MUN"]}}}, "Munich: a retreat"),
        ({"phase": "W1901M"}, "“W1901M” is not a phase"),
        ({"phase": None}, "“phase” must be text"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(fields, cause):
    with pytest.raises(BadInput, match=cause):
        position_from_data({"phase": "S1901M", **fields})


def test_the_cause_is_given_in_the_readers_language():
    with pytest.raises(BadInput) as refusal:
        position_from_data({"phase": "S1901M", "units": {"FRANCE": ["F PAR"]}})
    assert refusal.value.message("ko") == "파리: 함대는 내륙에 있을 수 없습니다."


def test_a_dislodged_unit_whose_retreats_are_not_listed_may_go_to_any_empty_neighbour():
    data = {"phase": "F1901R", "units": {"ITALY": ["A BRE"]}, "dislodged": {"FRANCE": ["A PAR"]}}
    assert position_from_data(data).dislodged["PAR"].retreats == ("BUR", "GAS", "PIC")
