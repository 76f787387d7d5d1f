"""JSON for the batch jobs. The standard library's would take a sixth of the judge's time, but it
accepts a little more (a byte order mark, half a surrogate pair), so it has the last word."""

import json
from typing import Any

import orjson


def loads(line: bytes) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        return json.loads(line)


def dumps(answer: object) -> str:
    try:
        text = orjson.dumps(answer).decode()
    except orjson.JSONEncodeError:
        return json.dumps(answer)
    return text if text.isascii() else json.dumps(answer)  # escaped, for a pipe in any encoding
