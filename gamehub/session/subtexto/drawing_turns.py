"""What each player does in private before the lay-out: reading, drawing, and the time for it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import BLANK
from gamehub.model.refusals import Illegal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.tables.drafts import LASTING, Draft
from gamehub.model.subtexto import moves
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.round import Round
from gamehub.model.subtexto.state import Subtexto
from gamehub.model.subtexto.view import Card, SubtextoView
from gamehub.session.countdown import Clock, Timer
from gamehub.session.events import Event, TimerChanged, TurnFinished
from gamehub.session.scenes import HandOver, Task
from gamehub.session.seating import Seating
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests
from gamehub.session.subtexto.scenes import CutShort, Own
from gamehub.session.subtexto.time_to_spare import TimeToSpare
from gamehub.session.subtexto.turn_timers import TurnTimers
from gamehub.session.subtexto.work_in_progress import (
    FAIR_WAIT_SECONDS,
    FIRST_WAIT_SECONDS,
    DraftDrawing,
)

# For the stroke that was under way when the time ran out.
_GRACE_SECONDS = 2


class DrawingTurns:
    """The players' words, unfinished drawings and timers in one deal."""

    def __init__(self, match: Match, seating: Seating, clock: Clock) -> None:
        self._match, self._seating = match, seating
        self._draft_drawings: dict[str, DraftDrawing] = {}
        self._cuts: dict[str, dict[str, CutShort]] = {}
        self._to_spare = TimeToSpare(match)
        self.timers = TurnTimers(match, clock, self._options.timer, self._time_to_read)

    @property
    def _options(self) -> SubtextoOptions:
        assert isinstance(self._match.options, SubtextoOptions)
        return self._match.options

    @property
    def _round(self) -> Round | None:
        assert isinstance(self._match.state, Subtexto)
        return self._match.state.open

    def _view(self, reader: str | None = None) -> SubtextoView:
        view = self._seating.view(reader)
        assert isinstance(view, SubtextoView)
        return view

    def own(self, reader: str | None) -> Own | None:
        now = self._view(reader).latest
        if reader is None or now is None or not now.cards:
            return None
        card = next((card for card in now.cards if not card.drawn), now.cards[0])
        is_new = now.word_is_new and self._saw_another_word(reader)
        drawn = [card.word for card in now.cards if card.drawn]
        cut_short = self._cut_short(reader).get(drawn[-1]) if drawn else None
        again = self._round.taken_back.count(reader) if self._round else 0
        return Own(card.word, card.letter, card.explanation, now.cards, is_new, cut_short, again)

    def _cards(self, name: str) -> tuple[Card, ...]:
        now = self._view(name).latest
        return now.cards if now else ()

    def _words(self, name: str) -> set[str]:
        return {card.word for card in self._cards(name)}

    def _cut_draft(self, name: str) -> Draft:
        return self._match.draft(name, f"{LASTING}cut-short")

    def _cut_short(self, name: str) -> dict[str, CutShort]:
        """The word whose drawing was last handed in for them in this deal, and by what."""
        if name not in self._cuts:
            noted, now = self._cut_draft(name).steps(), self._match.deals
            self._cuts[name] = {word: CutShort(by) for deal, word, by in noted if deal == now}
        return self._cuts[name]

    def _seen_draft(self, name: str) -> Draft:
        return self._match.draft(name, f"{LASTING}words-seen")

    def _words_seen(self, name: str) -> set[str]:
        noted = self._seen_draft(name).steps()
        return {word for deal, words in noted if deal == self._match.deals for word in words}

    def _saw_another_word(self, name: str) -> bool:
        """Whether they saw a word that has been replaced. A player on a phone always has."""
        return not self._on_the_laptop(name) or bool(self._words_seen(name) - self._words(name))

    def _note_words_seen(self, name: str) -> None:
        seen = self._words_seen(name)
        if self._on_the_laptop(name) and not seen >= self._words(name):
            words = sorted(seen | self._words(name))
            self._seen_draft(name).replace_if_possible([self._match.deals, words])

    def draft_drawing(self, name: str) -> DraftDrawing:
        if name not in self._draft_drawings:
            begun = self._round.unfinished.get(name, BLANK) if self._round else BLANK
            self._draft_drawings[name] = DraftDrawing(self._match, name, begun)
        return self._draft_drawings[name]

    def is_timed(self, name: str) -> bool:
        return self._options.timer > 0 and name not in self._view().untimed

    def timer(self, name: str) -> Timer | None:
        return self.timers.face(name) if self.is_timed(name) else None

    def laptop_timer(self, now: HandOver | None) -> Timer | None:
        return self.timer(now.name) if now and now.task is Task.DRAW else None

    def _time_to_read(self, name: str) -> int:
        is_first = self._on_the_laptop(name) and self._view().round == 1
        return FIRST_WAIT_SECONDS if is_first else FAIR_WAIT_SECONDS

    def _on_the_laptop(self, name: str) -> bool:
        return self._seating.controller(name) is Controller.LAPTOP

    # Requests

    def _checked_own(self, seat: str, word: str) -> Own:
        own = self.own(seat)
        if own is None or word not in ("", own.word):
            raise Illegal("session.too_late")
        return own

    def is_too_late(self, seat: str, mark: requests.Mark) -> bool:
        """Whether the drawing that it is for has been handed in."""
        drawn = [card.drawn for card in self._cards(seat) if mark.word in ("", card.word)]
        return bool(drawn) and all(drawn)

    def mark(self, seat: str, mark: requests.Mark) -> None:
        if self.is_too_late(seat, mark):
            raise Illegal("session.already_handed_in")
        self._checked_own(seat, mark.word)
        # A phone's marks count until its drawing is handed in, since they may have had to wait.
        strict = self.is_timed(seat) and self._on_the_laptop(seat)
        if strict and self.timers.of(seat).remaining < -_GRACE_SECONDS:
            raise Illegal("session.time_is_up")
        self.draft_drawing(seat).add(mark.number, mark.step)
        self.timers.hold(seat, False)
        if self.is_timed(seat):
            self.timers.of(seat).start()

    def hand_in(self, seat: str, word: str) -> None:
        own, on_paper = self._checked_own(seat, word), self._options.on_paper
        at_once = sum(not card.drawn for card in own.cards) if on_paper else 1
        if not on_paper and (timer := self.timer(seat)):
            self._to_spare.note(seat, own.word, timer.left)
        self._match.play(*[moves.Draw(seat, self.draft_drawing(seat).drawing)] * at_once)
        self.clear([seat])

    def _last_drawn(self, name: str) -> str | None:
        return next((card.word for card in reversed(self._cards(name)) if card.drawn), None)

    def may_take_back(self, name: str) -> bool:
        """Whether they handed a drawing in themselves, in time, and have not begun another."""
        word = self._last_drawn(name)
        if word is None or self._options.on_paper or word in self._cut_short(name):
            return False
        out_of_time = self.is_timed(name) and self._to_spare.of(name, word) == 0
        return not (out_of_time or self.draft_drawing(name).marks)

    def take_back(self, seat: str) -> None:
        left = self._to_spare.of(seat, self._last_drawn(seat) or "")
        self._match.play(moves.TakeBackDrawing(seat))
        self.clear([seat])
        if left is not None:
            self.timers.set_left(seat, left)

    def hand_in_for(self, names: Sequence[str], by: CutShort) -> None:
        """Hands in what they have saved. The table waits for no second drawing; the clock does."""
        draws: list[moves.Draw] = []
        last_words: dict[str, str] = {}
        for name in names:
            due = [card.word for card in self._cards(name) if not card.drawn]
            words = due if by is CutShort.TABLE else due[:1]
            draws.append(moves.Draw(name, self.draft_drawing(name).drawing))
            draws += [moves.Draw(name)] * (len(words) - 1)
            last_words[name] = words[-1]
        self._match.play(*draws)
        self.clear(names)
        for name, word in last_words.items():
            self._cuts[name] = {word: by}
            self._cut_draft(name).replace_if_possible([self._match.deals, word, by])

    def note_word_unknown(self, seat: str, word: str) -> None:
        """Notes that they saw a word about to be replaced. Refuses if it is no longer theirs."""
        self._checked_own(seat, word)
        self._note_words_seen(seat)

    def clear(self, names: Iterable[str]) -> None:
        """Forgets these players' drawings and timers, as their turn ends or begins again."""
        done = set(names)
        self._draft_drawings = {
            name: draft for name, draft in self._draft_drawings.items() if name not in done
        }
        self.timers.keep_only(self._view().scores.keys() - done)

    def _shown_draft(self, name: str) -> Draft:
        """The draft that says their word was shown this turn. A move or a new word discards it."""
        return self._match.draft(name, "looked")

    def note_shown(self, name: str) -> None:
        if not self._shown_draft(name).steps():
            with self._match.store.database.transaction():
                self._shown_draft(name).add(True)
                self._note_words_seen(name)

    def note_lifting(self, hand_over: HandOver) -> None:
        """Notes a curtain's lifting. Any after a turn's first is recorded as a peek."""
        name = hand_over.name
        comes_back = self._round is not None and name in self._round.unfinished
        if not (hand_over.task is Task.PEEK or comes_back or self._shown_draft(name).steps()):
            self.note_shown(name)
            return
        self._match.play(moves.Peek(name))
        self._note_words_seen(name)

    # Time

    def keep_time(self, now: HandOver | None) -> list[Event]:
        """Runs the timers, hands in for the phones whose time is over, and gives what changed."""
        happened: list[Event] = []
        self._run_timers(now)
        if overdue := self.timers.take_overdue():
            with suppress(StoreError):
                self.hand_in_for(overdue, CutShort.CLOCK)
                happened.append(TurnFinished())
            self._run_timers(now)
        for name, face in self.timers.changes():
            for_all = now is not None and name == now.name
            happened.append(
                TimerChanged(face.left, face.running, only_for=None if for_all else name)
            )
        return happened

    def _run_timers(self, now: HandOver | None) -> None:
        view = self._view()
        on_screens = view.round_open and not self._options.on_paper
        drawing = view.waiting if on_screens and view.latest and not view.latest.layout else ()
        timed = list(filter(self.is_timed, drawing))
        self.timers.keep_only(timed)
        at_the_sheet = now.name if now and now.lifted and now.task is Task.DRAW else None
        for name in timed:
            if self._on_the_laptop(name):
                self.timers.run_on_the_laptop(name, on_show=name == at_the_sheet)
            else:
                self.timers.run_on_a_phone(name)
