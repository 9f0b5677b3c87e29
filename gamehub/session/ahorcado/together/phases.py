"""The phases of playing together: everybody guessing, the word on show, and the end."""

from functools import cached_property

from gamehub.model.ahorcado import moves
from gamehub.model.ahorcado.options import HintRule
from gamehub.model.ahorcado.together.awards import awards
from gamehub.model.ahorcado.together.report import to_practise
from gamehub.model.ahorcado.together.state import Together
from gamehub.model.ahorcado.together.view import TogetherView
from gamehub.model.engine.awards import in_order
from gamehub.model.engine.moves import Move
from gamehub.model.engine.results import result_of
from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.refusals import Illegal
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.board import BoardPhase, RoundOverPhase
from gamehub.session.ahorcado.flow import AhorcadoFlow
from gamehub.session.ahorcado.together.scenes import FinishedTogether, GuessingTogether, WordShown
from gamehub.session.events import Event, StageChanged
from gamehub.session.permissions import Needs, request
from gamehub.session.phase import Common
from gamehub.session.requests import LeaveTable, Request
from gamehub.session.scenes import Scene, Task
from gamehub.session.seats import Controller
from gamehub.session.shared_phases import FinishedPhase


class GuessingTogetherPhase(BoardPhase):
    view: TogetherView

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        clock = self.flow.word_clock
        if reader is None:
            shown = self.flow.stage_news.held or self.view
            waiting, progress, solvers = shown.waiting, shown.boards, tuple(shown.worth)
        else:
            waiting, progress, solvers = (reader,) * self._is_open(reader), {}, ()
        common["waiting"] = waiting
        return GuessingTogether(
            **common,
            board=self.board_of(reader),
            streak=None,
            time=clock.time_of(reader),
            paused=clock.paused,
            closing=reader is None and self.flow.stage_news.held is not None,
            time_is_up=clock.has_run_out(reader) if reader else clock.overtime,
            have_a_board=reader in self.view.boards,
            worth=self.view.worth.get(reader or ""),
            progress=progress,
            solvers=solvers,
        )

    def go_on(self) -> list[Event]:
        clock, news = self.flow.word_clock, self.flow.stage_news
        time_ran_out = clock.tick()
        if clock.overtime and not any(map(self._is_open, self.view.waiting)):
            self.play(moves.TimeUp())
            return [Event()]
        if closing := clock.is_closing and news.held is None:
            news.held = self.view
        return [Event()] if time_ran_out else [StageChanged()] * (news.take() or closing)

    def why_not(self, scene: Scene, request: Request) -> Illegal:
        if self.flow.word_clock.paused and self._is_open(scene.reader):
            return Illegal("session.paused")
        return super().why_not(scene, request)

    # Guessing

    def _is_open(self, seat: str | None) -> bool:
        board = self.view.boards.get(seat or "")
        return bool(seat and board and not (board.closed or self.flow.word_clock.has_run_out(seat)))

    def _guesser(self, seat: str | None) -> bool:
        return self._is_open(seat) and not self.flow.word_clock.paused

    def _guess(self, move: Move) -> Event:
        self.play(move)
        if not self.match.state.round_open:
            return Event()
        self.flow.stage_news.note_move()
        return Event(only_for=move.author)

    @request(requests.AskLetter, by=_guesser)
    def ask_letter(self, seat: str, asked: requests.AskLetter) -> Event:
        return self._guess(moves.Letter(seat, asked.letter, asked.stake))

    @request(requests.SolveWord, by=_guesser)
    def solve_word(self, seat: str, asked: requests.SolveWord) -> Event:
        return self._guess(self.attempt(self.board_of(seat), asked))

    @request(
        requests.AskHint,
        by=lambda p, seat: p._guesser(seat) and p.board_of(seat).hint_waits,
        when=lambda p: p.flow.options.hint_rule == HintRule.ON_REQUEST,
    )
    def ask_hint(self, seat: str, asked: Request) -> Event:
        return self._guess(moves.AskHint(seat))

    # Hosting

    @request(requests.PauseWord, needs=Needs.HOST)
    def pause_word(self, seat: str | None, asked: requests.PauseWord) -> None:
        self.flow.word_clock.set_paused(asked.paused)

    @request(requests.EndWord, needs=Needs.HOST)
    def end_word(self, seat: str | None, asked: Request) -> None:
        self.play(moves.TimeUp())

    def leave(self, seat: str | None, asked: LeaveTable) -> None:
        """Somebody whose board is closed leaves as the word ends, so that it counts."""
        board = self.view.boards.get(asked.name)
        if not (board and board.closed):
            super().leave(seat, asked)
        elif asked.name not in self.view.leaving:
            self.seating.set_leaving(asked.name, True)

    # Playing on the laptop

    @cached_property
    def _due_here(self) -> list[str]:
        return list(filter(self._is_open, self.seated_at(Controller.LAPTOP)))

    @property
    def private_turns(self) -> tuple[Task, list[str]]:
        """With phones in play, the laptop is the stage until somebody takes it.

        Whoever has it keeps it, to see how their board ended, until they hand it back.
        """
        holder = self.flow.laptop.goes_first
        if holder and holder in self.view.boards:
            return Task.GUESS, [holder, *(name for name in self._due_here if name != holder)]
        return Task.GUESS, [] if self.seated_at(Controller.PHONE) else self._due_here

    @request(requests.PlayHere, when=lambda p: p._due_here and not p.hand_over)
    def play_here(self, seat: str | None, asked: requests.PlayHere) -> None:
        if asked.name not in self._due_here:
            raise Illegal("session.too_late")
        self.flow.laptop.goes_first = asked.name

    @request(requests.HandBack, when=lambda p: p.flow.laptop.goes_first)
    def hand_back(self, seat: str | None, asked: Request) -> None:
        self.flow.laptop.goes_first = None
        self.flow.laptop.drop()


class WordShownPhase(RoundOverPhase):
    view: TogetherView

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        worth = self.view.worth
        return WordShown(
            **common,
            board=self.board_of(reader),
            streak=None,
            lead=self.view.lead,
            have_a_board=reader in self.view.boards,
            guessers=len(self.view.boards),
            solved=len(worth),
            gains={n: worth[n] for n in self.view.boards if n in worth},
        )


class FinishedTogetherPhase(FinishedPhase):
    flow: AhorcadoFlow

    @property
    def _state(self) -> Together:
        assert isinstance(self.match.state, Together)
        return self.match.state

    @cached_property
    def _result(self) -> Common:
        """The awards come from the boards that the state keeps: a class's replay is long."""
        state = self._state
        earned = awards(state.played, for_speed=state.options.bonus)
        given = in_order(earned, (*state.winners, *state.computers))
        discreet = state.options.has_private_results or len(self.view.scores) > MOST_SEATED
        return {"result": result_of(self.view, discreet=discreet), "awards": tuple(given)}

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        played = self._state.played
        return FinishedTogether(
            **common,
            **self._result,
            have_played=any(reader in boards.by_name for boards in played),
            to_practise=to_practise(played, reader) if reader else (),
        )

    @request(
        requests.PlayMissedWords,
        when=lambda p: p.flow.options.app_moderates and p.may_play_again,
        needs=Needs.LAPTOP,
    )
    def play_missed_words(self, seat: str | None, asked: Request) -> Event:
        """Plays the words to teach again. It is offered with none too, so as to tell nothing."""
        words = self._state.class_report.to_teach_again
        if not words:
            raise Illegal("session.not_now")
        return self.seating.rematch(self.flow.language(), tuple(words))
