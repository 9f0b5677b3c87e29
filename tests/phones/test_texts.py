import re
import tomllib

from gamehub.locations import RESOURCES
from gamehub.model.ahorcado.round import Outcome
from gamehub.model.subtexto.options import Mode
from gamehub.model.subtexto.round import Reason

KEYS = tomllib.loads((RESOURCES / "text/es/phone.toml").read_text(encoding="utf-8")).keys()


def test_every_text_that_the_page_asks_for_is_there():
    source = "".join(path.read_text(encoding="utf-8") for path in RESOURCES.glob("phone/**/*.js"))
    asked = set(re.findall(r'\bt\(\s*"(\w+)"', source))
    assert len(asked) > 80 and asked <= KEYS


def test_every_reason_mode_and_outcome_has_its_text():
    told_otherwise = {Outcome.VOWEL, Outcome.SOLVED, Outcome.PASS}
    needed = {f"why_{reason}" for reason in Reason} | {f"mode_{mode}" for mode in Mode}
    assert needed | {f"did_{outcome}" for outcome in {*Outcome} - told_otherwise} <= KEYS
