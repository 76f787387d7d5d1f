import pytest

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def unread(table, member):
    listed = member.browser.get(f"{table.url}/talks").json()["conversations"]
    return {each["name"]: each["unread"] for each in listed if each["unread"]}


def test_messages_are_unread_until_their_reader_has_seen_them(table):
    first = table.france.says("one", "ENGLAND")
    second = table.france.says("two", "ENGLAND")
    assert (unread(table, table.england), unread(table, table.france)) == (
        {"ENGLAND-FRANCE": 2},
        {},
    )
    table.england.does("post", f"/messages/{first['id']}/read")
    assert unread(table, table.england) == {"ENGLAND-FRANCE": 1}
    assert table.england.person.notices.get(kind="message", read=False).count == 2
    table.england.does("post", f"/messages/{second['id']}/read")
    assert unread(table, table.england) == {}
    assert table.england.person.notices.get(kind="message").read


def test_the_fetch_of_a_conversation_in_sight_marks_it_read(table):
    table.france.says("one", "ENGLAND")
    table.england.browser.get(f"{table.url}/talks/ENGLAND-FRANCE")
    assert unread(table, table.england) == {"ENGLAND-FRANCE": 1}
    table.england.browser.get(f"{table.url}/talks/ENGLAND-FRANCE?seen=1")
    assert unread(table, table.england) == {}
