"""The topics of the app's words: each one's name and picture, and a child's choice among them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.text import has_text, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Dialog
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.pictures import paint_picture
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.sprites import paint_cached

PICTURES = {
    **{"adjectives": "elephant", "animals": "cat", "arts": "theatre-mask", "body": "hand"},
    **{"birds-and-bugs": "butterfly", "clothes": "t-shirt", "colours": "palette"},
    **{"countries": "globe", "days-and-months": "calendar", "family": "family", "food": "pizza"},
    **{"fruit-and-vegetables": "apple", "games-and-toys": "teddy-bear", "home": "house"},
    **{"greetings": "smiling-face", "jobs": "hard-hat", "music": "guitar", "nature": "mountain"},
    **{"numbers": "abacus", "plants": "flower", "sayings": "speech-bubble", "school": "backpack"},
    **{"science": "flask", "sea": "fish", "space-and-weather": "planet", "sports": "football"},
    **{"stories": "castle", "tools": "hammer", "town": "skyscraper", "transport": "car"},
    "verbs": "footprints",
}
FOR_CHILDREN = (
    *("animals", "sea", "birds-and-bugs", "food", "fruit-and-vegetables", "games-and-toys"),
    *("stories", "transport", "body", "clothes", "home", "school"),
)


def topic_name(topic: str) -> str:
    """One that somebody added goes by its file's name."""
    return tr(f"topic.{topic}") if has_text(f"topic.{topic}") else topic


def paint_topic(painter: QPainter, box: Box, topic: str) -> None:
    """Its picture and its name: side by side, or on a tall card one over the other."""
    tall, name = box.h > 100, PICTURES.get(topic, "book")
    sheet = box.inset(8).band(0, box.h - 54) if tall else box.inset(5).part(0, 54)
    panel(painter, sheet, "#FFFFFF", None, 10)
    paint_cached(painter, sheet, ("picture", name), partial(paint_picture, name=name))
    if tall:
        write(painter, box.inset(8, 0).band(box.h - 46, 40), topic_name(topic), 22)
    else:
        write(painter, box.inset(4, 0).part(60), topic_name(topic), 17, align=LEFT)


class PickChildsTopic(Dialog):
    def __init__(self, app: Shell, picked: Callable[[str], object]) -> None:
        super().__init__(app)
        self._picked = picked

    def build(self) -> None:
        body = self.frame(tr("setup.childs_topic"), 1040, 500, CANCEL)
        self.note(body.band(-14, 34), tr("setup.childs_topic_line"), 20)
        for box, topic in zip(body.band(30, 470).grid(4, 3, 10), FOR_CHILDREN, strict=True):
            pick = partial(self.dismiss, partial(self._picked, topic))
            art = partial(paint_topic, topic=topic)
            self.button(box, f"topic:{topic}", pick, topic_name(topic), art=art, radius=18)
        self.answers()
