"""From full names to names that fit a seat and tell everybody apart."""

from typing import NamedTuple

from gamehub.model.people.names import NAME_LIMIT, name_key

_PARTICLES = {"de", "del", "la", "las", "los", "y", "da", "dos", "van", "von", "der"}


class Person(NamedTuple):
    given: str
    surnames: str = ""

    @property
    def whole(self) -> str:
        return f"{self.given} {self.surnames}".strip()


def parts(name: str) -> list[str]:
    """The words of a name, with `de la Torre` as one."""
    found: list[str] = []
    for word in name.split():
        if found and found[-1].split()[-1].lower() in _PARTICLES:
            found[-1] += f" {word}"
        else:
            found.append(word)
    return found


def divided(name: str, *, given_first: bool) -> Person:
    """A full name with nothing to mark its parts, of which up to two are taken for surnames."""
    words = parts(name)
    surnames = min(2, len(words) - 1)
    cut = len(words) - surnames if given_first else surnames
    start, end = " ".join(words[:cut]), " ".join(words[cut:])
    return Person(start, end) if given_first else Person(end, start)


def out_of_capitals(name: str) -> str:
    if not name.isupper():
        return name
    return " ".join(w.lower() if w.lower() in _PARTICLES else w.title() for w in name.split())


def short_names(people: list[Person]) -> list[str]:
    """Each one's given name, with as much of the surnames as it takes to be the only one."""
    forms = [_forms(person) for person in people]
    keys = [[name_key(form) for form in step] for step in zip(*forms, strict=True)]
    return [
        next((f for f, step in zip(own, keys, strict=True) if step.count(name_key(f)) == 1), own[0])
        for own in forms
    ]


def _forms(person: Person) -> list[str]:
    first, second = [*parts(person.surnames), "", ""][:2]
    initial = _initial(first)
    endings = "", initial, first, f"{initial} {_initial(second)}", f"{initial} {second}"
    return [_fitted(person.given, ending.strip()) for ending in endings]


def _initial(surname: str) -> str:
    letters = filter(str.isalpha, surname.rpartition(" ")[2])
    return next((f"{letter.upper()}." for letter in letters), "")


def _fitted(given: str, ending: str) -> str:
    """The name and its ending, less the last given names if there is no room for them."""
    words = parts(given)
    while words[1:] and len(" ".join([*words, ending]).strip()) > NAME_LIMIT:
        words.pop()
    return " ".join([*words, ending])[:NAME_LIMIT].strip()
