"""A class's report in words, and as the rows of a spreadsheet. `tr` puts a key into words."""

from collections.abc import Callable

from gamehub.model.ahorcado.together.mistakes import Mistake, common_mistakes
from gamehub.model.ahorcado.together.report import Answer, ClassReport, Mark, Tally

Tr = Callable[..., str]
_COUNTS = ("solved", "unsolved", "untouched", "absent", "faults")


def mistake_text(mistake: Mistake, tr: Tr) -> str:
    """What was wrong, without the word."""
    if mistake.instead_of is None:
        return tr("lesson.attempt", text=mistake.wrong)
    key = "teacher.letter_for" if mistake.instead_of else "teacher.letter_too_many"
    return tr(key, wrong=mistake.wrong, right=mistake.instead_of)


def report_rows(report: ClassReport, tr: Tr) -> list[list[str | int]]:
    """A row for each pupil and a column for each word, then each word's totals and the mistakes."""

    def counts(tally: Tally) -> list[int]:
        return [getattr(tally, count) for count in _COUNTS]

    def yes_if(condition: bool) -> str:
        return tr("report.yes" if condition else "report.no")

    captions = [tr(f"teacher.count_{count}") for count in _COUNTS]
    entries = (word.entry for word in report.words)
    rows: list[list[str | int]] = [[tr("common.name"), *captions, tr("teacher.helped"), *entries]]
    for seat, tally in report.by_seat.items():
        cells = (_cell(answer, tr) for answer in report.answers[seat])
        rows.append([seat, *counts(tally), yes_if(tally.needs_help), *cells])
    gap = [""] * (len(_COUNTS) + 1)
    rows += [[], [tr("report.hint"), *gap, *(word.hint for word in report.words)]]
    for caption, *totals in zip(captions, *map(counts, report.by_word), strict=True):
        rows.append([caption, *gap, *totals])
    rows.append([tr("teacher.words"), *gap, *(yes_if(t.is_to_teach_again) for t in report.by_word)])
    if mistakes := common_mistakes(report):
        rows += [[], [tr("teacher.mistakes"), tr("teacher.times"), tr("report.word")]]
        rows += ([mistake_text(one, tr), one.pupils, one.entry] for one in mistakes)
    return rows


def _cell(answer: Answer, tr: Tr) -> str:
    if not answer.tried:
        return tr(f"teacher.{answer.mark}")
    sign = "✓" if answer.mark is Mark.SOLVED else "✗"
    wrong = (*answer.misses, *answer.vowels, *(f"«{attempt}»" for attempt in answer.attempts))
    return ": ".join(filter(None, (f"{sign} {answer.faults}", " ".join(wrong))))
