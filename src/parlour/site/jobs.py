"""The due work of the site as a whole."""

from datetime import timedelta

from parlour.club.due import job
from parlour.club.jobs import HOUSEKEEPING
from parlour.club.limits import HOUR
from parlour.site.storage.backups import keep_backup


@job("site.backup", HOUSEKEEPING, every=timedelta(days=1), longest_retry=HOUR)
def back_up(key: str) -> None:
    keep_backup("daily")
