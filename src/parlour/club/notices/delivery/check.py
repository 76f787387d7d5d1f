"""Lets a host see that mail and the club's channel work, before anyone depends on them."""

from collections.abc import Iterator

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from parlour.club.notices.delivery import club_channel, mail
from parlour.terminal import Mistake


def try_mail(address: str) -> str:
    if not mail.available():
        raise Mistake(_("No mail server is set. Give one in PARLOUR_SMTP."))
    try:
        validate_email(address)
        mail.compose(address, "Parlour", _greeting()).send()
    except ValidationError as error:
        raise Mistake(_("“%(text)s” is not an e-mail address.") % {"text": address}) from error
    except OSError as error:
        sentence = _("The mail server did not take the message (%(cause)s).")
        raise Mistake(sentence % {"cause": error}) from error
    return _("The mail server took a message for %(address)s.") % {"address": address}


def try_channel() -> Iterator[str]:
    if not settings.CHANNEL_URLS:
        raise Mistake(_("No channel is set. Give its Apprise address in PARLOUR_CHANNEL."))
    for place, url in enumerate(settings.CHANNEL_URLS, start=1):
        which = {"place": place}
        try:
            club_channel.post(url, "Parlour", _greeting())
        except club_channel.UnknownAddress as error:
            raise Mistake(_("Apprise cannot read address %(place)d.") % which) from error
        except club_channel.NotPosted as error:
            raise Mistake(_("Address %(place)d did not take the message.") % which) from error
        yield _("Address %(place)d took the message.") % which


def _greeting() -> str:
    return _("This is a test from the club at %(address)s") % {"address": settings.PUBLIC_URL}
