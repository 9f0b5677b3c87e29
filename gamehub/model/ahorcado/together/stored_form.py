"""A class's report as the store keeps it.

It has no names, only a row for each seat of the match's summary, so renaming leaves it right.
"""

from collections.abc import Container, Iterable

from gamehub.model.ahorcado.together.report import Answer, ClassReport, Mark, Word
from gamehub.model.engine.fields import Json

_MARKS = {mark.value: mark for mark in Mark}


def written(report: ClassReport, roster: Iterable[str]) -> Json:
    return {"words": report.words, "answers": [report.answers.get(seat) for seat in roster]}


def read(stored: Json, roster: Iterable[str], wanted: Container[str]) -> ClassReport:
    """The report of the `wanted` seats."""
    return ClassReport(
        [Word(*word) for word in stored["words"]],
        {
            seat: [Answer(_MARKS[mark], *faults) for mark, *faults in row]
            for seat, row in zip(roster, stored["answers"], strict=True)
            if row is not None and seat in wanted
        },
    )
