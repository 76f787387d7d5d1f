import pytest
from django.test import Client

from parlour.club.models import Due
from parlour.club.notices.actions import Kind, mark_read
from parlour.club.notices.delivery.smtp_url import MailServer, read_smtp_url
from tests.support.notices import choose, give_address, tell, wait


@pytest.fixture
def reader(clock, player, mailbox):
    give_address(player)
    return player


def test_an_unread_notice_is_mailed_with_a_link_to_the_game(reader, mailbox, clock, settings):
    reader.get("/", headers={"Accept-Language": "ko"})
    tell(reader, title="일요일\r\nBcc: stranger@club.example")
    wait(clock, minutes=5)
    [message] = mailbox.messages
    assert (message["To"], message["Bcc"]) == ("player@club.example", None)
    assert message["Subject"].strip() == "일요일 Bcc: stranger@club.example · 게임 클럽"
    assert mailbox.last_link().startswith(settings.PUBLIC_URL)
    assert reader.get(mailbox.last_link())["Location"] == "/chess/1"


def test_what_is_read_within_minutes_is_not_mailed(reader, mailbox, clock):
    tell(reader)
    wait(clock, minutes=4)
    mark_read(reader.person.pk, "chess/1")
    wait(clock, hours=1)
    assert mailbox.messages == []


def test_a_reminder_does_not_wait_those_minutes(reader, mailbox, clock):
    tell(reader, Kind.REMINDER)
    wait(clock, seconds=5)
    assert len(mailbox.messages) == 1


@pytest.mark.parametrize(("kind", "mails"), [(Kind.MESSAGE, 1), (Kind.TURN, 3)])
def test_a_conversation_is_mailed_once_but_each_new_turn_is(reader, mailbox, clock, kind, mails):
    for _ in range(3):
        tell(reader, kind)
        wait(clock, hours=1)
    assert len(mailbox.messages) == mails


def test_an_unconfirmed_address_gets_no_notice(clock, player, mailbox):
    give_address(player, verified=False)
    tell(player)
    wait(clock, hours=1)
    assert mailbox.messages == []


def test_mail_is_marked_sent_only_once_the_server_has_taken_it(reader, mailbox, clock):
    mailbox.refusals = ["451 Try later"]
    tell(reader)
    wait(clock, minutes=5)
    assert (reader.person.notices.get().mailed, len(mailbox.messages)) == (False, 0)
    wait(clock, minutes=1)
    assert (reader.person.notices.get().mailed, len(mailbox.messages)) == (True, 1)


def test_an_address_refused_for_good_is_not_tried_again(reader, mailbox, clock):
    mailbox.refusals = ["550 No such mailbox"]
    tell(reader)
    wait(clock, minutes=5)
    assert (mailbox.refusals, Due.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    "answer", ["554 5.7.1 <player@club.example>: Relay access denied", "550 relaying denied"]
)
def test_mail_waits_for_the_host_to_mend_the_relay(reader, mailbox, clock, caplog, answer):
    mailbox.refusals = [answer]
    tell(reader)
    wait(clock, minutes=5)
    wait(clock, minutes=1)
    assert len(mailbox.messages) == 1
    assert "denied. Check PARLOUR_SMTP" in caplog.text
    assert "player@" not in caplog.text


def test_a_message_refused_for_good_is_not_tried_again(reader, mailbox, clock, caplog):
    mailbox.last_words = ["550 Looks like spam"]
    tell(reader)
    wait(clock, minutes=5)
    assert (mailbox.messages, Due.objects.count()) == ([], 0)
    assert "Looks like spam" in caplog.text


def test_mail_that_fails_holds_back_no_push(reader, mailbox, phone, clock):
    mailbox.refusals = ["451 Try later"] * 9
    tell(reader)
    wait(clock, minutes=5)
    wait(clock, minutes=5)
    assert len(phone.shown) == 1


def test_only_the_chosen_kinds_are_mailed(reader, mailbox, clock):
    choose(reader, mail=[Kind.END])
    tell(reader, about="chess/1/turn", title="Turn")
    tell(reader, Kind.END, about="chess/1/end", title="End")
    wait(clock, minutes=5)
    assert [each["Subject"] for each in mailbox.messages] == ["End · The game club"]


def test_the_link_in_each_mail_stops_them_but_not_by_being_previewed(reader, mailbox, clock):
    tell(reader)
    wait(clock, minutes=5)
    stop = mailbox.messages[0]["List-Unsubscribe"].strip("<> ")
    mail_program = Client(enforce_csrf_checks=True)
    assert mail_program.post(stop + "x").status_code == 404
    for request, mails in [(mail_program.get, 2), (mail_program.post, 2)]:
        assert request(stop).status_code == 200
        tell(reader)
        wait(clock, minutes=5)
        assert len(mailbox.messages) == mails


@pytest.mark.parametrize(
    ("url", "server"),
    [
        ("", MailServer()),
        (
            " smtp://me@club.example:p%2Fw@mail.example/ ",
            MailServer("mail.example", 587, "me@club.example", "p/w", starttls=True),
        ),
        ("smtps://mail.example", MailServer("mail.example", 465, tls=True)),
        ("smtp://mail.example:465", MailServer("mail.example", 465, tls=True)),
        ("smtp://localhost:25", MailServer("localhost", 25)),
        ("smtp://relay.example:25?tls=off", MailServer("relay.example", 25)),
    ],
)
def test_an_smtp_address_is_encrypted_unless_it_says_not(url, server):
    assert read_smtp_url(url) == server


@pytest.mark.parametrize(
    "url",
    ["mail.example", "imap://mail.example", "smtp://", "smtp://me:p/w@mail.example", "smtp://a:b"],
)
def test_a_wrong_smtp_address_is_not_guessed_at(url):
    with pytest.raises(ValueError, match=r"SMTP|Port"):
        read_smtp_url(url)
