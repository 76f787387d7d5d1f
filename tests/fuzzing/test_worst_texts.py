"""The worst text of each kind, in every field of every route. `benchmarks.text_growth` times it."""

import json
import re
import unicodedata

import pytest

from tests.support.fuzzing.awkward import EFFORT
from tests.support.fuzzing.sound_requests import sound_requests
from tests.support.fuzzing.worst_texts import WORST_TEXTS, with_each_text_field

LENGTH = 2000
# An answer may quote what was sent, with every letter escaped, but not many times over.
MOST_GROWTH = 40 * LENGTH
TEXTS = {kind: text(LENGTH) for kind, text in WORST_TEXTS.items()}
TEXTS["all"] = "".join(text(LENGTH // len(WORST_TEXTS)) for text in WORST_TEXTS.values())


def is_read(sound, name):
    """A short run sends each kind alone only where the sample has text of some length to read."""
    value = (sound.body or {}).get(name)
    return isinstance(value, str) and len(value) > 12 and not value.isalnum()


@pytest.mark.slow
@pytest.mark.sqlite_alone
def test_no_worst_text_breaks_a_route_or_swells_its_answer(sample_club, monkeypatch, caplog):
    client, normalize, faults = sample_club.owner, unicodedata.normalize, {}

    def bounded(form, text):
        if re.search("[\u0301\u0316]{100}", text):
            raise RuntimeError("this takes quadratic time: use parlour.normalising")
        return normalize(form, text)

    requests = [it for it in sound_requests(sample_club) if it.query or it.body]
    monkeypatch.setattr(unicodedata, "normalize", bounded)
    for sound in requests:
        usual = len(sound.rehearse(client).content)
        for kind, text in TEXTS.items():
            for name, request in with_each_text_field(sound, text):
                if kind != "all" and EFFORT == 1 and not is_read(sound, name):
                    continue
                caplog.clear()
                answer = request.rehearse(client)
                causes = [repr(it.exc_info[1])[:100] for it in caplog.records if it.exc_info]
                if causes or answer.is_server_error or len(answer.content) > usual + MOST_GROWTH:
                    faults[f"{request} {name}: {kind}"] = causes or len(answer.content)
    assert len(requests) > 50
    assert not faults, json.dumps(faults, indent=1)
