"""A game, and who sits at it."""

import secrets
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play.house_rules.pace import Pace, Preset

if TYPE_CHECKING:
    from parlour.diplomacy.web.play.models.phase import GamePhase

LONGEST_NAME = 60
# Every request reads every seat, and these columns are slow to convert.
_SELDOM_READ = [f"person__{name}" for name in ("handle", "session_seal", "joined", "last_login")]


class Status(StrEnum):
    FORMING = "forming"
    PLAYING = "playing"
    ENDED = "ended"


class Ending(StrEnum):
    VICTORY = "victory"
    DRAW = "draw"
    LAST_YEAR = "last_year"
    ABANDONED = "abandoned"


class Talks(StrEnum):
    ALL = "all"
    PUBLIC = "public"
    NONE = "none"


class Powers(StrEnum):
    CHOSEN = "chosen"
    DRAWN = "drawn"


class Scoring(StrEnum):
    DRAW_SIZE = "draw_size"
    SUM_OF_SQUARES = "sum_of_squares"


def new_id() -> str:
    return secrets.token_hex(6)


def new_key() -> str:
    """Letters and digits only: chat apps cut a link short at a final dash or underscore."""
    return secrets.token_hex(12)


def turn_of(code: str) -> str:
    """The turn that a phase belongs to, such as F1901. Winter closes the fall's."""
    return code[:-1].replace("W", "F")


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    name = models.CharField(max_length=LONGEST_NAME)
    master = models.ForeignKey(Person, on_delete=models.PROTECT, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    invitation = models.CharField(max_length=24, blank=True, help_text="Empty once revoked.")
    public_key = models.CharField(max_length=24, blank=True, db_index=True)

    # These are filled from `GameOptions`, which has their bounds and defaults.
    preset = models.CharField(max_length=10)
    turn_length = models.DurationField()
    short_length = models.DurationField(help_text="Of retreats and builds.")
    time_zone = models.CharField(max_length=64)
    weekday = models.PositiveSmallIntegerField(help_text="Monday is 0.")
    hour = models.TimeField()
    ends_early = models.BooleanField()
    grace = models.DurationField()
    missed_limit = models.PositiveSmallIntegerField()
    last_year = models.PositiveIntegerField(null=True)
    powers = models.CharField(max_length=10)
    anonymous = models.BooleanField()
    talks = models.CharField(max_length=10)
    talks_in_builds = models.BooleanField()
    bots_talk = models.BooleanField(default=False)
    variant = models.CharField(max_length=20, default=Variant.STANDARD.value)
    scoring = models.CharField(max_length=20, default=Scoring.DRAW_SIZE.value)
    starts_when_full = models.BooleanField(default=True)
    start_at = models.DateTimeField(null=True)
    listed = models.BooleanField(default=False)
    watchable = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)

    practice = models.BooleanField(default=False)
    set_up = models.BooleanField(default=False, help_text="It began from a given position.")

    status = models.CharField(max_length=10, default=Status.FORMING.value)
    current = models.ForeignKey(
        "play.GamePhase", null=True, on_delete=models.SET_NULL, related_name="+"
    )
    paused_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=10, blank=True)
    winners = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play:game", args=[self.pk])

    @property
    def phase(self) -> "GamePhase":
        """The board as it stands. A game has one from the moment it is made."""
        assert self.current is not None
        return self.current

    @property
    def deadline(self) -> datetime | None:
        """None while the clock is not running."""
        running = self.status == Status.PLAYING and not self.paused_at
        return self.phase.deadline if running else None

    @property
    def pace(self) -> Pace:
        lengths = self.turn_length, self.short_length
        return Pace(
            Preset(self.preset), *lengths, ZoneInfo(self.time_zone), self.weekday, self.hour
        )

    @property
    def playing(self) -> tuple[Power, ...]:
        """The powers that have a seat in its variant."""
        return Variant(self.variant).powers

    @property
    def empty_seats(self) -> int:
        """A power that is out of the game needs no player."""
        needed = self.phase.survivors
        return len(needed) - sum(seat.power in ("", *needed) for seat in self.held_seats)

    @property
    def voters(self) -> list["Seat"]:
        """The people who still have a power. A bot or an empty seat never blocks a vote."""
        survivors = self.phase.survivors
        return [seat for seat in self.held_seats if seat.person_id and seat.power in survivors]

    @property
    def was_conceded(self) -> bool:
        return self.ending == Ending.VICTORY and self.phase.position.winner is None

    @property
    def ended_for_good(self) -> bool:
        """No phase brought this ending about, so taking one back could not undo it."""
        return self.ending in {Ending.DRAW, Ending.ABANDONED} or self.was_conceded

    @cached_property
    def held_seats(self) -> list["Seat"]:
        """The seats that are held now, by power. A power without one is vacant."""
        held = _held_seats(self.pk)
        for seat in held:
            seat.game = self
        return sorted(held, key=lambda seat: (seat.power, seat.pk))

    def reread_seats(self) -> None:
        self.__dict__.pop("held_seats", None)

    def seat_of(self, power: str) -> "Seat | None":
        return next((seat for seat in self.held_seats if seat.power == power), None)

    @property
    def people(self) -> list[int]:
        """The ids of the players and of the game master."""
        return sorted(
            {self.master_id, *(seat.person_id for seat in self.held_seats if seat.person_id)}
        )


class Seat(models.Model):
    """One holder's time with a power. Secrets belong to it, so a replacement inherits none."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="seats")
    power = models.CharField(max_length=7, blank=True, help_text="Empty until the draw.")
    person = models.ForeignKey(
        Person, null=True, on_delete=models.PROTECT, related_name="diplomacy_seats"
    )
    bot = models.CharField(max_length=20, blank=True, help_text="The level, if a bot holds it.")
    left = models.DateTimeField(null=True)
    missed = models.JSONField(default=list, help_text="The phases missed since the last sheet.")
    ever_missed = models.JSONField(default=list, help_text="Every phase that was missed.")
    wishes = models.JSONField(default=list, help_text="Powers for the draw, best liked first.")
    wants_draw = models.BooleanField(default=False)
    concedes_to = models.CharField(max_length=7, blank=True, default="")
    pause_vote = models.BooleanField(default=False, help_text="To pause, or if paused to resume.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "person"], name="one_seat_for_a_person"),
            models.UniqueConstraint(
                fields=["game", "power"],
                condition=models.Q(left=None) & ~models.Q(power=""),
                name="one_holder_for_a_power",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.power} in {self.game_id}"

    @property
    def missed_turns(self) -> int:
        return len(set(map(turn_of, self.missed)))

    @property
    def turns_ever_missed(self) -> int:
        return len(set(map(turn_of, [*self.ever_missed, *self.missed])))

    @property
    def is_open(self) -> bool:
        """Whoever has the invitation may take it over."""
        return bool(self.bot) or self.missed_turns >= self.game.missed_limit

    @property
    def is_absent(self) -> bool:
        return bool(self.missed)


@prepared
def _held_seats(game: Blank) -> models.QuerySet[Seat]:
    return Seat.objects.filter(game=game, left=None).select_related("person").defer(*_SELDOM_READ)
