from datetime import timedelta
from functools import partial

import pytest
from django.db.models import F
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from parlour.club.database.prepared import keep_as_prefetched, prepared, prepared_update
from parlour.club.models import Allowance, Event, Person, Token
from parlour.club.people import create_guest
from tests.support.at_once import at_once

pytestmark = pytest.mark.django_db


def others(name, besides, since):
    people = Person.objects.filter(name=name, is_active=True, joined__gt=since)
    return people.exclude(pk=besides).order_by("pk")


def test_it_gives_the_rows_that_the_plain_query_gives():
    names, quick = ["Zoé", "민지", "' OR 1=1 --", "%s"], prepared(others)
    people = [create_guest(name) for name in names * 2]

    @given(st.sampled_from([*names, "nobody"]), st.sampled_from(people), st.sampled_from([-1, 1]))
    def check(name, besides, hours):
        values = name, besides.pk, timezone.now() + timedelta(hours=hours)
        assert quick(*values) == list(others(*values))

    check()


def test_related_rows_and_columns_of_each_kind_come_back_as_from_the_plain_query():
    person = create_guest("Zoé")
    Token.objects.create(person=person)
    Event.objects.create(topic="t", data={"to": ["민지"]})

    [token] = prepared(lambda pk: Token.objects.filter(person=pk).select_related())(person.pk)
    stored = vars(Person.objects.get(pk=person.pk))
    assert vars(token.person) | {"_state": None} == stored | {"_state": None}
    events = Event.objects.values_list("data", "readers", "created")
    assert prepared(lambda topic: events.filter(topic=topic))("t") == list(events)


def test_what_it_is_told_to_prefetch_costs_no_further_query(django_assert_num_queries):
    token = Token.objects.create(person=create_guest())
    [person] = prepared(lambda: Person.objects.prefetch_related("tokens"))()
    with django_assert_num_queries(0):
        assert list(person.tokens.all()) == [token]


def test_an_update_changes_the_rows_that_the_plain_update_changes():
    now = timezone.now()

    def spending(above, more, when):
        return Allowance.objects.filter(used__gt=above), {"used": F("used") + more, "renewed": when}

    def outcome(update):
        Allowance.objects.all().delete()
        Allowance.objects.bulk_create(Allowance(f"{n}", n, now) for n in range(4))
        return update(), list(Allowance.objects.order_by("key").values_list())

    quick = prepared_update(spending)
    for values in [(above, 5, now + timedelta(days=above)) for above in range(4)]:
        rows, changes = spending(*values)
        assert outcome(partial(quick, *values)) == outcome(partial(rows.update, **changes))


def test_it_keeps_no_answer_and_shares_no_row():
    by_id, person = prepared(lambda pk: Person.objects.filter(pk=pk)), create_guest("Before")
    [first] = by_id(person.pk)
    Person.objects.update(name="After")
    [second] = by_id(person.pk)
    assert (first.name, second.name) == ("Before", "After")


@pytest.mark.django_db(transaction=True)
def test_threads_get_their_own_answers():
    by_id = prepared(lambda pk: Person.objects.filter(pk=pk).values_list("pk", flat=True))
    ids = [create_guest().pk for _ in range(4)]
    found = at_once(*(lambda pk=pk: {it for _ in range(50) for it in by_id(pk)} for pk in ids))
    assert list(found) == [{pk} for pk in ids]


def test_rows_kept_as_prefetched_cost_no_query(django_assert_num_queries):
    person = create_guest()
    token = Token.objects.create(person_id=person.pk)
    keep_as_prefetched(person, "tokens", [token])
    with django_assert_num_queries(0):
        assert [it.person for it in person.tokens.all()] == [person]
    assert not person.tokens.filter(pk=0).exists()
