"""Quizzes, as for Kahoot or Blooket: the right answer is the word, and the question its hint."""

import re

from gamehub.model.words.reading.document import Row
from gamehub.model.words.reading.layout.names import Role, name_of, names_an_answer
from gamehub.model.words.reading.layout.signs import sample, share

_RIGHT = re.compile(r"(?<![a-z])correct", re.I)
_KEYS = dict(zip("123456abcdef", [*range(6)] * 2, strict=True))


def answered(header: tuple[str, ...], rows: list[Row]) -> tuple[tuple[str, ...], list[Row]]:
    """The table with one column for the right answer, if it has several and says which is right."""
    answers = [place for place, name in enumerate(header) if names_an_answer(name)]
    questions = [place for place, name in enumerate(header) if name_of(name).role is Role.QUESTION]
    if len(answers) < 2 or not questions:
        return header, rows
    question = max(questions, key=lambda place: sum(len(row.cell(place)) for row in sample(rows)))
    right = next((at for at in answers if _RIGHT.search(header[at])), None)
    if right is None:
        return header, rows
    answers.remove(right)
    is_key = share(sample(rows), lambda row: len(row.cell(right).split(",")[0]) <= 1) > 0.8

    def answer(row: Row) -> str:
        key = _KEYS.get(row.cell(right)[:1].lower(), len(answers))
        return (
            row.cell(right) if not is_key else row.cell(answers[key]) if key < len(answers) else ""
        )

    cards = (row._replace(cells=(answer(row), row.cell(question))) for row in rows)
    return ("Word", "Hint"), [row for row in cards if row.filled]
