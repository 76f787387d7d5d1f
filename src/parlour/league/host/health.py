"""What a host should know of how the club is running."""

import shutil
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from importlib.metadata import version

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from parlour.club.models import Due, Person
from parlour.club.notices.delivery import mail
from parlour.club.work.uptime import workers_are_running

LITTLE_SPACE = 500_000_000
LATE = timedelta(minutes=5)


@dataclass(frozen=True)
class Health:
    version: str
    workers_run: bool
    troubled_jobs: int
    free_bytes: int
    last_backup: datetime | None
    sends_mail: bool
    people_this_week: int

    @property
    def is_short_of_space(self) -> bool:
        return self.free_bytes < LITTLE_SPACE

    @property
    def is_well(self) -> bool:
        return self.workers_run and not (self.troubled_jobs or self.is_short_of_space)


def health() -> Health:
    now = timezone.now()
    backups = [file.stat().st_mtime for file in settings.DATA_FOLDER.glob("backups/*.zip")]
    troubled = Q(failures__gt=0) | Q(at__lt=now - LATE, claimed_until=None)
    return Health(
        version=version("parlour"),
        workers_run=workers_are_running(),
        troubled_jobs=Due.objects.filter(troubled).count(),
        free_bytes=shutil.disk_usage(settings.DATA_FOLDER).free,
        last_backup=datetime.fromtimestamp(max(backups), UTC) if backups else None,
        sends_mail=mail.available(),
        people_this_week=Person.objects.filter(
            last_seen__gt=now.date() - timedelta(days=7)
        ).count(),
    )
