"""How a list has gone with one circle."""

from typing import NamedTuple

from gamehub.model.words.entry import HardWord


class ListProgress(NamedTuple):
    """The `date` that it was last played, with so many `words`, and the `share` solved then.

    `report_of` is that match's number, if it has a report by pupil. The `hard` words are those that
    anybody ever got wrong, the hardest first, and the `due` ones come most pressing first.
    """

    date: float
    words: int
    share: float
    report_of: int | None
    hard: list[HardWord]
    due: tuple[str, ...]
