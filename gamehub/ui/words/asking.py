"""The one question about a list that can be read in more than one way."""

from functools import partial
from itertools import takewhile

from gamehub.model.words.reading import Doubt, Outcome
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Dialog
from gamehub.ui.kit.paint import LEFT, shortened
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.words.counts import counted
from gamehub.ui.words.guesses import Choose

_WIDTH, _HEIGHT = 1120, 420
_ROW, _SIZE = 42, 19


class AskWhich(Dialog):
    """Shows each reading with its first rows, over the button that takes it."""

    def __init__(self, app: Shell, doubt: Doubt, choose: Choose) -> None:
        super().__init__(app)
        self._doubt, self._choose = doubt, choose

    def build(self) -> None:
        doubt = self._doubt
        body = self.frame(tr("lists.which_reading"), _WIDTH, _HEIGHT, CANCEL)
        self.label(body.band(-10, 60), tr(doubt.text, **doubt.details), 22, name="doubt")
        cards = body.band(58, _HEIGHT - 58).grid(len(doubt.outcomes), 1, 16)
        for box, outcome in zip(cards, doubt.outcomes, strict=True):
            self._reading(box, outcome)
        self.answers()

    def _reading(self, card: Box, outcome: Outcome) -> None:
        self.card(card)
        inner, option = card.inset(18, 12), outcome.option
        has_hints = any(entry.hint for entry in outcome.first)
        split = inner.w * (0.45 if has_hints else 1)
        self.note(inner.band(0, 36).part(0, split), counted("lists.words", outcome.size), 17, LEFT)
        if has_hints:
            self.note(inner.band(0, 36).part(split), tr("lists.words_beside"), 17, LEFT)
        for place, entry in enumerate(outcome.first):
            row = inner.band(40 + place * _ROW, _ROW)
            rivals = [each.first[place] for each in self._doubt.outcomes if each.first[place:]]
            word = _told_apart(entry.word, [rival.word for rival in rivals], split - 14)
            self.label(row.part(0, split), word, _SIZE, align=LEFT)
            if entry.hint:
                hint = _told_apart(entry.hint, [r.hint for r in rivals], inner.w - split - 4)
                self.label(row.part(split), hint, _SIZE, weight=PLAIN, align=LEFT)
        self.button(
            inner.band(inner.h - 58, 54),
            f"{self._doubt.name}:{option.value}",
            partial(self.dismiss, partial(self._choose, {self._doubt.name: option.value})),
            shortened(tr(option.label, **option.details), inner.w - 50, 20),
            kind="main" if outcome is self._doubt.outcomes[0] else "plain",
        )


def _told_apart(text: str, rivals: list[str], width: float) -> str:
    """The text cut to fit. If a rival would then look the same, from the last word they share."""
    cut = shortened(text, width, _SIZE)
    twins = [rival for rival in rivals if shortened(rival, width, _SIZE) == cut]
    if len(set(twins)) < 2:
        return cut
    by_place = zip(*map(str.split, twins), strict=False)
    shared = len([*takewhile(lambda words: len(set(words)) == 1, by_place)])
    rest = " ".join(text.split()[shared - 1 :])
    return shortened(f"…{rest}", width, _SIZE) if shared > 1 else cut
