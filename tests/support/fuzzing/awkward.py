"""Input that readers and databases trip on, and ways to damage sound input with it."""

from hypothesis import settings
from hypothesis import strategies as st

# `--hypothesis-profile long` searches this many times further.
EFFORT = settings().max_examples // 100

TEXTS = [
    "",
    " \t\r\n",
    "\0",
    "a\0b",
    "\ud800",
    "\ufeff\u202e\u2028",
    "İßﬁ🎲한",
    "²",
    "٣",
    "-1",
    "0",
    "1e999",
    "nan",
    str(2**31),
    str(2**63),
    "9" * 5000,
    "x" * 70_000,
    "%s %(a)s {0} {a}",
    "'\"<>&\\;",
    "a\nb: c",
    "../..",
    "http://[",
    "0000-00-00",
    "24:00",
    "23:59:60+24:00",
    "9999-12-31T23:59:59-23:59",
    "America",
    "00000000-0000-0000-0000-000000000000",
]
NUMBERS = [-1, 0, 1, 2**15, 2**31, 2**63, -(2**63) - 1, 10**400, 0.5, 1e308, 5e-324, float("nan")]
OTHERS = [None, True, [], {}, [None], [[]], [""], [{}], {"": None}, [2**63, 1], ["\ud800"]]
VALUES = [*TEXTS, *NUMBERS, *OTHERS]


def searching(examples):
    return settings(max_examples=examples * EFFORT)


@st.composite
def damaged_text(draw, samples):
    """A sample with a few stretches cut out, repeated or overwritten."""
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 1, 1, 2, 5, 40, len(text)]))
        source = draw(st.integers(0, len(text)))
        borrowed = text[source : source + draw(st.integers(1, 60))]
        pieces = st.one_of(
            st.sampled_from(["", borrowed, borrowed, borrowed * 200]),
            st.sampled_from("0123456789/-:;*()[]\n "),
            st.sampled_from(TEXTS),
            st.text(max_size=3),
        )
        text = text[:start] + draw(pieces) + text[end:]
    return text


@st.composite
def damaged_file(draw, samples):
    """The same, saved in some encoding and perhaps cut short within a character."""
    encoding = draw(st.sampled_from(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp949"]))
    content = draw(damaged_text(samples)).encode(encoding, "replace")
    return content[: draw(st.sampled_from([None, None, -1]))]


@st.composite
def damaged_json(draw, samples):
    """A sample with a value or two, at any depth, dropped, damaged or taken from elsewhere."""
    data = draw(st.sampled_from(samples))
    elsewhere = st.sampled_from(list(_values_in(data)))
    for _ in range(draw(st.integers(1, 2))):
        data = _with_one_change(draw, data, elsewhere)
    return data


def _values_in(data):
    yield data
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _values_in(value)


def _with_one_change(draw, data, elsewhere):
    changed = data.copy()
    if not data:
        return changed
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    value, luck = data[key], draw(st.integers(0, 9))
    if isinstance(value, dict | list) and luck < 8:
        changed[key] = _with_one_change(draw, value, elsewhere)
    elif isinstance(value, str) and luck < 3:
        changed[key] = draw(damaged_text([value]))
    elif luck == 9:
        del changed[key]
    else:
        changed[key] = draw(elsewhere | st.sampled_from(VALUES))
    return changed
