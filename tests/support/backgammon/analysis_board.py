"""The analysis board, as its page asks for it."""

import re
from urllib.parse import urlencode, urlsplit

from django.utils.html import strip_tags

BOARD = "/backgammon/analyse"
OPENING = {"position": "4HPwATDgc/ABMA", "dice": "31"}
JSON = {"HTTP_ACCEPT": "application/json"}


def query_of(question):
    """A question is the fields of an address, or a link."""
    return (
        urlsplit(question).query if isinstance(question, str) else urlencode(question, doseq=True)
    )


def figures(client, question):
    answer = client.get(f"{BOARD}/figures?{query_of(question)}", **JSON).json()
    words = re.sub(r"\s+", " ", strip_tags(answer.get("html", "").replace("><", "> <")))
    return answer | {"words": words}


def start(client, question, **form):
    return client.post(f"{BOARD}/searches?{query_of(question)}", form, **JSON)


def stop(client, search_id):
    return client.post(f"{BOARD}/searches/{search_id}/stop", **JSON)
