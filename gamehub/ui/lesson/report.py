"""How each word of a lesson went, with those to teach again on top."""

from gamehub.model import lesson
from gamehub.model.match import Match
from gamehub.model.spreadsheet import csv_bytes
from gamehub.text import language, listing, tr
from gamehub.ui.app import App, Page
from gamehub.ui.kit.box import BODY, FOOT
from gamehub.ui.kit.chooser import list_separator
from gamehub.ui.kit.live import says
from gamehub.ui.kit.saving_files import ask_to_save_slowly
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Action
from gamehub.ui.words.table import Columns, Table


def _texts(result: lesson.WordResult) -> tuple[str, str, str]:
    outcome = result.solver or tr("lesson.nobody")
    if result.solver and result.hanged:
        outcome = tr("lesson.after_losses", name=result.solver, lost=listing(result.hanged))
    faults = [" ".join(result.misses), *(tr("lesson.attempt", text=a) for a in result.attempts)]
    counted = f"{result.faults}:  {'  '.join(filter(None, faults))}"
    return result.word, outcome, counted if result.faults else tr("lesson.no_faults")


class Report(Page):
    """Give `play_missed` while the match is open, so that its phones follow to the new one."""

    def __init__(
        self, app: App, number: int, back: Action, play_missed: Action | None = None
    ) -> None:
        super().__init__(app)
        self._back, self._play_missed = back, play_missed or self._begin_missed
        self._match = Match(app.store, number)
        self._results = self._match.report()
        self._missed = len(lesson.missed_words(self._results))

    def back(self) -> None:
        self._back()

    def build(self) -> None:
        results, missed = self._results, self._missed
        solved = sum(result.solver is not None for result in results)
        verdict = says("lesson.to_review", n=missed) if missed else says("lesson.all_known")
        self.label(BODY.band(-8, 54), verdict, 36, weight=HEAVY, name="status")
        self.note(BODY.band(46, 30), says("lesson.solved", solved=solved, n=len(results)), 20)
        columns = Columns(_texts, (0, 0.32, 0.64), lambda result: not result.missed, wrap=True)
        table = Table(self, columns)
        table.show_rows(sorted(results, key=lambda result: not result.missed))
        captions = [says(f"report.{column}") for column in ("word", "solver", "faults")]
        table.put(BODY.band(82, BODY.h - 82), "lesson.words", says("lesson.title"), captions)
        save, main = FOOT.row(2, 400, 16)
        self.button(save, "lesson.save", self._save)
        if missed:
            again = says("lesson.play_missed", n=missed)
            self.button(main, "lesson.play_missed", self._play_missed, again, kind="main")
        else:
            self.button(main, "common.done", self.back, kind="main")
        self.top_bar(says("lesson.title"))

    def _begin_missed(self) -> None:
        def begin() -> None:
            self.app.go.open_match(self._match.rematch(language(), missed_only=True).number)

        self.app.attempt(begin)

    def _save(self) -> None:
        chosen = self._match.options.words.lists
        names = [own.name for own in self.app.store.lists.all() if own.id in chosen]
        name = " - ".join([tr("lesson.file_name"), *names[:1]])
        data = csv_bytes(lesson.report_rows(self._results, tr), list_separator())
        title = tr("lesson.save")
        ask_to_save_slowly(self.app, title, name, ".csv", title, lambda _: data)
