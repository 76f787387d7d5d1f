"""Puts facts into a translated sentence, with the articles and particles that they need.

A Korean translation writes both forms of a particle, as in `%(unit)s이(가)`, and a French one
writes `de %(place)s`: the right form is chosen once the name is known.
"""

import re
from functools import cache

from parlour.diplomacy.rules.board import HOME_CENTRES, SEAS, Kind, Place, Power, province_of
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.text.names import place_name, power_name
from parlour.languages import catalogue

# Cities take no article. They are the home centres and Tunis.
_FRENCH_CITIES = frozenset({"TUN"}).union(*HOME_CENTRES.values())
_FRENCH_MASCULINE = frozenset({"BOT", "DEN", "LYO", "PIE", "POR", "SKA", "TYR", "WAL", "YOR"})
_FRENCH_COMMON_NOUN = re.compile(r"^(Mer|Golfe|Baie|Pays) ")
_FRENCH_VOWELS = "AEÉIOU"

# Each particle as it follows a consonant, and as it follows a vowel.
_PARTICLES = {
    "이(가)": ("이", "가"),
    "을(를)": ("을", "를"),
    "은(는)": ("은", "는"),
    "과(와)": ("과", "와"),
    "(으)로": ("으로", "로"),
}
_PARTICLE = re.compile(f"([가-힣])({'|'.join(map(re.escape, _PARTICLES))})")
_FINAL_RIEUL = 8


class Voice:
    """In a sentence, a Unit, a Power or a list of them is named; `place` is a place's code."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = catalogue(language)

    def gettext(self, template: str, **facts: object) -> str:
        return self._fill(self._catalogue.gettext(template), facts)

    def pgettext(self, context: str, template: str, **facts: object) -> str:
        return self._fill(self._catalogue.pgettext(context, template), facts)

    def ngettext(self, singular: str, plural: str, count: int, **facts: object) -> str:
        return self._fill(
            self._catalogue.ngettext(singular, plural, count), facts | {"count": count}
        )

    def npgettext(
        self, context: str, singular: str, plural: str, count: int, **facts: object
    ) -> str:
        return self._fill(self._catalogue.npgettext(context, singular, plural, count), facts)

    def place(self, place: Place) -> str:
        """With its article: "the North Sea", "la Bourgogne"."""
        name, province = place_name(place, self.language), province_of(place)
        if self.language == "en":
            return f"the {name}" if province in SEAS or province == "RUH" else name
        if self.language != "fr" or province in _FRENCH_CITIES:
            return name
        name = _FRENCH_COMMON_NOUN.sub(lambda noun: noun[0].lower(), name)
        if name[0] in _FRENCH_VOWELS:
            return f"l’{name}"
        return f"le {name}" if province in _FRENCH_MASCULINE else f"la {name}"

    def unit(self, unit: Unit) -> str:
        """As a sentence calls it: "Paris", "l’armée de Paris", "파리 육군"."""
        province, army = unit.province, unit.kind is Kind.ARMY
        if self.language == "ko":
            return f"{place_name(province, 'ko')} {'육군' if army else '함대'}"
        if self.language == "fr":
            place = self.place(province)
            if province not in SEAS and province not in ("CLY", "RUH"):
                place = place.removeprefix("la ").removeprefix("l’")
            return _contracted(f"{'l’armée' if army else 'la flotte'} de {place}")
        name = self.place(province)
        return f"{name} {'army' if army else 'fleet'}" if name.startswith("the ") else name

    def power(self, power: Power) -> str:
        name = power_name(power, self.language)
        if self.language != "fr":
            return name
        return f"l’{name}" if name[0] in _FRENCH_VOWELS else f"la {name}"

    def all_of(self, names: list[str]) -> str:
        korean = "과(와) " if len(names) < 3 else ", "
        return self._listed(names, {"en": " and ", "fr": " et ", "ko": korean})

    def one_of(self, names: list[str]) -> str:
        return self._listed(names, {"en": " or ", "fr": " ou ", "ko": " 또는 "})

    def _listed(self, names: list[str], last: dict[str, str]) -> str:
        head = ", ".join(names[:-1])
        return _with_particles(last[self.language].join(filter(None, [head, *names[-1:]])))

    def _name(self, fact: object) -> object:
        if isinstance(fact, Unit):
            return self.unit(fact)
        if isinstance(fact, Power):
            return self.power(fact)
        if isinstance(fact, list | tuple):
            return self.all_of([str(self._name(part)) for part in fact])
        return fact

    def _fill(self, template: str, facts: dict[str, object]) -> str:
        named = {field: self._name(fact) for field, fact in facts.items()}
        if isinstance(place := facts.get("place"), str):
            named["place"] = self.place(place)
        text = template % named
        text = _contracted(text) if self.language == "fr" else _with_particles(text)
        return text[:1].upper() + text[1:]


@cache
def voice_of(language: str) -> Voice:
    return Voice(language)


def _contracted(french: str) -> str:
    french = re.sub(r"\bde le (?=[A-Z]|golfe|pays)", "du ", french)
    return re.sub(rf"\bde (?=[{_FRENCH_VOWELS}][a-zé])", "d’", french)


def _with_particles(korean: str) -> str:
    def choose(found: re.Match[str]) -> str:
        final = (ord(found[1]) - ord("가")) % 28
        like_vowel = final == 0 or (final == _FINAL_RIEUL and found[2] == "(으)로")
        return found[1] + _PARTICLES[found[2]][like_vowel]

    return _PARTICLE.sub(choose, korean)
