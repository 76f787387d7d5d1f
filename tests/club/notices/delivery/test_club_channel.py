import json

import pytest
from django.utils.translation import gettext as _

from parlour.club.models import Due
from parlour.club.notices.actions import Words, announce
from parlour.club.notices.models import Announcement
from tests.support.notices import wait
from tests.support.receivers import Hook

pytestmark = pytest.mark.django_db


@pytest.fixture
def chat(settings):
    with Hook() as hook:
        settings.CHANNEL_URLS = [f"json://{hook.address}/private-key"]
        yield hook


def announce_result(title="Sunday game"):
    announce(lambda: Words(title, _("The game club")), link="/chess/1", language="ko")


def test_a_result_is_posted_in_the_games_language(chat, clock, settings):
    announce_result()
    assert chat.requests == []
    wait(clock, seconds=1)
    posted = json.loads(chat.requests[0].body)
    assert posted["title"] == "Sunday game"
    assert posted["message"].split() == ["게임", "클럽", f"{settings.PUBLIC_URL}/chess/1"]
    assert not Announcement.objects.exists()


def test_the_host_may_fix_the_channels_language(chat, clock, settings):
    settings.CHANNEL_LANGUAGE = "en"
    announce_result()
    wait(clock, seconds=1)
    assert "The game club" in json.loads(chat.requests[0].body)["message"]


def test_a_games_name_cannot_ring_the_whole_chat(chat, clock):
    announce_result("@everyone")
    wait(clock, seconds=1)
    assert json.loads(chat.requests[0].body)["title"] == "@\u200beveryone"


def test_only_the_address_that_failed_is_tried_again(chat, clock, settings, caplog):
    with Hook() as other:
        settings.CHANNEL_URLS += ["no-such-service://private-key", f"json://{other.address}"]
        chat.statuses = [500]
        announce_result()
        wait(clock, minutes=1)
    assert (len(chat.requests), len(other.requests), Due.objects.count()) == (2, 1, 0)
    assert "address 2 of PARLOUR_CHANNEL" in caplog.text
    assert "private-key" not in caplog.text


def test_a_club_with_no_channel_keeps_nothing():
    announce_result()
    assert (Announcement.objects.count(), Due.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("name", "posted"),
    [
        ("[Results](https://x.example)", "\\[Results\\]\u200b(https://x.example)"),
        ("<!channel>", "<\u200b!channel\\>"),
        ("**a_b**", r"\*\*a\_b\*\*"),
    ],
)
def test_a_name_stays_text_in_a_chat_that_reads_markdown(chat, clock, settings, name, posted):
    settings.CHANNEL_URLS, chat.statuses = [f"mmost://{chat.address}/key"], [200]
    announce_result(name)
    wait(clock, seconds=1)
    text = json.loads(chat.requests[0].body)["text"]
    assert text.splitlines()[0] == posted
    assert text.endswith("/chess/1")
