"""The club's secret keys. They live in the database, so every process and backup has them."""

from collections.abc import Callable

from parlour.club.models import Key


def club_key(name: str, make: Callable[[], str]) -> str:
    """The key of this name, made the first time that it is asked for."""
    return Key.objects.get_or_create(name=name, defaults={"value": make()})[0].value


def set_club_key(name: str, value: str) -> None:
    Key.objects.update_or_create(name=name, defaults={"value": value})
