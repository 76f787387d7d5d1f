"""How often one person, or one address, may do a thing. All processes share the count."""

from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from math import ceil
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.club.database.prepared import Blank, prepared_update
from parlour.club.models import Allowance
from parlour.club.refusals import Refusal

MINUTE = timedelta(minutes=1)
HOUR = timedelta(hours=1)


class TooMany(Refusal):
    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, what: str, wait: timedelta) -> None:
        self.wait = wait
        minutes = ceil(wait / MINUTE)
        advice = ngettext(
            "Try again in %(minutes)d minute.", "Try again in %(minutes)d minutes.", minutes
        ) % {"minutes": minutes}
        if wait > 2 * HOUR:
            advice = _("Try again in %(hours)d hours.") % {"hours": ceil(wait / HOUR)}
        super().__init__("too_many", f"{what} {advice}")


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    per: timedelta
    # A lazy sentence that names the cause: "You have started many games."
    complaint: object

    def spend(self, who: object, amount: int = 1) -> None:
        """Count a use by a person's id or an address, or refuse it."""
        now, key = timezone.now(), f"{self.name} {who}"
        most = self.most * settings.LIMIT_FACTOR
        # It ends further ahead only once the clock has been set back.
        current = key, now, now + self.per + MINUTE
        full = most - amount + 1
        if _count_use(*current, full, amount):
            return
        with transaction.atomic(savepoint=False):
            Allowance.objects.bulk_create([Allowance(key=key, renewed=now)], ignore_conflicts=True)
            _renew_if_lapsed(*current, now + self.per)
            if _count_use(*current, full, amount):
                return
            spent = Allowance.objects.filter(key=key).first()
        if spent:
            raise TooMany(str(self.complaint), spent.renewed - now)
        self.spend(who, amount)  # the lapsed row was cleared away just then


@prepared_update
def _renew_if_lapsed(
    key: Blank, now: Blank, latest_end: Blank, end: Blank
) -> tuple[QuerySet[Allowance], dict[str, Any]]:
    lapsed = Allowance.objects.filter(Q(renewed__lte=now) | Q(renewed__gt=latest_end), key=key)
    return lapsed, {"used": 0, "renewed": end}


@prepared_update
def _count_use(
    key: Blank, now: Blank, latest_end: Blank, full: Blank, amount: Blank
) -> tuple[QuerySet[Allowance], dict[str, Any]]:
    current = Allowance.objects.filter(key=key, renewed__gt=now, renewed__lte=latest_end)
    return current.filter(used__lt=full), {"used": F("used") + amount}
