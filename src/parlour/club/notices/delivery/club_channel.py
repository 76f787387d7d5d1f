"""The club's own chat, reached through Apprise."""

import logging
import re

from django.conf import settings

from parlour.club.notices.models import Announcement
from parlour.club.tokens import digest_of

logger = logging.getLogger(__name__)

# Apprise hands these plain text as it is.
_READ_TEXT_AS_MARKDOWN = {"Discord", "Guilded", "Mattermost"}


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
            post(url, announcement.title, announcement.text, link)
        except UnknownAddress:
            logger.error("Apprise cannot read address %d of PARLOUR_CHANNEL", place)
        except NotPosted:
            failed.append(place)
        else:
            announcement.reached.append(digest_of(url))
            announcement.save(update_fields=["reached"])
    if failed:
        raise NotPosted(f"addresses {failed} of PARLOUR_CHANNEL")


def post(url: str, title: str, text: str, link: str = "") -> None:
    import apprise  # heavy, and most clubs never need it

    channel = apprise.Apprise(asset=apprise.AppriseAsset(app_id="Parlour", async_mode=False))
    if not channel.add(url):
        raise UnknownAddress
    escapes = channel[0].service_name in _READ_TEXT_AS_MARKDOWN and "format=" not in url
    title, body = _inert(title, escapes), f"{_inert(text, escapes)}\n{link}".strip()
    if not channel.notify(title=title, body=body, body_format=apprise.NotifyFormat.TEXT):
        raise NotPosted


def _inert(text: str, escapes: bool) -> str:
    """A game's name must not ring the whole chat, mask a link, or be set in bold."""
    text = re.sub(r"[@<\]]", "\\g<0>\u200b", text)
    return re.sub(r"[\\*_~`|#>\[\]]", r"\\\g<0>", text) if escapes else text
