"""The map's inks. It is a sheet of paper, and stays one in a dark room."""

from dataclasses import dataclass

from parlour.diplomacy.rules.board import Power

INK = "#2b2620"
PAPER = "#fbf6e9"
LAND = "#eee2c3"
IMPASSABLE = "#d3c9b3"
HATCHING = "#9c917a"
SHORE = "#55656a"
BORDER = "#5f5342"
SEA = "#b4cfd3"
SHALLOWS = {"outer": "#bed7d9", "inner": "#cbe0df"}
SEA_INK = "#2c5463"
SEA_BORDER = "#6c97a3"
ALARM = "#c1121f"
ALARM_TINT = "#ffddd2"


@dataclass(frozen=True, slots=True)
class Livery:
    """A power's colour, the colour that reads on it, and its tints for centres and other land."""

    colour: str
    lettering: str
    centre: str
    countryside: str


LIVERIES = {
    Power.AUSTRIA: Livery("#cb2f2c", "#ffffff", "#e8a595", "#efbeae"),
    Power.ENGLAND: Livery("#243c96", "#ffffff", "#a6a6d6", "#bfbee0"),
    Power.FRANCE: Livery("#4db2ee", "#10222e", "#8fbfe8", "#abcdec"),
    Power.GERMANY: Livery("#2a2928", "#ffffff", "#aaa49c", "#c2bcb2"),
    Power.ITALY: Livery("#23853f", "#ffffff", "#a0c88b", "#bcd7a6"),
    Power.RUSSIA: Livery("#ffffff", INK, "#fffefb", "#f7f4ee"),
    Power.TURKEY: Livery("#f6c617", INK, "#f0d56e", "#f3e097"),
}
