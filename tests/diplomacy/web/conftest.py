from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import pytest
import time_machine
from django.utils import timezone

from tests.support.diplomacy.club_game import Table
from tests.support.due import do_due_work
from tests.support.notices import give_address
from tests.support.receivers import Hook, Mailbox, Phone

MONDAY_NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def table(db):
    return Table()


class Clock:
    def __init__(self, traveller):
        self.set = traveller.move_to

    def run_to(self, moment):
        """Move on to a moment, and do what has fallen due."""
        self.set(moment)
        do_due_work()

    def wait(self, **span):
        do_due_work()
        self.run_to(timezone.now() + timedelta(**span))

    def pass_deadline(self, table):
        self.run_to(table.game.deadline)


@pytest.fixture
def clock(db):
    with time_machine.travel(MONDAY_NOON, tick=False) as traveller:
        yield Clock(traveller)


class Receivers(NamedTuple):
    mailbox: Mailbox
    phone: Phone
    chat: Hook

    def reach(self, member):
        """Send this member's notices to the mailbox and the phone."""
        browser = member.browser
        browser.person = member.person
        give_address(browser)
        assert browser.post("/notices/push", self.phone.subscription).status_code == 204


@pytest.fixture
def receivers(settings):
    with Mailbox() as mailbox, Phone() as phone, Hook() as chat:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mailbox.port
        settings.PUSH_TO_LOOPBACK = True
        settings.CHANNEL_URLS = [f"json://{chat.address}/key"]
        yield Receivers(mailbox, phone, chat)
