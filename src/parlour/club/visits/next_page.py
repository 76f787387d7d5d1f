"""Where a person was going before a page came in between."""

from django.http import HttpRequest
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme

LONGEST_PATH = 500


def next_path(request: HttpRequest, otherwise: str = "/") -> str:
    """The request's `next`, provided that it is a page of this club."""
    path = iri_to_uri(request.POST.get("next") or request.GET.get("next") or "")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_ours and len(path) <= LONGEST_PATH else otherwise
