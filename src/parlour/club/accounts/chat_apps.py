"""The browsers inside chat apps, which forget their cookies and cannot show notifications."""

import re
from urllib.parse import quote

from django.http import HttpRequest

_IN_APP = re.compile(
    r"KAKAOTALK|\bLine/|\bBAND/|NAVER\(inapp|\bFBA[NV]/|Instagram|MicroMessenger|; wv\)", re.I
)


def is_in_app(request: HttpRequest) -> bool:
    return bool(_IN_APP.search(request.headers.get("User-Agent", "")))


def way_out(request: HttpRequest, link: str) -> str:
    """An address that opens `link` in the phone's own browser, from the apps that have one."""
    agent = request.headers.get("User-Agent", "")
    if "KAKAOTALK" in agent.upper():
        return f"kakaotalk://web/openExternal?url={quote(link, safe='')}"
    if " Line/" in agent:
        return f"{link}{'&' if '?' in link else '?'}openExternalBrowser=1"
    return ""
