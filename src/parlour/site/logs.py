"""Keeps secrets out of the log."""

import logging

from django.http import HttpRequest


class RouteForAddress(logging.Filter):
    """Names a failed request by its route: its address may hold an invitation or a key."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            record.msg, record.args = "%s %s failed", (request.method, route)
        return True
