import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.normalising import normalised

FORMS = st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"])
WORDS = st.lists(st.text("ae\u0301\u0316\u1112\u1161\u11abé한ﬁ\uff9e", max_size=25))


@given(FORMS, WORDS.map(" ".join))
def test_the_text_of_any_language_comes_out_as_unicode_says(form, text):
    assert normalised(form, text) == unicodedata.normalize(form, text)


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f73\u0f75", "\u0301\uff9e"])
@pytest.mark.slow
def test_a_long_run_of_marks_is_kept_but_never_sorted_whole(marks, monkeypatch):
    text, lengths, whole = "x" + marks[0] * 5000 + marks[1] * 5000, [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, it: lengths.append(len(it)) or whole(form, it)
    )
    assert sorted(normalised("NFKD", text)) == sorted(whole("NFKD", text))
    assert max(lengths) <= 32
