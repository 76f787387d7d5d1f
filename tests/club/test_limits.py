import html
import re
import sys
from datetime import timedelta
from functools import partial
from pathlib import Path

import pytest
from django.db import connection
from django.urls import get_resolver
from django.utils import timezone

from parlour.backgammon.web.study.models import Drill
from parlour.club.admission import NEW_GUESTS
from parlour.club.limits import HOUR, MINUTE, Limit, TooMany
from parlour.club.models import Allowance, Person
from parlour.club.moderation.hosts import make_host
from parlour.club.quota import spend_storage
from tests.support.due import do_due_work
from tests.support.fuzzing.sound_requests import sound_requests
from tests.support.sample_club import BACKGAMMON, DIPLOMACY, answer
from tests.support.samples import league, study

pytestmark = pytest.mark.django_db


def join(client, address):
    return client.post(
        "/api/v1/guests", {"name": "Player"}, "application/json", REMOTE_ADDR=address
    )


def test_a_limit_holds_for_one_person_until_it_is_renewed():
    limit = Limit("tries", 2, HOUR, "Enough.")
    limit.spend(1)
    limit.spend(1)
    with pytest.raises(TooMany) as refused:
        limit.spend(1)
    assert refused.value.message == "Enough. Try again in 60 minutes."
    limit.spend(2)
    Allowance.objects.update(renewed=timezone.now())
    limit.spend(1)


@pytest.mark.parametrize(
    ("first", "again", "status"),
    [
        ("192.0.2.1", "192.0.2.1", 429),
        ("192.0.2.1", "192.0.2.2", 200),
        ("2001:db8::1", "2001:db8::2", 429),
        ("127.0.0.1", "127.0.0.1", 200),
    ],
)
def test_new_guests_are_counted_by_network(client, first, again, status):
    join(client, first)
    Allowance.objects.update(used=NEW_GUESTS.most)
    answer = join(client, again)
    assert (answer.status_code, "Retry-After" in answer) == (status, status == 429)


def test_a_use_counts_though_its_lapsed_allowance_is_cleared_away_meanwhile():
    limit, cleared = Limit("tries", 1, HOUR, "Too many."), []
    Allowance.objects.create(key="tries 1", used=1, renewed=timezone.now() - MINUTE)

    def clear_away_after_the_insert(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith("INSERT") and not cleared:
            cleared.append(Allowance.objects.all().delete())
        return result

    with connection.execute_wrapper(clear_away_after_the_insert):
        limit.spend(1)
    assert cleared
    assert Allowance.objects.get().used == 1


def test_thirty_people_join_from_one_wifi(client):
    assert {join(client, "192.0.2.1").status_code for _ in range(30)} == {200}


def declared_limits():
    get_resolver().check()
    modules = [module for name, module in sys.modules.items() if name.startswith("parlour.")]
    return {it.name: it for each in modules for it in vars(each).values() if type(it) is Limit}


def test_the_manual_gives_each_limit_as_it_is():
    manual = (Path(__file__).parents[2] / "docs" / "capacity.md").read_text("utf-8")
    spans = {MINUTE: "a minute", 10 * MINUTE: "in 10 minutes", HOUR: "an hour"}
    limits = declared_limits()
    assert f"| {limits.pop('storage').most // 1000} MB a day |" in manual
    declared = [f"{limit.most:,} {spans[limit.per]}" for limit in limits.values()]
    assert sorted(re.findall(r"\| ([\d,]+ (?:an? \w+|in 10 minutes)) \|", manual)) == sorted(
        declared
    )


def acts_that_spend(club, monkeypatch):
    """For each limit, one of the sample requests that spends it."""
    found, spent, spend = {}, [], Limit.spend
    with monkeypatch.context() as patch:
        patch.setattr(Limit, "spend", lambda it, *more: spent.append(it.name) or spend(it, *more))
        for request in sound_requests(
            club, only="/tables/|/analyse|/sandboxes/|^/club/(members|new)"
        ):
            spent.clear()
            request.rehearse(club.owner)
            found |= dict.fromkeys(spent, partial(request.rehearse, club.owner))
    return found


@pytest.mark.slow
def test_each_limit_guards_its_route(sample_club, client, mailbox, monkeypatch):
    table, game, sandbox = sample_club.table(), sample_club.game(), sample_club.sandbox()["key"]
    review = sample_club.review()
    do_due_work()
    owner, at = sample_club.owner, f"{DIPLOMACY}/{game['id']}"
    practice = answer(owner.post("/api/v1/diplomacy/practice", json={}))["id"]

    offer = {"to": ["ENGLAND"], "text": "", "offer": True, "keep_out": {"ENGLAND": ["ENG"]}}
    make_host(Person.objects.get(pk=league.listed(owner)))
    password = {"username": "host", "password": "six and one"}
    owner.post("/account/keep", data=password)

    def from_outside(address, **form):
        return lambda: client.post(address, form, REMOTE_ADDR="192.0.2.1")

    sign_in = from_outside("/account/sign-in", login="player", password="six and one")
    recover = from_outside("/account/lost", email="player@example.org")
    acts = acts_that_spend(sample_club, monkeypatch) | {
        "guests": lambda: join(client, "192.0.2.1"),
        "password": sign_in,
        "passwords": sign_in,
        "letter": recover,
        "letters": recover,
        "download": lambda: owner.get("/account/download"),
        "backgammon tables": lambda: owner.post(BACKGAMMON, json={}),
        "backgammon advice": lambda: owner.post(
            f"/api/v1/backgammon/tables/{table['id']}/hint", json=table
        ),
        "match files": lambda: owner.post("/backgammon/import", data=review),
        "deep searches": lambda: owner.post(
            "/backgammon/analyse/searches",
            params=study.OPENING,
            data={"depth": 3, "play": "8/5 6/5"},
        ),
        "diplomacy deals": lambda: owner.post(f"{at}/messages", json=offer),
        "reports": lambda: owner.post(
            f"/club/members/{league.listed(sample_club.others[0])}/report"
        ),
        "backups": lambda: owner.post("/host/backup", data=password),
        "storage": lambda: owner.post("/backgammon/import", data=review),
        "drill answers": lambda: owner.post(
            f"/backgammon/drills/{Drill.objects.earliest('pk').pk}/answer", data={"answers": 0}
        ),
        "diplomacy games": lambda: owner.post(DIPLOMACY, json={"name": "Autumn"}),
        "diplomacy messages": lambda: owner.post(f"{at}/messages", json={"to": [], "text": "Hi"}),
        "diplomacy suggestions": lambda: owner.post(f"{DIPLOMACY}/{practice}/suggestion", json={}),
        "game pictures": lambda: owner.get(f"/diplomacy/games/{game['id']}/phases/0.png"),
        "sandboxes": lambda: owner.post(f"/diplomacy/sandbox/{sandbox}/copy"),
        "sandbox pictures": lambda: owner.get(f"/diplomacy/sandbox/{sandbox}/map.png"),
        "sandbox uploads": lambda: owner.post(
            f"/api/v1/diplomacy/sandboxes/{sandbox}/sheet-file", files={"file": b"A Par-Bur"}
        ),
    }
    assert declared_limits().keys() - acts.keys() == set()
    for name, limit in declared_limits().items():
        with monkeypatch.context() as patch:
            patch.setitem(vars(limit), "most", 0)
            refused = acts[name]()
        # The sign-in form comes back with the complaint, as with any other mistake in it.
        assert refused.status_code == (200 if acts[name] is sign_in else 429), name
        assert str(limit.complaint) in html.unescape(refused.content.decode()), name


def test_storage_is_counted_by_size_and_starts_afresh_each_day(player, time_machine):
    spend_storage(player.person.pk, 99_000_000)
    with pytest.raises(TooMany) as refusal:
        spend_storage(player.person.pk, 1_000_001)
    assert "100 MB today" in refusal.value.message
    assert "24 hours" in refusal.value.message
    spend_storage(player.person.pk, 1_000_000)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    spend_storage(player.person.pk, 100_000_000)


def test_a_limit_spent_under_a_fast_clock_ends_when_it_is_corrected(player, time_machine):
    time_machine.move_to(timezone.now() + timedelta(days=365))
    spend_storage(player.person.pk, 100_000_000)
    time_machine.shift(timedelta(days=-365))
    spend_storage(player.person.pk, 1)
    assert Allowance.objects.get().used == 1
