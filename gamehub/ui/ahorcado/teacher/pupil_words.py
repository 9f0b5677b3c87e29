"""One pupil's words over all lessons, with those to practise on top."""

from collections import Counter

from gamehub.model.ahorcado.together.pupils import PupilWord, words_of
from gamehub.model.ahorcado.together.report import Mark, Tally
from gamehub.text import tr
from gamehub.ui.ahorcado.teacher.marks import verdict
from gamehub.ui.ahorcado.teacher.private_page import PrivatePage
from gamehub.ui.kit.box import BODY
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, RIGHT
from gamehub.ui.kit.row_list import RowLayout, RowList
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import token
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import day
from gamehub.ui.shell.app import App


def open_words(app: App, pupil: str, back: Action) -> None:
    app.attempt(lambda: app.show_screen(PupilWords(app, pupil, back)))


def _texts(word: PupilWord) -> tuple[str, ...]:
    tally = Tally.of(word.answers)
    solved = tr("teacher.of", solved=tally.solved, n=tally.tried)
    attempts = Counter(attempt for answer in word.answers for attempt in answer.attempts)
    wrong = " · ".join(tr("lesson.attempt", text=text) for text, _ in attempts.most_common(3))
    return word.entry, f"{day(word.date)} · {verdict(word.answers[0])}", solved, wrong


class PupilWords(PrivatePage):
    def __init__(self, app: App, pupil: str, back: Action) -> None:
        super().__init__(app, back)
        self._pupil, self._words = pupil, words_of(app.store, pupil)

    def title(self) -> str:
        return tr("teacher.words_of", name=self._pupil)

    def build_private(self) -> None:
        words, head = self._words, BODY.band(-4, 64)
        look = self.app.store.players.look(self._pupil)
        weak = sum(word.answers[0].needs_practice for word in words)
        known = sum(word.answers[0].mark is Mark.SOLVED for word in words)
        self.picture(head.part(0, 64), lambda painter, box: token(painter, box, look), shows=bool)
        status = says("teacher.to_practise", n=weak) if weak else says("lesson.all_known")
        self.label(head.part(78, 620), status, 30, weight=HEAVY, align=LEFT, name="status")
        solved = says("teacher.solved_last_time", solved=known, n=len(words))
        self.label(head.part(-500), solved, 19, "soft", PLAIN, RIGHT, "solved")
        columns = RowLayout(
            _texts, (0, 0.26, 0.6, 0.72), lambda w: not w.answers[0].needs_practice, grow=True
        )
        rows = RowList(self, columns)
        rows.show_rows(words)
        keys = ("report.word", "teacher.last_time", "report.solved", "report.attempts")
        rows.put(BODY.band(66, 552), "teacher.rows", self.title, [says(key) for key in keys])
