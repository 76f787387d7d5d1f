"""The three parts of `club.py`. Each lays out its games, and then starts the club."""

import json
import os
import queue
import statistics
import threading
import time
from datetime import timedelta
from urllib.parse import urlsplit

import httpx
from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from playwright.sync_api import Browser, sync_playwright

from benchmarks.diplomacy.club_games import SENTENCE, cookies_of, new_game, old_game, save_sheets
from parlour.club.models import Due
from parlour.club.tokens import issue_token
from parlour.club.work.due import claimable
from parlour.diplomacy import position_from_data
from parlour.diplomacy.web.play import jobs
from parlour.diplomacy.web.play.models import Game, GamePhase, Seat
from tests.support import browser as chromium
from tests.support.diplomacy.replay import made_up_record
from tests.support.server import Club, eventually

MESSAGES, GAMES, PHASES, OLD_MESSAGES, OPENINGS = 300, 500, 60, 5000, 40


def messages(club: Club) -> None:
    """From sending until the last reader has the text. All seven have the game open."""
    game, arrivals, taken = new_game(), queue.Queue(), {"private": [], "public": []}
    with club, club.client() as sender:
        for seat in game.held_seats:
            threading.Thread(target=_keep_reading, args=[club, seat, arrivals]).start()
            arrivals.get(timeout=60)
        bearers = [_bearer(seat) for seat in game.held_seats]
        for number in range(MESSAGES):
            to = [game.held_seats[(number + 1) % 7].power] if number % 3 else []
            body, began = {"to": to, "text": f"{SENTENCE}{number}"}, time.perf_counter()
            url = f"/api/v1{game.get_absolute_url()}/messages"
            sender.post(url, json=body, headers=bearers[number % 7]).raise_for_status()
            for _reader in range(2 if to else 7):
                assert arrivals.get(timeout=60) == body["text"]
            taken["private" if to else "public"].append((time.perf_counter() - began) * 1000)
    for kind, times in taken.items():
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"A {kind} message, over {len(times)}: median {median:.0f} ms, 95% {high:.0f} ms")


def _bearer(seat: Seat) -> dict[str, str]:
    return {"Authorization": f"Bearer {issue_token(seat.person)}"}


def _keep_reading(club: Club, seat: Seat, arrivals: queue.Queue) -> None:
    """On an event, the list of conversations and what is new in one. A page asks both at once."""
    url, last = seat.game.get_absolute_url(), {}
    page = club.client(cookies=cookies_of(seat.person))
    with page.stream("GET", f"/events/diplomacy/{seat.game_id}") as events:
        arrivals.put("listening")
        for line in events.iter_lines():
            if line.startswith("data:") and (name := json.loads(line[5:]).get("conversation")):
                page.get(f"{url}/talks").raise_for_status()
                new = page.get(f"{url}/talks/{name}", params={"after": last.get(name, "")})
                for message in new.json()["messages"]:
                    last[name] = message["id"]
                    arrivals.put(message["text"])


def _long_game() -> list[dict]:
    """At least `PHASES` steps, and one more that is a movement."""
    steps = made_up_record(seed=1, last_year=1940)["steps"]
    last = next(at for at in range(PHASES, len(steps)) if steps[at]["phase"].endswith("M"))
    return steps[: last + 1]


def deadline(club: Club) -> None:
    """Games late in their course, with every sheet in. In another, a player keeps saving."""
    *_earlier, before, step = _long_game()
    with transaction.atomic():
        other, *games = (new_game(position_from_data(before["expect"])) for _ in range(GAMES + 1))
        for game in games:
            save_sheets(game, step["orders"])
    with club, club.client(headers=_bearer(other.held_seats[0])) as player:
        eventually(lambda: not claimable().exists())
        shared, waits = timezone.now() + timedelta(seconds=2), []
        due = GamePhase.objects.filter(pk__in=[game.phase.pk for game in games])
        with transaction.atomic():
            due.update(deadline=shared)
            Due.objects.filter(job=jobs.deadline.name).exclude(key=other.pk).update(at=shared)
        time.sleep(2)
        while due.filter(judged=None).exists():
            began, sheet = time.perf_counter(), {"phase": other.phase.code, "text": ""}
            player.put(f"/api/v1{other.get_absolute_url()}/orders", json=sheet).raise_for_status()
            waits.append((time.perf_counter() - began) * 1000)
            time.sleep(0.25)
    seconds = (due.aggregate(last=Max("judged"))["last"] - shared).total_seconds()
    units, median = len(other.phase.position.units), statistics.median(waits)
    print(f"{due.count()} games of {units} units with one deadline: all judged in {seconds:.1f} s")
    print(f"Saving a sheet meanwhile: median {median:.0f} ms, worst {max(waits):.0f} ms")


def page(club: Club) -> None:
    """Chromium opens each game, and its requests are then timed in turn, static files aside."""
    games, times = [new_game(), old_game(_long_game()[:-1], OLD_MESSAGES)], [[], []]
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs a loop in this thread
    with club:
        with sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            asked = [_requests_to_open(browser, club, game) for game in games]
        for _opening in range(OPENINGS):
            for (client, urls), taken in zip(asked, times, strict=True):
                began = time.perf_counter()
                for url in urls:
                    client.get(url).raise_for_status()
                taken.append((time.perf_counter() - began) * 1000)
    new, old = medians = [statistics.median(taken) for taken in times]
    for game, (_client, urls), median in zip(games, asked, medians, strict=True):
        size = f"{game.phase.version - 1} phases and {game.messages.count()} messages"
        print(f"The page after {size}: {len(urls)} requests in {median:.0f} ms")
    print(f"The old game's page takes {old / new:.2f} times as long")


def _requests_to_open(browser: Browser, club: Club, game: Game) -> tuple[httpx.Client, list[str]]:
    cookies, urls = cookies_of(game.seat_of("FRANCE").person), []
    context = chromium.new_context(browser, club.url)
    context.add_cookies([{"name": n, "value": v, "url": club.url} for n, v in cookies.items()])
    context.on("request", lambda request: request.method == "GET" and urls.append(request.url))
    tab = context.new_page()
    with tab.expect_response("**/talks"):
        tab.goto(game.get_absolute_url())
    tab.wait_for_timeout(1000)
    context.close()
    same_for_all = ("/static/", "/diplomacy/map/", "/events/", "/service-worker", "/offline")
    paths = [url for url in urls if not urlsplit(url).path.startswith(same_for_all)]
    return club.client(cookies=cookies), paths
