import pytest

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def test_a_power_issues_one_short_statement_a_turn_which_history_keeps(table):
    assert table.france.refusal("post", "/statements", text="x" * 281) == (422, "too_long")
    table.france.does("post", "/statements", text="Peace\nin our time")
    assert table.france.refusal("post", "/statements", text="War") == (409, "statement_made")
    table.play()
    table.france.does("post", "/statements", text="War")
    assert table.italy.sees("/statements") == [
        {"turn": "S1901", "power": "FRANCE", "text": "Peace in our time"},
        {"turn": "F1901", "power": "FRANCE", "text": "War"},
    ]
    spring = table.italy.browser.get(f"{table.url}/phases/0").json()["parts"]["statements"]
    assert ("Peace in our time" in spring, "War" in spring) == (True, False)


def test_a_statement_meant_for_a_phase_that_has_ended_is_not_booked_to_the_next(table):
    table.play()
    late = table.france.refusal("post", "/statements", text="Peace", version=1)
    assert (late, table.france.sees("/statements")) == ((409, "phase_ended"), [])


def test_no_statement_of_an_undone_turn_blocks_a_new_one(table):
    def states(text):
        table.france.does("post", "/statements", text=text)

    def stated():
        return [each["text"] for each in table.italy.sees("/statements")]

    states("Spring")
    table.play()
    states("Fall")
    table.master.acts("take_back")
    assert stated() == ["Spring"]
    states("Spring again")
    assert table.france.refusal("post", "/statements", text="More") == (409, "statement_made")
    table.play()
    states("Fall again")
    assert stated() == ["Spring again", "Fall again"]
