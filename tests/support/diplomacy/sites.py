"""Orders in the wording of other judges and clubs, written without Parlour's own writer."""

from parlour.diplomacy.rules.orders import Build, Convoy, Disband, Hold, Move, Retreat, Support
from parlour.diplomacy.text.names import place_name

_FRENCH = """NTH=NRD NWY=NGE NWG=NVN NAO=ATN MAO=AMO BOT=GBO WAL=PGA AEG=EGE ENG=MAN BLA=NOI
    LYO=GLI WES=MOC EAS=MOR BUR=BOU DEN=DAN SPA=ESP SWE=SUE SEV=SEB WAR=VAR RUM=ROU TUS=TOS
    LVP=LPL IRI=IRL NAF=AFN"""
FRENCH_CODES = dict(pair.split("=") for pair in _FRENCH.split())
POSTAL_CODES = {"TYS": "trn", "TYR": "tyo", "NWG": "nrg", "LYO": "gol", "BOT": "gob", "ENG": "ech"}


def _full(place):
    return place_name(place, "en")


def _code(codes, coast):
    return lambda place: codes.get(place[:3], place[:3]) + (coast(place[4:]) if place[4:] else "")


_slashed = _code({}, lambda side: f"/{side.lower()}")
LETTERS, WORDS = {"A": "A", "F": "F"}, {"A": "Army", "F": "Fleet"}

# For each site: its names, its units, then hold; move; move by convoy; support to hold; support to
# move; convoy; retreat; disband; build; removal.
SITES = {
    "njudge": (
        _full,
        WORDS,
        "{P}: {k} {u} HOLD.; {P}: {k} {u} -> {t}.; ; {P}: {k} {u} SUPPORT {j} {o}.; "
        "{P}: {k} {u} SUPPORT {j} {o} -> {t}.; {P}: {k} {u} CONVOY {j} {o} -> {t}.; "
        "{P}:   {k}  {u} -> {t}.; {P}: {k} {u} DISBAND.; {P}: Builds a {k} in {u}.; "
        "{P}: Defaults, removing the {k} in {u}.",
    ),
    "webDiplomacy": (
        _full,
        {"A": "army", "F": "fleet"},
        "The {k} at {u} hold.; The {k} at {u} move to {t}.; "
        "The {k} at {u} move to {t} via convoy.; "
        "The {k} at {u} support hold to {o}.; The {k} at {u} support move to {t} from {o}.; "
        "The {k} at {u} convoy to {t} from {o}.; The {k} at {u} retreat to {t}.; "
        "The {k} at {u} disband.; Build {k} at {u}.; Destroy the unit at {u}.",
    ),
    "PlayDiplomacy": (
        _full,
        {"A": "army", "F": "fleet"},
        "{u} HOLD -> resolved; {u} MOVE {t} -> Bounced; ; {u} SUPPORT {o} to hold -> resolved; "
        "{u} SUPPORT {o} to {t} -> Supported unit has failed; {u} CONVOY {o} to {t} -> resolved; "
        "{u} RETREAT {t} -> resolved; {u} DISBAND -> resolved; BUILD {k} {u} -> resolved; "
        "DESTROY {u} -> resolved",
    ),
    "Backstabbr": (
        _slashed,
        LETTERS,
        "{k} {u} H SUCCEEDS; {k} {u} - {t} FAILS; ; {k} {u} S {o} SUCCEEDS; {k} {u} S {o} - {t}; "
        "{k} {u} C {o} - {t} SUCCEEDS; {k} {u} - {t}; {k} {u} Disband; Build {k} {u}; Disband {u}",
    ),
    "jDip": (
        lambda place: _slashed(place).lower(),
        LETTERS,
        "{P}: {k} {u} Holds; {P}: {k} {u} -> {t} Bounced with {t} (1 against 1).; "
        "{P}: {k} {u} -> {t} by convoy; {P}: {k} {u} Supports {j} {o}; "
        "{P}: {k} {u} Supports {j} {o} -> {t}; {P}: {k} {u} Convoys {j} {o} -> {t}; "
        "{P}: {k} {u} -> {t}; {P}: {k} {u} Disbands; {P}: Build {k} {u}; {P}: Remove {k} {u}",
    ),
    "postal": (
        _code(POSTAL_CODES, lambda side: f"({side.lower()})"),
        {"A": "a", "F": "f"},
        "{k} {u} h; {k} {u}-{t}; ; {k} {u} s {j} {o}; {k} {u} s {j} {o}-{t}; "
        "{k} {u} c {j} {o}-{t}; "
        "{k} {u} r {t}; {k} {u} otb; build {k} {u}; remove {k} {u}",
    ),
    "French club": (
        _code(FRENCH_CODES, lambda side: side[::-1].lower()),
        LETTERS,
        "{k} {u} xxx; {k} {u} - {t} échec 1 vs 1; ; {k} {u} S {j} {o}; {k} {u} S {j} {o} - {t}; "
        "{k} {u} C {j} {o} - {t}; {k} {u} r {t}; {k} {u} dissoute; + {k} {u}; - {k} {u}",
    ),
}


def as_printed(order, site, winter=False):
    """None for a move by convoy, where the site has no words for it."""
    name, kinds, forms = SITES[site]
    to, origin = getattr(order, "to", None), getattr(order, "origin", None)
    index = {
        Hold: 0,
        Move: 2 if getattr(order, "via_convoy", False) else 1,
        Support: 4 if to else 3,
        Convoy: 5,
        Retreat: 6,
        Disband: 9 if winter else 7,
        Build: 8,
    }[type(order)]
    facts = {"P": order.power.title(), "k": kinds[order.unit.kind], "u": name(order.unit.place)}
    if origin:
        facts |= {"j": kinds[order.kind], "o": name(origin)}
    return forms.split("; ")[index].format(t=to and name(to), **facts) or None
