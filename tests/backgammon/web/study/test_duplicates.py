import pytest

from parlour.backgammon.coach.prepared import prepare_match
from parlour.backgammon.records.files import read_match, write_mat, write_sgf
from parlour.backgammon.web.study import progress
from parlour.backgammon.web.study.models import Drill, Review
from parlour.club.accounts.merging import move_belongings
from tests.support.backgammon.positions import SHORT_MATCH, random_match
from tests.support.backgammon.seats import sit
from tests.support.due import do_due_work
from tests.support.outside import outside_file

pytestmark = pytest.mark.slow


def exported(client, review, suffix):
    return client.get(f"{review.get_absolute_url()}/match.{suffix}").text


def test_the_same_match_in_another_format_is_the_same_review(rival, bring):
    review, sgf = bring(analyse=False), write_sgf(read_match(SHORT_MATCH))
    assert bring(sgf, analyse=False) == review
    assert bring(sgf, rival, analyse=False) != review


@pytest.mark.parametrize("suffix", ["mat", "sgf"])
def test_a_match_with_a_slip_and_an_odd_name_is_its_own_export(player, bring, suffix):
    text = SHORT_MATCH.replace("13/7 8/7", "13/12 8/2").replace("Rival", "[Ri]val")
    review = bring(text, analyse=False)
    assert bring(exported(player, review, suffix), analyse=False) == review


@pytest.mark.parametrize("seed", range(2))
def test_no_format_changes_a_fingerprint(seed):
    match = random_match(seed, 1)
    one, other = (prepare_match(write(match)).fingerprints for write in (write_mat, write_sgf))
    assert one == other != []


def test_the_outside_match_that_was_counted_twice_is_its_own_export():
    match = prepare_match(outside_file("backgammon/matches/studio-2.txt").read_bytes())
    assert [prepare_match(it).fingerprints for it in (match.mat, match.sgf)] == [
        match.fingerprints
    ] * 2


@pytest.mark.parametrize("stored_by_the_first_release", [False, True])
def test_the_export_of_a_helped_game_is_that_game_even_once_the_match_has_gone_on(
    player, bring, stored_by_the_first_release
):
    sitting, exports = sit(player, length=7), []
    for _game in range(2):
        sitting.load_dice((3, 1), (6, 5))
        sitting.act("roll")
        sitting.call("hint")
        sitting.act("play", "24/23 13/10")
        sitting.act("resign")
        exports.append(exported(player, Review.objects.get(), "mat"))
    if stored_by_the_first_release:
        Review.objects.update(fingerprints=None, digest="")
    assert [bring(it).table_id for it in exports] == [sitting.id] * 2
    assert progress.outings(player.person) == []


def test_a_match_that_two_merged_accounts_held_counts_once_and_keeps_its_drills(
    player, guest, bring
):
    same_name = guest("Player")
    kept = bring(SHORT_MATCH.replace("Player", "Someone"))
    copy = bring(SHORT_MATCH.replace("Player", "Someone"), same_name)
    same_name.post(f"{copy.get_absolute_url()}/side", {"side": 0})
    Drill.objects.update(answers=2)
    Review.objects.update(fingerprints=None, digest="as first released")
    move_belongings(same_name.person, player.person)
    do_due_work()
    assert [it.review for it in progress.outings(player.person)] == [Review.objects.get().pk]
    assert list(Drill.objects.values_list("finding__review", "answers")) == [(kept.pk, 2)] * 2
