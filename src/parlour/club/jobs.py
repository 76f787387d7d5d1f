"""The club's own due work."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from parlour.club.due import Queue, job
from parlour.club.models import Event

HOUSEKEEPING = Queue("housekeeping")
TIDY_EVERY = timedelta(hours=1)


@job("club.tidy", HOUSEKEEPING)
def tidy(key: str) -> None:
    """Clear away spent events and sessions. A page that reconnects refetches, so needs none."""
    Event.objects.filter(created__lt=timezone.now() - TIDY_EVERY).delete()
    SessionStore.clear_expired()
    tidy.schedule(key, timezone.now() + TIDY_EVERY)
