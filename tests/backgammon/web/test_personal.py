from parlour.backgammon.web import personal
from parlour.backgammon.web.models import Table
from parlour.club.models import Person
from parlour.club.personal import delete_person
from tests.support.backgammon.seats import sit, sit_together


def test_a_download_holds_the_logs_but_not_the_secret_of_a_running_game(player):
    seat = sit(player, dice="31")
    seat.act("play", "8/5 6/5")
    (table,) = personal.download(player.person)["tables"]
    assert table["games"][0]["entries"][0]["result"] == "sGfwATDgc/ABMA"
    assert seat.table.secret not in str(table)


def test_someone_who_leaves_takes_their_own_games_and_concedes_to_their_friend(player, rival):
    sit(player)
    sit(player, opponent="friend")
    _, friend = sit_together(player, rival, length=7)
    delete_person(player.person)
    assert Table.objects.get().pk == friend.id
    assert friend.game["result"]["winner"] == "me"
    assert "Player" not in str([notice.words for notice in rival.person.notices.all()])


def test_only_the_untouched_tables_of_absent_guests_are_cleared_away(player, rival):
    sit(player)
    played, others = sit(player), sit(rival)
    played.act("roll")
    personal.clear_away(Person.objects.filter(pk=player.person.pk))
    assert {table.pk for table in Table.objects.all()} == {played.id, others.id}
