"""Django's sessions in the database, but a damaged cookie is no session."""

from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from parlour.club.database.prepared import Blank, prepared


# Stored sessions are signed with the name of this class.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        session = super().load()
        # An earlier release's session names its backend by another path, and must still count.
        if BACKEND_SESSION_KEY in session:
            [session[BACKEND_SESSION_KEY]] = settings.AUTHENTICATION_BACKENDS
        return session

    def _validate_session_key(self, key: str | None) -> bool:
        # A cookie can spell a null character, which PostgreSQL refuses to look for.
        return key is not None and len(key) >= 8 and key.isascii() and key.isalnum()

    def _get_session_from_db(self) -> Session | None:
        found = _unexpired(self.session_key, timezone.now())
        if not found:
            self._session_key = None
        return next(iter(found), None)


@prepared
def _unexpired(key: Blank, now: Blank) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)
