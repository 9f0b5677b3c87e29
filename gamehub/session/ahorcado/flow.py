"""Which phase of Ahorcado it is, who may do what in it, and what comes of each request."""

from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property

from gamehub.model.ahorcado.fit import with_given_letters
from gamehub.model.ahorcado.moves import AskHint, Letter, Pardon, Pass, Ruling, Secret, Solve
from gamehub.model.ahorcado.options import AhorcadoOptions, HintRule
from gamehub.model.ahorcado.report import WordResult, missed_words
from gamehub.model.ahorcado.view import AhorcadoView, RoundView
from gamehub.model.engine.moves import Annul, Finish, Move, TakeBack
from gamehub.model.engine.view import View
from gamehub.model.refusals import Illegal
from gamehub.model.storage.errors import StoreError
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import checked_attempt, checked_hint, checked_secret, gives_away
from gamehub.session.ahorcado import events, requests
from gamehub.session.ahorcado.guesses import check_fits, what_happened
from gamehub.session.ahorcado.scenes import (
    BoardScene,
    ChoosingSecret,
    Guessing,
    RoundOver,
    RulingOnVowel,
    SecretDraft,
    Streak,
)
from gamehub.session.events import DraftKept, Event, MatchFinished, RoundDropped, RoundOpened
from gamehub.session.flow import Common, Flow
from gamehub.session.notes import Flag
from gamehub.session.requests import NextRound, PlayMissedWords, Rematch, Request
from gamehub.session.scenes import BetweenRounds, Finished, Scene, Task
from gamehub.session.seats import Controller

_TYPED, _SUGGESTED = "secret", "suggestion"


@cache
def _our_topics() -> frozenset[str]:
    return frozenset(name for code in builtin.languages() for name in builtin.categories(code))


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
        # A game file may name a topic that there is no text for.
        return (
            replace(board, topic="") if board.topic and board.topic not in _our_topics() else board
        )

    @property
    def has_drafts(self) -> bool:
        return any(self._kept(self._view.lead, _TYPED) or ())

    @cached_property
    def _report(self) -> tuple[WordResult, ...]:
        return tuple(self.match.report())

    def _finished(self, view: View, common: Common) -> Finished:
        if Rematch in common["may"] and self._options.app_moderates and missed_words(self._report):
            common["may"] |= {PlayMissedWords}
        return replace(super()._finished(view, common), report=self._report)

    def _phase(self) -> type[Scene] | None:
        view = self._view
        if view.over:
            on_show = Flag.LAST_WORD_ON_SHOW in self.notes and not self.match.round_dropped
            return RoundOver if on_show else None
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
        if phase in (ChoosingSecret, RoundOver):
            chooses = phase is ChoosingSecret and reader == view.lead
            may = {
                requests.KeepSecret: chooses,
                requests.SuggestSecret: chooses,
                requests.SetSecret: chooses,
                requests.ShowPodium if view.over else NextRound: phase is RoundOver,
                requests.AnnulRound: view.may_annul,
            }
        if view.latest and phase in (Guessing, RulingOnVowel):
            board = view.latest
            guesses = phase is Guessing and self._acts_for(reader, board.turn)
            moderates = self._acts_for(reader, board.moderator)
            on_request = self._options.hint_rule == HintRule.ON_REQUEST
            may = {
                requests.AskLetter: guesses,
                requests.SolveWord: guesses and board.may_solve,
                requests.PassTurn: guesses and board.may_pass,
                requests.RuleOnVowel: moderates and phase is RulingOnVowel,
                requests.WithdrawRuling: moderates and view.may_take_back,
                requests.PardonMiss: view.may_pardon and self._pardons(reader, board),
                requests.AskHint: guesses and board.hint_waits and on_request,
            }
        return {request for request, allowed in may.items() if allowed}

    def _pardons(self, reader: str | None, board: RoundView) -> bool:
        """Where no person moderates, whoever slipped can ask, once in a round."""
        if board.moderator and self.controller(board.moderator) is not Controller.COMPUTER:
            return self._acts_for(reader, board.moderator)
        return not board.pardoned and self._acts_for(
            reader, board.event.by if board.event else None
        )

    def why_not(self, scene: Scene, request: Request) -> Illegal:
        if requests.AskLetter in scene.may and isinstance(request, requests.SolveWord):
            return Illegal("refusal.letter_first")
        return super().why_not(scene, request)

    def _next_round(self) -> list[Event]:
        if self._options.app_moderates:
            secret = self.match.next_secret(self.language())
            self.match.play(secret or Finish())
            return [RoundOpened() if secret else MatchFinished()]
        self.notes.set(Flag.CHOOSING)
        return [events.SecretAwaited(self._view.lead)]

    def go_on(self) -> list[Event]:
        """The app, as moderator, needs no asking to replace a dropped word or to set the first."""
        return self._next_round() if self.phase is BetweenRounds else []

    def _handle(self, seat: str | None, request: Request) -> list[Event]:
        lead = self._view.lead
        match request:
            case requests.KeepSecret(text, hint):
                self.match.draft(lead, _TYPED).replace_if_possible([text, hint])
                return [DraftKept(only_for=lead)]
            case requests.SuggestSecret():
                with self.match.store.database.transaction():
                    supply = self.match.word_supply(self.language())
                    ours = supply.as_move(supply.secret())
                    for kind in (_TYPED, _SUGGESTED):
                        self.match.draft(lead, kind).replace([ours.text, ours.hint])
                return [DraftKept(only_for=lead)]
            case requests.SetSecret(text, hint, anyway, topic):
                text, hint = checked_secret(text), checked_hint(hint)
                if not anyway and gives_away(hint, text):
                    raise Illegal("session.hint_gives_away")
                self.match.play(replace(Secret.typed(lead, text, hint), topic=topic))
                return [RoundOpened()]
            case requests.ShowPodium():
                self.notes.set(Flag.LAST_WORD_ON_SHOW, False)
                return [MatchFinished()]
            case requests.WithdrawRuling():
                self.match.play(TakeBack(lead))
                return [events.RulingWithdrawn()]
            case requests.AskHint():
                self.match.play(AskHint(self._board.turn))
                return [events.HintShown()]
            case requests.AnnulRound():
                self.match.play(Annul())
                return [RoundDropped()]
        hint_waited = self._board.hint_waits
        self.match.play(self._move(request))
        if self._view.over:
            with suppress(StoreError):
                self.notes.set(Flag.LAST_WORD_ON_SHOW)
        earned = hint_waited and self._view.round_open and not self._board.hint_waits
        return [*what_happened(self._board), *[events.HintShown()] * earned]

    def _move(self, request: Request) -> Move:
        board = self._board
        match request:
            case requests.AskLetter(letter, stake):
                return Letter(board.turn, letter, stake)
            case requests.SolveWord(text, anyway):
                text = with_given_letters(board, checked_attempt(text))
                if not anyway and self.controller(board.turn) is not Controller.COMPUTER:
                    check_fits(board, text)
                return Solve(board.turn, text)
            case requests.PardonMiss(letter):
                if letter != board.misses[-1]:
                    raise Illegal("session.too_late")
                return Pardon(board.moderator)
            case requests.RuleOnVowel(letter, part):
                if letter != board.asked[-1]:
                    raise Illegal("session.too_late")
                return Ruling(board.moderator, part)
        assert isinstance(request, requests.PassTurn)
        return Pass(board.turn)
