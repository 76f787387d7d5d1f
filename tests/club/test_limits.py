import pytest
from django.utils import timezone

from parlour.club.door import NEW_GUESTS
from parlour.club.limits import HOUR, Limit, TooMany
from parlour.club.models import Allowance

pytestmark = pytest.mark.django_db


def join(client, address):
    return client.post(
        "/api/v1/guests", {"name": "Player"}, "application/json", REMOTE_ADDR=address
    )


def test_a_limit_holds_for_one_person_until_it_is_renewed():
    limit = Limit("tries", 2, HOUR, "Enough.")
    limit.spend(1)
    limit.spend(1)
    with pytest.raises(TooMany) as refused:
        limit.spend(1)
    assert refused.value.message == "Enough. Try again in 60 minutes."
    limit.spend(2)
    Allowance.objects.update(renewed=timezone.now())
    limit.spend(1)


@pytest.mark.parametrize(
    ("first", "again", "status"),
    [
        ("192.0.2.1", "192.0.2.1", 429),
        ("192.0.2.1", "192.0.2.2", 200),
        ("2001:db8::1", "2001:db8::2", 429),
        ("127.0.0.1", "127.0.0.1", 200),
    ],
)
def test_new_guests_are_counted_by_network(client, first, again, status):
    join(client, first)
    Allowance.objects.update(used=NEW_GUESTS.most)
    answer = join(client, again)
    assert (answer.status_code, "Retry-After" in answer) == (status, status == 429)


def test_thirty_people_join_from_one_wifi(client):
    assert {join(client, "192.0.2.1").status_code for _ in range(30)} == {200}
