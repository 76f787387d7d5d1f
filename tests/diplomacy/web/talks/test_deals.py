import uuid

import pytest

from tests.support.diplomacy.club_game import Table

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
TERMS = {"plan": "Par-Pic", "keep_out": {"france": ["bur"], "GERMANY": ["BUR"]}}


def offer(table, **terms):
    return table.france.says("", "GERMANY", offer=True, **(terms or TERMS))["id"]


def answer(member, key, accept=True):
    return member.does("post", f"/messages/{key}/answer", accept=accept)["deal"]["status"]


def refused(member, key, accept=True):
    return member.refusal("post", f"/messages/{key}/answer", accept=accept)


def deal(member):
    return member.sees("/messages")[-1]["deal"]


def page(table, member, path):
    return member.browser.get(table.url + path).json()


def line(table, member, name="FRANCE-GERMANY"):
    lines = page(table, member, "/talks")["conversations"]
    return next(each for each in lines if each["name"] == name)


def warnings(table, member):
    advice = page(table, member, "/state")["sheet"]["advice"]
    return [each["message"] for each in advice if "deal" in each["message"]]


def test_both_parties_and_nobody_else_learn_who_kept_a_deal(table):
    key = offer(table)
    assert deal(table.germany) == {
        "keep_out": {"FRANCE": ["BUR"], "GERMANY": ["BUR"]},
        "status": "open",
        "reason": None,
        "explanation": None,
        "kept": None,
    }
    assert answer(table.germany, key) == "accepted"
    assert line(table, table.france)["unread"] == 1
    assert "Your offer has an answer." in table.france.notices().values()
    assert page(table, table.france, f"/plans/{key}")["yours"] == ["FRANCE A PAR - PIC"]

    table.play(france="Par-Pic", germany="Mun-Bur")
    assert (
        deal(table.france)["kept"]
        == deal(table.germany)["kept"]
        == {"FRANCE": True, "GERMANY": False}
    )
    assert line(table, table.france)["record"] == "Deals kept: you 1/1, Germany 0/1"
    assert (
        "Broken: Army Munich → Burgundy" in page(table, table.france, "/phases/0")["parts"]["said"]
    )
    first_lines = [
        page(table, member, "/phases/0")["parts"]["own-results"]
        for member in (table.france, table.germany, table.italy)
    ]
    assert first_lines[0].startswith("<p>Broke a deal with you: Germany.</p>")
    assert "deal" not in "".join(first_lines[1:])
    assert page(table, table.italy, "/phases/0")["parts"]["said"] == ""
    assert table.italy.sees("/messages") == []
    assert refused(table.italy, key) == refused(table.italy, uuid.uuid4())


def test_a_player_is_warned_of_each_order_that_breaks_a_deal_and_may_give_it(table):
    key = offer(table)
    table.france.orders("Mar-Bur")
    assert warnings(table, table.france) == []
    answer(table.germany, key)
    assert warnings(table, table.france) == [
        "Your deal (Germany) still needs this order: Army Paris → Picardy.",
        "You are breaking a deal (Germany). You promised to keep out of Burgundy.",
    ]
    assert table.france.orders("Par-Gas")["orders"] == ["A PAR - GAS"]
    assert warnings(table, table.france) == [
        "You are breaking a deal (Germany). You promised: Army Paris → Picardy."
    ]
    table.france.orders("Par-Pic")
    assert warnings(table, table.france) == []


def test_two_orders_that_break_one_promise_raise_one_alert(table):
    answer(table.germany, offer(table, keep_out={"FRANCE": ["BUR"]}))
    table.france.orders("Mar-Bur\nPar S Mar-Bur")
    assert page(table, table.france, "/state")["sheet"]["alerts"] == [
        "You are breaking a deal (Germany). You promised to keep out of Burgundy."
    ]


def test_an_answer_counts_once_and_is_final(table):
    key = offer(table)
    assert refused(table.france, key) == (422, "own_deal")
    assert answer(table.germany, key) == answer(table.germany, key) == "accepted"
    assert line(table, table.france)["unread"] == 1
    assert (
        refused(table.germany, key, False)
        == refused(table.france, key, False)
        == (409, "deal_closed")
    )

    key = offer(table)
    assert answer(table.france, key, False) == "withdrawn"
    assert refused(table.germany, key) == (409, "deal_closed")
    assert answer(table.germany, offer(table), False) == "declined"
    assert refused(table.germany, table.france.says("Hello", "GERMANY")["id"]) == (
        422,
        "not_a_deal",
    )


@pytest.mark.parametrize("moves_on", [Table.play, Table.agree_a_draw])
def test_an_offer_lapses_with_its_phase(table, moves_on):
    key = offer(table)
    moves_on(table)
    assert (deal(table.germany)["status"], deal(table.germany)["kept"]) == ("lapsed", None)
    assert refused(table.germany, key) == (409, "deal_closed")


@pytest.mark.parametrize(
    ("to", "terms", "code"),
    [
        ([], TERMS, "bad_deal"),
        (["GERMANY", "ITALY"], TERMS, "bad_deal"),
        (["MASTER"], TERMS, "bad_plan"),
        (["GERMANY"], {"plan": "Ven-Pie"}, "bad_deal"),
        (["GERMANY"], {"keep_out": {"ITALY": ["PIE"]}}, "bad_deal"),
        (["GERMANY"], {"keep_out": {"FRANCE": ["Atlantis"]}}, "bad_deal"),
        (["GERMANY"], {"keep_out": {"FRANCE": []}}, "empty"),
        (["GERMANY"], {**TERMS, "offer": False}, "bad_deal"),
        (["GERMANY"], {"keep_out": {"FRANCE": ["BUR"]}, "version": 7}, "phase_ended"),
    ],
)
def test_a_deal_that_makes_no_sense_is_refused(table, to, terms, code):
    sent = {"to": to, "text": "Peace?", "offer": True, **terms}
    assert table.france.refusal("post", "/messages", **sent)[1] == code
    assert table.france.reads() == []


def test_there_are_no_deals_in_winter_or_with_an_empty_seat():
    table = Table(talks_in_builds=True)
    sent = {"text": "", "offer": True, "keep_out": {"FRANCE": ["BUR"]}}
    table.master.acts("replace", power="ITALY")
    assert table.france.refusal("post", "/messages", to=["ITALY"], **sent) == (409, "no_partner")
    table.italy.does("post", "/seats", invitation=table.invitation)
    table.reach_builds()
    assert table.france.refusal("post", "/messages", to=["ITALY"], **sent) == (409, "no_deals_now")


def test_a_phase_that_is_taken_back_keeps_its_deals_and_forgets_who_broke_them(table):
    answer(table.germany, offer(table))
    table.play(france="Par-Pic", germany="Mun-Bur")
    answer(table.germany, offer(table, keep_out={"GERMANY": ["PAR"]}))
    table.master.acts("take_back")
    spring, fall = (each["deal"] for each in table.france.sees("/messages"))
    assert (spring["status"], spring["kept"], fall["status"]) == ("accepted", None, "lapsed")
    assert len(warnings(table, table.germany)) == 1
    table.play(france="Par-Pic")
    assert line(table, table.france)["record"] == "Deals kept: you 1/1, Germany 1/1"


def test_a_replacement_inherits_no_promise_and_no_record_and_the_change_is_marked(table):
    answer(table.germany, offer(table))
    table.play(germany="Mun-Bur")
    key = offer(table, keep_out={"GERMANY": ["PAR"]})
    answer(table.germany, key)
    table.master.acts("replace", power="GERMANY")
    newcomer = table.newcomer()
    newcomer.does("post", "/seats", invitation=table.invitation)
    newcomer.orders("Bur-Par")
    assert (deal(table.france)["status"], line(table, table.france)["record"]) == ("lapsed", "")
    assert (warnings(table, newcomer), refused(newcomer, key)[0]) == ([], 404)
    (change,) = page(table, table.france, "/talks")["changes"]
    assert change["text"] == "Germany: a new player from here on"


def test_a_deal_says_when_a_unit_may_stay_in_a_closed_province(table):
    key = offer(table, keep_out={"GERMANY": ["MUN", "BUR"]})
    (side,) = page(table, table.france, f"/plans/{key}")["sides"]
    assert side["lines"] == [
        "Keep out of Burgundy",
        "No other unit enters Munich. One that is there may stay.",
    ]
