import re

import pytest
from gvformat import board_to_ogid
from hypothesis import given
from hypothesis import strategies as st

from parlour.backgammon.records import Identified, read_identifier, write_gnubg_id, write_xgid
from parlour.backgammon.rules import BAR, START, BadPosition, Flaw, Owner, Position, Roll, Situation
from tests.support.backgammon.gnubg_program import gnubg, needs_gnubg
from tests.support.backgammon.positions import positions

START_XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:1:0:10"
LOPSIDED = Position.of({BAR: 1, 13: 4, 6: 9}, {BAR: 2, 8: 3, 2: 5})
STAKES = [
    {},
    {"jacoby": False, "cube": 4, "owner": Owner.THEM},
    {"jacoby": False, "length": 7, "score": (2, 4), "cube": 2, "owner": Owner.ME},
    {"jacoby": False, "length": 25, "score": (24, 3), "crawford": True},
]


@given(positions(), st.sampled_from(STAKES), st.sampled_from([None, Roll(6, 1), Roll(2, 2)]))
def test_both_identifiers_give_their_situation_back(position, stakes, roll):
    situation = Situation(position, **stakes)
    for write in (write_xgid, write_gnubg_id):
        assert read_identifier(write(situation, roll)) == Identified(situation, roll)
        assert read_identifier(write(situation, doubled=True)) == Identified(situation, None, True)


@pytest.mark.parametrize(
    "text",
    [
        "4HPwATDgc/ABMA",
        " 4HPwATDgc/ABMA==\n",
        "\ufeff`4HPwATDgc%2FABMA`",
        "Position ID: 4HPwATDgc/ABMA",
        " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\r\n      Match ID   : cAkAAAAAAAAA",
        "GNUBGID 4HPwATDgc/ABMA:cAkAAAAAAAAA",
        "What now? 4HPwATDgc/ABMA:cAkAAAAAAAAA, I wonder.",
        "From the club:\n**Position ID:** <tt>4HPwATDgc/ABMA</tt>\n +13-14-15-+  O: Player",
        "Match ID: cAkAAAAAAAAA Position ID: 4HPwATDgc/ABMA\n | X   O |",
        "11ccccchhhjjjjj:66666888dddddoo:N0N::B",
        "See OGID=11ccccchhhjjjjj:66666888dddddoo:N0N::W:C:0:0:0:4.",
        START_XGID,
        START_XGID.removeprefix("XGID="),
        START_XGID + "\n\nX:Player 1   O:Player 2\nScore is X:0 O:0.",
    ],
)
def test_an_identifier_is_read_as_people_paste_it(text):
    assert read_identifier(text) == Identified(Situation(START))


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("4HPwATDgc/ABM", Flaw.MALFORMED),
        ("It is a misunderstands word", Flaw.MALFORMED),
        ("Look: Position ID: 4HPwATDgc/ABMA Match ID: cAkAAAAA", Flaw.MALFORMED),
        ("123:mno:N0N::B:C:0:0:0:0:3", Flaw.MALFORMED),
        (START_XGID.replace(":00:", ":30:"), Flaw.MALFORMED),
        (START_XGID.replace("=-b", "=Ab"), Flaw.MALFORMED),
        (START_XGID.replace("B-:", "C-:"), Flaw.TOO_MANY_CHECKERS),
        (START_XGID.replace("B-:0", "B-:20"), Flaw.CUBE),
        (START_XGID.replace("0:0:1:0:10", "7:0:0:7:10"), Flaw.SCORE),
        ("AAAAAAAAAAAAAA", Flaw.FINISHED),
    ],
)
def test_a_bad_identifier_is_refused_with_its_flaw(text, flaw):
    with pytest.raises(BadPosition) as refusal:
        read_identifier(text)
    assert refusal.value.flaw is flaw


@given(positions(), st.booleans(), st.booleans())
def test_an_ogid_gives_the_situation_that_the_library_wrote(position, white, doubled):
    points = [position.mine[at] - position.opponents_on(at) for at in range(1, BAR)]
    own, other = "WB" if white else "BW"
    ogid = board_to_ogid([position.theirs[BAR], *points, position.mine[BAR]], mover_is_white=white)
    action = f"O::{own}:D" if doubled else f"N::{other}:C"
    text = ":".join([*ogid.split(":")[:2], f"{own}1{action}", "2:4" if white else "4:2", "7"])
    assert read_identifier(text) == Identified(Situation(position, **STAKES[2]), None, doubled)


@pytest.mark.slow
@needs_gnubg
@pytest.mark.parametrize("stakes", STAKES)
def test_gnubg_makes_the_same_of_an_xgid_with_either_player_on_roll(stakes):
    ours = write_xgid(Situation(LOPSIDED, **stakes), Roll(5, 2))
    for xgid in (ours, ours.replace(":1:52:", ":-1:52:")):
        shown = gnubg(f"set xgid {xgid}", "n", "show board")
        ids = re.findall(r"Position ID: (\S+)\s+Match ID +: (\S+)", shown)[-1]
        assert read_identifier(":".join(ids)) == read_identifier(xgid)
