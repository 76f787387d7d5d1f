import json

import pytest

from parlour.club.notices.delivery import check
from parlour.terminal import Mistake
from tests.support.receivers import Hook


def test_a_host_sees_whether_the_mail_server_takes_a_message(mailbox):
    mailbox.refusals = ["550 No such mailbox"]
    with pytest.raises(Mistake, match="No such mailbox"):
        check.try_mail("host@club.example")
    assert "took a message" in check.try_mail("host@club.example")
    assert mailbox.messages[0]["To"] == "host@club.example"


def test_a_host_sees_which_address_of_the_channel_is_wrong(settings):
    with Hook() as chat:
        settings.CHANNEL_URLS = [f"json://{chat.address}", "no-such-service"]
        lines = check.try_channel()
        assert next(lines) == "Address 1 took the message."
        with pytest.raises(Mistake, match="cannot read address 2"):
            next(lines)
    assert settings.PUBLIC_URL in json.loads(chat.requests[0].body)["message"]


def test_a_host_is_told_what_is_not_set():
    with pytest.raises(Mistake, match="PARLOUR_SMTP"):
        check.try_mail("host@club.example")
    with pytest.raises(Mistake, match="PARLOUR_CHANNEL"):
        next(check.try_channel())
