"""A table holds a single game or a match. Each of its games is a log of actions."""

import secrets
from functools import cached_property, lru_cache, reduce

from django.db import models
from django.urls import reverse
from django.utils import timezone

from parlour.backgammon.records import action_from_json, situation_from_json
from parlour.backgammon.rules import Action, Dice, Game, Match, Roll, Side
from parlour.club.models import Person

COMPUTER = Side.SECOND

# Every request replays its game, so the plays of live games are checked once and remembered.
_after = lru_cache(maxsize=4096)(Game.after)


def new_table_id() -> str:
    return secrets.token_hex(6)


def new_secret() -> str:
    return secrets.token_hex(32)


class Table(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=new_table_id)
    level = models.CharField(max_length=20, blank=True, help_text="Empty between two people.")
    length = models.PositiveSmallIntegerField(default=0, help_text="0 for a single game.")
    practice = models.BooleanField(default=False, help_text="Set up from a position.")
    invitation = models.CharField(max_length=32, blank=True, help_text="While a seat is free.")
    rematch = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="+")

    secret = models.CharField(max_length=64, db_index=True)
    seeds = models.JSONField(default=list)
    rolls = models.PositiveIntegerField(default=0, help_text="How many the dice have given.")

    version = models.PositiveIntegerField(default=0)
    winner = models.PositiveSmallIntegerField(null=True)
    engine_trouble = models.CharField(max_length=20, blank=True)
    created = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("backgammon:table", args=[self.id])

    @property
    def dice(self) -> Dice:
        return Dice(self.secret, tuple(self.seeds))

    @property
    def is_over(self) -> bool:
        return self.winner is not None


class Seat(models.Model):
    """A person at a table. The computer has no seat."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="seats")
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="backgammon_seats")
    side = models.PositiveSmallIntegerField()
    to_act = models.BooleanField(default=False)
    tutor = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "side"], name="one_on_each_side"),
            models.UniqueConstraint(fields=["table", "person"], name="one_side_each"),
        ]

    def __str__(self) -> str:
        return f"side {self.side} of {self.table_id}"


class GameLog(models.Model):
    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="games")
    number = models.PositiveSmallIntegerField(default=1)
    score = models.JSONField(help_text="Of each side, before this game.")
    crawford = models.BooleanField(default=False)
    set_up = models.JSONField(null=True, help_text="A situation, and its fixed `dice` if any.")
    entries = models.JSONField(default=list)
    helped = models.BooleanField(default=False, help_text="A hint was given, or the tutor spoke.")
    ended = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="games_in_order")]

    def __str__(self) -> str:
        return f"game {self.number} of {self.table_id}"

    @property
    def start(self) -> Game:
        if self.set_up:
            dice = self.set_up["dice"]
            return Game.set_up(situation_from_json(self.set_up), Roll(*dice) if dice else None)
        return Game(Match(self.table.length, (self.score[0], self.score[1]), self.crawford))

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        return tuple(map(action_from_json, self.entries))

    @cached_property
    def game(self) -> Game:
        return reduce(_after, self.actions, self.start)

    @property
    def standing(self) -> Match:
        """The score now, with this game's points if it has ended."""
        match, result = self.game.match, self.game.result
        return match.after(result.winner, result.points) if result else match


class NextSecret(models.Model):
    """The secret that a person's next table will use, so that its digest can be shown first."""

    person = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="+")
    secret = models.CharField(max_length=64, default=new_secret)

    def __str__(self) -> str:
        return f"next secret of {self.person_id}"


def latest_game(table_id: str) -> GameLog | None:
    """A table's game in hand. One query reads both, so the log and the version agree."""
    return GameLog.objects.select_related("table").filter(table=table_id).last()
