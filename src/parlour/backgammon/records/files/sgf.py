"""What reading and writing GNU Backgammon's SGF share: its colours, and its letters for points."""

from parlour.backgammon.rules import BAR, OFF, Side

COLOURS = {Side.FIRST: "W", Side.SECOND: "B"}
SIDES = {colour: side for side, colour in COLOURS.items()}

_POINTS = "abcdefghijklmnopqrstuvwx"
LETTERS = {
    Side.FIRST: {OFF: "z", **dict(enumerate(_POINTS, 1)), BAR: "y"},
    Side.SECOND: {OFF: "z", **dict(enumerate(reversed(_POINTS), 1)), BAR: "y"},
}
NUMBERS = {side: {it: point for point, it in letters.items()} for side, letters in LETTERS.items()}
