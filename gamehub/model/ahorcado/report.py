"""How each word of an Ahorcado match went: the one report, for the window, phones and files."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gamehub.model.ahorcado.state import Ahorcado
from gamehub.model.ahorcado.view import RoundView
from gamehub.model.engine.awards import Remark
from gamehub.model.engine.moves import Finish
from gamehub.model.engine.record import Record
from gamehub.model.engine.stretches import Fate, stretches
from gamehub.model.words.letters import entry_key


class WordResult(NamedTuple):
    """How one word went. `misses`, `vowels` and `attempts` are those paid for: the `faults`.

    It is `missed` if nobody solved it or a figure was completed over it, since among teams every
    word is solved in the end. The `story` says what happened, in order.
    """

    word: str
    hint: str
    solver: str | None
    misses: tuple[str, ...]
    attempts: tuple[str, ...]
    hanged: tuple[str, ...]
    vowels: tuple[str, ...]
    faults: int
    missed: bool
    story: tuple[Remark, ...]


def report(record: Record, *, over: bool) -> list[WordResult]:
    """The result of each word played.

    A lesson's word keeps the faults of its discarded rounds. It is left out, as still secret, until
    it is played again or the match is `over`.
    """
    results: list[WordResult] = []
    discarded: dict[str, list[RoundView]] = {}
    for part in stretches(record):
        state = part.state
        if (
            not (isinstance(state, Ahorcado) and part.moves[0].opens_round)
            or part.fate is Fate.OPEN
        ):
            continue
        now = (state.apply(Finish()) if state.round_open else state).view().latest
        assert now is not None
        if part.fate is Fate.COMPLETED:
            results.append(_result(discarded.pop(entry_key(now.entry), []), now))
        elif state.options.is_lesson and now.faults:
            discarded.setdefault(entry_key(now.entry), []).append(now)
    return results + [_result(tries, None) for tries in discarded.values() if over]


def _result(discarded: list[RoundView], completed: RoundView | None) -> WordResult:
    tries = [*discarded, completed] if completed else discarded
    solver = completed.solver if completed else None
    return WordResult(
        word=tries[-1].entry,
        hint=tries[-1].hint,
        solver=solver,
        misses=tuple(letter for now in tries for letter in now.costly_misses),
        attempts=tuple(attempt for now in tries for attempt in now.attempts),
        hanged=tuple(name for now in tries for name in now.hanged),
        vowels=tuple(vowel for now in tries for vowel in now.costly_vowels),
        faults=sum(now.faults for now in tries),
        missed=solver is None or any(now.lost or now.hanged for now in tries),
        story=tuple(said for now in tries for said in _story(now, counted=now is completed)),
    )


def _story(now: RoundView, *, counted: bool) -> Iterator[Remark]:
    for name, cause in zip(now.hanged, now.hanged_for, strict=True):
        yield Remark(f"report.hanged_for_{cause}", {"name": name})
    if now.lost:
        yield Remark("report.no_chips_left" if now.points == 0 else "report.lost", {})
    if not counted:
        yield Remark("report.discarded", {})
    elif now.solver:
        yield Remark(
            "report.solved_late" if now.hanged else "report.solved_by", {"name": now.solver}
        )


def missed_words(results: Iterable[WordResult]) -> tuple[str, ...]:
    return tuple({entry_key(r.word): r.word for r in results if r.missed}.values())


def told(result: WordResult, tr: Callable[..., str]) -> str:
    """A result's story as text. `tr` puts a key of resources/text into words."""
    return " ".join(tr(remark.text, **remark.details) for remark in result.story)


def report_rows(results: Iterable[WordResult], tr: Callable[..., str]) -> list[list[str | int]]:
    """The report as rows of a spreadsheet, headings first."""

    def cells(result: WordResult) -> dict[str, str | int]:
        return {
            "word": result.word,
            "hint": result.hint,
            "solved": tr("report.yes" if result.solver else "report.no"),
            "solver": result.solver or "",
            "faults": result.faults,
            "misses": " ".join(result.misses),
            "attempts": " / ".join(result.attempts),
            "hanged": " / ".join(result.hanged),
            "vowels": " ".join(result.vowels),
            "missed": tr("report.yes" if result.missed else "report.no"),
            "story": told(result, tr),
        }

    rows = list(map(cells, results))
    headings: list[str | int] = [tr(f"report.{column}") for column in next(iter(rows), ())]
    return [headings, *(list(row.values()) for row in rows)]
