"""Games for `club.py` to time, written straight into the club's database."""

import random

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction
from django.test import Client

from parlour.club.models import Person
from parlour.club.people import create_guest
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import START, Position
from parlour.diplomacy.web.play.actions import phases, seats
from parlour.diplomacy.web.play.house_rules.options import GameOptions
from parlour.diplomacy.web.play.models import Game
from parlour.diplomacy.web.play.visibility import find_game
from parlour.diplomacy.web.talks.actions import messages as talks

SENTENCE = "부르고뉴는 비워 두기로 하죠. 가을에 벨기에로 가는 것을 지원하겠습니다. " * 2


def new_game(start: Position = START) -> Game:
    """Seven players, who all have a confirmed address for their notices."""
    with transaction.atomic():
        game = seats.create_game(create_guest("Master"), GameOptions(name="Sunday"), start=start)
        for power in Power:
            person = create_guest(power.title())
            EmailAddress.objects.create(
                user=person, email=f"{person.pk}@club.example", verified=True
            )
            game.seats.create(power=power, person=person)
        phases.open_phase(game)
    return find_game(game.pk)


def save_sheets(game: Game, orders: dict[str, list[str]]) -> None:
    for seat in game.held_seats:
        given = orders.get(seat.power, [])
        sheet = {"text": "\n".join(given), "notation": given, "ready": not given}
        game.phase.sheets.create(power=seat.power, seat=seat, **sheet)


def old_game(steps: list[dict], messages: int) -> Game:
    """After these phases, with the messages spread over them and between all the powers."""
    game, chance = new_game(), random.Random(1)
    talking = [step for step in steps if step["phase"].endswith("M")]
    settings.LIMIT_FACTOR = 100
    for step in steps:
        with transaction.atomic():
            share = range(talking.index(step), messages, len(talking)) if step in talking else ()
            for _message in share:
                seat, *others = chance.sample(game.held_seats, chance.choice([1, 2, 2, 2, 2, 3]))
                letter = talks.Letter([Power(each.power) for each in others], SENTENCE)
                talks.send_message(game.pk, seat.person, letter)
            save_sheets(game, step["orders"])
            phases.judge_phase(game)
    return game


def cookies_of(person: Person) -> dict[str, str]:
    browser = Client()
    browser.force_login(person)
    return {name: morsel.value for name, morsel in browser.cookies.items()}
