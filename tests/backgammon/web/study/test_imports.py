import io
import zipfile
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.backgammon.records.files import read_match
from parlour.backgammon.web.study import jobs, sources
from parlour.backgammon.web.study.imports import archive
from parlour.backgammon.web.study.models import Piece, Review, Upload
from parlour.club.quota import spend_storage
from parlour.club.refusals import Refusal
from tests.backgammon.records.files.test_read_binary import records_of, xg
from tests.support.backgammon.imports import imported, read_uploads
from tests.support.backgammon.positions import SHORT_MATCH

MATCH = SHORT_MATCH.encode()
OTHER = MATCH.replace(b"Rival", b"Other")
BATCH = "a" * 32


def upload(client, content, name="match.mat", **headers):
    return imported(client, {"file": SimpleUploadedFile(name, content)}, **headers)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as writing:
        for name, content in files.items():
            writing.writestr(name, content)
    return packed.getvalue()


def send_piece(client, content, offset=0, size=None, number=0):
    label = {"batch": BATCH, "number": number, "name": "a.mat", "size": size or len(MATCH)}
    form = label | {"offset": offset, "piece": SimpleUploadedFile("piece", content)}
    return client.post("/backgammon/import/pieces", form, HTTP_ACCEPT="application/json")


def outcomes():
    return list(Upload.objects.order_by("number", "member").values_list("name", "state"))


def test_a_newcomer_can_upload_a_file_with_no_sign_up(client, db):
    answer = upload(client, SHORT_MATCH.replace("\n", "\r\n").encode("utf-16"))
    assert "Which player were you?" in client.get(answer.url).text
    assert not Piece.objects.exists()


def test_a_file_is_read_once_after_its_request_and_outside_any_transaction(player, monkeypatch):
    depths, call = [], sources.READERS.call

    def watched(*arguments):
        depths.append(len(connection.atomic_blocks))
        return call(*arguments)

    monkeypatch.setattr(sources.READERS, "call", watched)
    page = player.post("/backgammon/import", {"text": SHORT_MATCH}).url
    assert ("Reading your files" in player.get(page).text, depths) == (True, [])
    read_uploads()
    assert player.get(f"{page}/progress").json()["leadsOn"]
    jobs.review_a_slice(Review.objects.get().pk)
    player.get(f"{player.get(page).url}/match.sgf")
    assert depths == [len(connection.atomic_blocks)]


def test_a_refusal_names_the_cause_and_keeps_what_was_pasted(player):
    page = imported(player, {"text": "<b>my notes"}).text
    assert ("No game was found" in page, "&lt;b&gt;my notes</textarea>" in page) == (True, True)
    assert "vide" in upload(player, b"", HTTP_ACCEPT_LANGUAGE="fr").text
    assert not Review.objects.exists()


def test_a_single_position_opens_on_the_analysis_board(player):
    assert imported(player, {"text": "4HPwATDgc/ABMA"}).url.startswith("/backgammon/analyse?")


def test_many_files_and_a_zip_get_a_line_each(player, stranger):
    inside = {
        "2020/": b"",
        "2020/<b>é한.txt": OTHER,
        "2020/copy.mat": MATCH,
        "2020/notes.txt": b"my notes",
        "__MACOSX/2020/._copy.mat": b"\0",
        ".DS_Store": b"\0",
        "more.zip": zipped({"a.mat": MATCH}),
        "third.xg": xg(*records_of(read_match(MATCH.replace(b"24/23 13/10", b"13/9")))),
    }
    files = [SimpleUploadedFile("a.mat", MATCH), SimpleUploadedFile("all.zip", zipped(inside))]
    answer = imported(player, {"file": files})
    assert outcomes() == [
        ("a.mat", "imported"),
        ("2020/<b>é한.txt", "imported"),
        ("2020/copy.mat", "known"),
        ("2020/notes.txt", "refused"),
        ("more.zip", "refused"),
        ("third.xg", "imported"),
    ]
    for words in ("3 matches were imported", "&lt;b&gt;é한", "No game was found", "inside a ZIP"):
        assert words in answer.text
    assert stranger.get(answer.wsgi_request.path).status_code == 404


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({}), "is empty"),
        (lambda: zipped({"a.mat": MATCH})[:60], "damaged"),
        (lambda: zipped({"a.mat": MATCH}, zipfile.ZIP_BZIP2), "rare way"),
        (lambda: zipped({"a.mat": bytes(9_000_000)}), "too large"),
        (lambda: zipped(dict.fromkeys(map(str, range(501)), b"")), "500 files"),
        (lambda: zipped(dict.fromkeys("abcdefgh", bytes(8_000_000))), "60 MB"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_zip_that_cannot_be_used_says_why(player, make, cause):
    assert cause in upload(player, make(), "all.zip").text


@settings(max_examples=100)
@given(st.data())
def test_a_damaged_zip_is_refused_or_gives_its_file_whole(data):
    content = bytearray(zipped({"a.mat": MATCH}))
    content[data.draw(st.integers(4, len(content) - 1))] = data.draw(st.integers(0, 255))
    try:
        found = [inside for _name, inside in archive.members(bytes(content))]
    except Refusal as refusal:
        found = [refusal]
    assert all(it == MATCH or isinstance(it, Refusal) for it in found)


def test_a_file_may_come_in_pieces_and_a_piece_twice(player):
    sent = [(MATCH[:50], 0), (MATCH[:50], 0), (MATCH[60:], 60), (MATCH[50:], 50)]
    answers = [send_piece(player, *it).json() for it in sent]
    assert [it.get("more", it.get("code")) for it in answers] == [True, True, "bad_piece", False]
    read_uploads()
    assert Review.objects.get().text == SHORT_MATCH


def test_a_huge_file_is_refused_at_its_first_piece_and_a_cut_one_is_named(player):
    assert send_piece(player, MATCH, size=20_000_001).json()["more"] is False
    page = player.get(send_piece(player, MATCH[:50], number=1).json()["address"]).text
    assert ("over 20 MB" in page, "was lost on the way" in page) == (True, True)


def test_a_review_spends_the_quota_for_its_findings_too(player):
    spend_storage(player.person.pk, 100_000_000 - 5000)
    assert "100 MB today" in upload(player, MATCH).text
    assert not Review.objects.exists()


def test_old_lines_are_cleared_and_their_reviews_stay(player):
    upload(player, MATCH)
    Upload.objects.update(created=timezone.now() - timedelta(days=3))
    jobs.clear_uploads.run("")
    assert (Upload.objects.count(), Review.objects.count()) == (0, 1)
