import pytest

from parlour.club.moderation.models import Report
from parlour.club.moderation.muting import mute
from tests.support.diplomacy.club_game import Table

pytestmark = pytest.mark.django_db


def test_the_game_master_removes_a_public_message_once_and_the_log_says_so(table):
    public = table.france.says("Rude", plan="Par-Bur")["id"]
    private = table.france.says("Hello", "MASTER")["id"]
    assert table.italy.refusal("delete", f"/messages/{public}") == (403, "not_master")
    assert table.master.refusal("delete", f"/messages/{private}") == (403, "not_public")
    for _ in range(2):
        table.master.does("delete", f"/messages/{public}")
    (left,) = table.italy.sees("/messages")
    assert (left["text"], left["plan"], left["removed"]) == ("", None, True)
    assert table.log().count("message_removed") == 1
    assert "Rude" not in table.italy.browser.get(table.url).text


def test_a_muted_players_messages_reach_everyone_but_who_muted_them(table):
    table.france.says("Before", "ENGLAND")
    table.england.person.notices.all().delete()
    mute(table.england.person, table.france.person)
    table.france.says("After", "ENGLAND", "ITALY")
    table.france.says("To all")
    assert (table.england.reads(), table.england.notices()) == ([], {})
    assert "Before" not in table.england.browser.get(f"{table.url}/talks").text
    table.england.browser.get(f"{table.url}/talks/ENGLAND-FRANCE?seen=1")
    assert not table.game.threads.filter(person=table.england.person, unread__gt=0)
    assert table.italy.reads() == ["After", "To all"]


def test_a_mute_leaves_no_badge_or_preview_of_what_it_hides(table):
    table.france.says("Read")
    table.england.browser.get(f"{table.url}/talks/public?seen=1")
    table.italy.says("Polite")
    table.france.says("Rude")
    table.france.says("Ruder", "ENGLAND")
    for _ in range(2):
        mute(table.england.person, table.france.person)
    lines = table.england.browser.get(f"{table.url}/talks").json()["conversations"]
    assert {line["name"]: line["unread"] for line in lines if line["unread"]} == {"public": 1}
    assert [line["last"]["text"] for line in lines if line["last"]] == ["Polite"]


def test_a_mute_clears_the_bell_only_where_nothing_is_left_to_read(table):
    table.italy.says("Polite", "ENGLAND")
    table.france.says("Rude", "ENGLAND")
    unread = table.england.person.notices.filter(kind="message", read=False)
    from_italy, _ = unread.order_by("pk")
    mute(table.england.person, table.france.person)
    assert list(unread.all()) == [from_italy]


def test_the_way_back_from_muting_leads_to_the_conversation(table):
    said = table.france.says("Rude", "ENGLAND")["id"]
    table.england.does("post", f"/messages/{said}/report")
    assert Report.objects.get().back == f"{table.url}#talks/ENGLAND-FRANCE"


def test_no_mute_shows_who_plays_which_power_in_an_anonymous_game():
    table = Table(anonymous=True, master_plays=True)
    reader, masters_power = table.players[0], table.master.sees()["power"]
    mute(reader.person, table.master.person)
    as_power = table.master.says("As a power")["id"]
    as_master = table.master.says("As master", as_master=True)["id"]
    assert reader.reads() == ["As a power", "As master"]
    assert reader.refusal("post", f"/messages/{as_master}/report") == (422, "not_reportable")

    reader.does("post", f"/messages/{as_power}/report")
    draft = Report.objects.get()
    assert (draft.quoted, draft.shown_as) == ("As a power", f"{masters_power.title()} (Test game)")
    mute(reader.person, draft.about, anonymous_in=draft.anonymous_in)
    assert reader.reads() == ["As master"]
