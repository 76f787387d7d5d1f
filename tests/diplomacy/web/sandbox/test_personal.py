from parlour.club.models import Person
from parlour.club.personal import delete_person, everything_about
from parlour.diplomacy.web.sandbox.personal import clear_away
from tests.support.diplomacy.sandbox import Bench


def test_sandboxes_are_given_to_their_owner_and_go_with_them(player, rival):
    own, other = Bench(player), Bench(rival)
    own.judge("par-bur")
    (given,) = everything_about(player.person)["sandbox"]["sandboxes"]
    assert given["sheets"][0] == {"phase": "S1901M", "text": "par-bur"}
    delete_person(player.person)
    assert [rival.get(each.url).status_code for each in (own, other)] == [404, 200]


def test_only_unused_sandboxes_are_cleared_away(player):
    used = Bench(player)
    used.write("par-bur")
    unused = Bench(player)
    clear_away(Person.objects.all())
    assert [player.get(each.url).status_code for each in (used, unused)] == [200, 404]
