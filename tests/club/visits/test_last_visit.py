from datetime import date

import pytest
from django.db import OperationalError, connection

from parlour.club.models import Person
from parlour.club.tokens import issue_token


@pytest.mark.django_db(transaction=True)
def test_the_first_visit_of_a_day_is_answered_on_a_full_disk(player):
    def full_disk(execute, sql, *rest):
        if sql.startswith("UPDATE"):
            raise OperationalError("disk full")
        return execute(sql, *rest)

    Person.objects.update(last_seen=date(2001, 1, 1))
    with connection.execute_wrapper(full_disk):
        assert player.get("/notices/count").status_code == 200


def test_a_program_does_not_change_its_owners_language(player, client):
    player.get("/notices", headers={"Accept-Language": "ko"})
    token = {"Authorization": f"Bearer {issue_token(player.person)}"}
    assert client.get("/api/v1/diplomacy/games", headers=token).status_code == 200
    assert Person.objects.get().language == "ko"
