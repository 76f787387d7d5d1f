from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.receivers import Mailbox, Phone


@pytest.fixture
def clock():
    """Stands still at noon in London, 21:00 in Seoul, until it is shifted."""
    with time_machine.travel(datetime(2030, 1, 5, 12, tzinfo=UTC), tick=False) as stopped:
        yield stopped


@pytest.fixture
def mailbox(settings):
    with Mailbox() as running:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", running.port
        yield running


@pytest.fixture
def phone(settings, player):
    """The player's, with push turned on."""
    settings.PUSH_TO_LOOPBACK = True
    with Phone() as running:
        assert player.post("/notices/push", running.subscription).status_code == 204
        yield running
