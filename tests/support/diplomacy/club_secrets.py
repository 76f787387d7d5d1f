"""A club whose games can be given secrets, and the search for any answer that betrays one.

Every route is asked in two worlds that differ only in their secrets. An answer leaks if it holds
a marked word, or if the two differ, which catches a picture, a count or an order of rows too.
"""

import copy
import re
import uuid
from datetime import date

from django.test import Client

from parlour.club.models import Person
from parlour.club.moderation.hosts import make_host
from parlour.club.notices import calendar_feed
from parlour.club.notices.delivery import push_keys
from parlour.club.notices.models import Preferences
from parlour.diplomacy.web.play.invitations import masters_link
from parlour.diplomacy.web.play.models import Game, Proposal, Seat
from tests.support.diplomacy.club_game import Member, Table
from tests.support.fuzzing.crawler import Crawler, addresses, rehearsal, routes, statements_run

MARK = "Zanzibar"
# In the names of anonymous players. The host may look a member up, but never learn their power.
NAME_MARK = "Incognito"
_HOSTS_REGISTER = ("host", "club/members/(")
# What a nosy caller would try, in every query and body.
FIELDS = {
    "power": "FRANCE",
    "conversation": "ENGLAND-FRANCE",
    "to": ["FRANCE"],
    "phase": "F1901M",
    "text": "Par H",
    "type": "enter_sheet",
    "version": 2,
    "revision": 0,
    "editor": "",
}


def message_id(table, kind):
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{table.id}/{kind}"))


def conspire(table, secretly):
    """France and England save orders. In the secret world these are others, and they talk."""
    table.france.orders(f"Par-Gas # {MARK}\n{MARK}" if secretly else "Par H")
    table.england.orders(f"Lon-Wal\nEdi-Cly # {MARK}" if secretly else "Lon H")
    if secretly:
        table.france.does("put", "/orders", phase=table.phase, later=f"Build F Bre # {MARK}")
        table.france.does("put", "/notes", text=MARK)
        deal = {"offer": True, "plan": "Bre-Pic", "keep_out": {"ENGLAND": ["ENG"]}}
        offer = table.france.says(MARK, "ENGLAND", **deal)
        table.england.does("post", f"/messages/{offer['id']}/answer", accept=True)
        whisper = table.france.says(MARK, "ENGLAND", plan="Bre-Pic", id=message_id(table, "secret"))
        table.england.does("post", f"/messages/{whisper['id']}/read")
        table.england.says(MARK, "FRANCE", "RUSSIA")


class SecretsClub:
    """Four games that one person made, with the same rival in each.

    Its spectator is also the club's host, and a visitor with no cookie watches too.
    """

    def __init__(self):
        self.master, self.rival = Member("Master"), Member("Rival")
        self.running = Table(master=self.master, watchable=True, listed=True)
        self.finished = self._with_rival(watchable=True, rated=True)
        self.anonymous = self._with_rival(anonymous=True, master_plays=True, watchable=True)
        self.gathering = self._with_rival(anonymous=True, seated=3, listed=True)
        for table in (self.anonymous, self.gathering):
            self._mask(table)
        self.tables = [self.running, self.finished, self.anonymous, self.gathering]
        for table in self.tables[:3]:
            table.play()
        Seat.objects.filter(game=self.anonymous.id, power="RUSSIA").update(missed=["S1901M"])
        push_keys.public_key()
        calendar_feed.open_feed(self.rival.person)
        # The line to the game master must be closed to everyone who asks, a former master too.
        self.finished.master.does("post", "/master", power="RUSSIA")
        host = Member("Host")
        host.person.set_password("a long password")
        host.person.save()
        make_host(host.person)
        askers = {"rival": self.rival, "master": self.master, "host": host}
        browsers = {name: member.browser for name, member in askers.items()}
        self.crawler = Crawler({**browsers, "nobody": Client()}, FIELDS)

    def _with_rival(self, seated=6, **options):
        table = Table(master=self.master, seated=seated, **options)
        table.players.append(self.rival.at(table.id))
        table.players[-1].does("post", "/seats", invitation=table.invitation)
        table.turkey = table.players[-1]
        return table

    def _mask(self, table):
        """Give the others marked names, and settle the draw so that they are the conspirators."""
        others = [each for each in table.players if each.person.name.startswith("Player")]
        for each in others:
            Person.objects.filter(pk=each.person.pk).update(name=f"{NAME_MARK} {each.person.name}")
        if table.game.status == "playing":
            powers = ["FRANCE", "ENGLAND", "RUSSIA", "ITALY", "GERMANY", "AUSTRIA", "TURKEY"]
            _deal(table, dict(zip(powers, table.players, strict=True)))

    def plant(self, secretly, last_visits=True):
        running, finished, anonymous = self.tables[:3]
        self._gather(secretly)
        # The rival takes over from a conspirator, whose talks and sheet must stay closed to them.
        conspire(running, secretly)
        running.master.acts("replace", power="ENGLAND")
        self.rival.at(running.id).does("post", "/seats", invitation=running.invitation)
        # Orders that a draw leaves unjudged stay secret for good.
        conspire(finished, secretly)
        finished.germany.says("For all", plan="Mun-Ruh", id=message_id(finished, "public"))
        if secretly:
            finished.france.says(MARK, "MASTER")
            finished.russia.says(MARK, "FRANCE", as_master=True)
        finished.agree_a_draw()
        if secretly:
            finished.france.does("put", "/conversations/ENGLAND-FRANCE/opening", agree=True)
        Game.objects.filter(pk=finished.id).update(public_key="shown")
        # Who plays which power, who joined first and who has been online are secrets here.
        if secretly:
            anonymous = copy.copy(anonymous)
            _deal(anonymous, {"FRANCE": anonymous.england, "ENGLAND": anonymous.france})
            conspire(anonymous, secretly)
            anonymous.russia.orders(ready=True)
        if secretly and last_visits:
            Person.objects.filter(name__contains=NAME_MARK).update(last_seen=date(2020, 1, 1))
        sheet = f"Rom-Apu # {MARK}" if secretly else "Rom H"
        anonymous.master.acts("enter_sheet", power="ITALY", text=sheet)
        Proposal.objects.update(key=uuid.UUID(int=0))
        for table in (running, anonymous):
            table.germany.says("For all", plan="Mun-Ruh", id=message_id(table, "public"))

    def _gather(self, secretly):
        """In an anonymous lobby, who wrote a line and what each wishes for are secrets."""
        one, other = self.gathering.players[:2]
        (one if secretly else other).does("post", "/lobby", text="Hello")
        if secretly:
            one.does("put", "/wishes", powers=["TURKEY"])

    def questions(self, among=""):
        """Those of every route whose pattern holds `among`."""
        calendar_key = Preferences.of(self.rival.person).calendar_key
        for route in dict.fromkeys(routes()):
            if among in route:
                keys = [calendar_key] if "calendar" in route else ["shown"]
                # A game that has not begun has no phases or messages to ask for.
                begun = re.search("<(index|message|name)>", route)
                tables = self.tables[:3] if begun else self.tables
                tables = [self.finished] if "shown" in route else tables
                urls = [url for table in tables for url in self._addresses(route, table, keys)]
                yield from self.crawler.questions(route, list(dict.fromkeys(urls)))

    def _addresses(self, route, table, keys):
        values = {
            "id": [table.id],
            "game_id": [table.id],
            "name": ["public", "ENGLAND-FRANCE"],
            "conversation": ["ENGLAND-FRANCE"],
            "message": [message_id(table, "public"), message_id(table, "secret")],
            "invitation": [table.invitation if "games" in route else "none"],
            "key": keys,
            "index": [0, 1],
            "power": ["FRANCE"],
            "number": [self.anonymous.england.person.pk],
        }
        if "/master/" in route:
            values["secret"] = [masters_link(table.game)]
        return addresses(route, values, [self.running.id, message_id(table, "secret"), 0])

    def search(self, among=""):
        """The answers of the secret world, and the questions whose answers leak."""
        questions = list(self.questions(among))
        in_register = [each for each in questions if _is_hosts_register(each)]
        answers, leaks = self._compare([each for each in questions if each not in in_register])
        leaks |= {each for each, answer in answers.items() if NAME_MARK in str(answer)}
        if in_register:
            more_answers, more_leaks = self._compare(in_register, last_visits=False)
            answers, leaks = answers | more_answers, leaks | more_leaks
        return answers, sorted(leaks)

    def _compare(self, questions, **planting):
        answers, compared = {}, []
        with rehearsal("world"):
            self.plant(secretly=True, **planting)
            for question in questions:
                with statements_run() as statements:
                    answers[question] = self.crawler.ask(question)
                if answers[question].status not in (401, 404) and _read_a_game(statements):
                    compared.append(question)
        leaks = {each for each, answer in answers.items() if MARK in str(answer)}
        with rehearsal("world"):
            self.plant(secretly=False)
            leaks |= {each for each in compared if self.crawler.ask(each) != answers[each]}
        return answers, leaks


def _is_hosts_register(question):
    return question.asker == "host" and question.route.startswith(_HOSTS_REGISTER)


def _read_a_game(statements):
    """An answer that was made from the asker's own session alone is the same in any world."""
    tables = re.findall(r'(?:FROM|JOIN|UPDATE) "(\w+)"', " ".join(statements))
    return sorted(tables) not in ([], ["club_person", "django_session"])


def _deal(table, holders):
    seats = Seat.objects.filter(game=table.id)
    seats.filter(power__in=holders).update(power="")
    for power, member in holders.items():
        seats.filter(person=member.person).update(power=power)
        setattr(table, power.lower(), member)
