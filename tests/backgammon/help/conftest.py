"""Runs the help's scenarios on a French phone. The steps are in `steps/`."""

from types import SimpleNamespace

import pytest

from parlour.backgammon.help.questions import topics
from tests.backgammon.help.steps.doing import *  # noqa: F403
from tests.backgammon.help.steps.seeing import *  # noqa: F403
from tests.backgammon.help.steps.starting import *  # noqa: F403
from tests.support import browser as chromium
from tests.support.backgammon_table import TablePage

# Keeps all that the line and the opponent's count have said, however briefly.
WITNESS = """
window.witnessed = { "#line": [], ".pips.theirs .count": [] };
new MutationObserver(() => {
  for (const [selector, texts] of Object.entries(witnessed)) {
    const text = document.querySelector(selector)?.textContent.replaceAll("\\u00a0", " ");
    if (text && text !== texts.at(-1)) texts.push(text);
  }
}).observe(document, { childList: true, subtree: true });
"""


def pytest_bdd_apply_tag(tag):
    return tag.startswith(("position:", "dés:")) or None


def pytest_bdd_before_scenario(request, scenario):
    questions = {each.title: each for topic in topics() for each in topic.questions}
    request.getfixturevalue("scene").question = questions[scenario.name]


@pytest.fixture(scope="module")
def phones(browser, club):
    """Two phones serve every scenario, so that the scripts are fetched and compiled once."""
    faults = []
    contexts = [chromium.new_context(browser, club.url, "fr") for _ in range(2)]
    for context in contexts:
        chromium.collect_faults(context, faults)
        context.add_init_script(WITNESS)
    yield contexts, faults
    for context in contexts:
        context.close()


@pytest.fixture
def scene(phones):
    """`table` is the screen in hand, and `other` a second tab or a friend's phone."""
    (mine, friends), faults = phones
    scene = SimpleNamespace(table=TablePage(mine.new_page()), friends_phone=friends, sent=[])
    scene.table.page.on("request", lambda call: call.method == "POST" and scene.sent.append(call))
    yield scene
    for context in (mine, friends):
        # An open page could be given its cookie again by an answer still on its way.
        for page in context.pages:
            chromium.close(page)
        context.set_offline(False)
        context.clear_cookies()
    found, faults[:] = list(faults), []
    assert found == []
