import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import gamehub
from gamehub import text
from gamehub.locations import RESOURCES
from gamehub.model.words import builtin


def placeholders(language):
    """For each key, the names that its text needs. A form for one may leave out the number."""
    found = {}
    for path in (RESOURCES / "text" / language).glob("*.toml"):
        for name, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
            forms = [entry] if isinstance(entry, str) else [entry["one"], entry["other"]]
            fields = {field for form in forms for _, field, _, _ in Formatter().parse(form)}
            found[f"{path.stem}.{name}"] = fields - {None}
    return found


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_every_language_has_every_text(language):
    assert placeholders(language) == placeholders("es")
    assert {f"topic.{name}" for name in builtin.categories(language)} <= placeholders("es").keys()


def test_every_key_that_the_code_asks_for_is_there():
    source = "".join(
        p.read_text(encoding="utf-8") for p in Path(gamehub.__file__).parent.rglob("*.py")
    )
    asked = re.findall(r'\b(?:tr|Answer|Illegal|Malformed|Refusal)\(\s*"([\w.-]+)"', source)
    assert len(asked) > 200
    assert set(asked) - placeholders("es").keys() == set()


@pytest.mark.parametrize(
    ("locales", "language"),
    [
        (["es-MX"], "es"),
        (["en_GB.UTF-8"], "en"),
        (["ca-ES", "es"], "es"),
        (["de"], "en"),
        (["C"], "es"),
    ],
)
def test_the_systems_language_is_followed(locales, language):
    assert text.closest_language(locales) == language


def test_spanish_says_e_before_the_sound_of_i():
    assert text.listing(["Ana", "Beto", "Inés"]) == "Ana, Beto e Inés"
    assert text.listing(["Ana", "Hierro"]) == "Ana y Hierro"
