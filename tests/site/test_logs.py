import logging

from django.db import OperationalError
from django.test import Client


def test_a_database_fault_is_a_clear_refusal_and_its_log_line_holds_no_secret(monkeypatch, caplog):
    def fail(code):
        raise OperationalError("disk full")

    monkeypatch.setattr("parlour.site.pages.is_invitation", fail)
    answer = Client(raise_request_exception=False).get("/join/the-secret-code")
    assert answer.status_code == 503
    assert "its disk is full" in answer.text
    assert (
        "django.request",
        logging.ERROR,
        "GET /join/<str:invitation> failed",
    ) in caplog.record_tuples
    assert "the-secret-code" not in "".join(caplog.messages)
