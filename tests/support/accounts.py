"""What a person does on the account pages."""

from django.contrib.auth import get_user
from django.test import Client

PASSWORD = "felt and boxwood"


def who(client):
    """Whom this browser is signed in as, if anyone."""
    person = get_user(client)
    return person if person.is_authenticated else None


def add_password(client, username="player", password=PASSWORD):
    return client.post("/account/keep", {"username": username, "password": password})


def sign_in(client, login="player", password=PASSWORD, **more):
    return client.post("/account/sign-in", {"login": login, "password": password, **more})


def make_link(client, onward="/"):
    return client.post("/account/carry", {"next": onward}).context["link"]


def second_browser(client):
    other = Client()
    other.post(make_link(client))
    return other
