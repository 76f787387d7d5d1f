import re
from collections import defaultdict

import pytest

from parlour.languages import catalogue, locale_folders, terminal_language
from tools import messages

CATALOGUES = [
    pytest.param(folder, language, path, id=f"{folder.parent.name}-{language}")
    for folder in locale_folders()
    for language, path in messages.catalogue_paths(folder).items()
]


@pytest.fixture(scope="module")
def source():
    return messages.source_messages()


def key_of(message):
    return message.context, forms_of(message.id)[0]


def forms_of(text):
    return [text] if isinstance(text, str) else list(text)


def fields_in(text):
    return set(re.findall(r"%\((\w+)\)", " ".join(forms_of(text))))


def entries(path):
    return [message for message in messages.read_catalogue(path) if message.id]


@pytest.mark.parametrize(("folder", "language", "path"), CATALOGUES)
def test_a_catalogue_translates_exactly_the_messages_of_its_source(source, folder, language, path):
    translated = {key_of(message) for message in entries(path) if messages.is_translated(message)}
    assert translated == {key_of(message) for message in source[folder]}


@pytest.mark.parametrize(("folder", "language", "path"), CATALOGUES)
def test_a_translation_asks_for_no_field_that_its_message_lacks(folder, language, path):
    assert [each.id for each in entries(path) if fields_in(each.string) - fields_in(each.id)] == []


def test_a_message_has_one_translation_in_the_whole_club():
    found = defaultdict(set)
    for _folder, language, path in (each.values for each in CATALOGUES):
        for message in entries(path):
            found[language, key_of(message)].add(forms_of(message.string)[0])
    assert {key: texts for key, texts in found.items() if len(texts) > 1} == {}


def test_catalogues_are_read_without_django():
    assert [catalogue(code).gettext("Guest") for code in ("en", "fr", "ko")] == [
        "Guest",
        "Invité",
        "손님",
    ]


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:fr"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, "en"),
    ],
)
def test_commands_speak_the_language_of_the_shell(monkeypatch, environment, language):
    monkeypatch.setattr("os.environ", environment)
    assert terminal_language() == language
