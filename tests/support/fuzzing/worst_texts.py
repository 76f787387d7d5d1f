"""The texts that cost a reader most, at any length."""

from dataclasses import replace

WORST_TEXTS = {
    "combining marks": lambda length: "a" + "\u0301" * (length // 2) + "\u0316" * (length // 2),
    "one word": lambda length: "a" * length,
    "spaces": lambda length: "a" + " " * length + "b",
    "short lines": lambda length: "a\n" * (length // 2),
    "one endless order": lambda length: "A Par-Bur S 8/5(" * (length // 16),
    "letters that expand": lambda length: "ﷺ㈝" * (length // 2),
}


def with_each_text_field(request, text):
    """The field's name, and the request with this text in it."""
    is_json = request.kind == "application/json"
    for part in ("query", "body"):
        fields = getattr(request, part) or {}
        for name, sound in fields.items():
            takes_text = part == "query" or not is_json or isinstance(sound, str | list | None)
            # httpx sends no longer address.
            given = text if part == "body" else text[:3000]
            if takes_text:
                value = [given] if isinstance(sound, list) and is_json else given
                yield name, replace(request, **{part: fields | {name: value}})
