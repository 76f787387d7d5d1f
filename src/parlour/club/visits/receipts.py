"""An action counts once: sent a second time, it gets the first answer and does nothing.

A script's action is known by its `Idempotency-Key` header. A form is known by what it holds,
since its CSRF token is masked anew for every page.
"""

import contextlib
import hashlib
import json
import time
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator
from datetime import timedelta
from http import HTTPStatus
from http.cookies import SimpleCookie

from django.conf import settings
from django.core.exceptions import BadRequest, SuspiciousOperation
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone

from parlour.club.database.prepared import Blank, prepared_update
from parlour.club.models import Receipt
from parlour.club.refusals import STORAGE_FAULTS

View = Callable[[HttpRequest], HttpResponse]

KEPT_FOR = timedelta(minutes=15)
# An action with no answer by then died with its process, and may be tried again.
ABANDONED_AFTER = timedelta(seconds=15)
_POLL_SECONDS = 0.05


def count_once(view: View) -> View:
    """Middleware. It stands outside the sessions', so that a new guest's cookie is kept too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (identity := _identity(request)):
            return view(request)
        from cryptography.fernet import Fernet  # a club at rest does without it

        key = hashlib.sha256(identity).hexdigest()
        # An answer may hold a token, so only the same request can read it.
        cipher = Fernet(urlsafe_b64encode(identity))
        if sealed := _claim_or_wait(key):
            return _repeated(request, cipher.decrypt(sealed)) or view(request)
        response = view(request)
        # What the view did stands, and must be acknowledged, even if the disk is now full.
        with contextlib.suppress(*STORAGE_FAULTS), _without_waiting_for_the_disk():
            if response.status_code >= HTTPStatus.BAD_REQUEST or response.streaming:
                Receipt.objects.filter(key=key).delete()
            else:
                _keep_answer(key, cipher.encrypt(_packed(request, response)).decode())
        return response

    return middleware


def _identity(request: HttpRequest) -> bytes | None:
    if request.method not in {"POST", "PUT", "DELETE"} or not any(_sender(request)):
        return None
    key = request.headers.get("Idempotency-Key", "")
    try:
        body, form = request.body, request.POST
    except (BadRequest, SuspiciousOperation, MultiPartParserError):
        return None
    if not key and len(form.get("csrfmiddlewaretoken", "")) != CSRF_TOKEN_LENGTH:
        return None
    token = request.headers.get("Authorization")
    digest = hashlib.sha256(ascii([key, token, request.method, request.get_full_path()]).encode())
    # A browser draws a new boundary each time that it sends a form with a file.
    boundary = (request.content_params or {}).get("boundary", "")
    digest.update(body.replace(boundary.encode(errors="replace"), b"") if boundary else body)
    return digest.digest()


def _sender(request: HttpRequest, given: SimpleCookie | None = None) -> list[str]:
    """Who sends this, or who they will be once they have been `given` an answer's cookies."""
    cookies = request.COOKIES | {name: each.value for name, each in (given or {}).items()}
    names = (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)
    return [request.headers.get("Authorization", ""), *(cookies.get(name, "") for name in names)]


def _claim_or_wait(key: str) -> str | None:
    """The first sending's answer, or None if this one is to be carried out."""
    while True:
        with (
            _without_waiting_for_the_disk(),
            contextlib.suppress(IntegrityError),
            transaction.atomic(),
        ):
            Receipt.objects.create(key=key)
            return None
        while found := Receipt.objects.filter(key=key).first():
            if found.answer:
                return found.answer
            if abs(timezone.now() - found.created) > ABANDONED_AFTER:
                Receipt.objects.filter(key=key, created=found.created, answer="").delete()
            else:
                time.sleep(_POLL_SECONDS)


@prepared_update
def _keep_answer(key: Blank, sealed: Blank) -> tuple[QuerySet[Receipt], dict[str, Blank]]:
    return Receipt.objects.filter(key=key), {"answer": sealed}


@contextlib.contextmanager
def _without_waiting_for_the_disk() -> Iterator[None]:
    """A power cut may lose a receipt, and each action is spared two waits under SQLite's lock."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            cursor.execute("PRAGMA synchronous = FULL")


def _packed(request: HttpRequest, response: HttpResponse) -> bytes:
    head = {
        "senders": [_sender(request), _sender(request, response.cookies)],
        "status": response.status_code,
        "headers": dict(response.headers),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
    }
    return zlib.compress(json.dumps(head).encode() + b"\n" + response.content, level=1)


def _repeated(request: HttpRequest, packed: bytes) -> HttpResponse | None:
    """None for another browser: a page elsewhere could otherwise hand it someone's session."""
    line, _, content = zlib.decompress(packed).partition(b"\n")
    head = json.loads(line)
    if _sender(request) not in head["senders"]:
        return None
    response = HttpResponse(content, status=head["status"], headers=head["headers"])
    for cookie in head["cookies"]:
        response.cookies.load(cookie)
    return response
