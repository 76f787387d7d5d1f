"""A board drawn in plain characters. X is on roll, and bears off at the bottom right."""

from parlour.backgammon.rules import BAR, Position

_ROWS = 5


def draw(position: Position) -> list[str]:
    top, bottom = range(13, 25), range(12, 0, -1)
    return [
        _numbers(top),
        *(_row(position, top, height, "X", position.mine[BAR]) for height in range(_ROWS)),
        f"|{'':18}|   |{'':18}|",
        *(
            _row(position, bottom, height, "O", position.theirs[BAR])
            for height in reversed(range(_ROWS))
        ),
        _numbers(bottom),
    ]


def _numbers(points: range) -> str:
    cells = [f"{point:->2}-" for point in points]
    return f"+{''.join(cells[:6])}+---+{''.join(cells[6:])}+"


def _row(position: Position, points: range, height: int, barred: str, on_bar: int) -> str:
    cells = [
        _cell("X", position.mine[point], height)
        if position.mine[point]
        else _cell("O", position.opponents_on(point), height)
        for point in points
    ]
    return f"|{''.join(cells[:6])}|{_cell(barred, on_bar, height)}|{''.join(cells[6:])}|"


def _cell(checker: str, count: int, height: int) -> str:
    if count > _ROWS and height == _ROWS - 1:
        return f"{count:2} "
    return f" {checker if count > height else ' '} "
