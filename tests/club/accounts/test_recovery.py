from datetime import timedelta

import pytest
from django.test import Client

from tests.support.accounts import add_password, sign_in, who
from tests.support.due import do_due_work
from tests.support.notices import give_address, tell, wait

ADDRESS = "player@club.example"


def add_address(client, address=ADDRESS):
    answer = client.post("/account/address", {"email": address})
    do_due_work()
    return answer


def ask_for_link(client, address=ADDRESS, **options):
    answer = client.post("/account/lost", {"email": address}, **options)
    do_due_work()
    return answer


def use_link(client, link):
    form = client.get(link)["Location"]
    return client.post(form, {"password1": "ivory and ebony"})


def addresses(client):
    return list(client.person.emailaddress_set.order_by("pk").values_list("email", "verified"))


def test_an_address_is_confirmed_by_the_button_behind_its_link(player, mailbox, client):
    add_address(player, " Player@Club.example ")
    assert client.get(mailbox.last_link()).status_code == 200
    assert addresses(player) == [(ADDRESS, False)]
    client.post(mailbox.last_link())
    assert (addresses(player), who(client)) == ([(ADDRESS, True)], None)


def test_the_old_address_serves_until_the_new_is_confirmed(player, mailbox):
    give_address(player)
    add_address(player, "new@club.example")
    assert addresses(player) == [(ADDRESS, True), ("new@club.example", False)]
    player.post(mailbox.last_link())
    assert addresses(player) == [("new@club.example", True)]
    player.post("/account/address", {"remove": "confirmed"})
    assert addresses(player) == []


def test_an_address_belongs_to_one_person(player, rival, mailbox):
    give_address(player)
    add_address(rival)
    assert "already has this address" in rival.post(mailbox.last_link(), follow=True).text
    assert addresses(rival) == [(ADDRESS, False)]


def test_a_mistyped_address_is_shown_again(player, mailbox):
    answer = add_address(player, "player@club")
    assert (answer.status_code, mailbox.messages) == (422, [])
    assert 'value="player@club"' in answer.text


def test_a_lost_password_is_replaced_by_mail_once(player, mailbox, client):
    add_password(player)
    give_address(player)
    ask_for_link(client, headers={"Accept-Language": "ko"})
    assert mailbox.messages[0]["Subject"] == "Parlour 계정 찾기"
    use_link(client, mailbox.last_link())
    assert (who(client), who(player)) == (player.person, None)
    assert "no longer works" in Client().get(mailbox.last_link()).text


def test_a_guest_who_gave_an_address_is_recovered_with_a_sign_in_name(player, mailbox, client):
    give_address(player)
    ask_for_link(client)
    assert 'value="player"' in client.get(mailbox.last_link(), follow=True).text
    use_link(client, mailbox.last_link())
    assert sign_in(Client(), "player", "ivory and ebony").status_code == 302


def test_the_link_expires(clock, player, mailbox, client):
    give_address(player)
    ask_for_link(client)
    clock.shift(timedelta(days=3, seconds=1))
    assert "no longer works" in client.get(mailbox.last_link()).text


def test_a_link_from_the_mail_does_not_cost_a_guest_their_games(player, stranger, mailbox):
    tell(stranger)
    add_address(player)
    stranger.post(mailbox.last_link())
    ask_for_link(stranger)
    stranger.get(mailbox.last_link(), follow=True)
    assert who(stranger) == stranger.person
    assert use_link(stranger, mailbox.last_link())["Location"].startswith("/account/merge")


def test_the_link_has_the_clubs_address_whatever_the_request_said(player, mailbox, settings):
    settings.ALLOWED_HOSTS = ["*"]
    give_address(player)
    ask_for_link(Client(), headers={"Host": "away.example"})
    assert mailbox.last_link().startswith(settings.PUBLIC_URL + "/")


@pytest.mark.parametrize(("address", "mails"), [(ADDRESS, 5), ("nobody@club.example", 0)])
def test_known_and_unknown_addresses_get_the_same_answers(player, mailbox, client, address, mails):
    give_address(player)
    assert [ask_for_link(client, address).status_code for _ in range(6)] == [302] * 5 + [429]
    assert len(mailbox.messages) == mails


def test_a_letter_waits_for_a_mail_server_that_is_busy(clock, player, mailbox):
    mailbox.refusals = ["421 Busy"]
    assert (add_address(player).status_code, mailbox.messages) == (302, [])
    wait(clock, minutes=1)
    assert len(mailbox.messages) == 1


def test_a_club_without_mail_sends_people_to_its_host(player):
    page = player.get("/account/lost").text
    assert "parlour recover" in page
    assert 'name="email"' not in page + player.get("/account").text
