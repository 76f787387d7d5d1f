"""Alors…"""

import re

from playwright.sync_api import expect
from pytest_bdd import parsers, then

from parlour.backgammon.rules import BAR
from tests.support.backgammon.table import middle
from tests.support.server import eventually

PLACES = {
    "la ligne": "#line",
    "la page": "main",
    "une fenêtre": "dialog[open]",
    "le panneau final": "#final:visible",
    "mon bandeau": ".banner.mine",
    "le bandeau adverse": ".banner.theirs",
    "le lecteur d’écran": "#spoken",
}


def values(scene, selector, attribute):
    found = scene.table.page.locator(selector)
    return found.evaluate_all(f"all => all.map(each => each.dataset.{attribute})")


def arrows(scene, selector):
    ends = zip(values(scene, selector, "from"), values(scene, selector, "to"), strict=True)
    return sorted(f"{origin}/{destination}" for origin, destination in ends)


@then(parsers.re(f"(?P<place>{'|'.join(PLACES)}) dit « (?P<text>.+) »"))
def says(scene, place, text):
    expect(scene.table.page.locator(PLACES[place])).to_contain_text(text, use_inner_text=True)


@then(parsers.parse("la ligne a dit « {text} »"))
def line_has_said(scene, text):
    eventually(lambda: text in " ".join(scene.table.page.evaluate("witnessed['#line']")))


@then(parsers.re("« (?P<name>.+) » (?P<verb>est|n’est pas) proposé"))
def offered(scene, name, verb):
    expect(scene.table.settled().button(name)).to_be_enabled(enabled=verb == "est")


@then(parsers.parse("il n’y a pas de bouton « {name} »"))
def no_button(scene, name):
    expect(scene.table.settled().button(name)).to_have_count(0)


@then(parsers.re("c’est à moi de (?P<verb>lancer|jouer)"))
def my_turn(scene, verb):
    waiting = {"lancer": "roll", "jouer": "play"}[verb]
    scene.table.awaits(waiting)
    assert scene.table.game()["waiting"] == waiting


@then("rien n’a été envoyé")
def nothing_sent(scene):
    assert (scene.table.settled().game()["version"], scene.sent) == (0, [])


@then(parsers.parse("le plateau montre la position {position_id}"))
def board_shows(scene, position_id):
    eventually(lambda: scene.table.position().id == position_id)


@then("rien n’a bougé")
def nothing_moved(scene):
    expect(scene.table.page.locator(".die.used")).to_have_count(0)
    assert scene.table.position() == scene.start


@then(parsers.re(r"(?P<who>j’ai|l’adversaire a) (?P<count>\d+) pions? sur la (?P<place>.+)"))
def checkers_on(scene, who, count, place):
    side = "mine" if who == "j’ai" else "theirs"
    number = BAR if place == "barre" else int(place.removeprefix("flèche "))
    checkers = scene.table.settled().page.locator(f'.checker.{side}[data-place="{number}"]')
    expect(checkers).to_have_count(int(count))


@then(parsers.parse("les cases allumées sont {places}"))
def lit(scene, places):
    assert values(scene, ".destination", "place") == places.split(", ")


@then(parsers.parse("les dés éteints sont {dice}"))
def dim(scene, dice):
    expect(scene.table.page.locator(".die.used")).to_have_count(len(dice.split(", ")))
    assert values(scene, ".die.used", "value") == dice.split(", ")
    expect(scene.table.page.locator(".die.used").first).not_to_have_css("opacity", "1")


@then(parsers.parse("chacun des pions de {points} avance d’une flèche au premier toucher"))
def each_moves_at_once(scene, points):
    before = scene.table.position().mine
    for point in map(int, points.split(", ")):
        scene.table.touch(point)
        assert scene.table.position().mine[point - 1] == before[point - 1] + 1
        scene.table.button("Annuler").tap()


@then(parsers.parse("ses {count:d} dés sont sur sa moitié du plateau"))
def their_dice_lie_on_their_half(scene, count):
    page = scene.table.page
    half = page.locator("[data-dice=theirs]").bounding_box()
    spots = [middle(die) for die in page.locator(".die.theirs").all()]
    assert len(spots) == count
    for axis, size in (("x", "width"), ("y", "height")):
        assert all(0 < spot[axis] - half[axis] < half[size] for spot in spots)


@then("les dés sont barrés")
def struck(scene):
    scene.table.awaits("play")
    strikes = scene.table.page.locator(".die .strike:visible")
    assert strikes.count() == len(values(scene, ".die", "value")) >= 2


@then(parsers.parse("je vois mon {mine} et son {theirs}"))
def opening_dice(scene, mine, theirs):
    expect(scene.table.page.locator(".die.mine")).to_have_attribute("data-value", mine)
    expect(scene.table.page.locator(".die.theirs")).to_have_attribute("data-value", theirs)


@then(parsers.parse("l’ordinateur a joué {play}"))
def computer_played(scene, play):
    table = scene.table
    last = table.page.locator("#history li").last
    expect(last.filter(has_text="L’ordinateur")).to_contain_text(play)
    table.awaits("roll")
    assert table.position().id == table.game()["position"]


@then(parsers.parse("la trace montre {moves}"))
def trail_shows(scene, moves):
    for part in ("ghost", "arrow", "ring"):
        shapes = scene.table.page.locator(f".trail.theirs .{part}:visible")
        expect(shapes).to_have_count(len(moves.split()))
    assert arrows(scene, ".trail.theirs") == sorted(moves.split())


@then("il n’y a plus de trace")
def no_trail(scene):
    expect(scene.table.settled().page.locator(".trail")).to_have_count(0)


@then(parsers.parse("mon compte dit « {mine} » et le sien « {theirs} »"))
def pip_counts(scene, mine, theirs):
    for side, text in (("mine", mine), ("theirs", theirs)):
        expect(scene.table.page.locator(f".pips.{side}")).to_have_text(
            re.compile(rf":\s+{text}\s*$")
        )


@then(parsers.parse("son compte est passé par {counts}"))
def their_count_went(scene, counts):
    look = "witnessed['.pips.theirs .count'].join(', ')"
    eventually(lambda: scene.table.page.evaluate(look) == counts)


@then("les comptes sont dans les bandeaux")
def counts_in_banners(scene):
    for side in ("mine", "theirs"):
        count, banner = (scene.table.page.locator(f".{part}.{side}") for part in ("pips", "banner"))
        assert abs(middle(count)["y"] - middle(banner)["y"]) < 2


@then("les comptes sont aux deux bouts de la barre")
def counts_on_the_bar(scene):
    page, bar = scene.table.page, scene.table.point("bar")
    mine, theirs = (middle(page.locator(f".pips.{side}")) for side in ("mine", "theirs"))
    assert abs(mine["x"] - middle(bar)["x"]) < 2 > abs(theirs["x"] - middle(bar)["x"])
    assert theirs["y"] < 60 < page.viewport_size["height"] - 60 < mine["y"]


@then(parsers.parse("le videau montre {value}, {where}"))
def cube_shows(scene, value, where):
    owner = {"au centre": "centre", "chez moi": "mine", "chez l’adversaire": "theirs"}[where]
    cube = scene.table.page.locator(f".cube[data-owner={owner}]")
    expect(cube).to_have_text(value)
    below = middle(cube)["y"] - middle(scene.table.point("bar"))["y"]
    assert {"centre": abs(below) < 5, "mine": below > 100, "theirs": below < -100}[owner]


@then(parsers.parse("mes pions sont foncés, et ma flèche 1 est en {row} à {column}"))
def board_is_turned(scene, row, column):
    assert set(values(scene, ".checker.mine", "colour")) == {"theirs"}
    one, bar = (middle(scene.table.point(name)) for name in (1, "bar"))
    assert (one["y"] > bar["y"], one["x"] > bar["x"]) == (row == "bas", column == "droite")


@then("il n’y a pas de comptes de points")
def no_pip_counts(scene):
    expect(scene.table.page.locator(".pips:visible")).to_have_count(0)


@then("il n’y a pas de videau")
def no_cube(scene):
    expect(scene.table.page.locator(".cube")).to_be_hidden()


@then(parsers.parse("le calcul est {cube} × {factor} = {points}"))
def the_sum(scene, cube, factor, points):
    expect(scene.table.page.locator("#final:visible .sum b")).to_have_text([cube, factor, points])


@then(parsers.parse("le premier de {count:d} conseils est « {name} »"))
def first_hint(scene, count, name):
    hints = scene.table.page.locator("#hints button")
    expect(hints).to_have_text([re.compile(r"\d,\d\s%|[+−]\d,\d{3} ·")] * count)
    expect(hints.first.locator("b")).to_have_text(name)


@then(parsers.parse("le plateau conseille {moves}"))
def board_advises(scene, moves):
    eventually(lambda: arrows(scene, ".trail.best") == sorted(moves.split()))


@then("le plateau montre ce conseil")
def board_shows_chosen_hint(scene):
    chosen = scene.table.page.locator("#hints button:nth-child(2)[aria-pressed=true] b")
    board_advises(scene, chosen.inner_text())


@then(parsers.parse("le champ « {name} » contient {value}"))
def field_holds(scene, name, value):
    expect(scene.table.page.get_by_role("textbox", name=name, exact=True)).to_have_value(value)


@then(parsers.parse("mon ami a la notification « {text} »"))
def friend_is_told(scene, text):
    scene.other.page.goto("/notices")
    scene.other.page.get_by_role("link", name=text).tap()
    scene.other.awaits("roll")
