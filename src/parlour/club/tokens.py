"""Keys that let a program act as a person."""

import hashlib
import secrets

from django.db.models import QuerySet

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person, Token


def issue_token(person: Person, label: str = "") -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(person=person, label=label, digest=digest_of(token))
    return token


def bearer(authorization: str) -> Person | None:
    """The person whose token an `Authorization` header carries."""
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        return None
    return next(iter(_holder(digest_of(token.strip()))), None)


@prepared
def _holder(digest: Blank) -> QuerySet[Person]:
    return Person.objects.filter(tokens__digest=digest, is_active=True)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
