import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.backgammon.records import (
    AmbiguousPlay,
    IllegalPlay,
    UnreadablePlay,
    UnreadableRoll,
    explain,
    parse_play,
    parse_roll,
    write_play,
)
from parlour.backgammon.rules import BAR, START, Position, Roll, legal_plays
from tests.support.backgammon.positions import held, positions, rolls

BLOTS = Position.of({13: 2, BAR - 1: 1}, {BAR - 10: 1, BAR - 12: 1})


def sentence(text, position=START, language="en", dice=(3, 1)):
    with pytest.raises((UnreadablePlay, IllegalPlay, AmbiguousPlay)) as refusal:
        parse_play(text, position, Roll(*dice))
    return explain(refusal.value, language)


@settings(max_examples=60)
@given(positions(), rolls)
def test_every_legal_play_is_read_back_from_its_text(position, roll):
    for play in legal_plays(position, roll)[:40]:
        assert parse_play(write_play(play), position, roll) == play


@given(st.text("0123456789/*() -barof", max_size=20), rolls)
def test_any_text_is_a_legal_play_or_has_a_sentence(text, roll):
    try:
        assert parse_play(text, START, roll) in legal_plays(START, roll)
    except (UnreadablePlay, IllegalPlay) as error:
        assert explain(error, "ko")  # noqa: PT017


@pytest.mark.parametrize(
    "text", ["8/5 6/5", "6/5 8/5", " 8-5, 6-5. ", "8 / 5  6 / 5", "８/５\u00a0６/５", "8→5; 6->5"]
)
def test_a_play_is_read_as_people_type_it(text):
    assert write_play(parse_play(text, START, Roll(3, 1))) == "8/5 6/5"


@pytest.mark.parametrize("text", ["bar/19 19/13", "25/13", "Bar/19/13", "19/13 b/19", "barre/13"])
def test_the_bar_and_the_stops_on_the_way_have_many_spellings(text):
    position = Position.of({BAR: 1}, held(7))
    assert write_play(parse_play(text, position, Roll(6, 6))) == "bar/13"


def test_repeats_hits_and_bearing_off_are_written_the_usual_way():
    position = Position.of({7: 2, 2: 2}, {BAR - 5: 1})
    play = parse_play("7/5 7/5 2/0 2/0", position, Roll(2, 2))
    assert write_play(play) == "7/5*(2) 2/off(2)"


def test_the_steps_keep_the_order_in_which_they_were_written():
    assert [step.origin for step in parse_play("6/5 8/5", START, Roll(3, 1)).steps] == [6, 8]


def test_a_hit_on_the_way_is_made_only_when_written():
    position = Position.of({13: 1}, {BAR - 10: 1})
    assert parse_play("13/9", position, Roll(3, 1)).result.mine[BAR] == 0
    assert parse_play("13/10/9", position, Roll(3, 1)).result.mine[BAR] == 1


def test_two_ways_that_both_hit_are_ambiguous():
    assert sentence("13/9", BLOTS) == "“13/9” can be played in several ways: 13/10*/9; 13/12*/9."


def test_each_refusal_names_its_cause():
    assert sentence("13/12 8/5").endswith("of 3-1. Your opponent holds the 12-point.")
    assert sentence("8/5").endswith("More of the roll can be played, so it must be.")
    assert sentence("bar/22 6/5").endswith("You have no checker on the bar.")
    assert sentence("8/5(4) 6/5(4)").endswith("The dice do not take that checker there.")
    assert sentence("") == "The roll 3-1 is not blocked, so it must be played."
    assert sentence("8/5 six/5").startswith("“six/5” cannot be read.")
    assert "La flèche 12 est tenue" in sentence("13/12 8/5", language="fr")


def test_a_refusal_quotes_only_a_little_and_no_control_character():
    assert "\x1b" not in sentence("\x1b[2J" + "x" * 5000)
    assert len(sentence("x" * 5000)) < 150


def test_a_roll_is_two_dice_however_they_are_parted():
    assert {parse_roll(text) for text in ("31", "3-1", " 3 1", "3,1", "３１")} == {Roll(3, 1)}
    for text in ("3", "71", "311", "0-0", ""):
        with pytest.raises(UnreadableRoll):
            parse_roll(text)


def test_a_play_has_one_spelling_whichever_checker_left_the_middle_point():
    plays = [parse_play(text, START, Roll(5, 2)) for text in ("13/8 8/6", "8/6 13/8")]
    assert list(map(write_play, plays)) == ["13/6", "13/6"]
