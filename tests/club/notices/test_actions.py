import contextlib

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from parlour.club.models import Due, Event
from parlour.club.notices.actions import Kind, Words, mark_read, notify, withdraw
from parlour.club.notices.jobs import tidy
from tests.support.notices import tell, wait


def unread(client):
    return client.get("/notices/count").json()["unread"]


def test_a_notice_reaches_its_reader_alone(player, rival):
    tell(player)
    assert (unread(player), unread(rival)) == (1, 0)
    assert "Sunday game" not in rival.get("/notices").text
    assert list(Event.objects.values_list("readers", "data")) == [([player.person.pk], {})]


@pytest.mark.parametrize(("language", "text"), [("en", "The game club"), ("ko", "게임 클럽")])
def test_a_notice_is_in_whichever_language_it_is_read(player, language, text):
    tell(player)
    page = player.get("/notices", headers={"Accept-Language": language})
    assert f"<span>{text}</span>" in page.text


def test_a_games_name_stays_text(player):
    tell(player, title="<script>x</script>")
    assert "&lt;script&gt;x" in player.get("/notices").text


def test_a_change_that_is_rolled_back_tells_nobody(player, phone):
    with contextlib.suppress(ZeroDivisionError), transaction.atomic():
        tell(player)
        raise ZeroDivisionError
    assert (unread(player), Due.objects.count()) == (0, 0)


def test_a_new_notice_of_the_same_thing_replaces_the_last(player):
    tell(player, title="Spring")
    mark_read(player.person.pk, "chess/1")
    tell(player, title="Fall")
    notice = player.person.notices.get()
    assert (notice.words["en"][0], notice.read, notice.count) == ("Fall", False, 1)


def test_messages_add_up_until_they_are_read(player):
    for _ in range(3):
        tell(player, Kind.MESSAGE)
    assert "3 new messages" in player.get("/notices").text
    player.post("/notices/read")
    tell(player, Kind.MESSAGE)
    assert player.person.notices.get().count == 1


def test_reading_one_game_leaves_the_others(player, rival):
    for about in ("chess/1", "chess/1/talk/2", "chess/12/turn"):
        tell(player, about=about)
    tell(rival)
    mark_read(player.person.pk, "chess/1")
    assert player.person.notices.get(read=False).about == "chess/12/turn"
    assert unread(rival) == 1


def test_a_notice_is_withdrawn_from_some_or_from_all(player, rival):
    tell(player)
    tell(rival)
    withdraw("chess/1/turn", [player.person.pk])
    assert (unread(player), unread(rival)) == (0, 1)
    withdraw("chess/1")
    assert unread(rival) == 0


def test_opening_a_notice_reads_it_and_leads_to_the_game(player):
    tell(player)
    answer = player.get(player.get("/notices").context["readings"][0].path)
    assert (answer["Location"], unread(player)) == ("/chess/1", 0)


@pytest.mark.parametrize("target", ["https://away.example/", "//away.example", "\\\\away.example"])
def test_a_notices_address_cannot_be_made_to_lead_elsewhere(player, target):
    assert player.get("/notices/open", {"next": target})["Location"] == "/notices"


def test_a_table_of_seven_costs_no_more_queries_than_one(guest):
    def queries_for(people):
        with CaptureQueriesContext(connection) as queries:
            notify(people, Kind.TURN, about="chess/1", link="/", write=lambda: Words("a", "b"))
        return len(queries)

    seven = [guest(f"Player {number}").person.pk for number in range(7)]
    assert queries_for(seven) == queries_for(seven[:1])


def test_old_notices_are_cleared_away(player, clock):
    tell(player, about="chess/1")
    wait(clock, days=80)
    tell(player, about="chess/2")
    wait(clock, days=11)
    tidy.run("")
    assert player.person.notices.get().about == "chess/2"
