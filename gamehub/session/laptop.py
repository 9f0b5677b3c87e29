"""Whose hands the laptop is in. It is never saved: a match reopens behind its curtain."""

from collections.abc import Sequence

from gamehub.session.scenes import HandOver, Task


class Laptop:
    def __init__(self) -> None:
        self.goes_first: str | None = None
        self.peeker: str | None = None
        self._lifted: tuple[str, Task] | None = None

    def hand_over(self, task: Task, due: Sequence[str], *, private: bool) -> HandOver | None:
        """Whose turn it is at the laptop. `due` are those who owe the task, in their order."""
        if self.peeker:
            task, due = Task.PEEK, [self.peeker]
        if not due:
            return None
        name = next((name for name in due if name == self.goes_first), due[0])
        others = tuple(other for other in due if other != name)
        return HandOver(name, task, others, self._lifted == (name, task) or not private, private)

    def lift(self, hand_over: HandOver) -> None:
        self._lifted = hand_over.name, hand_over.task
        if hand_over.task is not Task.PEEK:
            self.goes_first = hand_over.name

    def drop(self) -> None:
        self._lifted = None

    def settle(self, hand_over: HandOver | None) -> None:
        """Drops the curtain and forgets who goes first, once the turn they were for is over."""
        if hand_over is None or self._lifted != (hand_over.name, hand_over.task):
            self._lifted = None
        if hand_over is None or (not self.peeker and hand_over.name != self.goes_first):
            self.goes_first = None
