from django.db import connection
from django.test.utils import CaptureQueriesContext

LISTS = ["/", "/notices", "/backgammon/study", "/diplomacy/sandboxes", "/api/v1/diplomacy/games"]


def test_a_list_makes_no_more_queries_as_it_grows(furniture):
    def queries_for(address):
        furniture.owner.get(address)
        with CaptureQueriesContext(connection) as captured:
            assert furniture.owner.get(address).status_code == 200
        return len(captured)

    counts = []
    for _ in range(2):
        for make in (furniture.game, furniture.table, furniture.finished_table, furniture.sandbox):
            make()
        counts.append({address: queries_for(address) for address in LISTS})
    assert counts[0] == counts[1]
