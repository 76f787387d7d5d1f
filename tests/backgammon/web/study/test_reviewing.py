from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.backgammon.engine import Engine
from parlour.backgammon.web.study import engines, reviewing
from parlour.backgammon.web.study.models import MatchFile
from parlour.club.models import Due, Event
from parlour.club.work import due
from parlour.club.work.pool import Pool
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.due import do_due_work

pytestmark = pytest.mark.slow


def test_a_review_fills_in_by_slices_and_never_repeats_one(player, bring, monkeypatch):
    monkeypatch.setattr(reviewing, "SLICE", 5)
    review = bring(analyse=False)
    reviewing.review_a_slice(review.pk)
    first = list(review.findings.values_list("pk", flat=True))
    partial = player.get(f"{review.get_absolute_url()}/report").json()
    assert (partial["done"], partial["total"], partial["open"]) == (5, 12, True)
    assert "Blunder" in partial["parts"]["decisions"]
    assert Event.objects.filter(topic=f"review/{review.pk}").exists()
    do_due_work()
    assert list(review.findings.values_list("pk", flat=True))[:5] == first
    assert player.get(f"{review.get_absolute_url()}/report").json()["open"] is False


def test_the_review_that_someone_waits_for_goes_first(player, bring):
    older = bring(analyse=False)
    newer = bring(SHORT_MATCH.replace("Rival", "Other"), analyse=False)
    older.opened = None
    reviewing.ask_for_analysis(older)
    player.get(newer.get_absolute_url())
    assert due.claimable().filter(job=reviewing.ANALYSE.name).first().key == newer.pk


def test_with_no_engine_the_page_says_so_and_the_review_goes_on_later(
    player, bring, monkeypatch, tmp_path
):
    with monkeypatch.context() as patch:
        patch.setattr(reviewing, "ENGINES", Pool(engines.EnginePair, 1))
        patch.setattr(engines, "Engine", lambda **_: Engine(program=tmp_path / "missing"))
        review = bring()
    assert player.get(f"{review.get_absolute_url()}/report").json()["trouble"]
    Due.objects.filter(job=reviewing.ANALYSE.name).update(at=timezone.now() - timedelta(seconds=1))
    do_due_work()
    review.refresh_from_db()
    assert (review.is_complete, review.engine_trouble) == (True, False)


def test_a_review_of_the_first_release_is_finished_and_exported_from_its_text(player, bring):
    review = bring(analyse=False)
    MatchFile.objects.all().delete()
    do_due_work()
    assert review.findings.count() == 12
    assert "31: 24/23 13/10" in player.get(f"{review.get_absolute_url()}/match.mat").text
