from django.db import models

from parlour.club.models import Person
from parlour.club.visits.next_page import LONGEST_PATH


class Pass(models.Model):
    """A link that signs one more browser in, once. Only its digest is kept."""

    person = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    onward = models.CharField(max_length=LONGEST_PATH)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"pass {self.pk}"
