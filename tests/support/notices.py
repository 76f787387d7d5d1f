"""A made-up game's notices, and the passing of time."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.utils.translation import gettext as _

from parlour.club.notices.actions import Kind, Words, notify
from tests.support.due import do_due_work


def tell(client, kind=Kind.TURN, about="chess/1/turn", title="Sunday game", **more):
    """The text is one that the catalogues translate."""

    def write():
        return Words(title, _("The game club"))

    notify([client.person.pk], kind, about=about, link="/chess/1", write=write, **more)


def wait(clock, **span):
    do_due_work()
    clock.shift(timedelta(**span))
    do_due_work()


def give_address(client, address="player@club.example", verified=True):
    EmailAddress.objects.create(user=client.person, email=address, verified=verified, primary=True)


def choose(client, **choices):
    everything = {"push": Kind.values, "mail": Kind.values, "time_zone": "UTC"}
    return client.post("/notices/choices", {**everything, **choices})
