"""Étant donné…"""

from pytest_bdd import given, parsers

from tests.support.backgammon.table import TablePage, load_dice

TERMS = {
    "beaver": {"beavers": True},
    "spectateurs": {"watchable": True},
    "2 secondes à la pendule": {"clock": {"reserve": 1, "delay": 1}},
}


@given("l’accueil")
def home_page(scene):
    scene.table.page.goto("/")


@given("l’aide")
def help_page(scene):
    scene.table.page.goto("/backgammon/help")


@given("le formulaire d’une nouvelle partie")
def new_game_form(scene):
    scene.table.page.goto("/backgammon/new")


@given("une nouvelle partie")
def new_game(scene):
    home_page(scene)
    scene.table.button("Jouer au backgammon").tap()
    scene.table.settled()


@given("cette position")
def the_diagram(scene):
    question = scene.question
    opening = {"opening": ""} if question.opens else {}
    scene.start = scene.table.set_up(question.position, question.dice, **opening).position()


@given(parsers.re(r"la position (?P<position>\S+)(?: et le jet (?P<dice>\S+))?"))
def position_given(scene, position, dice):
    scene.start = scene.table.set_up(position, dice or "").position()


@given(parsers.re(r"la position (?P<position>\S+)(?: et le jet (?P<dice>\S+))?, avec (?P<term>.+)"))
def position_on_terms(scene, position, dice, term):
    scene.table.start(position=position, dice=dice, **TERMS[term])


@given(parsers.parse("les prochains jets seront {rolls}"))
def coming_rolls(scene, club, rolls):
    pairs = [tuple(map(int, roll.split("-"))) for roll in rolls.split(", ")]
    load_dice(club, scene.table.id, pairs)


@given("les animations sont permises")
def motion(scene):
    scene.table.page.emulate_media(reduced_motion="no-preference")


@given(parsers.re("(?P<kind>une partie|un match) avec un ami"))
def game_with_a_friend(scene, kind):
    mine, scene.other = scene.table, TablePage(scene.friends_phone.new_page())
    home_page(scene)
    mine.page.get_by_role("link", name="Inviter un ami").tap()
    mine.page.get_by_label("Votre nom").fill("Joueur")
    mine.page.get_by_label("Longueur").select_option("7" if kind == "un match" else "0")
    mine.button("Obtenir le lien").tap()
    scene.other.page.goto(mine.page.locator("#invitation-link").input_value())
    scene.other.page.get_by_label("Votre nom").fill("Rival")
    scene.other.button("Prendre place").tap()
    scene.other.awaits("roll")
    mine.awaits("roll")


@given("mon ami a quitté la table")
def friend_leaves(scene):
    scene.other.page.goto("about:blank")
