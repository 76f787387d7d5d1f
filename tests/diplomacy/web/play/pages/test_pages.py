"""The pages as the server writes them."""

import re
from html import unescape

import pytest
from django.test import Client

from parlour.diplomacy.web.play.models import Game
from tests.support.diplomacy.club_game import Table

MARKUP = '<script>"x"</script>'
FORM = {
    "name": "Sunday",
    "person": "Master",
    "pace": "club",
    "weekday": 6,
    "hour": "21:00",
    "time_zone": "Asia/Seoul",
    "length": 3,
    "unit": 86400,
    "powers": "drawn",
    "talks": "all",
    "grace_seconds": 0,
    "missed_limit": 2,
}


def invitation(table):
    return f"{table.url}/join/{table.invitation}"


def read(browser, path, language="en"):
    """A page, or the markup that its script is sent."""
    answer = browser.get(path, headers={"Accept-Language": language})
    if answer["Content-Type"] == "application/json":
        return "".join(answer.json()["parts"].values())
    return answer.text


def sentences(markup):
    text = re.sub(r"(?s)<(script|svg|select)\b.*?</\1>", "", markup)
    found = map(str.strip, re.split(r"<[^>]*>", text))
    return {unescape(each) for each in found if re.search(r"[a-z]+ [a-z]+", each)}


def every_page(language):
    """Those of a game from its invitation to its public link, for each kind of reader."""
    forming, table = Table(seated=2, name=MARKUP), Table(name=MARKUP, master_plays=True)
    nobody, master, player = Client(), table.master.browser, table.france.browser
    for each in (table.master, table.france, forming.master, forming.players[0]):
        each.person.name, each.person.language = MARKUP, language
        each.person.save()
    table.play(turkey="Con-Bul")
    table.france.does("post", "/statements", text=MARKUP)
    table.italy.does("delete", "/seats/mine")
    table.master.acts("take_back")
    visits = [
        (nobody, "/diplomacy/games/new"),
        (nobody, invitation(forming)),
        (nobody, invitation(table)),
        (nobody, invitation(table) + "0"),
        (nobody, table.url),
        (forming.master.browser, forming.url),
        (master, f"{table.url}/state"),
        (master, table.url),
        *((player, table.url + path) for path in ("", "/state", "/log", "/talks/public/plan")),
    ]
    pages = [read(browser, path, language) for browser, path in visits]
    pages.append(read(player, "/diplomacy/", language).partition("diplomacy-room")[2])
    for each in set(table.players) - {table.italy}:
        each.does("put", "/draw", agree=True)
    table.france.does("post", "/link")
    shown = f"/diplomacy/shown/{table.game.public_key}"
    return pages + [read(nobody, shown + path, language) for path in ("", "/state", "/log")]


@pytest.mark.slow
def test_every_page_is_in_the_readers_language_and_keeps_names_as_text(db):
    english, french, korean = ("".join(every_page(each)) for each in ("en", "fr", "ko"))
    assert len(sentences(english)) > 100
    for translated in (english, french, korean):
        assert MARKUP not in translated
        assert translated.count("&lt;script&gt;") > 10
    assert sentences(english) & sentences(french) == set()
    assert sentences(english) & sentences(korean) == set()


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ({"name": " "}, "This field is required."),
        ({"time_zone": "Mars/Olympus"}, "is not a time zone"),
        ({"last_year": 1800}, "1901"),
        ({"pace": "never"}, "never is not one of the available choices"),
        ({"pace": "custom", "length": ""}, "This field is required."),
    ],
)
@pytest.mark.slow
def test_a_mistake_in_a_new_game_is_named_and_the_form_kept(db, client, mistake, said):
    answer = client.post("/diplomacy/games/new", FORM | mistake)
    assert (answer.status_code, Game.objects.count()) == (422, 0)
    assert said in answer.text
    assert 'value="Master"' in answer.text


@pytest.mark.parametrize(
    "hidden", [{"length": ""}, {"pace": "live", "hour": "", "length": 0, "time_zone": ""}]
)
def test_a_field_that_the_pace_hides_cannot_refuse_the_form(db, client, hidden):
    assert client.post("/diplomacy/games/new", FORM | hidden).status_code == 302


def test_a_taken_seat_is_refused_and_the_name_kept(db, client):
    table = Table(seated=1)
    answer = client.post(invitation(table), {"name": "Late", "power": "AUSTRIA"})
    assert answer.status_code == 409
    assert "Austria: this seat is taken." in answer.text
    assert 'value="Late"' in answer.text
    assert 'value="AUSTRIA"' not in answer.text


def test_the_invitation_leads_a_player_to_their_game_and_tells_others_it_is_full(table, client):
    assert table.france.browser.get(invitation(table))["Location"] == table.url
    assert "All the seats are taken." in read(client, invitation(table))


@pytest.mark.slow
def test_a_conversation_comes_a_page_at_a_time(table):
    for number in range(45):
        table.france.says(str(number), "ITALY")
    browser, url = table.italy.browser, f"{table.url}/talks/FRANCE-ITALY"
    latest = browser.get(url).json()
    earlier = browser.get(url, {"before": latest["messages"][0]["id"]}).json()
    texts = [each["text"] for each in earlier["messages"] + latest["messages"]]
    assert (texts, latest["more"], earlier["more"]) == (list(map(str, range(45))), True, False)


@pytest.mark.slow
def test_a_judged_phase_has_a_picture_and_opens_in_the_sandbox(table):
    table.play(france="Par-Bur")
    browser, url = table.italy.browser, f"{table.url}/phases"
    assert browser.get(f"{url}/0.png").content.startswith(b"\x89PNG")
    assert "A PAR - BUR" in browser.post(f"{url}/0/sandbox", follow=True).text
    assert browser.get(f"{url}/1").status_code == 404
