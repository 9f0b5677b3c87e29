"""One deal's work in progress: each player's marks, and the drawing timers."""

from collections.abc import Callable, Collection, Iterator

from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import BLANK, Drawing, Stroke
from gamehub.model.ink.erasing import without_erased_ink
from gamehub.model.ink.sketch import Sketch
from gamehub.model.refusals import Illegal
from gamehub.session.countdown import Clock, Countdown, Timer

_MARKS, _TIME_LEFT = "strokes", "clock"
# Time to read the word and think. The first stroke cuts it short.
FAIR_WAIT_SECONDS = 15
# On the laptop in the first round, there are the tips to read and the tools to find too.
FIRST_WAIT_SECONDS = 30


class DraftDrawing:
    """A player's unfinished drawing. Each mark is checked and saved before it counts.

    The strokes of one that was `begun`, handed in and taken back are its first marks.
    """

    def __init__(self, match: Match, name: str, begun: Drawing = BLANK) -> None:
        self._draft = match.draft(name, _MARKS)
        self.marks: list[object] = [stroke.to_json() for stroke in begun.strokes]
        self.marks += self._draft.steps()
        self._accepted: list[object] = []
        self._sketch = Sketch(self.marks, self._accepted.append)

    @property
    def drawing(self) -> Drawing:
        """The drawing as it is handed in, without erased ink."""
        return without_erased_ink(self._sketch.drawing)

    def add(self, number: int, step: object) -> None:
        if number != len(self.marks):
            raise Illegal("session.mark_out_of_turn")
        self._accepted.clear()
        sketch = self._sketch
        history = {"undo": sketch.undo, "redo": sketch.redo, "clear": sketch.clear}
        named = history.get(step) if isinstance(step, str) else None
        if not (named() if named else sketch.add(Stroke.from_json(step))):
            raise Illegal("session.mark_changes_nothing")
        try:
            self._draft.add(self._accepted[0])
        except BaseException:
            self._sketch = Sketch(self.marks, self._accepted.append)
            raise
        self.marks.append(self._accepted[0])


class Timers:
    """A countdown for each name. What is left of it is saved each second, if the disk allows.

    `wait` gives the seconds for which that player's stands still at first.
    """

    def __init__(
        self, match: Match, clock: Clock, seconds: int, wait: Callable[[str], int]
    ) -> None:
        self._match, self._clock, self._seconds, self._wait = match, clock, seconds, wait
        self._countdowns: dict[str, Countdown] = {}
        self._last_faces: dict[str, Timer] = {}

    def of(self, name: str) -> Countdown:
        if name not in self._countdowns:
            left = min([self._seconds, *self._match.draft(name, _TIME_LEFT).steps()])
            wait = self._wait(name) if 0 < left == self._seconds else 0
            self._countdowns[name] = Countdown(self._clock, left, wait)
            self._last_faces[name] = self._countdowns[name].face
        return self._countdowns[name]

    def face(self, name: str) -> Timer | None:
        return self.of(name).face if self._seconds else None

    def set_left(self, name: str, seconds: int) -> None:
        """Says what their next countdown begins with."""
        self._match.draft(name, _TIME_LEFT).replace_if_possible(seconds)

    def keep_only(self, names: Collection[str]) -> None:
        for name in self._countdowns.keys() - names:
            del self._countdowns[name], self._last_faces[name]

    def changes(self) -> Iterator[tuple[str, Timer]]:
        """Yields the timers whose face has changed since the last call, and saves their time."""
        for name, countdown in self._countdowns.items():
            if (face := countdown.face) != self._last_faces[name]:
                if face.left != self._last_faces[name].left:
                    self.set_left(name, face.left)
                self._last_faces[name] = face
                yield name, face

    def seconds_to_wait(self) -> float | None:
        """The seconds until any timer's face changes."""
        waits = (
            self._countdowns[name].seconds_until(face) for name, face in self._last_faces.items()
        )
        return min((wait for wait in waits if wait is not None), default=None)
