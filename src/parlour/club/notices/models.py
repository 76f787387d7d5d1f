"""Notices, and where and when each person wants theirs."""

from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person


def game_of(about: str) -> str:
    """`chess/4` of `chess/4/turn`. An index finds it, which not every database does a prefix."""
    return "/".join(about.split("/")[:2])


class Kind(models.TextChoices):
    TURN = "turn", pgettext_lazy("notice", "My turn, or a new phase")
    MESSAGE = "message", pgettext_lazy("notice", "A message")
    REMINDER = "reminder", pgettext_lazy("notice", "A deadline is near and my orders are missing")
    NEWS = "news", pgettext_lazy("notice", "A pause, a vote or a change of players")
    END = "end", pgettext_lazy("notice", "The end of a game")


class Notice(models.Model):
    """The latest word to one person about one thing."""

    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="notices")
    about = models.CharField(max_length=100)
    game = models.CharField(max_length=100, db_index=True, help_text="How `about` begins.")
    kind = models.CharField(max_length=16, choices=Kind)
    link = models.CharField(max_length=200)
    words = models.JSONField(help_text="A title and a text for each language.")
    deadline = models.DateTimeField(null=True)
    count = models.PositiveIntegerField(default=1, help_text="Messages since it was last read.")
    created = models.DateTimeField(default=timezone.now, db_index=True)
    read = models.BooleanField(default=False)
    dispatched = models.BooleanField(default=False, help_text="Its deliveries are scheduled.")
    mailed = models.BooleanField(default=False)

    expendable_in_merge = True

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "about"], name="notice_once")]

    def __str__(self) -> str:
        return self.about


class Preferences(models.Model):
    """A person without this row has its defaults."""

    person = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="+")
    # What is turned off is stored, so that a kind added later starts on.
    no_push = models.JSONField(default=list)
    no_mail = models.JSONField(default=list)
    time_zone = models.CharField(max_length=64, blank=True)
    quiet_from = models.TimeField(null=True)
    quiet_until = models.TimeField(null=True)
    reminders_break_quiet = models.BooleanField(default=True)
    calendar_key = models.CharField(max_length=64, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"preferences {self.pk}"

    @classmethod
    def of(cls, person: Person) -> "Preferences":
        return next(iter(_preferences(person.pk)), None) or cls(person=person)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")


@prepared
def _preferences(person: Blank) -> models.QuerySet[Preferences]:
    return Preferences.objects.filter(person=person)


class Subscription(models.Model):
    """A browser that asked for push."""

    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="subscriptions")
    endpoint = models.CharField(max_length=2000, unique=True)
    public_key = models.CharField(max_length=100)
    secret = models.CharField(max_length=40)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"subscription {self.pk}"


class Letter(models.Model):
    """An e-mail about an account, until the mail server has taken it."""

    to = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.subject


class Announcement(models.Model):
    """A public result that the club's channel has yet to get."""

    title = models.TextField()
    text = models.TextField()
    link = models.CharField(max_length=200, blank=True)
    reached = models.JSONField(default=list, help_text="Digests of the addresses that have it.")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title
