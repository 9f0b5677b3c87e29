"""How each word of a lesson went, with those to teach again on top."""

from gamehub.model.ahorcado.report import WordResult, missed_words, report_rows, told
from gamehub.session.ahorcado.scenes import FinishedWithReport
from gamehub.text import tr
from gamehub.ui.kit.box import BODY, FOOT
from gamehub.ui.kit.live import says
from gamehub.ui.kit.row_list import RowLayout, RowList
from gamehub.ui.kit.saving_tables import ask_to_save_table
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App, Page


def _texts(result: WordResult) -> tuple[str, str, str]:
    faults = [", ".join(result.misses), *(tr("lesson.attempt", text=a) for a in result.attempts)]
    if result.vowels:
        faults.append(tr("lesson.vowels", n=len(result.vowels), letters=", ".join(result.vowels)))
    counted = tr("report.which_faults", n=result.faults, which=" · ".join(filter(None, faults)))
    return result.word, told(result, tr), counted if result.faults else tr("lesson.no_faults")


def _mark(result: WordResult) -> bool | None:
    """None for a word that was solved, but only after a hanging."""
    return None if result.missed and result.solver else not result.missed


class Report(Page):
    """The report by word. `play_missed` is None if the missed words cannot be played again."""

    def __init__(
        self, app: App, scene: FinishedWithReport, back: Action, play_missed: Action | None
    ) -> None:
        super().__init__(app)
        self._back, self._play_missed = back, play_missed
        self._results, self._lists = scene.report, scene.options.words.lists
        self._missed = len(missed_words(self._results))

    def back(self) -> None:
        self._back()

    def build(self) -> None:
        results, missed = self._results, self._missed
        verdict = says("lesson.to_review", n=missed) if missed else says("lesson.all_known")
        self.label(BODY.band(-8, 54), verdict, 36, weight=HEAVY, name="status")
        self.label(BODY.band(46, 30), self._tally, 20, "soft", PLAIN, name="tally")
        columns = RowLayout(_texts, (0, 0.22, 0.7), _mark, wrap=True, height=56)
        rows = RowList(self, columns)
        rows.show_rows(sorted(results, key=lambda one: (not one.missed, bool(one.solver))))
        captions = [says(f"report.{column}") for column in ("word", "story", "faults")]
        rows.put(BODY.band(82, BODY.h - 82), "lesson.words", says("lesson.title"), captions)
        save, main = FOOT.row(2, 400, 16)
        self.button(save, "lesson.save", self._save)
        if self._play_missed:
            again = says("lesson.play_missed", n=missed)
            self.button(main, "lesson.play_missed", self._play_missed, again, kind="main")
        else:
            self.button(main, "common.done", self.back, kind="main")
        self.top_bar(says("lesson.title"))

    def _tally(self) -> str:
        marks = [*map(_mark, self._results)]
        said = tr("lesson.solved", solved=len(marks) - marks.count(False), n=len(marks))
        return f"{said} · {tr('report.n_hard', n=marks.count(None))}" if None in marks else said

    def _save(self) -> None:
        names = [own.name for own in self.app.store.lists.all() if own.id in self._lists]
        name = " - ".join([tr("lesson.file_name"), *names[:1]])
        ask_to_save_table(self.app, tr("lesson.save"), name, lambda: report_rows(self._results, tr))
