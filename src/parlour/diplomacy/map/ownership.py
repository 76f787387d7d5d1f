"""Land tinted by its owner, and the supply centres."""

from collections import Counter
from collections.abc import Mapping

from parlour.diplomacy.map import palette
from parlour.diplomacy.map.geometry import CENTRE_RADIUS, COUNTRIES, europe
from parlour.diplomacy.map.ground import shape
from parlour.diplomacy.map.pieces import initial
from parlour.diplomacy.map.svg import element, placed
from parlour.diplomacy.rules.board import CENTRES, HOME_CENTRES, NEIGHBOURS, Power, Province


def landlords(centres: Mapping[Province, Power]) -> dict[Province, Power]:
    """Centres have owners. Other land goes with most of its country's centres next to it."""
    owners = dict(centres)
    for native, provinces in COUNTRIES.items():
        for province in sorted(set(provinces) - CENTRES):
            near = [home for home in HOME_CENTRES[native] if home in NEIGHBOURS[province]]
            held = Counter(centres[home] for home in near if home in centres)
            leaders = [power for power in held if held[power] == max(held.values())]
            if native in leaders or len(leaders) == 1:
                owners[province] = native if native in leaders else leaders[0]
    return owners


def draw_tints(centres: Mapping[Province, Power]) -> str:
    def tint(province: Province, power: Power) -> str:
        livery = palette.LIVERIES[power]
        fill = livery.centre if province in CENTRES else livery.countryside
        return shape(province, fill=fill, data_tint=province, data_power=power)

    return "".join(tint(province, power) for province, power in sorted(landlords(centres).items()))


def draw_centres(centres: Mapping[Province, Power]) -> str:
    return "".join(
        element(
            "g",
            centre_mark(centres.get(province)),
            transform=placed(spot),
            data_centre=province,
            data_power=centres.get(province),
        )
        for province, spot in europe().centres.items()
    )


def centre_mark(owner: Power | None) -> str:
    """A disc with its owner's letter, or with a dot while it is nobody's."""
    fill = palette.LIVERIES[owner].colour if owner else palette.PAPER
    disc = element("circle", r=CENTRE_RADIUS - 0.6, fill=fill, stroke=palette.INK, stroke_width=1.2)
    return disc + (initial(owner, 0, 12) if owner else element("circle", r=3, fill=palette.INK))
