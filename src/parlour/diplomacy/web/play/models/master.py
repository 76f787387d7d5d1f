"""The game master's acts, and the public log that shows them."""

import uuid
from enum import StrEnum

from django.db import models
from django.utils import timezone

from parlour.diplomacy.web.play.models.game import Game, Seat


class Act(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    EXTEND = "extend"
    JUDGE = "judge"
    TAKE_BACK = "take_back"
    REPLACE = "replace"
    ENTER_SHEET = "enter_sheet"


class Proposal(models.Model):
    """An act that waits for the players' consent. It lapses with its phase."""

    key = models.UUIDField(default=uuid.uuid4)
    game = models.OneToOneField(Game, on_delete=models.CASCADE, related_name="+")
    act = models.CharField(max_length=20)
    power = models.CharField(max_length=7, blank=True)
    bot = models.CharField(max_length=20, blank=True)
    text = models.TextField(blank=True, help_text="A sheet to enter, which no voter sees.")
    agreed = models.ManyToManyField(Seat, related_name="+")

    def __str__(self) -> str:
        return f"proposal to {self.act}"


class Entry(models.Model):
    """A line of the log. It holds facts that all may know, and never a player's name."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    phase = models.CharField(max_length=8)
    kind = models.CharField(max_length=20)
    facts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.kind
