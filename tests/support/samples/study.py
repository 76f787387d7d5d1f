"""Reviews, imports and the analysis board."""

import re

from tests.support.backgammon.positions import SHORT_MATCH

OPENING = {"position": "4HPwATDgc/ABMA", "dice": "31"}


def sent_match(club):
    address = club.owner.post("/backgammon/import", data={"text": SHORT_MATCH}).headers["Location"]
    label = {"number": 1, "name": "match.mat", "size": 0, "offset": 0}
    return {"batch": address.rpartition("/")[2], "text": SHORT_MATCH, **label}


def review(club):
    # Schemathesis loads this module too, with no Django.
    from tests.support.backgammon.imports import read_uploads

    page = f"/backgammon/imports/{sent_match(club)['batch']}"
    read_uploads()
    address = club.owner.get(page).headers["Location"]
    club.owner.post(f"{address}/side", data={"side": "0"})
    return {"review_id": address.rpartition("/")[2], "number": 1, "side": "1", "text": SHORT_MATCH}


def shared_review(club):
    made = review(club)
    address = f"/backgammon/reviews/{made['review_id']}"
    club.owner.post(f"{address}/share")
    return made | {"link": re.search(r"/shared/(\w+)", club.owner.get(address).text)[1]}


def search(club):
    form = {"depth": 3, "play": "8/5 6/5"}
    started = club.owner.post("/backgammon/analyse/searches", params=OPENING, data=form)
    return {"search_id": started.json()["id"], "tried": "24/20", **OPENING, **form}


MAKERS = {
    r"^/backgammon/import": sent_match,
    r"^/backgammon/(shared|reviews/.*/stop-sharing)": shared_review,
    r"^/backgammon/(reviews|drills)": review,
    r"^/backgammon/analyse": search,
}
