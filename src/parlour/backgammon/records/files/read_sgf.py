"""Reads GNU Backgammon's SGF. Its analysis and its side variations are passed over."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from parlour.backgammon.records.files import problem
from parlour.backgammon.records.files.problem import Problem, UnreadableMatch
from parlour.backgammon.records.files.sgf import NUMBERS, SIDES
from parlour.backgammon.records.files.transcript import (
    Kind,
    Line,
    Transcript,
    WrittenGame,
    read_day,
)
from parlour.backgammon.rules import Cube, Side

_BACKGAMMON = "6"
_TOKEN = re.compile(r"\[((?:\\.|[^\\\]])*+)(?:\]|\\?\Z)|[A-Z]+|[();]", re.DOTALL)
_MOVE = re.compile(r"([0-9]{2})((?:[a-z]{2}){0,4})")
_RESULT = re.compile(r"([WB])\+([0-9]{0,9})")
_SET_UP = ("AW", "AB", "CV", "CP")
_KINDS = {"double": Kind.DOUBLE, "take": Kind.TAKE, "drop": Kind.PASS}


@dataclass(slots=True)
class _Node:
    line: int
    values: dict[str, list[str]] = field(default_factory=dict)

    def get(self, name: str) -> str:
        return next(iter(self.values.get(name, ())), "").strip()


def read_sgf(text: str) -> Transcript:
    transcript = Transcript()
    for nodes, complete in _main_lines(text):
        root, number = nodes[0], len(transcript.games) + 1
        info = dict(it.partition(":")[::2] for it in root.values.get("MI", ()))
        if not transcript.games:
            _read_heading(transcript, root, _number(info.get("length")))
        elif info.get("game") == "0" and transcript.length:
            cause = UnreadableMatch(problem.ANOTHER_MATCH)
            transcript.problems.append(Problem(number, root.line, cause))
            break
        game = _read_game(nodes)
        if "ws" in info:
            game.score = _number(info["ws"]), _number(info.get("bs"))
        transcript.games.append(game)
        if not complete:
            cause = UnreadableMatch(problem.CUT_SHORT)
            transcript.problems.append(Problem(number, nodes[-1].line, cause))
    return transcript


def _read_heading(transcript: Transcript, root: _Node, length: int) -> None:
    rules = root.get("RU").split(":")
    if root.get("GM") != _BACKGAMMON:
        raise UnreadableMatch(problem.OTHER_GAME, f"GM[{root.get('GM')}]")
    if variant := next((it for it in rules if it.startswith(("Nack", "Hyper"))), None):
        raise UnreadableMatch(problem.OTHER_GAME, variant)
    transcript.players = root.get("PW"), root.get("PB")
    transcript.length = length
    transcript.jacoby = "Jacoby" in rules
    transcript.day = read_day(root.get("DT"))


def _read_game(nodes: list[_Node]) -> WrittenGame:
    root = nodes[0]
    game = WrittenGame(root.line, result_line=root.line)
    game.crawford = "CrawfordGame" in root.get("RU")
    if result := _RESULT.match(root.get("RE")):
        game.winner, game.points = SIDES[result[1]], int(result[2]) if result[2] else None
    # A set-up is spread over several nodes, and only the whole of it need make sense.
    set_up, cube, unplayed = _Node(root.line), Cube(), None
    for node in nodes:
        set_up.values |= {it: node.values[it] for it in node.values if it in _SET_UP}
        if node.get("DI"):
            unplayed = Line(node.line, Kind.ROLL, SIDES.get(node.get("PL")), node.get("DI"))
        move = _read_move(node) or (unplayed if node is nodes[-1] else None)
        if not move:
            continue
        if set_up.values:
            game.lines.append(_read_set_up(set_up, move.side, cube))
            cube = game.lines[-1].cube or cube
        if move.kind is Kind.TAKE and move.side is not None:
            cube = cube.taken_by(move.side)
        game.lines.append(move)
        set_up, unplayed = _Node(node.line), None
    return game


def _read_move(node: _Node) -> Line | None:
    colour = next((it for it in SIDES if it in node.values), None)
    if colour is None:
        return None
    side, value = SIDES[colour], "".join(node.get(colour).split())
    if value in _KINDS:
        return Line(node.line, _KINDS[value], side)
    move = _MOVE.fullmatch(value)
    if not move:
        return Line(node.line, Kind.UNREADABLE, side, text=f"{colour}[{value}]")
    points = [NUMBERS[side][letter] for letter in move[2]]
    steps = (f"{origin}/{end}" for origin, end in zip(points[::2], points[1::2], strict=True))
    return Line(node.line, Kind.ROLL, side, move[1], " ".join(steps))


def _read_set_up(node: _Node, next_to_act: Side | None, cube: Cube) -> Line:
    checkers = None
    if "AW" in node.values or "AB" in node.values:
        white, black = (
            Counter(NUMBERS[side].get(it, -1) for it in node.values.get(f"A{colour}", ()))
            for colour, side in SIDES.items()
        )
        checkers = dict(white), dict(black)
    owner = SIDES.get(node.get("CP").upper()) if "CP" in node.values else cube.owner
    cube = Cube(_number(node.get("CV")) or cube.value, owner)
    return Line(node.line, Kind.SET_UP, next_to_act, checkers=checkers, cube=cube)


def _main_lines(text: str) -> Iterator[tuple[list[_Node], bool]]:
    """The nodes of each game up to its first closing bracket, and whether it has one."""
    nodes: list[_Node] = []
    depth, line, counted, name, reading = 0, 1, 0, "", False
    for token in _TOKEN.finditer(text):
        if token[0] == "(":
            reading = reading or depth == 0
            depth += 1
        elif token[0] == ")":
            if reading and nodes:
                yield nodes, True
            nodes, reading, depth = [], False, max(depth - 1, 0)
        elif reading and token[0] == ";":
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            nodes.append(_Node(line))
        elif token[1] is None:
            name = token[0]
        elif nodes and token[0].endswith("]"):
            value = re.sub(r"\\\n|\\(.)", r"\1", token[1])
            nodes[-1].values.setdefault(name, []).append(value)
    if nodes:
        yield nodes, False


def _number(text: str | None) -> int:
    return int(text) if text and re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else 0
