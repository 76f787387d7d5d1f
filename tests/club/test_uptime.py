from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from parlour.club.models import Uptime
from parlour.club.uptime import Outage, beat, outage_at

pytestmark = pytest.mark.django_db


def at(hour):
    return datetime(2030, 1, 1, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("hour", "outage"), [(0, None), (4, None), (6, Outage(at(5), at(8))), (9, None), (12, None)]
)
def test_an_outage_is_a_time_when_no_worker_ran(hour, outage):
    for began, ended in [(1, 5), (2, 3), (8, 10)]:
        Uptime.objects.create(began=at(began), ended=at(ended))
    assert outage_at(at(hour)) == outage


def test_a_machine_that_slept_was_down():
    now = timezone.now()
    beat(Uptime.objects.create(began=now - timedelta(hours=3), ended=now - timedelta(hours=2)))
    assert outage_at(now - timedelta(hours=1)).began == now - timedelta(hours=2)
