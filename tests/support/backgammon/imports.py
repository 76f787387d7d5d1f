"""Bringing matches to the study through Django's test client, with the workers' part done."""

from django.utils.module_loading import autodiscover_modules

from parlour.backgammon.web.study.models import Review
from parlour.club.work import due
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.due import do_due_work


def read_uploads():
    """The imports alone: the reviews that they start are left waiting."""
    autodiscover_modules("jobs")
    while row := due.claimable().filter(job="backgammon.import").first():
        assert due.claim(row)
        due.perform(row)


def imported(client, form, **headers):
    """What the import's page answers once everything is read."""
    sent = client.post("/backgammon/import", form, **headers)
    assert sent.status_code == 302, sent.content
    read_uploads()
    return client.get(sent.url, **headers)


def paste(client, text=SHORT_MATCH, analyse=True):
    answer = imported(client, {"text": text})
    assert answer.status_code == 302, answer.content
    if analyse:
        do_due_work()
    return Review.objects.get(pk=answer.url.rpartition("/")[2])
