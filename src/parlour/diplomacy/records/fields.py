"""Takes values out of JSON that anyone may have written, and names what is wrong with it."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.text.errors import BadInput, excerpt
from parlour.languages import gettext_noop

T = TypeVar("T")

_EXPECTED = {
    str: gettext_noop("“%(field)s” must be text."),
    list: gettext_noop("“%(field)s” must be a list."),
    dict: gettext_noop("“%(field)s” must be an object, between braces."),
    int: gettext_noop("“%(field)s” must be a whole number."),
    bool: gettext_noop("“%(field)s” must be true or false."),
}
_POWERS = {power.value: power for power in Power}


def expect(value: object, shape: type[T], field: str) -> T:
    if not isinstance(value, shape):
        raise BadInput(_EXPECTED[shape], field=field)
    return value


def required(data: Mapping[str, Any], field: str, shape: type[T]) -> T:
    if field not in data:
        raise BadInput(gettext_noop("“%(field)s” is missing."), field=field)
    return expect(data[field], shape, field)


def optional(data: Mapping[str, Any], field: str, shape: type[T]) -> T:
    """An absent list or object is an empty one."""
    value = data.get(field)
    return shape() if value is None else expect(value, shape, field)


def power_from_data(name: object) -> Power:
    power = (_POWERS.get(name) or _POWERS.get(name.upper())) if isinstance(name, str) else None
    if power is None:
        template = gettext_noop("“%(text)s” is not a power. They are %(powers)s.")
        raise BadInput(template, text=excerpt(name), powers=", ".join(Power))
    return power


def phase_from_data(data: Mapping[str, Any]) -> Phase:
    code = required(data, "phase", str)
    try:
        return Phase.from_code(code.upper())
    except ValueError:
        template = gettext_noop("“%(text)s” is not a phase, such as S1901M, F1901R or W1901A.")
        raise BadInput(template, text=excerpt(code)) from None


def texts_by_power(data: Mapping[str, Any], field: str) -> Iterator[tuple[Power, str]]:
    """Each text of a field like `{"FRANCE": ["A PAR"]}`, with its power."""
    for name, texts in optional(data, field, dict).items():
        power = power_from_data(name)
        for text in expect(texts, list, f"{field}.{power}"):
            yield power, expect(text, str, f"{field}.{power}[]")
