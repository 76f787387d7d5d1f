"""E-mail, where the host has given a server."""

import logging
import re
import smtplib
from collections.abc import Collection, Mapping
from email.utils import make_msgid
from typing import cast
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils.translation import gettext as _

from parlour.club.models import Person
from parlour.club.notices.reading import Reading

logger = logging.getLogger(__name__)

_STOP = "notices.stop-mail"
_LONGEST_SUBJECT = 150
# Servers give these in answer to the recipient, though the sender is what they refuse.
_HOSTS_FAULT = re.compile(
    rb"^5\.7\.|relay(ing)? (access|denied|not)|(to|not) relay|authenticat|\bsender ", re.IGNORECASE
)


class NotRelayed(Exception):
    """The mail server will not carry the club's mail."""


def available() -> bool:
    return bool(settings.EMAIL_HOST)


def addresses(people: Collection[int]) -> dict[int, str]:
    """Only an address that its owner has confirmed gets notices."""
    if not available():
        return {}
    confirmed = EmailAddress.objects.filter(user__in=people, verified=True)
    return dict(confirmed.values_list("user", "email"))


def send_notice(reading: Reading) -> None:
    person = reading.notice.person
    if not (address := addresses([person.pk]).get(person.pk)):
        return
    key = signing.Signer(salt=_STOP).sign(person.handle.hex)
    stop = settings.PUBLIC_URL + reverse("notices:stop_mail", args=[key])
    footer = _("To stop these e-mails: %(link)s") % {"link": stop}
    link = settings.PUBLIC_URL + reading.path
    send(
        address,
        f"{reading.title} · {reading.text}",
        f"{reading.title}\n{reading.body}\n\n{link}\n\n-- \n{footer}\n",
        {"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"},
    )


def reader_of(stop_key: str) -> Person | None:
    try:
        return Person.objects.filter(handle=signing.Signer(salt=_STOP).unsign(stop_key)).first()
    except signing.BadSignature:
        return None


def send(to: str, subject: str, body: str, headers: Mapping[str, str] | None = None) -> None:
    """Raises if the server may take it later, as when the host has mended the club's settings."""
    try:
        compose(to, subject, body, headers).send()
    except smtplib.SMTPRecipientsRefused as refusal:
        [(code, reason)] = refusal.recipients.values()
        if code >= 500 and _HOSTS_FAULT.search(reason):
            raise NotRelayed(f"{_without_addresses(code, reason)}. Check PARLOUR_SMTP.") from None
        if code < 500:
            raise
        logger.warning("An address was refused for good: %s", _without_addresses(code, reason))
    except smtplib.SMTPDataError as refusal:
        if refusal.smtp_code < 500:
            raise
        answer = _without_addresses(refusal.smtp_code, cast(bytes, refusal.smtp_error))
        logger.warning("A message was refused for good: %s", answer)


def _without_addresses(code: int, reason: bytes) -> str:
    return re.sub(r"\S+@\S+", "…", f"{code} {reason.decode(errors='replace')}")


def compose(
    to: str, subject: str, body: str, headers: Mapping[str, str] | None = None
) -> EmailMessage:
    own = {
        "Auto-Submitted": "auto-generated",
        "Message-ID": make_msgid(domain=urlsplit(settings.PUBLIC_URL).hostname),
    }
    one_line = " ".join(subject.split())[:_LONGEST_SUBJECT]
    return EmailMessage(one_line, body, to=[to], headers={**own, **(headers or {})})
