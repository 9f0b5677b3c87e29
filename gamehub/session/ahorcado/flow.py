"""Which phase of Ahorcado it is, who may do what in it, and what comes of each request."""

from collections.abc import Iterator
from contextlib import suppress

from gamehub.model.ahorcado.moves import Letter, Pass, Ruling, Secret, Solve
from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.round import Outcome
from gamehub.model.ahorcado.view import AhorcadoView, RoundView
from gamehub.model.letters import checked_hint, checked_secret, gives_away
from gamehub.model.moves import Move, TakeBack
from gamehub.model.refusals import Illegal
from gamehub.model.storage.errors import StoreError
from gamehub.model.view import View
from gamehub.model.words.entry import Entry
from gamehub.session.ahorcado import events, requests
from gamehub.session.ahorcado.scenes import (
    BoardScene,
    ChoosingSecret,
    Guessing,
    RoundOver,
    RulingOnVowel,
    SecretDraft,
    Streak,
)
from gamehub.session.events import DraftKept, Event, MatchFinished, RoundOpened
from gamehub.session.flow import Common, Flow
from gamehub.session.notes import Flag
from gamehub.session.requests import NextRound, Request
from gamehub.session.scenes import BetweenRounds, Scene, Task
from gamehub.session.seats import Controller

_TYPED, _SUGGESTED = "secret", "suggestion"


class AhorcadoFlow(Flow):
    @property
    def _options(self) -> AhorcadoOptions:
        assert isinstance(self.match.options, AhorcadoOptions)
        return self.match.options

    @property
    def _view(self) -> AhorcadoView:
        view = self.view()
        assert isinstance(view, AhorcadoView)
        return view

    @property
    def _board(self) -> RoundView:
        board = self._view.latest
        assert board is not None
        return board

    def _phase(self) -> type[Scene] | None:
        view = self._view
        if view.over:
            return RoundOver if Flag.LAST_WORD_ON_SHOW in self.notes else None
        if view.players_needed:
            return None
        if view.round_open:
            return RulingOnVowel if self._board.awaits_ruling else Guessing
        moved_on = view.latest is None or self.match.round_dropped
        if self._options.app_moderates:
            return None if moved_on else RoundOver
        # A match saved before there were notes has only its draft to say so.
        choosing = moved_on or Flag.CHOOSING in self.notes or self._kept(view.lead, _TYPED)
        return ChoosingSecret if choosing else RoundOver

    def _round_shown(self, phase: type[Scene], view: View) -> int:
        return view.round + (phase in (ChoosingSecret, BetweenRounds))

    def _private_turns(self, phase: type[Scene]) -> tuple[Task, list[str]]:
        return Task.TYPE, [self._view.lead] if phase is ChoosingSecret else []

    def _kept(self, name: str, kind: str) -> Entry | None:
        return next((Entry(*step) for step in self.match.draft(name, kind).steps()), None)

    def _scene(self, phase: type[Scene], reader: str | None, common: Common) -> Scene:
        view = self._view
        if phase is ChoosingSecret:
            draft = None
            if reader == view.lead:
                typed = self._kept(view.lead, _TYPED) or Entry("")
                draft = SecretDraft(typed, self._kept(view.lead, _SUGGESTED))
            return ChoosingSecret(**common, moderator=view.lead, draft=draft)
        assert issubclass(phase, BoardScene)
        streak = None
        if view.streak is not None:
            streak = Streak(view.streak, self.match.store.players.best_streak(view.players[0]))
        if phase is RoundOver:
            return RoundOver(**common, board=self._board, streak=streak, lead=view.lead)
        return phase(**common, board=self._board, streak=streak)

    def _acts_for(self, reader: str | None, name: str | None) -> bool:
        if name is None:
            return False
        return reader == name if reader else self.controller(name) is not Controller.COMPUTER

    def _may(self, phase: type[Scene], reader: str | None) -> set[type[Request]]:
        view = self._view
        may: dict[type[Request], bool] = {}
        if phase is ChoosingSecret and reader == view.lead:
            return {requests.KeepSecret, requests.SuggestSecret, requests.SetSecret}
        if phase is RoundOver:
            return {requests.ShowPodium if view.over else NextRound}
        if view.latest and phase in (Guessing, RulingOnVowel):
            board = view.latest
            guesses = phase is Guessing and self._acts_for(reader, board.turn)
            moderates = self._acts_for(reader, board.moderator)
            may = {
                requests.AskLetter: guesses,
                requests.SolveWord: guesses and board.may_solve,
                requests.PassTurn: guesses and board.may_pass,
                requests.RuleOnVowel: moderates and phase is RulingOnVowel,
                requests.WithdrawRuling: moderates and view.may_take_back,
            }
        return {request for request, allowed in may.items() if allowed}

    def _next_round(self) -> list[Event]:
        if self._options.app_moderates:
            self.match.play(Secret(None, *self.match.word_supply(self.language()).secret()))
            return [RoundOpened()]
        self.notes.set(Flag.CHOOSING)
        return [events.SecretAwaited(self._view.lead)]

    def go_on(self) -> list[Event]:
        """The app, as moderator, needs no asking to replace a dropped word or to set the first."""
        return self._next_round() if self.phase is BetweenRounds else []

    def _handle(self, seat: str | None, request: Request) -> list[Event]:
        lead = self._view.lead
        match request:
            case requests.KeepSecret(text, hint):
                self.match.draft(lead, _TYPED).replace([text, hint])
                return [DraftKept(only_for=lead)]
            case requests.SuggestSecret():
                with self.match.store.database.transaction():
                    word, hint = self.match.word_supply(self.language()).secret()
                    for kind in (_TYPED, _SUGGESTED):
                        self.match.draft(lead, kind).replace([word, hint])
                return [DraftKept(only_for=lead)]
            case requests.SetSecret(text, hint, anyway):
                text, hint = checked_secret(text), checked_hint(hint)
                if not anyway and gives_away(hint, text):
                    raise Illegal("session.hint_gives_away")
                self.match.play(Secret(lead, text, hint))
                return [RoundOpened()]
            case requests.ShowPodium():
                self.notes.set(Flag.LAST_WORD_ON_SHOW, False)
                return [MatchFinished()]
            case requests.WithdrawRuling():
                self.match.play(TakeBack(lead))
                return [events.RulingWithdrawn()]
        self.match.play(self._move(request))
        if self._view.over:
            with suppress(StoreError):
                self.notes.set(Flag.LAST_WORD_ON_SHOW)
        return list(_what_happened(self._board))

    def _move(self, request: Request) -> Move:
        board = self._board
        match request:
            case requests.AskLetter(letter, stake):
                return Letter(board.turn, letter, stake)
            case requests.SolveWord(text):
                return Solve(board.turn, text)
            case requests.RuleOnVowel(letter, part):
                if letter != board.asked[-1]:
                    raise Illegal("session.too_late")
                return Ruling(board.moderator, part)
        assert isinstance(request, requests.PassTurn)
        return Pass(board.turn)


def _what_happened(board: RoundView) -> Iterator[Event]:
    done = board.event
    assert done is not None
    match done.outcome:
        case Outcome.HIT:
            yield events.LetterHit(done.by, done.text, done.count)
        case Outcome.MISS:
            yield events.LetterMissed(done.by, done.text)
        case Outcome.WRONG:
            yield events.AttemptFailed(done.by, done.text)
        case Outcome.PASS:
            yield events.TurnPassed(done.by)
        case Outcome.VOWEL:
            yield events.VowelAsked(done.by, done.text)
        case Outcome.PENALTY | Outcome.PARDON:
            yield events.VowelRuled(done.text, done.outcome is Outcome.PENALTY)
    if done.hanged:
        yield events.PlayerHanged(done.by)
    if board.solver:
        yield events.WordSolved(board.solver)
    elif board.lost:
        yield events.WordLost()
