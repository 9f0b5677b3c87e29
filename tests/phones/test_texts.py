import json
import re
import tomllib

from gamehub.locations import RESOURCES
from gamehub.model.ahorcado.round import Outcome
from gamehub.model.subtexto.options import Mode
from gamehub.model.subtexto.round import Reason
from gamehub.phones.http.page import files

KEYS = tomllib.loads((RESOURCES / "text/es/phone.toml").read_text(encoding="utf-8")).keys()


def test_every_text_that_the_page_asks_for_is_there():
    source = "".join(path.read_text(encoding="utf-8") for path in RESOURCES.glob("phone/**/*.js"))
    asked = set(re.findall(r'\bt\(\s*"(\w+)"', source))
    assert len(asked) > 80 and asked <= KEYS


def test_every_reason_mode_and_outcome_has_its_text():
    told_otherwise = {Outcome.VOWEL, Outcome.SOLVED, Outcome.PASS}
    needed = {f"why_{reason}" for reason in Reason} | {f"mode_{mode}" for mode in Mode}
    assert needed | {f"did_{outcome}" for outcome in {*Outcome} - told_otherwise} <= KEYS


def test_a_phone_is_sent_the_texts_of_other_topics_that_the_page_names_and_not_the_laptops():
    source = "".join(path.read_text(encoding="utf-8") for path in RESOURCES.glob("phone/**/*.js"))
    sent = json.loads(files()["/page/text/es.json"].content)
    asked = set(re.findall(r'\bt\([^()]*?"(\w+\.\w+)"', source))
    assert "ahorcado.miss_costs_fine" in asked and asked <= sent.keys()
    assert "evening.title_classic" in sent and "evening.how_long" not in sent
