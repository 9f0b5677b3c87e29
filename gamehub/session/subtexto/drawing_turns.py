"""What each player does in private before the lay-out: reading, drawing, and the time for it."""

from collections.abc import Iterable

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Illegal
from gamehub.model.storage.tables.drafts import LASTING, Draft
from gamehub.model.subtexto import moves
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.view import SubtextoView
from gamehub.session.countdown import Clock, Timer
from gamehub.session.events import Event, TimerChanged
from gamehub.session.scenes import HandOver, Task
from gamehub.session.seating import Seating
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests
from gamehub.session.subtexto.scenes import Own
from gamehub.session.subtexto.work_in_progress import DraftDrawing, Timers

# For the stroke that was under way when the time ran out.
_GRACE_SECONDS = 2


class DrawingTurns:
    """The players' words, unfinished drawings and timers in one deal."""

    def __init__(self, match: Match, seating: Seating, clock: Clock) -> None:
        assert isinstance(match.options, SubtextoOptions)
        self._match, self._seating, self._options = match, seating, match.options
        self._draft_drawings: dict[str, DraftDrawing] = {}
        self._held: set[str] = set()
        self.timers = Timers(match, clock, self._options.timer)

    def _view(self, reader: str | None = None) -> SubtextoView:
        view = self._seating.view(reader)
        assert isinstance(view, SubtextoView)
        return view

    def own(self, reader: str | None) -> Own | None:
        now = self._view(reader).latest
        if now is None or not now.cards:
            return None
        card = next((card for card in now.cards if not card.drawn), now.cards[0])
        is_new = reader is not None and now.word_is_new and self._saw_another_word(reader)
        return Own(card.word, card.letter, card.explanation, now.cards, is_new)

    def _words(self, name: str) -> set[str]:
        now = self._view(name).latest
        return {card.word for card in now.cards} if now else set()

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
            self._draft_drawings[name] = DraftDrawing(self._match, name)
        return self._draft_drawings[name]

    def is_timed(self, name: str) -> bool:
        return self._options.timer > 0 and name not in self._view().untimed

    def timer(self, name: str) -> Timer | None:
        return self.timers.face(name) if self.is_timed(name) else None

    def _on_the_laptop(self, name: str) -> bool:
        return self._seating.controller(name) is Controller.LAPTOP

    # Requests

    def _checked_own(self, seat: str, word: str) -> Own:
        own = self.own(seat)
        if own is None or word not in ("", own.word):
            raise Illegal("session.too_late")
        return own

    def mark(self, seat: str, mark: requests.Mark) -> None:
        self._checked_own(seat, mark.word)
        # A phone's marks may have waited for the link to come back.
        strict = self.is_timed(seat) and self._on_the_laptop(seat)
        if strict and self.timers.of(seat).remaining < -_GRACE_SECONDS:
            raise Illegal("session.time_is_up")
        self.draft_drawing(seat).add(mark.number, mark.step)
        self._held.discard(seat)
        if self.is_timed(seat):
            self.timers.of(seat).start()

    def hold_timer(self, seat: str, held: bool) -> None:
        (self._held.add if held else self._held.discard)(seat)
        countdown = self.timers.of(seat)
        (countdown.pause if held else countdown.run)()

    def hand_in(self, seat: str, word: str) -> None:
        cards = self._checked_own(seat, word).cards
        at_once = sum(not card.drawn for card in cards) if self._options.on_paper else 1
        self._match.play(*[moves.Draw(seat, self.draft_drawing(seat).drawing)] * at_once)
        self.clear([seat])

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
        self._held -= done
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
        if hand_over.task is not Task.PEEK and not self._shown_draft(name).steps():
            self.note_shown(name)
            return
        self._match.play(moves.Peek(name))
        self._note_words_seen(name)

    # Time

    def keep_time(self, drawing: Iterable[str], now: HandOver | None) -> list[Event]:
        """Runs a laptop player's timer only while they draw, and gives the timers' changes."""
        timed = list(filter(self.is_timed, drawing))
        self.timers.keep_only(timed)
        for name in filter(self._on_the_laptop, timed):
            on_show = now and now.lifted and (now.name, now.task) == (name, Task.DRAW)
            countdown = self.timers.of(name)
            if not on_show:
                self._held.discard(name)
            (countdown.run if on_show and name not in self._held else countdown.pause)()
        return [TimerChanged(t.left, t.running, only_for=n) for n, t in self.timers.changes()]
