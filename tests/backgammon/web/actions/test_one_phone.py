from tests.support.backgammon.seats import Sitting, refusal


def one_phone(player, **form):
    form = {"opponent": "here", "partner": "Rival", "length": "3", **form}
    return Sitting(player, player.post("/backgammon/new", form).url.rsplit("/", 1)[1])


def test_one_seat_plays_both_sides_with_no_help_and_no_notice(player):
    seat = one_phone(player)
    seat.load_dice((1, 3), (6, 5))
    seat.act("roll")
    assert (seat.state["line"], seat.state["turned"]) == ("Rival to play 3-1.", True)
    assert refusal(seat.call("hint")) == (403, "no_help")
    seat.act("play", "8/5 6/5")
    assert seat.call("actions", type="roll", dice=[6, 6]).json()["line"] == "Player to play 6-5."
    assert refusal(seat.call("take-back")) == (403, "no_take_back")
    assert not player.person.notices.exists()


def test_a_real_board_is_recorded_corrected_and_reviewed(player):
    seat = one_phone(player, own_dice="on")
    assert refusal(seat.call("actions", type="roll")) == (422, "invalid_field")
    seat.call("actions", type="roll", dice=[3, 1])
    seat.act("play", "8/5 6/5")
    assert refusal(seat.call("take-back", version=1)) == (409, "stale_version")
    seat.call("take-back")
    seat.act("play", "6/2")
    seat.act("offer", win="gammon")
    assert seat.state["panel"]["title"] == "Player wins 2 points"
    assert seat.state["performance"]["worst"].startswith("Worst mistake: 3-1 6/2")
