"""The club's side of a bot's talks. Where a test needs a given answer, it dictates that answer."""

import pytest
from django.db import connection

from parlour.diplomacy.bot.reasons import Answer, Reason
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.deal import Deal
from parlour.diplomacy.rules.notation import parse_order
from parlour.diplomacy.web.bots import jobs, offering, thinking
from parlour.diplomacy.web.play.models import Game
from parlour.diplomacy.web.talks.models import Offer
from tests.support.diplomacy.club_game import Table
from tests.support.due import do_due_work

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
QUIET = {"FRANCE": ["BUR"], "GERMANY": ["BUR"]}


def quiet_border(power, other):
    return Deal((power, other), keep_out={power: frozenset({"BUR"}), other: frozenset({"BUR"})})


@pytest.fixture
def dictate(monkeypatch, asked):
    def replace(question, reply):
        monkeypatch.setattr(thinking.PROCESSES, question, lambda position, **facts: reply(**facts))

    replace("propose", lambda **_: [])
    return replace


@pytest.fixture
def france(alone, dictate):
    player = alone(power="FRANCE", talks="all")
    do_due_work()
    return player


def germanys_orders(version=1):
    return Game.objects.get().phases.get(version=version).sheets.get(power="GERMANY").notation


def test_the_real_bot_remembers_a_stab_and_says_so_in_the_readers_language(france):
    france.says("", "GERMANY", offer=True, keep_out={"FRANCE": ["BUR"]})
    do_due_work()
    assert france.sees("/messages")[0]["deal"]["status"] == "accepted"
    france.orders("Par-Bur\nMar S Par-Bur", ready=True)
    do_due_work()
    key = france.says("", "GERMANY", offer=True, keep_out={"FRANCE": ["MUN"], "GERMANY": ["BEL"]})[
        "id"
    ]
    do_due_work()

    def answered():
        return next(each["deal"] for each in france.sees("/messages") if each["id"] == key)

    assert (answered()["status"], answered()["reason"]) == ("declined", "broke_word")
    assert answered()["explanation"] == "You broke your word in Spring 1901."
    france.program.defaults["HTTP_ACCEPT_LANGUAGE"] = "ko"
    assert "1901년 봄" in answered()["explanation"]


def test_a_bot_orders_again_after_a_deal_with_no_lock_held(france, dictate):
    outside, seen = len(connection.atomic_blocks), []

    def reply(power, deals, **_):
        seen.append((power, len(deals), len(connection.atomic_blocks)))
        return [parse_order("A MUN - TYR", power)]

    dictate("answer", lambda **_: Answer(Reason.GAIN))
    dictate("suggest", reply)
    france.says("", "GERMANY", offer=True, keep_out=QUIET)
    do_due_work()
    jobs.think.run(france.game_id)
    assert (seen, germanys_orders()) == ([("GERMANY", 1, outside)], ["A MUN - TYR"])


def test_a_bot_with_no_time_to_think_again_keeps_its_word_and_holds_up_nobody(france, dictate):
    dictate("answer", lambda **_: Answer(Reason.GAIN))
    france.says("", "GERMANY", offer=True, plan="Mun-Boh")
    jobs.answer.run(france.game_id)
    france.orders(ready=True)
    assert france.sees()["phase"] == "F1901M"
    assert france.sees("/messages")[0]["deal"]["kept"]["GERMANY"]


def test_a_refusal_may_bring_a_counter_offer_that_one_answer_accepts(france, dictate):
    counter = quiet_border(Power.GERMANY, Power.FRANCE)
    dictate("answer", lambda **_: Answer(Reason.LEAVES_OPEN, "MUN", counter=counter))
    for _ in range(2):
        france.says("", "GERMANY", offer=True, plan="Mun-Sil")
        do_due_work()
    asked, replaced, _again, offered = france.sees("/messages")
    assert asked["deal"]["explanation"] == "That leaves Munich open."
    assert (replaced["deal"]["status"], offered["text"]) == (
        "withdrawn",
        "I would accept this instead.",
    )
    accepted = france.does("post", f"/messages/{offered['id']}/answer", accept=True)["deal"]
    assert (accepted["status"], accepted["keep_out"]) == ("accepted", QUIET)


def test_an_offer_withdrawn_while_the_bot_thinks_stays_withdrawn(france, dictate):
    key = france.says("", "GERMANY", offer=True, keep_out=QUIET)["id"]

    def too_slow(**_):
        france.does("post", f"/messages/{key}/answer", accept=False)
        return Answer(Reason.GAIN)

    dictate("answer", too_slow)
    do_due_work()
    assert france.sees("/messages")[0]["deal"]["status"] == "withdrawn"


def test_a_bot_explains_itself_once_and_takes_written_orders_for_a_deal(france):
    for text in ("Hello", "Are you there?", "How about Par-Pic, Mun-Ruh?"):
        france.says(text, "GERMANY")
        do_due_work()
    _, how, _, written, *_ = france.sees("/messages")
    assert (how["from"], how["text"][:10]) == ("GERMANY", "I am a bot")
    assert written["plan"] == {"FRANCE": ["A PAR - PIC"], "GERMANY": ["A MUN - RUH"]}
    assert written["deal"]["reason"] in list(Reason)


def test_few_offers_reach_a_person_none_by_mail_and_none_again_from_a_bot_passed_over(dictate):
    dictate(
        "propose", lambda power, listeners, **_: [quiet_border(power, each) for each in listeners]
    )
    dictate("answer", lambda **_: Answer(Reason.NO_HARM))
    table = Table(seated=1, bots_talk=True)
    table.master.does("post", "/bots")
    do_due_work()
    jobs.offer.run(f"{table.id}/1/0")
    first = [each["from"] for each in table.austria.sees("/messages")]
    assert len(set(first)) == len(first) == offering.MOST_TO_A_PERSON
    assert not table.austria.person.notices.filter(kind="message").exists()
    between_bots = Offer.objects.exclude(addressee__bot="")
    assert set(between_bots.values_list("status", flat=True)) == {"accepted"}

    table.austria.orders(ready=True)
    do_due_work()
    second = [each["from"] for each in table.austria.sees("/messages")][len(first) :]
    assert second
    assert not set(first) & set(second)
    lines = table.austria.browser.get(f"{table.url}/talks").json()["conversations"]
    assert sorted(each["bots"][0] for each in lines if each["unread"]) == sorted(second)


def test_a_bot_withdraws_its_offer_when_it_promises_that_unit_elsewhere(alone, dictate):
    promise = Deal((Power.GERMANY, Power.FRANCE), (parse_order("A MUN - TYR", Power.GERMANY),))
    dictate("propose", lambda power, **_: [promise] if power is Power.GERMANY else [])
    dictate("answer", lambda **_: Answer(Reason.GAIN))
    france = alone(power="FRANCE", talks="all")
    do_due_work()
    france.says("", "GERMANY", offer=True, plan="Mun-Ruh")
    do_due_work()
    assert [each["deal"]["status"] for each in france.sees("/messages")] == [
        "withdrawn",
        "accepted",
    ]


def test_a_bot_is_told_nothing_of_others_orders_or_deals(dictate):
    table = Table(seated=6, bots_talk=True)
    table.master.does("post", "/bots")

    def told():
        game = table.game
        return thinking.question(thinking.reader_for(game, game.seat_of("TURKEY")))

    def conspire():
        key = table.russia.says("", "AUSTRIA", offer=True, keep_out={"RUSSIA": ["GAL"]})["id"]
        table.austria.does("post", f"/messages/{key}/answer", accept=True)
        table.russia.orders("Sev-Bla")

    before = told()
    conspire()
    assert told() == before
    table.master.acts("judge")
    (spring,) = told()["history"]
    assert ("F SEV - BLA" in map(str, spring.orders), spring.deals) == (True, [])


def test_silent_bots_neither_answer_nor_take_offers(asked):
    table = Table(seated=1)
    table.master.does("post", "/bots")
    table.austria.says("Vie-Gal", "RUSSIA")
    do_due_work()
    assert table.austria.reads() == ["Vie-Gal"]
    sent = {"to": ["RUSSIA"], "text": "", "offer": True, "plan": "Vie H"}
    assert table.austria.refusal("post", "/messages", **sent) == (409, "no_partner")


def test_a_bot_that_promises_nothing_does_not_call_it_mutual(dictate):
    def one_sided(power, **_):
        return [Deal((power, Power.AUSTRIA), keep_out={Power.AUSTRIA: frozenset({"GAL"})})]

    dictate("propose", one_sided)
    table = Table(seated=1, bots_talk=True)
    table.master.does("post", "/bots")
    do_due_work()
    assert set(table.austria.reads()) == {"Will you leave me in peace this turn?"}
