"""Quand…"""

import re

from playwright.sync_api import expect
from pytest_bdd import parsers, when

from tests.support.backgammon.table import TablePage
from tests.support.browser import SIDEWAYS


@when(parsers.parse("je touche la flèche {point}"))
def touch_point(scene, point):
    scene.table.touch(point)


@when(parsers.parse("je joue {origin}/{destination}"))
def touch_both_ends(scene, origin, destination):
    scene.table.awaits("play")
    scene.table.touch(origin, destination)


@when(parsers.parse("je fais glisser un pion de {origin} à {destination}"))
def drag(scene, origin, destination):
    scene.table.drag(origin, destination)


@when(parsers.parse("je touche « {name} »"))
def touch_button(scene, name):
    scene.table.button(name).tap()


@when(parsers.parse("je valide avec « {name} »"))
def touch_button_that_sends(scene, name):
    scene.table.send(scene.table.button(name))


@when("je lance les dés")
def roll(scene):
    touch_button_that_sends(scene, "Lancer les dés")


@when(parsers.re("je touche les dés à (?P<half>gauche|droite)"))
def touch_dice(scene, half):
    side = "mine" if half == "droite" else "theirs"
    scene.table.send(scene.table.settled().page.locator(f"[data-dice={side}]"))


@when("je touche le videau")
def touch_cube(scene):
    scene.table.page.locator("[data-cube]").tap()


@when("j’abandonne")
def resign(scene):
    my_turn = "main[data-waiting]:not(.busy, [data-waiting=opponent])"
    expect(scene.table.page.locator(my_turn)).to_be_attached()
    touch_button(scene, "Menu")
    touch_button(scene, "Abandonner")
    touch_button_that_sends(scene, "Oui, abandonner")


@when("je demande un conseil")
def ask_for_hint(scene):
    touch_button_that_sends(scene, "Conseil")


@when("je touche le deuxième conseil")
def second_hint(scene):
    scene.table.page.locator("#hints button").nth(1).tap()


@when("j’active le tuteur")
def switch_tutor_on(scene):
    touch_button(scene, "Menu")
    scene.table.send(scene.table.page.get_by_role("checkbox", name="Tuteur"))
    touch_button(scene, "Menu")
    scene.table.settled()


@when(parsers.parse("je règle « {choices} »"))
def choose_settings(scene, choices):
    scene.table.choose_settings(*(choice.split(" : ") for choice in choices.split(" ; ")))


@when("j’inverse les dés")
def swap_dice(scene):
    scene.table.page.tap("[data-dice=mine]")


@when(parsers.parse("je saisis le jet {first}-{second}"))
def enter_dice(scene, first, second):
    scene.table.button("Saisir les dés").tap()
    scene.table.page.tap(f"[name=die1][value='{first}']")
    scene.table.send(scene.table.page.locator(f"[name=die2][value='{second}']"))
    scene.table.awaits("play")


@when(parsers.parse("j’écris « {text} »"))
def chat(scene, text):
    touch_button(scene, "Discuter")
    scene.table.page.get_by_role("textbox").fill(text)
    touch_button_that_sends(scene, "Envoyer")


@when("un spectateur ouvre la table")
def spectator(scene):
    scene.other = TablePage(scene.friends_phone.new_page())
    scene.other.page.goto(scene.table.page.url)
    scene.other.settled()


@when("je lance les dés au clavier")
def roll_by_keyboard(scene):
    scene.table.button("Lancer les dés").press("Enter")
    expect(scene.table.page.locator("[data-point]:focus")).to_be_attached()


@when(parsers.re(r"je tape (?P<keys>\D+?)(?: (?P<times>\d+) fois)?"))
def press_keys(scene, keys, times):
    for key in keys.split(", ") * int(times or 1):
        scene.table.page.keyboard.press(key)


@when(parsers.parse("je suis le lien « {name} »"))
def follow_link(scene, name):
    with scene.table.page.expect_navigation():
        scene.table.page.get_by_role("link", name=name).tap()


@when(parsers.parse("je choisis « {option} » pour « {field} »"))
def choose(scene, option, field):
    scene.table.page.get_by_role("combobox", name=field, exact=True).select_option(label=option)


@when(parsers.parse("je coche « {name} »"))
def tick(scene, name):
    scene.table.page.get_by_label(name).tap()


@when(parsers.parse("je colle {identifier} dans l’éditeur"))
def paste_identifier(scene, identifier):
    scene.table.page.get_by_label(re.compile("Collez")).fill(identifier)
    with scene.table.page.expect_navigation():
        touch_button(scene, "Afficher la position")


@when(parsers.parse("je cherche « {words} »"))
def search(scene, words):
    scene.table.page.get_by_role("searchbox").fill(words)


@when("je couche le téléphone")
def turn_sideways(scene):
    scene.table.page.set_viewport_size(SIDEWAYS)


@when("je recharge la page")
def reload(scene):
    scene.table.page.reload()


@when("j’ouvre un second onglet")
def second_tab(scene):
    scene.other = TablePage(scene.table.page.context.new_page())
    scene.other.page.goto(scene.table.page.url)
    scene.other.settled()


@when("je passe à l’autre écran")
def swap_screens(scene):
    scene.table, scene.other = scene.other, scene.table


@when(parsers.re("la connexion (?P<change>tombe|revient)"))
def connection(scene, change):
    scene.table.page.context.set_offline(change == "tombe")
