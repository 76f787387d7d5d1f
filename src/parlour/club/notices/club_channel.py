"""The club's own chat, reached through Apprise."""

import logging

from django.conf import settings

from parlour.club.notices.models import Announcement
from parlour.club.tokens import digest_of

logger = logging.getLogger(__name__)


class NotPosted(Exception):
    """Says which address by its place in the list, since an address holds a key."""


class UnknownAddress(NotPosted):
    pass


def send(announcement: Announcement) -> None:
    """Post to each address that does not have it yet, and raise if any should be tried again."""
    link = announcement.link and settings.PUBLIC_URL + announcement.link
    failed = []
    for place, url in enumerate(settings.CHANNEL_URLS, start=1):
        if digest_of(url) in announcement.reached:
            continue
        try:
            post(url, announcement.title, f"{announcement.text}\n{link}".strip())
        except UnknownAddress:
            logger.error("Apprise cannot read address %d of PARLOUR_CHANNEL", place)
        except NotPosted:
            failed.append(place)
        else:
            announcement.reached.append(digest_of(url))
            announcement.save(update_fields=["reached"])
    if failed:
        raise NotPosted(f"addresses {failed} of PARLOUR_CHANNEL")


def post(url: str, title: str, text: str) -> None:
    import apprise  # heavy, and most clubs never need it

    channel = apprise.Apprise(asset=apprise.AppriseAsset(app_id="Parlour", async_mode=False))
    if not channel.add(url):
        raise UnknownAddress
    plain = apprise.NotifyFormat.TEXT
    if not channel.notify(title=_inert(title), body=_inert(text), body_format=plain):
        raise NotPosted


def _inert(text: str) -> str:
    """A game named @everyone must not ring the whole chat."""
    return text.replace("@", "@\u200b")
