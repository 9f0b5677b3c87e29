"""Spanish that is natural in both Spain and the Americas, and sentences that suit any name."""

import re
import tomllib

import pytest

from gamehub.locations import RESOURCES

REGIONAL = re.compile(
    r"\b(portátil\w*|puls(a|e|á|é)\w*|rat(ón|ones)|destap\w*|ordenador\w*|celular\w*"
    r"|(?<!datos )móvil(es)?|vosotr\w+|vuestr\w+|pinch\w+|c[oó](ge|gi|ja)\w*)\b",
    re.IGNORECASE,
)
NAME = r"\{(names?|one|other|dealer|partner|author|moderator|voter)\}"
# Instead of a list of verbs, the few words that may follow a name.
SUBJECT = {
    # A name that follows "de" and the like is not the subject of what comes next.
    "es": re.compile(
        rf"(?<!\bde )(?<!\bcon )(?<!\ba )(?<!\bque ){NAME} "
        r"(?!(y|e|o|con|contra|de|en|a|para|por|sin)\b)\w"
        rf"|{NAME}, que \w|\b[Ss]e (va|fue|queda) {NAME}|{NAME} \(se \w"
    ),
    "en": re.compile(
        rf"(?<!\bby )(?<!\bof )(?<!\bwith )(?<!\bfrom )(?<!\bfor )"
        rf"{NAME} (is|has|was|does|\w+[^s\W]s)\b"
        rf"|\b(Is|Has|Does) {NAME}|{NAME}, who \w+s\b"
    ),
}
# Only `replay` and `import` give these, about a game file, and what they print stays as released.
ABOUT_FILES = {
    f"refusal.{key}"
    for key in ("not_at_table", "not_moderator", "deal_order", "already_drawn", "already_voted")
}


def texts(language):
    for path in sorted((RESOURCES / "text" / language).glob("*.toml")):
        for name, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for form in [entry] if isinstance(entry, str) else entry.values():
                yield f"{path.stem}.{name}", form


def test_no_word_belongs_to_one_region():
    assert [(key, text) for key, text in texts("es") if REGIONAL.search(text)] == []


@pytest.mark.parametrize("language", SUBJECT)
def test_no_verb_has_to_agree_with_a_name(language):
    found = {key: text for key, text in texts(language) if SUBJECT[language].search(text)}
    assert {key: found[key] for key in found.keys() - ABOUT_FILES} == {}


@pytest.mark.parametrize(
    ("language", "text"),
    [("es", "{name} ya votó."), ("es", "¿Se va {name}?"), ("en", "{name} wins!")],
)
def test_such_a_verb_is_noticed(language, text):
    assert SUBJECT[language].search(text)
