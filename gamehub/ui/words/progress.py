"""How a list has gone with the current group: on the shelf, and beside its words."""

from collections.abc import Callable
from datetime import date
from functools import partial

from gamehub.model.words.entry import HardWord
from gamehub.model.words.progress import ListProgress
from gamehub.text import tr
from gamehub.ui.games import lessons
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.row_list import RowLayout, RowList
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import day
from gamehub.ui.shell.app import App, Page

_MOST_AT_ONCE = 20


def progress_of(app: App, list_id: str) -> ListProgress | None:
    return lessons().progress(app.store, list_id, date.today())


def glance_at(app: App, list_id: str) -> ListProgress | None:
    return lessons().at_a_glance(app.store, list_id, date.today())


def _percent(progress: ListProgress) -> int:
    return round(100 * progress.share)


def in_one_line(progress: ListProgress) -> str:
    last = tr("lists.last_briefly", day=day(progress.date), percent=_percent(progress))
    return f"{last} · {tr('lists.due', n=len(progress.due))}" if progress.due else last


def _hard_texts(hard: HardWord) -> tuple[str, str]:
    if hard.missed:
        return hard.word, tr("lists.hard_missed", missed=hard.missed, n=hard.played)
    return hard.word, tr("lists.hard_faults", n=hard.faults)


def _hardest(words: list[HardWord]) -> tuple[str, ...]:
    """The words that were ever missed, or else those with the most wrong letters."""
    missed = [hard for hard in words if hard.missed]
    return tuple(hard.word for hard in (missed or words)[:_MOST_AT_ONCE])


def place_progress(
    page: Page,
    side: Box,
    progress: ListProgress,
    play: Callable[[tuple[str, ...]], object],
    open_report: Callable[[int], object],
) -> None:
    """The last result on top, then the hard words, and the offer of those that are due."""
    _last_result(page, side.band(0, 62), progress, open_report)
    due, foot = progress.due[:_MOST_AT_ONCE], side.band(side.h - 44, 44)
    if progress.hard:
        title, rows = (
            says("lists.hard"),
            RowList(page, RowLayout(_hard_texts, (0, 0.48), grow=True)),
        )
        rows.show_rows(progress.hard)
        page.label(side.band(66, 32).part(22), title, 19, "wrong", align=LEFT)
        rows.put(side.band(98, side.h - 198), "lists.hard", title)
        hardest = _hardest(progress.hard)
        label, box = says("lists.play_hard", n=len(hardest)), side.band(side.h - 94, 44)
        page.button(box, "lists.play_hard", partial(play, hardest), label, size=19)
    if due:
        label = says("lists.play_due", n=len(due))
        page.button(foot, "lists.play_due", partial(play, due), label, size=19)
    else:
        page.note(foot, says("lists.none_due"))


def _last_result(
    page: Page, box: Box, progress: ListProgress, open_report: Callable[[int], object]
) -> None:
    page.card(box)
    upper, lower = box.inset(20, 6).part(0, box.w - 140).grid(1, 2, 0)
    when = says("lists.last_time", day=lambda: day(progress.date))
    result = says("lists.last_result", percent=_percent(progress), n=progress.words)
    page.label(upper, when, 16, "soft", PLAIN, LEFT)
    page.label(lower, result, 18, align=LEFT, name="last_result")
    if progress.report_of is not None:
        opening: Action = partial(open_report, progress.report_of)
        button = box.part(-118, 108).inset(0, 10)
        page.button(button, "lists.report", opening, says("lesson.file_name"), size=18)
