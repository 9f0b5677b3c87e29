"""Which phase of Subtexto it is, who may do what in it, and what comes of each request."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import TakeBack
from gamehub.model.engine.view import View
from gamehub.model.storage.errors import StoreError
from gamehub.model.subtexto import moves
from gamehub.model.subtexto.options import ANY_SIZE, SubtextoOptions
from gamehub.model.subtexto.view import RoundView, SubtextoView
from gamehub.session.countdown import Clock
from gamehub.session.events import Event, HandOverChanged, MatchFinished, RoundOpened, TimerChanged
from gamehub.session.flow import Common, Flow
from gamehub.session.notes import Flag
from gamehub.session.requests import NextRound, Request
from gamehub.session.scenes import HandOver, Scene, Task, TooFewPlayers
from gamehub.session.seats import Controller
from gamehub.session.subtexto import events, requests, scenes
from gamehub.session.subtexto.ballot import Ballot
from gamehub.session.subtexto.drawing_turns import DrawingTurns
from gamehub.session.subtexto.playback import Playback
from gamehub.session.subtexto.reveal import announcement

_TASKS: dict[type[Scene], Task] = {
    scenes.Drawing: Task.DRAW,
    scenes.ReadingWords: Task.READ,
    scenes.Voting: Task.VOTE,
}


class SubtextoFlow(Flow):
    def __init__(self, match: Match, clock: Clock, language: Callable[[], str]) -> None:
        super().__init__(match, clock, language)
        self._playback = Playback(match, self.notes, clock)
        self._desks = DrawingTurns(match, self.seating, clock)
        self._last_ballot: Ballot | None = None
        if self.phase is scenes.Drawing:  # Whoever had begun gets the laptop back first.
            here = (name for name in self._ballot.due if self.controller(name) is Controller.LAPTOP)
            self.laptop.goes_first = next((n for n in here if self._desks.sheet(n).marks), None)

    @property
    def _options(self) -> SubtextoOptions:
        assert isinstance(self.match.options, SubtextoOptions)
        return self.match.options

    def _round(self, reader: str | None = None) -> RoundView:
        view = self.view(reader)
        assert isinstance(view, SubtextoView) and view.latest is not None
        return view.latest

    @property
    def _ballot(self) -> Ballot:
        if self._last_ballot is None or self._last_ballot.revision != self.match.revision:
            view = self.view()
            assert isinstance(view, SubtextoView)
            self._last_ballot = Ballot(self.match, view)
        return self._last_ballot

    @property
    def has_drafts(self) -> bool:
        return any(self._desks.sheet(name).marks for name in self.view().waiting)

    # Scenes

    def _phase(self) -> type[Scene] | None:
        if self.match.reveal is not None:
            return self._playback.phase
        view, options = self.view(), self._options
        if not view.round_open:
            return None
        if self._round().layout is None:
            return scenes.ReadingWords if options.on_paper else scenes.Drawing
        voting = scenes.VotingOpenly if options.votes_openly else scenes.Voting
        # A match saved before there were notes has only its votes to say how far it had come.
        begun = len(view.waiting) < len(view.players) or any(self._ballot.entered.values())
        if begun or Flag.VOTING in self.notes:
            return voting
        all_on_the_laptop = len(self.seated_at(Controller.LAPTOP)) == len(view.players)
        if all_on_the_laptop and Flag.GATHERED not in self.notes:
            return scenes.Gathering
        if options.on_paper:
            return scenes.DrawingOnPaper
        return scenes.Looking if all_on_the_laptop and voting is scenes.Voting else voting

    def _private_turns(self, phase: type[Scene]) -> tuple[Task, list[str]]:
        if phase not in _TASKS:
            return Task.PEEK, []
        return _TASKS[phase], self._ballot.due

    def _standings(self, view: View) -> tuple[Mapping[str, int], Mapping[str, int]]:
        if self.match.reveal is None or self._playback.phase is scenes.RevealingPoints:
            return view.scores, view.places
        assert isinstance(view, SubtextoView)
        return view.scores_before, view.places_before

    def _scene(self, phase: type[Scene], reader: str | None, common: Common) -> Scene:
        now, view, desks = self._round(), self.view(), self._desks
        assert isinstance(view, SubtextoView)
        common |= {"dealer": now.dealer, "own": desks.own(reader), "untimed": view.untimed}
        common |= {"peeks": now.peeks, "votes_changed": now.votes_changed, "askers": now.askers}
        common["may_step_out"] = now.may_step_out
        if phase is scenes.Drawing:
            if reader in view.waiting and reader:
                marks = tuple(desks.sheet(reader).marks)
                return scenes.Drawing(**common, marks=marks, timer=desks.timer(reader))
            return scenes.Drawing(**common, marks=(), timer=None)
        if phase is scenes.DrawingOnPaper:
            return scenes.DrawingOnPaper(**common, timer=desks.timers.face(now.dealer))
        if issubclass(phase, scenes.LaidOut):
            common["layout"] = now.layout
        if phase in (scenes.Voting, scenes.AllVoted):
            common["voted"] = self._ballot.voted
        elif phase is scenes.VotingOpenly:
            common["entered"] = self._ballot.entered
        elif issubclass(phase, scenes.Revealing):
            common |= self._playback.fields()
        if phase is scenes.RevealingPoints:
            common["led_before"] = tuple(n for n, at in view.places_before.items() if at == 1)
        return phase(**common)

    def _may(self, phase: type[Scene], reader: str | None) -> set[type[Request]]:
        view = self.view()
        due = reader in view.waiting
        on_the_laptop = reader is not None and self.controller(reader) is Controller.LAPTOP
        draws, on_paper = phase is scenes.Drawing and due, phase is scenes.DrawingOnPaper
        timed, resting = self._options.timer > 0, phase is scenes.RevealingPoints
        playing = issubclass(phase, scenes.Revealing) and not resting
        phone_draws = draws and not on_the_laptop and self._desks.is_timed(reader or "")
        between = not (view.round_open or view.over) and (resting or self.match.reveal is None)
        revealing = issubclass(phase, scenes.Revealing)
        # The practice round's robots can only draw the words of their script.
        all_people = view.round_open and not self.seated_at(Controller.COMPUTER)
        may: dict[type[Request], bool] = {
            requests.AskNewWord: all_people and self._round(reader).may_ask_new_word,
            requests.StepOut: all_people and bool(self._round().may_step_out),
            requests.SetTimed: timed and view.round_open and not self._options.on_paper,
            requests.ChangeOptions: between,
            requests.PlayWithThree: phase is TooFewPlayers and len(view.players) in ANY_SIZE,
            requests.CorrectVote: revealing and self._ballot.can_be_corrected,
            requests.Mark: draws,
            requests.HandIn: due and phase in (scenes.Drawing, scenes.ReadingWords),
            requests.StartTimer: (timed and on_paper) or phone_draws,
            requests.HoldTimer: draws and self._desks.is_timed(reader or ""),
            requests.PauseTimer: timed and on_paper,
            requests.PeekAtWord: view.round_open and on_the_laptop,
            requests.EndPeek: self.laptop.peeker is not None
            and reader in (None, self.laptop.peeker),
            requests.Gather: phase is scenes.Gathering,
            requests.OpenVoting: on_paper or phase is scenes.Looking,
            requests.Vote: due and phase is scenes.Voting,
            requests.WithdrawVote: phase in (scenes.Voting, scenes.AllVoted)
            and reader in self._ballot.voted,
            requests.EnterVote: phase is scenes.VotingOpenly,
            requests.ConfirmVotes: phase is scenes.VotingOpenly
            and all(self._ballot.entered.values()),
            requests.ShowStep: self.match.reveal is not None,
            requests.PauseReveal: playing and not self._playback.paused,
            requests.ResumeReveal: playing and self._playback.paused,
            requests.EndReveal: resting,
            NextRound: resting and not (view.over or view.players_needed),
        }
        return {request for request, allowed in may.items() if allowed}

    # Requests

    def _next_round(self) -> list[Event]:
        view, supply = self.match.view(), self.match.word_supply(self.language())
        self.match.play(supply.deal(view.players, view.lead, self._options.level))
        self._desks = DrawingTurns(self.match, self.seating, self.clock)
        return [RoundOpened()]

    def _before_lifting(self, hand_over: HandOver) -> list[Event]:
        return self._desks.note_lifting(hand_over)

    def _move_seat(self, name: str, controller: Controller) -> list[Event]:
        was = self.controller(name)
        happened = super()._move_seat(name, controller)
        if was is Controller.PHONE and name in self.view().waiting:  # The phone has had its word.
            self._desks.note_shown(name)
        return happened

    def _handle(self, seat: str | None, request: Request) -> list[Event]:
        timers = self._desks.timers
        match request:
            case requests.StartTimer() if seat and not self._options.on_paper:
                timers.of(seat).run()
                return []
            case requests.StartTimer():  # On paper the table has one, kept as the dealer's.
                timers.of(self._round().dealer).start()
                return []
            case requests.PauseTimer():
                timers.of(self._round().dealer).pause()
                return []
            case requests.SetTimed(name, timed):
                self.match.play(moves.SetTimed(name, timed))
                return [events.TimedChanged(name, timed)]
            case requests.ChangeOptions(level, mode, timer):
                self.match.play(moves.Change(level, mode, timer))
                return [events.OptionsChanged()]
            case requests.PlayWithThree():
                self.match.play(moves.Change(any_size=True))
                return [events.OptionsChanged()]
            case requests.StepOut(name):
                return self._step_out(name)
            case requests.CorrectVote(voter, letter):
                self._playback.pin_order()
                self.match.play(moves.CorrectVote(voter, letter))
                return [events.VoteCorrected(voter, letter)]
            case requests.PeekAtWord() | requests.EndPeek():
                self.laptop.peeker = seat if isinstance(request, requests.PeekAtWord) else None
                return [HandOverChanged()]
            case requests.Gather():
                self.notes.set(Flag.GATHERED)
                return [events.TableGathered()]
            case requests.OpenVoting():
                self.notes.set(Flag.VOTING)
                return [events.VotingOpened()]
            case requests.EnterVote(voter, letter):
                self.notes.set(Flag.VOTING)
                self._ballot.enter(voter, letter)
                return [events.VoteEntered(voter)]
            case requests.ConfirmVotes():
                return self._confirm_votes()
            case requests.ShowStep(step):
                return self._show(step)
            case requests.PauseReveal() | requests.ResumeReveal():
                self._playback.set_paused(isinstance(request, requests.PauseReveal))
                return [events.RevealPaused(self._playback.paused)]
            case requests.EndReveal():
                self.match.reveal_up_to(None)
                return [events.RevealEnded(), *[MatchFinished()] * self.view().over]
        assert seat is not None
        return self._in_private(seat, request)

    def _step_out(self, name: str) -> list[Event]:
        was_laid_out, move = self._round().layout is not None, self.match.step_out(name)
        self.match.play(move)
        self._desks.clear([name, *move.words])
        all_drawn = not was_laid_out and self._round().layout is not None
        return [events.AllDrawn()] * all_drawn + self._if_all_voted()

    def _if_all_voted(self) -> list[Event]:
        return [] if self.match.reveal is None else [events.VotesComplete()]

    def _in_private(self, seat: str, request: Request) -> list[Event]:
        match request:
            case requests.Mark():
                return self._desks.mark(seat, request)
            case requests.HandIn(word):
                happened = self._desks.hand_in(seat, word)
                return [*happened, *[events.AllDrawn()] * bool(self._round().layout)]
            case requests.HoldTimer(held):
                return self._desks.hold_timer(seat, held)
            case requests.AskNewWord(word):
                return self._desks.new_word(seat, word, self.language())
            case requests.Vote(letter):
                self.match.play(moves.Vote(seat, letter))
                self._desks.clear([seat])
                return [events.VoteCast(seat), *self._if_all_voted()]
        assert isinstance(request, requests.WithdrawVote)
        self.notes.set(Flag.VOTING)
        self.match.play(TakeBack(seat))
        if self.controller(seat) is Controller.LAPTOP:
            self.laptop.goes_first = seat
        return [events.VoteWithdrawn(seat)]

    def _confirm_votes(self) -> list[Event]:
        self.match.play(*(moves.Vote(*vote) for vote in self._ballot.entered.items()))
        happened: list[Event] = [events.VotesComplete()]
        with suppress(StoreError):  # The votes are in: the table can ask for the reveal itself.
            happened += self._show(1)
        return happened

    def _show(self, step: int) -> list[Event]:
        self._playback.show(step)
        scene = self.scene(None)
        assert isinstance(scene, scenes.Revealing)
        return [announcement(scene)]

    # Time

    def go_on(self) -> list[Event]:
        view, phase = self.view(), self.phase
        if not view.round_open or self.laptop.peeker not in self.seated_at(Controller.LAPTOP):
            self.laptop.peeker = None
        passed_round = not self.one_person and bool(self.seated_at(Controller.LAPTOP))
        if step := self._playback.step_due(starts_by_itself=not passed_round):
            return self._show(step) + self.go_on()
        if phase is scenes.DrawingOnPaper:
            return [TimerChanged(t.left, t.running) for _, t in self._desks.timers.changes()]
        turn = self.hand_over
        if turn and turn.private and turn.lifted and turn.task is not Task.PEEK:
            self._desks.note_shown(turn.name)  # A word may have come with the curtain up.
        return self._desks.keep_time(view.waiting if phase is scenes.Drawing else (), turn)

    def seconds_to_wait(self) -> float | None:
        if self.match.reveal is not None:
            return self._playback.seconds_to_wait()
        return self._desks.timers.seconds_to_wait()
