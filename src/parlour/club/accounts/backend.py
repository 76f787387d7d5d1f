"""allauth's way of signing in, with a quicker look for the person behind each request."""

from allauth.account.auth_backends import AuthenticationBackend
from django.db.models import QuerySet

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person


class Backend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> Person | None:
        return next(iter(_active(user_id)), None)


@prepared
def _active(person: Blank) -> QuerySet[Person]:
    return Person.objects.filter(pk=person, is_active=True)
