from allauth.account.models import EmailAddress

from parlour.club.accounts.models import Pass
from parlour.club.models import Person
from parlour.club.notices.models import Letter


def download(person: Person) -> dict[str, object]:
    addresses = EmailAddress.objects.filter(user=person).order_by("pk")
    return {
        "sign_in_name": person.username,
        "addresses": list(addresses.values("email", "verified")),
        "tokens": list(person.tokens.order_by("pk").values("label", "created")),
    }


def forget(person: Person) -> None:
    addresses = EmailAddress.objects.filter(user=person)
    Letter.objects.filter(to__in=addresses.values("email")).delete()
    addresses.delete()
    Pass.objects.filter(person=person).delete()
