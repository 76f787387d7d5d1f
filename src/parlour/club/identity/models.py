from django.db import models
from django.urls import reverse

from parlour.club.database.prepared import prepared

LONGEST_NAME = 40
LONGEST_WELCOME = 200
PICTURE_SIZES = (512, 192)


class Club(models.Model):
    """One row, made when a host first changes something. `this_club` reads it."""

    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    welcome = models.CharField(max_length=LONGEST_WELCOME, blank=True)
    closed = models.BooleanField(default=False)
    picture_digest = models.CharField(max_length=16, blank=True, help_text="Empty with no picture.")

    def __str__(self) -> str:
        return self.name or "Parlour"

    @property
    def large_picture(self) -> str:
        """The address of a square PNG, 512 pixels wide. Empty if the club has no picture."""
        return self._picture(PICTURE_SIZES[0])

    @property
    def small_picture(self) -> str:
        """The same, 192 pixels wide."""
        return self._picture(PICTURE_SIZES[1])

    def _picture(self, size: int) -> str:
        digest = self.picture_digest
        return digest and reverse("league:picture", args=[digest, size])


class Picture(models.Model):
    """Kept in the database, so that every process and every backup has it."""

    size = models.PositiveSmallIntegerField(primary_key=True)
    png = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.size} pixels"


def this_club() -> Club:
    return next(iter(_clubs()), None) or Club(pk=1)


@prepared
def _clubs() -> models.QuerySet[Club]:
    return Club.objects.order_by("pk")
