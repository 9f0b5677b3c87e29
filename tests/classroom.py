"""A class of sixty, and a list for it."""

from itertools import product

from gamehub.model.words.entry import Entry

_GIVEN = [
    "Ana",
    "Beto",
    "Carla",
    "Diego",
    "Elena",
    "Fito",
    "Gala",
    "Hugo",
    "Inés",
    "Juan",
    "Kira",
    "Leo",
    "Mara",
    "Nico",
    "Olga",
]
PUPILS = tuple(f"{name} {last}".strip() for last, name in product(("", "B.", "M.", "R."), _GIVEN))
_LONG = ("María Fernanda", "Juan Sebastián", "Maximiliano", "Ana Guadalupe", "José Francisco")
_SURNAMES = [
    "Abad",
    "Bravo",
    "Cano",
    "Díaz",
    "Gómez",
    "Lara",
    "Mejía",
    "Núñez",
    "Ochoa",
    "Ponce",
    "Rojas",
    "Uribe",
]
LONG_NAMES = tuple(f"{name} {last}" for last, name in product(_SURNAMES, _LONG))
UNIT = [
    Entry("la mascota", "pet"),
    Entry("el abuelo", "grandfather"),
    Entry("simpático, -a", "friendly"),
    Entry("tener (ie)", "to have"),
]
TOGETHER = {"moderator": "app", "together": True}


def lesson(store, entries=UNIT, **options):
    """The options of a lesson on a new list."""
    words = {"lists": [store.lists.create(f"Unidad {len(store.lists.all()) + 4}", entries)]}
    return TOGETHER | {"whole_list": True, "bonus": False, "words": words} | options
