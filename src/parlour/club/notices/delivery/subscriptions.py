"""The browsers that asked for push. Each belongs to whoever is signed in on it."""

import base64

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from parlour.club.models import Person
from parlour.club.notices.delivery.push import is_push_service
from parlour.club.notices.models import Subscription
from parlour.club.refusals import Refusal

SESSION_KEY = "push_subscription"
MOST_BROWSERS = 10
_LONGEST_ENDPOINT = 2000


def of_browser(request: HttpRequest) -> QuerySet[Subscription]:
    return Subscription.objects.filter(pk=request.session.get(SESSION_KEY, 0))


def is_wanted(request: HttpRequest) -> bool:
    """Push is turned on in this browser, even if the address that it gave has since lapsed."""
    return SESSION_KEY in request.session


def unsubscribe(request: HttpRequest) -> None:
    of_browser(request).delete()
    request.session.pop(SESSION_KEY, None)


@transaction.atomic
def subscribe(
    request: HttpRequest, person: Person, endpoint: str, public_key: str, secret: str
) -> None:
    if len(endpoint) > _LONGEST_ENDPOINT or not is_push_service(endpoint):
        message = _("This browser uses a push service that the club does not know.")
        raise Refusal("unknown_push_service", message)
    if not _are_keys(public_key, secret):
        raise Refusal("bad_push_keys", _("This browser sent push keys that cannot be used."))
    of_browser(request).exclude(endpoint=endpoint).delete()
    subscription, _new = Subscription.objects.update_or_create(
        endpoint=endpoint, defaults={"person": person, "public_key": public_key, "secret": secret}
    )
    request.session[SESSION_KEY] = subscription.pk
    for oldest in person.subscriptions.order_by("-pk")[MOST_BROWSERS:]:
        oldest.delete()


def _are_keys(public_key: str, secret: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, auth = _decode(public_key), _decode(secret)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(auth)) == (65, 16)


def _decode(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
