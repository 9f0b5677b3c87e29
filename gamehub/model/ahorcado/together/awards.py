"""The awards of a match played together. None tells who did badly."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.together.boards import Boards
from gamehub.model.engine.awards import Candidates, Remark, sole_best


def awards(played: Sequence[Boards], *, for_speed: bool) -> Candidates:
    earned = _notable(played)
    return Candidates([one for one in earned if for_speed or one.text != "remark.quickest"])


def is_own_merit(award: Remark) -> bool:
    """False for the award that says that everybody else missed a word."""
    return award.text != "remark.lone_eye"


def _notable(played: Sequence[Boards]) -> Iterator[Remark]:
    solved = [(name, word.by_name[name]) for word in played for name in word.solvers]
    raced = [word for word in played if len(word.by_name) > 1]
    tallies = {
        "quickest": Counter(word.solvers[0] for word in raced if word.solvers),
        "most_flawless": Counter(name for name, board in solved if not board.parts),
    }
    for award, tally in tallies.items():
        for name, times in sole_best(tally):
            yield Remark(f"remark.{award}", {"name": name, "n": times})
    for word in played:
        if len(word.solvers) == 1 and len(word.by_name) > 2:
            yield Remark("remark.lone_eye", {"name": word.solvers[0], "word": word.blank.secret})
    close = [(name, board) for name, board in solved if board.parts == PARTS - 1]
    shared = Counter(board.secret for _, board in close)
    # One of these for each person is plenty, and what many did on one word is no feat.
    for name, board in {name: b for name, b in close if shared[b.secret] <= 2}.items():
        yield Remark("remark.close_call", {"name": name, "word": board.secret})
