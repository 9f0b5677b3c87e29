"""Which acts an evening's ending has, and its keepsake: the same acts as a PDF."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from gamehub.model.evening.awards import Award
from gamehub.model.evening.points import Outcome
from gamehub.session.evening.memories import Memories
from gamehub.text import listing, tr
from gamehub.ui.evening.acts import BestWords, Drawings, Mention, Mentions
from gamehub.ui.evening.crowning import Crowning
from gamehub.ui.evening.wording import crowned
from gamehub.ui.ink.printing import rationed
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import WIDTH, Box
from gamehub.ui.kit.paint import write
from gamehub.ui.kit.pdf import pdf_bytes
from gamehub.ui.kit.wording import day, game_title, verdict
from gamehub.ui.show.lights import CREAM, paint_backdrop
from gamehub.ui.show.view import Staging

_MENTIONS_A_PAGE = 8
_INK_BYTES = 500_000  # For each drawing, so that the file can be sent by mail or in a chat.


class Act(NamedTuple):
    staging: Staging
    spoken: str


def acts(memories: Memories, *, names_the_crowd: bool = True) -> list[Act]:
    """In the order of the show, so the crown is last."""
    found = []
    if drawings := memories.drawings:
        heading = tr("evening.best_drawings")
        said = listing([f"{one.word} ({one.author})" for one in drawings])
        found.append(Act(Drawings(heading, drawings, memories.looks), f"{heading}: {said}"))
    if words := memories.words:
        heading = tr("evening.best_words")
        said = listing([f"{one.word} ({one.seat})" for one in words])
        found.append(Act(BestWords(heading, words), f"{heading}: {said}"))
    found += _pages(tr("evening.awards"), [_of_award(memories, one) for one in memories.awards])
    heading, rows = crowned(memories.standings.leaders), memories.standings.top(3)
    crowning = Crowning(heading, tr("evening.suspense"), rows, memories.looks, names_the_crowd)
    return [*found, Act(crowning, heading)]


def _pages(heading: str, mentions: Sequence[Mention]) -> list[Act]:
    """As few as hold them, all about as full."""
    count = ceil(len(mentions) / _MENTIONS_A_PAGE)
    ends = [len(mentions) * page // count for page in range(1, count + 1)]
    pages = (mentions[start:end] for start, end in zip([0, *ends], ends, strict=False))
    return [Act(Mentions(heading, page), " ".join(one.sentence for one in page)) for page in pages]


def _title(outcome: Outcome | None) -> str:
    if outcome is None:
        return tr("evening.all_evening")
    return game_title(outcome.game, outcome.variant) if outcome.weight else tr("evening.tie_break")


def _of_award(memories: Memories, award: Award) -> Mention:
    looks = tuple(memories.looks[name] for name in award.people)
    return Mention(looks, _title(award.outcome), tr(award.remark.text, **award.remark.details))


def _of_match(memories: Memories, outcome: Outcome) -> Mention:
    people = (name for seat in outcome.winners for name in outcome.members_of(seat))
    looks = tuple(memories.looks[name] for name in people if name in memories.looks)
    return Mention(looks, _title(outcome), verdict(outcome.winners))


def keepsake_title(memories: Memories) -> str:
    return tr("evening.of_day", date=day(memories.date))


def keepsake_pdf(memories: Memories, report: Callable[[int, int], object]) -> bytes:
    *before, crowning = acts(memories)
    matches = [_of_match(memories, outcome) for outcome in memories.outcomes]
    pages, title = (
        [crowning, *_pages(tr("evening.matches"), matches), *before],
        keepsake_title(memories),
    )

    def paint(number: int, painter: QPainter, size: QSizeF) -> None:
        pause = partial(report, number, len(pages))
        pause()
        box = Box(0, 0, size.width(), size.height())
        paint_backdrop(painter, box)
        with rationed(_INK_BYTES, pause):
            pages[number].staging(box).paint(painter)
        write(painter, box.band(box.h - 76, 44), title, 28, CREAM)

    with theme.on_light_paper():
        return pdf_bytes(title, WIDTH, [partial(paint, number) for number in range(len(pages))])
