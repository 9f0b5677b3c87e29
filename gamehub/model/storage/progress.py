"""Reporting the progress of long work, and cancelling it."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

# Called with how much is done, and out of how much. To cancel, raise any exception from it:
# the work changes nothing and lets the exception through.
Progress = Callable[[int, int], object]

_WHOLE = 1000
_T = TypeVar("_T")


def no_progress(done: int, total: int) -> None:
    pass


def stage(progress: Progress, start: float, end: float) -> Progress:
    """A Progress for the part of a job that runs between these two fractions of it."""

    def report(done: int, total: int) -> None:
        progress(round(_WHOLE * (start + (end - start) * done / max(total, 1))), _WHOLE)

    return report


def counted(items: Collection[_T], progress: Progress) -> Iterator[_T]:
    for done, item in enumerate(items):
        progress(done, len(items))
        yield item
