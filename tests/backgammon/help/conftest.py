"""Runs the help's scenarios on a French phone. The steps are in `steps/`."""

from types import SimpleNamespace

import pytest

from parlour.backgammon.help.questions import topics
from tests.backgammon.help.steps.doing import *  # noqa: F403
from tests.backgammon.help.steps.seeing import *  # noqa: F403
from tests.backgammon.help.steps.starting import *  # noqa: F403
from tests.support import browser as chromium
from tests.support.backgammon.table import TablePage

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
    return tag.startswith(("position:", "dés:", "ouverture")) or None


def pytest_bdd_before_scenario(request, scenario):
    questions = {each.title: each for topic in topics() for each in topic.questions}
    request.getfixturevalue("scene").question = questions[scenario.name]


@pytest.fixture
def scene(browser, club):
    """`table` is the screen in hand, and `other` a second tab or a friend's phone."""
    faults = []
    mine, friends = phones = [chromium.new_context(browser, club.url, "fr") for _ in range(2)]
    for phone in phones:
        chromium.collect_faults(phone, faults)
        phone.add_init_script(WITNESS)
    scene = SimpleNamespace(table=TablePage(mine.new_page()), friends_phone=friends, sent=[])
    scene.table.page.on("request", lambda call: call.method == "POST" and scene.sent.append(call))
    yield scene
    # Never a page alone: Chromium drops a close that meets a navigation, and Playwright then hangs.
    for phone in phones:
        phone.close()
    assert faults == []
