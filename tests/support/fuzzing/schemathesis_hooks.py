"""Loaded by Schemathesis, in its own process: aims its requests at things that exist."""

import os
from itertools import cycle

import httpx
import schemathesis

from tests.support.sample_club import SampleClub
from tests.support.server import PATIENCE

# Fields that only say which moment a request is for. Most requests are given the right one.
MOMENT = {"version", "phase", "step", "invitation", "revision"}

sample_club = SampleClub(
    lambda: httpx.Client(base_url=os.environ["CLUB"], timeout=PATIENCE, trust_env=False)
)
owner, made, is_timely = sample_club.owner, {}, cycle([True, True, True, False])


@schemathesis.hook
def before_call(context, case, kwargs):
    make = sample_club.maker_for(case.path)
    if make not in made:
        made[make] = make()
    known = made[make]
    case.headers["X-CSRFToken"] = owner.headers["X-CSRFToken"]
    case.cookies = dict(owner.cookies)
    for name in known.keys() & case.path_parameters.keys():
        case.path_parameters[name] = known[name]
    if isinstance(case.body, dict) and next(is_timely):
        case.body |= {name: known[name] for name in MOMENT & known.keys() & case.body.keys()}


@schemathesis.hook
def after_call(context, case, response):
    """What a request has changed is made afresh for the next."""
    if case.method != "GET" and response.status_code < 300:
        made.pop(sample_club.maker_for(case.path), None)
