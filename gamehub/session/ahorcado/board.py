"""The phases of Ahorcado in which a word is on the board."""

from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property

from gamehub.model.ahorcado import moves
from gamehub.model.ahorcado.base import AhorcadoState
from gamehub.model.ahorcado.fit import Misfit, misfit, with_given_letters
from gamehub.model.ahorcado.goal import goal_of
from gamehub.model.ahorcado.options import HintRule
from gamehub.model.ahorcado.together.state import Together
from gamehub.model.ahorcado.view import AhorcadoView, RoundView
from gamehub.model.engine.moves import Annul, Move, TakeBack
from gamehub.model.refusals import Illegal
from gamehub.model.storage.errors import StoreError
from gamehub.model.words import builtin
from gamehub.model.words.letters import checked_attempt
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.flow import LAST_WORD_ON_SHOW, AhorcadoFlow
from gamehub.session.ahorcado.scenes import Challenge, Guessing, RoundOver, RulingOnVowel, Streak
from gamehub.session.permissions import Needs, request
from gamehub.session.phase import Common, Phase
from gamehub.session.requests import GoOnWithout, NextRound, Request
from gamehub.session.scenes import Scene
from gamehub.session.seats import Controller


@cache
def _our_topics() -> frozenset[str]:
    return frozenset(name for code in builtin.languages() for name in builtin.categories(code))


class AhorcadoPhase(Phase):
    flow: AhorcadoFlow
    view: AhorcadoView

    @request(
        requests.JoinTeamLater,
        when=lambda p: not p.flow.options.together and p.seating.has_a_team_to_join,
    )
    def join_team_later(self, seat: str | None, asked: requests.JoinTeamLater) -> None:
        self.seating.queue(asked.name, Controller.LAPTOP)


class AfterRoundPhase(AhorcadoPhase):
    @request(requests.AnnulRound, when=lambda p: p.view.may_annul, needs=Needs.CONSENT)
    def annul_round(self, seat: str | None, asked: Request) -> None:
        self.match.play(Annul(asked_by=seat))


class BoardPhase(AhorcadoPhase):
    @cached_property
    def board(self) -> RoundView:
        return self.board_of(None)

    def board_of(self, reader: str | None) -> RoundView:
        state = self.match.state
        board = state.board_view(reader) if isinstance(state, Together) else self.view.latest
        assert board is not None
        # A game file may name a topic that there is no text for.
        unknown = board.topic and board.topic not in _our_topics()
        return replace(board, topic="") if unknown else board

    def play(self, move: Move) -> None:
        """Plays a move. If it ends the match, the word stays on show before the podium."""
        self.match.play(move)
        if self.match.state.over:
            with suppress(StoreError):
                self.flow.notes.set(LAST_WORD_ON_SHOW)

    def attempt(self, board: RoundView, asked: requests.SolveWord) -> Move:
        """The move for an attempt on that board. One that cannot be right is refused at no cost."""
        attempt = with_given_letters(board, checked_attempt(asked.text))
        if not asked.anyway and self.controllers[board.turn] is not Controller.COMPUTER:
            self._check_fits(board, attempt)
        return moves.Solve(board.turn, attempt)

    def _check_fits(self, board: RoundView, text: str) -> None:
        state, attempt, fold = self.match.state, checked_attempt(text), board.alphabet.fold
        if fold(attempt) in map(fold, board.attempts):
            raise Illegal("refusal.attempt_repeated")
        assert isinstance(state, AhorcadoState) and state.open is not None
        if state.open.is_solved_by(attempt):  # Another form of the word need not fit the tiles.
            return
        match misfit(board, attempt):
            case Misfit.LENGTH:
                raise Illegal("session.attempt_wrong_length")
            case Misfit.LETTERS:
                raise Illegal("session.attempt_wrong_letters")

    @cached_property
    def by_turns(self) -> Common:
        """The fields of any scene with the table's one board."""
        view, streak, challenge = self.view, None, None
        if goal := goal_of(self.flow.options):
            challenge = Challenge(goal, self.flow.best, view.solved)
        elif view.streak is not None:
            best = min(map(self.match.store.players.best_streak, self.match.state.people))
            streak = Streak(view.streak, best)
        return {"board": self.board, "streak": streak, "challenge": challenge}


class RoundOverPhase(BoardPhase, AfterRoundPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return RoundOver(**common, **self.by_turns, lead=self.view.lead)

    @request(NextRound, when=lambda p: not p.view.over, needs=Needs.HOST)
    def next_round(self, seat: str | None, asked: Request) -> None:
        self.flow.next_round()

    @request(requests.ShowPodium, when=lambda p: p.view.over, needs=Needs.HOST)
    def show_podium(self, seat: str | None, asked: Request) -> None:
        self.flow.notes.set(LAST_WORD_ON_SHOW, False)


class OpenBoardPhase(BoardPhase):
    """A word is being guessed. Its moves are public, so the table may make them for any person."""

    def _acts_for(self, seat: str | None, name: str | None) -> bool:
        if name is None:
            return False
        return seat == name if seat else self.seating.controller(name) is not Controller.COMPUTER

    def guesser(self, seat: str | None) -> bool:
        return self._acts_for(seat, self.board.turn)

    def moderator(self, seat: str | None) -> bool:
        return self._acts_for(seat, self.board.moderator)

    def _pardoner(self, seat: str | None) -> bool:
        """Whether the seat may pardon a miss: a human moderator, else whoever missed, once."""
        board = self.board
        if board.moderator and self.seating.controller(board.moderator) is not Controller.COMPUTER:
            return self.moderator(seat)
        return not board.pardoned and self._acts_for(seat, board.event.by if board.event else None)

    @request(requests.PardonMiss, by=_pardoner, when=lambda p: p.view.may_pardon)
    def pardon_miss(self, seat: str | None, asked: requests.PardonMiss) -> None:
        if asked.letter != self.board.misses[-1]:
            raise Illegal("session.too_late")
        self.play(moves.Pardon(self.board.moderator))

    @request(requests.WithdrawRuling, by=moderator, when=lambda p: p.view.may_take_back)
    def withdraw_ruling(self, seat: str | None, asked: Request) -> None:
        self.play(TakeBack(self.view.lead))


class RulingOnVowelPhase(OpenBoardPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return RulingOnVowel(**common, **self.by_turns, up=self.view.up)

    @request(requests.RuleOnVowel, by=OpenBoardPhase.moderator)
    def rule_on_vowel(self, seat: str | None, asked: requests.RuleOnVowel) -> None:
        if asked.letter != self.board.asked[-1]:
            raise Illegal("session.too_late")
        self.play(moves.Ruling(self.board.moderator, asked.part))

    @request(GoOnWithout, when=lambda p: p.moderator(None))
    def go_on_without(self, seat: str | None, asked: GoOnWithout) -> None:
        """Pardons the vowel, which uncovers nothing and cannot end the round."""
        [name] = asked.among(self.view.waiting)
        self.play(moves.Ruling(name, part=False))


class GuessingPhase(OpenBoardPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return Guessing(**common, **self.by_turns, up=self.view.up)

    def why_not(self, scene: Scene, request: Request) -> Illegal:
        if requests.AskLetter in scene.may and isinstance(request, requests.SolveWord):
            return Illegal("refusal.letter_first")
        return super().why_not(scene, request)

    @request(requests.AskLetter, by=OpenBoardPhase.guesser)
    def ask_letter(self, seat: str | None, asked: requests.AskLetter) -> None:
        self.play(moves.Letter(self.board.turn, asked.letter, asked.stake))

    @request(requests.SolveWord, by=OpenBoardPhase.guesser, when=lambda p: p.board.may_solve)
    def solve_word(self, seat: str | None, asked: requests.SolveWord) -> None:
        self.play(self.attempt(self.board, asked))

    @request(requests.PassTurn, by=OpenBoardPhase.guesser, when=lambda p: p.board.may_pass)
    def pass_turn(self, seat: str | None, asked: Request) -> None:
        self.play(moves.Pass(self.board.turn))

    def _may_be_skipped(self) -> bool:
        return self.guesser(None) and len({*self.view.players} - {self.board.moderator}) > 1

    @request(GoOnWithout, when=_may_be_skipped)
    def go_on_without(self, seat: str | None, asked: GoOnWithout) -> None:
        self.play(moves.Skip(*asked.among(self.view.waiting)))

    @request(
        requests.AskHint,
        by=OpenBoardPhase.guesser,
        when=lambda p: p.board.hint_waits and p.flow.options.hint_rule == HintRule.ON_REQUEST,
    )
    def ask_hint(self, seat: str | None, asked: Request) -> None:
        self.play(moves.AskHint(self.board.turn))
