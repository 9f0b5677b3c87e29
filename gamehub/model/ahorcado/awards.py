"""The awards of Ahorcado."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.view import AhorcadoView, CellState, RoundView
from gamehub.model.engine.awards import Candidates, Remark, greatest
from gamehub.model.engine.view import View

_LONG = 7  # Letters. A shorter word is no feat, even as the longest.


def _rounds(views: Sequence[View]) -> list[RoundView]:
    return [view.latest for view in views if isinstance(view, AhorcadoView) and view.latest]


def awards(views: Sequence[View], discarded: Sequence[View]) -> Candidates:
    """The awards earned. A word with faults in a discarded round earns none for a first try."""
    rounds, tried = _rounds(views), {r.board for r in _rounds(discarded) if r.faults}
    return Candidates([*_notable([r for r in rounds if r.board not in tried], rounds)])


def _notable(first_tries: list[RoundView], rounds: list[RoundView]) -> Iterator[Remark]:
    solved = [word for word in rounds if word.solver]
    lengths = Counter({(w.solver or "", w.board): len(w.alphabet.cells(w.board)) for w in solved})
    for (name, board), _ in greatest(lengths, _LONG):
        yield Remark("remark.longest", {"name": name, "word": board})
    for word in (word for word in first_tries if word.solver):
        details: dict[str, str | int] = {"name": word.solver or "", "word": word.board}
        if not word.faults:
            yield Remark("remark.flawless", details)
        elif word.solver in word.hanged:
            yield Remark("remark.comeback", details)
        elif word.parts == PARTS - 1:
            yield Remark("remark.close_call", details)
        elif word.marks.count(CellState.MISSING) > word.marks.count(CellState.FOUND):
            yield Remark("remark.hunch", details)
    for word in rounds:
        if word.lost and word.moderator:
            yield Remark("remark.unsolved", {"name": word.moderator, "word": word.board})
    costs = Counter({(w.moderator or "", w.board): w.faults for w in rounds})
    for (name, board), faults in greatest(costs, PARTS):
        if name and any(word.board == board for word in solved):
            yield Remark("remark.hardest", {"name": name, "word": board, "n": faults})
