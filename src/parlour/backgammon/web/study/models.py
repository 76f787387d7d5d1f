"""A review holds one finding for each decision. Each person's mistakes become their drills."""

from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from parlour.backgammon.coach import Assessment, assessment_from_json
from parlour.backgammon.web.models import Table, new_table_id
from parlour.club.models import Person


class Review(models.Model):
    """Of the games that have ended at a table, or of a file."""

    id = models.CharField(primary_key=True, max_length=12, default=new_table_id)
    table = models.OneToOneField(Table, null=True, on_delete=models.CASCADE, related_name="review")
    text = models.TextField(blank=True, help_text="The file, as plain lines.")
    digest = models.CharField(max_length=64, blank=True, help_text="Of the match in the file.")
    players = models.JSONField(default=list, help_text="As the file names them.")
    problems = models.JSONField(default=list, help_text="Each in every language.")

    length = models.PositiveSmallIntegerField(default=0, help_text="0 for single games.")
    games = models.PositiveIntegerField(default=0)
    score = models.JSONField(default=list)
    day = models.DateField(default=timezone.localdate, help_text="When it was played.")

    total = models.PositiveIntegerField(default=0, help_text="How many decisions there are.")
    done = models.PositiveIntegerField(default=0)
    engine_trouble = models.BooleanField(default=False)
    opened = models.DateTimeField(null=True, help_text="When someone last came to wait for it.")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("study:review", args=[self.id])

    @property
    def is_complete(self) -> bool:
        return self.done >= self.total


class Reader(models.Model):
    """Someone to whom a review is open."""

    review = models.ForeignKey(Review, on_delete=models.CASCADE, related_name="readers")
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="+")
    side = models.PositiveSmallIntegerField(null=True, help_text="The one they played, if any.")

    expendable_in_merge = True

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "person"], name="reads_once")]

    def __str__(self) -> str:
        return f"reader {self.person_id} of {self.review_id}"


class Finding(models.Model):
    """An assessment, with its figures again as columns for lists, graphs and totals."""

    review = models.ForeignKey(Review, on_delete=models.CASCADE, related_name="findings")
    number = models.PositiveIntegerField(help_text="In the order of play, from 0.")
    stored = models.JSONField()
    game = models.PositiveIntegerField()
    side = models.PositiveSmallIntegerField()
    category = models.CharField(max_length=20)
    loss = models.FloatField()
    counts = models.BooleanField(help_text="It was a real decision, and counts in PR.")
    luck = models.FloatField()
    stake = models.FloatField()
    chance = models.FloatField()
    unaided = models.BooleanField(help_text="Its game was neither helped nor set up.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["review", "number"], name="found_once")]

    def __str__(self) -> str:
        return f"finding {self.number} of {self.review_id}"

    @cached_property
    def assessment(self) -> Assessment:
        return assessment_from_json(self.stored)


class Drill(models.Model):
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="+")
    finding = models.ForeignKey(Finding, on_delete=models.CASCADE, related_name="drills")
    question = models.CharField(max_length=80, help_text="An XGID: one mistake, however often.")
    card = models.JSONField(null=True, help_text="The scheduler's memory, once it was answered.")
    answers = models.PositiveIntegerField(default=0)
    due = models.DateTimeField(null=True, default=timezone.now, help_text="None once retired.")

    expendable_in_merge = True

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "question"], name="drilled_once")]

    def __str__(self) -> str:
        return self.question
