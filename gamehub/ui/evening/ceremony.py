"""Which acts an evening's ending has."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from gamehub.model.evening.awards import Award
from gamehub.session.evening.memories import Memories
from gamehub.text import listing, tr
from gamehub.ui.evening.acts import BestWords, Drawings, Mention, Mentions
from gamehub.ui.evening.crowning import Crowning
from gamehub.ui.evening.wording import crowned
from gamehub.ui.kit.wording import day
from gamehub.ui.show.view import Staging

_MENTIONS_A_PAGE, _MOST_LISTED = 6, 6


class Act(NamedTuple):
    staging: Staging
    spoken: str


def acts(memories: Memories, *, names_the_crowd: bool = True) -> list[Act]:
    """In the order of the show, so the crown is last."""
    found = []
    if drawings := memories.drawings:
        heading = tr("evening.best_drawings")
        said = listing([f"{one.picture.word} ({one.picture.author})" for one in drawings])
        found.append(Act(Drawings(heading, drawings, memories.looks), f"{heading}: {said}"))
    if words := memories.words:
        heading = tr("evening.best_words")
        said = listing([f"{one.word} ({one.seat})" for one in words])
        found.append(Act(BestWords(heading, words), f"{heading}: {said}"))
    found += _pages(tr("evening.awards"), mentions(memories))
    standings, how, suspense = memories.standings, how_it_was_won(memories), tr("evening.suspense")
    heading = crowned(standings.leaders)
    crowning = Crowning(heading, how, suspense, standings, memories.looks, names_the_crowd)
    return [*found, Act(crowning, f"{heading} {how}".strip())]


def _pages(heading: str, mentions: Sequence[Mention]) -> list[Act]:
    """As few as hold them, all about as full."""
    count = ceil(len(mentions) / _MENTIONS_A_PAGE)
    ends = [len(mentions) * page // count for page in range(1, count + 1)]
    pages = (mentions[start:end] for start, end in zip([0, *ends], ends, strict=False))
    return [
        Act(Mentions(heading, page), " ".join(f"{m.title}: {m.who}. {m.why}." for m in page))
        for page in pages
    ]


def how_it_was_won(memories: Memories) -> str:
    word = memories.deciding_word
    return word and tr("evening.by_tie_break", word=word)


def mentions(memories: Memories) -> list[Mention]:
    return [_mention(memories, award) for award in memories.awards]


def _mention(memories: Memories, award: Award) -> Mention:
    people, key = award.people, f"evening_awards.{award.kind}"
    who = listing(people if len(people) <= _MOST_LISTED else award.remark.names)
    return Mention(
        tuple(memories.looks[name] for name in people),
        tr(key),
        who or tr("evening.n_people", n=len(people)),
        tr(f"{key}_why", **award.remark.details),
    )


def keepsake_title(memories: Memories) -> str:
    return tr("evening.of_day", date=day(memories.date))
