"""Web Push, to the browsers' own services and nowhere else."""

import json
import logging
import re
from datetime import timedelta
from http import HTTPStatus
from typing import TYPE_CHECKING, cast
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from parlour.club.notices.delivery.push_keys import signing_key
from parlour.club.notices.models import Subscription
from parlour.club.notices.reading import Reading
from parlour.club.tokens import digest_of
from parlour.club.work.due import TryLater

if TYPE_CHECKING:
    from requests import Response

logger = logging.getLogger(__name__)

# The whole address is matched, and not parsed, so that no two parsers can disagree on its host.
_PATH = r"/[!-\[\]-~]*"
_SERVICE = re.compile(
    r"https://("
    r"fcm\.googleapis\.com|jmt17\.google\.com"  # Chrome, Samsung, Whale, Opera; Chromium
    r"|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com)"
    r")(:443)?" + _PATH
)
_LOOPBACK = re.compile(r"http://127\.0\.0\.1:\d+" + _PATH)

_KEPT_SECONDS = 3 * 24 * 3600
_TIMEOUT_SECONDS = 10
# A push holds 4 kB, and Korean takes three bytes a letter.
_LONGEST_TITLE, _LONGEST_BODY = 120, 400


class NotPushed(Exception):
    """Names the service alone, since the rest of a browser's address is a secret."""


def is_push_service(endpoint: str) -> bool:
    allowed = [_SERVICE, _LOOPBACK] if settings.PUSH_TO_LOOPBACK else [_SERVICE]
    return any(pattern.fullmatch(endpoint) for pattern in allowed)


def send(subscription: Subscription, reading: Reading) -> None:
    """Raises if the service may take it later, and forgets a browser that has gone."""
    if not is_push_service(subscription.endpoint):
        subscription.delete()
        return
    if (refusal := _post(subscription, reading)) is None:
        return
    status, address = refusal.status_code, urlsplit(subscription.endpoint)
    # A service may quote the browser's address, whose path is a secret.
    reason = " ".join(re.sub(r"\S{40,}", "…", refusal.text.replace(address.path, "/…")).split())
    answer = f"{address.hostname} answered {status}: {reason[:200]}"
    if status in {HTTPStatus.NOT_FOUND, HTTPStatus.GONE}:
        subscription.delete()
    elif status >= 500 or status in {HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.REQUEST_TIMEOUT}:
        raise TryLater(answer, _wait_asked(refusal.headers.get("Retry-After", "")))
    else:
        logger.warning("A push was refused for good: %s", answer)


def _wait_asked(retry_after: str) -> timedelta:
    """The header gives seconds or a date."""
    if re.fullmatch(r"[0-9]{1,9}", retry_after):
        seconds = float(retry_after)
    else:
        seconds = (parse_http_date_safe(retry_after) or 0) - timezone.now().timestamp()
    return timedelta(seconds=max(0, min(seconds, _KEPT_SECONDS)))


def _post(subscription: Subscription, reading: Reading) -> "Response | None":
    """The service's answer, if it refused."""
    # Heavy, and a club on plain HTTP never needs them.
    import requests
    from pywebpush import WebPushException, webpush

    class WithoutRedirects(requests.Session):
        def get_redirect_target(self, resp: requests.Response) -> None:
            return None

    keys = {"p256dh": subscription.public_key, "auth": subscription.secret}
    # A service keeps only the latest of a topic for a phone that is off.
    topic = digest_of(subscription.secret + reading.notice.about)[:32]
    with WithoutRedirects() as session:
        try:
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                _payload(reading),
                vapid_private_key=signing_key(),
                vapid_claims={"sub": _contact()},
                ttl=_seconds_of_use(reading),
                headers={"Topic": topic, "Urgency": "high"},
                timeout=_TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as refusal:
            return cast("Response", refusal.response)
        except requests.RequestException as error:
            service = urlsplit(subscription.endpoint).hostname
            raise NotPushed(f"{service}: {type(error).__name__}") from None
    return None


def _payload(reading: Reading) -> str:
    shown = {
        "title": reading.title[:_LONGEST_TITLE],
        "body": reading.body[:_LONGEST_BODY],
        "path": reading.path,
        "tag": reading.notice.about,
    }
    return json.dumps(shown, ensure_ascii=False)


def _seconds_of_use(reading: Reading) -> int:
    if deadline := reading.notice.deadline:
        return max(0, min(_KEPT_SECONDS, int((deadline - timezone.now()).total_seconds())))
    return _KEPT_SECONDS


def _contact() -> str:
    """Whom a push service may write to. Apple's wants a real domain."""
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    return f"https://{host}" if "." in host else "mailto:parlour@localhost"
