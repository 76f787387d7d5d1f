"""Accounts and notices in a real browser, against a running club with a mail server."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accounts import PASSWORD
from tests.support.browser import DESKTOP, accessibility_faults
from tests.support.receivers import Hook, Mailbox, Phone
from tests.support.server import Club, eventually

# A browser's real subscription would go out to its maker's service, so this one stands in.
OWN_PUSH_SERVICE = """
PushManager.prototype.subscribe = async () => {
  localStorage.subscribed = "yes";
  return PushManager.prototype.getSubscription();
};
PushManager.prototype.getSubscription = async () => localStorage.subscribed && {
  toJSON: () => ({ endpoint: given.endpoint, keys: { p256dh: given.p256dh, auth: given.auth } }),
  unsubscribe: async () => localStorage.clear(),
};
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Mailbox() as mailbox, Hook() as chat:
        env = {
            "PARLOUR_SETTINGS": "tests.support.receiving_settings",
            "PARLOUR_SMTP": mailbox.url,
            "PARLOUR_CHANNEL": f"json://{chat.address}",
        }
        with Club(tmp_path_factory.mktemp("notices") / "data", env=env) as running:
            running.mailbox, running.chat = mailbox, chat
            running.env["PARLOUR_URL"] = running.url
            yield running
    assert "Traceback" not in running.log.read_text(), running.log.read_text()


@pytest.fixture
def join(visit, club):
    def as_guest(path, name="Player", **options):
        page = visit(club, f"/chess?name={name}", **options)
        page.goto(path)
        return page

    return as_guest


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_korean_guest_leaves_kakaotalk_and_keeps_an_account(join, visit, club):
    inside = join("/notices", "플레이어", language="ko", user_agent="Mozilla/5.0 KAKAOTALK/10.9.0")
    assert accessibility_faults(inside) == []
    inside.get_by_role("link", name="기본 브라우저로 열기").tap()
    press(inside, "링크 만들기")
    link = inside.get_by_label("일회용 링크").input_value()
    assert accessibility_faults(inside) == []
    inside.goto("/account")
    press(inside, "여기서 계속")
    inside.reload()
    expect(inside.locator(".chat-hint")).to_have_count(0)

    own = visit(club, link, language="ko")
    press(own, "이 브라우저에서 이어 하기")
    own.wait_for_url("/notices")
    own.get_by_label("내 계정").tap()
    own.get_by_role("link", name="비밀번호 만들기").tap()
    own.get_by_label("비밀번호").fill(PASSWORD)
    press(own, "비밀번호 저장")
    own.get_by_role("link", name="로그아웃").tap()
    press(own, "이 브라우저에서 로그아웃")
    own.get_by_label("로그인").tap()
    own.get_by_label("아이디").fill("플레이어")
    own.get_by_label("비밀번호").fill(PASSWORD)
    press(own, "입력한 내용 보기")
    expect(own.get_by_label("비밀번호")).to_have_attribute("type", "text")
    assert accessibility_faults(own) == []
    press(own, "로그인")
    own.get_by_label("내 계정").tap()
    expect(own.get_by_role("heading", level=1)).to_have_text("플레이어")


@pytest.mark.storage
def test_the_bell_and_the_list_follow_live_in_the_window_in_use(join):
    page = join("/notices", size=DESKTOP)
    page.request.get("/chess?kind=turn")
    expect(page.locator(".bell .badge")).to_have_text("1")
    expect(page.locator(".unread")).to_contain_text("It is your turn.")
    assert accessibility_faults(page) == []

    with page.expect_event("requestfailed", lambda request: "/events/" in request.url):
        page.evaluate("dispatchEvent(new Event('blur'))")
    page.request.get("/chess?kind=end")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".bell .badge")).to_have_text("2")
    press(page, "Mark all as read")
    expect(page.locator(".bell .badge")).to_be_hidden()


def test_a_reminder_goes_by_push_and_by_mail_and_the_browser_shows_it(join, club):
    page = join(
        "/account", permissions=["notifications"], timezone_id="Asia/Seoul", color_scheme="dark"
    )
    page.get_by_label("E-mail address").fill("player@club.example")
    press(page, "Add")
    expect(page.get_by_text("A link is on its way")).to_be_visible()
    assert accessibility_faults(page) == []
    eventually(lambda: club.mailbox.messages)
    page.goto(club.mailbox.last_link())
    press(page, "Yes, that is me")
    with Phone() as phone:
        page.add_init_script(f"const given = {json.dumps(phone.subscription)};{OWN_PUSH_SERVICE}")
        page.get_by_role("link", name="Notice settings").tap()
        expect(page.get_by_label("My time zone")).to_have_value("Asia/Seoul")
        press(page, "Turn on notifications")
        expect(page.get_by_text("This device gets notifications.")).to_be_visible()
        assert accessibility_faults(page) == []
        page.request.get("/chess?kind=reminder")
        [pushed] = eventually(lambda: phone.shown)
    eventually(lambda: club.mailbox.messages[-1]["Subject"] == "Sunday game · It is your turn.")
    assert shown_by_the_worker(page, club, pushed) == [["Sunday game", "It is your turn."]]

    page.reload()
    press(page, "Turn off notifications")
    expect(page.get_by_role("button", name="Turn on notifications")).to_be_visible()


def shown_by_the_worker(page, club, pushed):
    registrations, devtools = [], page.context.new_cdp_session(page)
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.title() and registrations)
    message = {"registrationId": registrations[0]["registrationId"], "data": json.dumps(pushed)}
    devtools.send("ServiceWorker.deliverPushMessage", {"origin": club.url, **message})
    listed = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
        .map((shown) => [shown.title, shown.body])"""
    return eventually(lambda: page.evaluate(listed))


def test_the_host_lets_a_lost_guest_back_in(join, visit, club):
    join("/account", "Stranger")
    link = re.search(r"http\S+", club.run("recover", "stranger").stdout)[0]
    page = visit(club, link, language="fr")
    page.get_by_label("Nouveau mot de passe").fill(PASSWORD)
    assert accessibility_faults(page) == []
    press(page, "Enregistrer")
    page.get_by_label("Mon compte").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Stranger")


def test_the_host_tries_the_mail_and_the_channel(club):
    assert club.run("try-channel").stdout == "Address 1 took the message.\n"
    assert club.url in json.loads(club.chat.requests[0].body)["message"]
    club.mailbox.refusals = ["550 No such mailbox"]
    refused = club.run("try-mail", "host@club.example")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "No such mailbox" in refused.stderr


def test_the_club_can_be_installed_and_says_when_it_is_out_of_reach(visit, club):
    page = visit(club, "/account/lost", language="fr")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in found["installabilityErrors"]} <= {"in-incognito"}

    club.stop()
    page.goto("/account/sign-in")
    expect(page.get_by_role("heading")).to_have_text("Le club est injoignable")
    expect(page.locator(".door")).to_have_css("fill", "rgb(36, 80, 63)")
    club.start()
    expect(page.get_by_role("heading")).to_have_text("Se connecter")
