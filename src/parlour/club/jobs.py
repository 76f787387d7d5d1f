"""The club's own due work."""

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from parlour.club.limits import HOUR, MINUTE
from parlour.club.models import Allowance, Event, Receipt
from parlour.club.personal import clear_away_abandoned
from parlour.club.visits import receipts
from parlour.club.work.due import Queue, job
from parlour.club.work.uptime import clock_may_be_wrong

HOUSEKEEPING = Queue("housekeeping")


@job("club.tidy", HOUSEKEEPING, every=HOUR, longest_retry=HOUR)
def tidy(key: str) -> None:
    """Clear away what is spent. A page that reconnects refetches, so it needs no old event."""
    if clock_may_be_wrong():
        return
    Event.objects.filter(created__lt=timezone.now() - HOUR).delete()
    Allowance.objects.filter(renewed__lt=timezone.now()).delete()
    SessionStore.clear_expired()
    clear_away_abandoned()


@job("club.drop_receipts", HOUSEKEEPING, every=5 * MINUTE)
def drop_receipts(key: str) -> None:
    Receipt.objects.filter(created__lt=timezone.now() - receipts.KEPT_FOR).delete()
