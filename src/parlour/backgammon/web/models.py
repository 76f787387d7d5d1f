"""A table holds a money game, a session of them or a match. Each game is a log of actions."""

import secrets
from functools import cached_property, lru_cache, reduce

from django.db import models
from django.urls import reverse
from django.utils import timezone

from parlour.backgammon.records import action_from_json, situation_from_json
from parlour.backgammon.rules import Action, Clock, Dice, Game, Match, Roll, Side
from parlour.club.database.prepared import Blank, keep_as_prefetched, prepared
from parlour.club.models import LONGEST_NAME, Person

COMPUTER = Side.SECOND
LONGEST_REMARK = 200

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
    example = models.BooleanField(default=False, help_text="Practice that the help set up.")
    invitation = models.CharField(max_length=32, blank=True, help_text="While a seat is free.")
    rematch = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="+")

    session = models.BooleanField(default=False, help_text="Money games, until someone stops.")
    beavers = models.BooleanField(default=False)
    jacoby = models.BooleanField(default=True)
    listed = models.BooleanField(default=False, help_text="The club sees its free seat.")
    watchable = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)
    one_phone = models.BooleanField(default=False, help_text="One seat plays both sides.")
    partner = models.CharField(max_length=LONGEST_NAME, blank=True, help_text="On one phone.")
    own_dice = models.BooleanField(default=False, help_text="The rolls are entered by hand.")

    reserve = models.FloatField(null=True, help_text="In seconds. None with no clock.")
    delay = models.FloatField(default=0)
    reserves = models.JSONField(default=list, help_text="Each side's, as the turn began.")
    absent = models.JSONField(default=list, help_text="Sides whose clock awaits their first act.")
    turn_began = models.DateTimeField(null=True, help_text="While a clock runs.")
    deadline = models.DateTimeField(null=True, help_text="When that clock runs out.")

    secret = models.CharField(max_length=64, db_index=True)
    seeds = models.JSONField(default=list)
    rolls = models.PositiveIntegerField(default=0, help_text="How many the dice have given.")

    version = models.PositiveIntegerField(default=0)
    asides = models.PositiveIntegerField(
        default=0, help_text="How many of the latest versions left the game as it stood."
    )
    offer = models.JSONField(null=True, help_text="To resign: the `side` and the `win`.")
    declined = models.PositiveSmallIntegerField(null=True, help_text="The side that just did.")
    last_game = models.BooleanField(default=False, help_text="The session stops after this game.")
    forfeited = models.BooleanField(default=False)
    winner = models.PositiveSmallIntegerField(null=True, help_text="None too for a level session.")
    ended = models.DateTimeField(null=True)
    engine_trouble = models.CharField(max_length=20, blank=True)
    created = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["changed"],
                condition=models.Q(ended=None) & (models.Q(listed=True) | models.Q(watchable=True)),
                name="public_tables",
            )
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("backgammon:table", args=[self.id])

    @property
    def dice(self) -> Dice:
        return Dice(self.secret, tuple(self.seeds))

    @property
    def is_over(self) -> bool:
        return self.ended is not None

    @property
    def between_people(self) -> bool:
        """Each has a seat of their own."""
        return not (self.level or self.one_phone)

    @property
    def clock(self) -> Clock | None:
        return None if self.reserve is None else Clock(self.reserve, self.delay)

    @property
    def moved(self) -> int:
        """The version at which the game last moved on. An offer to resign does not move it."""
        return self.version - self.asides

    @property
    def invitation_path(self) -> str:
        return reverse("backgammon:join", args=[self.id, self.invitation])


class Seat(models.Model):
    """A person at a table. The computer has no seat."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="seats")
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="backgammon_seats")
    side = models.PositiveSmallIntegerField()
    to_act = models.BooleanField(default=False)
    tutor = models.BooleanField(default=False)
    dismissed = models.BooleanField(default=False, help_text="Practice taken off their list.")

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
            dice, on_roll = self.set_up["dice"], Side(self.set_up.get("on_roll", Side.FIRST))
            return Game.set_up(situation_from_json(self.set_up), dice and Roll(*dice), on_roll)
        match = Match(self.table.length, (self.score[0], self.score[1]), self.crawford)
        return Game(match, jacoby=self.table.jacoby)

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

    @property
    def shown_score(self) -> tuple[int, int]:
        """As players write it: whoever wins a match has exactly its length, however they won."""
        table = self.table
        first, second = (
            table.length if table.length and side == table.winner else points
            for side, points in enumerate(self.standing.score)
        )
        return first, second


class Remark(models.Model):
    """A few words of chat, which only the players read."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="remarks")
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="+")
    text = models.CharField(max_length=LONGEST_REMARK)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"remark {self.pk} at {self.table_id}"


class Preferences(models.Model):
    """How a person likes the table. They follow the person to every device."""

    person = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="+")
    chosen = models.JSONField(default=dict, help_text="Those that they have changed.")
    level = models.CharField(max_length=20, blank=True, help_text="The last that they chose.")
    length = models.CharField(max_length=10, blank=True, help_text="Likewise, as the form has it.")

    def __str__(self) -> str:
        return f"preferences of {self.person_id}"


class NextSecret(models.Model):
    """The secret that a person's next table will use, so that its digest can be shown first."""

    person = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="+")
    secret = models.CharField(max_length=64, default=new_secret)

    def __str__(self) -> str:
        return f"next secret of {self.person_id}"


def with_people(path: str = "seats") -> "models.Prefetch[str]":
    return models.Prefetch(path, Seat.objects.select_related("person"))


def latest_game(table_id: str) -> GameLog | None:
    """A table's game in hand. One query reads both, so the log and the version agree."""
    log = next(iter(_latest_game(table_id)), None)
    if log:
        keep_as_prefetched(log.table, "seats", _seats(table_id))
    return log


@prepared
def _latest_game(table: Blank) -> models.QuerySet[GameLog]:
    return GameLog.objects.select_related("table").filter(table=table).reverse()[:1]


@prepared
def _seats(table: Blank) -> models.QuerySet[Seat]:
    return Seat.objects.select_related("person").filter(table=table)
