"""A position with its cube, score and dice in one line: an XGID, or GNU Backgammon's two IDs."""

import base64
import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import unquote

from parlour.backgammon.rules import BAR, BadPosition, Cube, Flaw, Owner, Position, Roll, Situation

_XGID = re.compile(
    r"(?<![-A-Za-z])([-a-pA-P]{26}):([0-9]{1,2}):(-?1|0):(-?1):([0-6]{2}|[DBR])"
    r":([0-9]{1,5}):([0-9]{1,5}):([0-3]):([0-9]{1,5})"
)
_GNUBG_ID = re.compile(r"([A-Za-z0-9+/]{14})(?:==)?(?:[:\s]+([A-Za-z0-9+/]{12}))?")
_LABEL = re.compile(r"(?:gnubg|(?:gnu backgammon\s+)?position|match) ?id\s*[:=]?", re.IGNORECASE)
_XG_OWNERS = {0: Owner.CENTRE, 1: Owner.ME, -1: Owner.THEM}
_CENTRED = 3
_PLAYING = 1

# The Match ID's fields and their widths in bits, from the lowest.
_MATCH_FIELDS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "state": 3,
    "to_act": 1,
    "doubled": 1,
    "resigned": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "score_0": 15,
    "score_1": 15,
    "no_jacoby": 1,
}


@dataclass(frozen=True, slots=True)
class Identified:
    situation: Situation
    roll: Roll | None = None
    doubled: bool = False
    """The side on roll has doubled, and awaits the answer."""


def read_identifier(text: str) -> Identified:
    """A Position ID alone is a single game with the cube in the centre and the Jacoby rule."""
    plain = unquote(unicodedata.normalize("NFKC", text))
    plain = "".join(it for it in plain if unicodedata.category(it) != "Cf")
    if xgid := _XGID.search(plain):
        found = _read_xgid(xgid)
    elif ids := _GNUBG_ID.fullmatch(_LABEL.sub(" ", plain).strip().strip("\"'`“”«» ")):
        position = Position.from_id(ids[1])
        found = _read_match_id(ids[2], position) if ids[2] else Identified(Situation(position))
    else:
        raise BadPosition(Flaw.MALFORMED)
    found.situation.checked()
    return found


def write_xgid(situation: Situation, roll: Roll | None = None, doubled: bool = False) -> str:
    """The side on roll is written as the bottom player."""
    board = write_xg_board(situation.position)
    owner = next(code for code, it in _XG_OWNERS.items() if it is situation.owner)
    rule = situation.crawford if situation.length else situation.jacoby
    dice = "D" if doubled else roll or "00"
    fields = (board, Cube(situation.cube).power, owner, 1, dice, *situation.score, int(rule))
    return "XGID=" + ":".join(map(str, (*fields, situation.length, 10)))


def write_gnubg_id(situation: Situation, roll: Roll | None = None, doubled: bool = False) -> str:
    """`PositionID:MatchID`. The side on roll is written as player 1, at the bottom."""
    fields = {
        "cube": Cube(situation.cube).power,
        "owner": {Owner.THEM: 0, Owner.ME: 1, Owner.CENTRE: _CENTRED}[situation.owner],
        "on_roll": 1,
        "crawford": situation.crawford,
        "state": _PLAYING,
        "to_act": not doubled,
        "doubled": doubled,
        "first_die": roll.dice[0] if roll else 0,
        "second_die": roll.dice[1] if roll else 0,
        "length": situation.length,
        "score_0": situation.score[1],
        "score_1": situation.score[0],
        "no_jacoby": not situation.jacoby,
    }
    key = 0
    for name, width in reversed(_MATCH_FIELDS.items()):
        key = key << width | fields.get(name, 0) % 2**width
    return f"{situation.position.id}:{base64.b64encode(key.to_bytes(9, 'little')).decode()}"


def write_xg_board(position: Position) -> str:
    """Capitals for this side and small letters for the other, from their bar to ours."""
    return "".join(
        _letter(position.mine[point] if point else 0, position.opponents_on(point) * (point < BAR))
        for point in range(BAR + 1)
    )


def read_xg_board(board: str) -> tuple[dict[int, int], dict[int, int]]:
    bottom = {point: ord(it) - ord("@") for point, it in enumerate(board) if it.isupper()}
    top = {BAR - point: ord(it) - ord("`") for point, it in enumerate(board) if it.islower()}
    return bottom, top


def _read_xgid(xgid: re.Match[str]) -> Identified:
    board, dice = xgid[1], xgid[5]
    cube, owner, turn, bottom_score, top_score, rule, length = (
        int(xgid[group]) for group in (2, 3, 4, 6, 7, 8, 9)
    )
    situation = Situation(
        Position.of(*read_xg_board(board)),
        2**cube,
        _XG_OWNERS[owner],
        jacoby=not length and rule % 2 == 1,
        length=length,
        score=(bottom_score, top_score),
        crawford=length > 1 and rule == 1,
    )
    roll = _roll(int(dice[0]), int(dice[1])) if dice.isdigit() else None
    return Identified(situation if turn == 1 else situation.turned(), roll, dice.isalpha())


def _read_match_id(match_id: str, position: Position) -> Identified:
    key = int.from_bytes(base64.b64decode(match_id), "little")
    fields = {}
    for name, width in _MATCH_FIELDS.items():
        key, fields[name] = divmod(key, 2**width)
    on_roll = fields["on_roll"]
    situation = Situation(
        position,
        2 ** fields["cube"],
        {on_roll: Owner.ME, 1 - on_roll: Owner.THEM}.get(fields["owner"], Owner.CENTRE),
        jacoby=not fields["length"] and not fields["no_jacoby"],
        length=fields["length"],
        score=(fields[f"score_{on_roll}"], fields[f"score_{1 - on_roll}"]),
        crawford=fields["length"] > 1 and bool(fields["crawford"]),
    )
    roll = _roll(fields["first_die"], fields["second_die"])
    return Identified(situation, roll, bool(fields["doubled"]))


def _roll(first: int, second: int) -> Roll | None:
    try:
        return Roll(first, second) if first or second else None
    except ValueError:
        raise BadPosition(Flaw.MALFORMED) from None


def _letter(bottom: int, top: int) -> str:
    return chr(ord("@") + bottom) if bottom else chr(ord("`") + top) if top else "-"
