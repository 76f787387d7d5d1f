from django.test import Client

from tests.support.backgammon.seats import sit


def test_settings_follow_the_person_and_two_windows_do_not_undo_each_other(player, rival):
    seat = sit(player)
    seat.call("settings", board="slate")
    seat.call("settings", oneTap=True)
    assert seat.call("settings", board="marble").status_code == 422
    other_device = Client()
    other_device.force_login(player.person)
    chosen = other_device.get(seat.table.get_absolute_url()).context["page"]["settings"]
    assert (chosen["board"], chosen["oneTap"], chosen["autoRoll"]) == ("slate", True, False)
    assert 'data-board="slate"' in other_device.get("/backgammon/setup").text
    assert 'data-board="classic"' in rival.get("/backgammon/setup").text


def test_the_form_remembers_the_last_level_and_length(player):
    assert '"world_class" selected' in player.get("/backgammon/new").text
    player.post("/backgammon/new", {"level": "casual", "length": "7"})
    player.post("/backgammon/new")
    form = player.get("/backgammon/new").text
    assert ('"casual" selected' in form, '"7" selected' in form) == (True, True)


def test_a_blocked_roll_that_passes_by_itself_asks_for_no_tap(player):
    seat = sit(player, position="XGID=-N-----------------bbbbbbA:0:0:1:65:0:0:0:0:10")
    blocked = "Blocked: with 6-5 you cannot enter from the bar."
    assert seat.state["line"] == f"{blocked} Tap “Continue”."
    seat.call("settings", autoPlay=True)
    assert seat.state["line"] == blocked
