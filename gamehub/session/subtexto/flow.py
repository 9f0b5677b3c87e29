"""Which phase of Subtexto it is, who may do what in it, and what comes of each request."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from gamehub.model.match import Match
from gamehub.model.moves import TakeBack
from gamehub.model.refusals import Illegal
from gamehub.model.storage.errors import StoreError
from gamehub.model.subtexto import moves
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.view import RoundView, SubtextoView
from gamehub.model.view import View
from gamehub.session.countdown import Clock
from gamehub.session.events import (
    DraftKept,
    Event,
    HandOverChanged,
    MatchFinished,
    RoundOpened,
    TimerChanged,
)
from gamehub.session.flow import Common, Flow
from gamehub.session.notes import Flag
from gamehub.session.requests import NextRound, Request
from gamehub.session.scenes import Scene, Task
from gamehub.session.seats import Controller
from gamehub.session.subtexto import events, requests, scenes
from gamehub.session.subtexto.playback import Playback
from gamehub.session.subtexto.reveal import announcement
from gamehub.session.subtexto.sheets import Sheet, Timers

_ENTERED = "votes"
# For the stroke that was under way when the time ran out.
_GRACE_SECONDS = 2
_TASKS: dict[type[Scene], Task] = {
    scenes.Drawing: Task.DRAW,
    scenes.ReadingWords: Task.READ,
    scenes.Voting: Task.VOTE,
}


class SubtextoFlow(Flow):
    def __init__(self, match: Match, clock: Clock, language: Callable[[], str]) -> None:
        super().__init__(match, clock, language)
        self._playback = Playback(match, self.notes, clock)
        self._clear_the_table()
        if self.phase is scenes.Drawing:  # Whoever had begun gets the laptop back first.
            here = (name for name in self._due if self.controller(name) is Controller.LAPTOP)
            self.laptop.goes_first = next((n for n in here if self._sheet(n).marks), None)

    def _clear_the_table(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self._timers = Timers(self.match, self.clock, self._options.timer)

    @property
    def _options(self) -> SubtextoOptions:
        assert isinstance(self.match.options, SubtextoOptions)
        return self.match.options

    def _round(self, reader: str | None = None) -> RoundView:
        view = self.view(reader)
        assert isinstance(view, SubtextoView) and view.latest is not None
        return view.latest

    def _sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            self._sheets[name] = Sheet(self.match, name)
        return self._sheets[name]

    @property
    def _due(self) -> list[str]:
        """From the dealer on in seating order, which says nothing of where the drawings lie."""
        view = self.view()
        start = view.players.index(self._round().dealer)
        return [n for n in view.players[start:] + view.players[:start] if n in view.waiting]

    @property
    def _voted(self) -> tuple[str, ...]:
        """Those whose vote is cast, and can still be taken back."""
        return tuple(n for n in self.view().players if self.match.allows(TakeBack(n)))

    @property
    def _entered(self) -> dict[str, str]:
        """Saved by seat, so that renaming somebody meanwhile changes nothing."""
        [letters] = self.match.draft(self._round().dealer, _ENTERED).steps() or [[]]
        return dict.fromkeys(self._due, "") | dict(zip(self._due, letters, strict=False))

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
        begun = len(view.waiting) < len(view.players) or any(self._entered.values())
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
        return _TASKS[phase], self._due

    def _standings(self, view: View) -> tuple[Mapping[str, int], Mapping[str, int]]:
        if self.match.reveal is None or self._playback.phase is scenes.RevealingPoints:
            return view.scores, view.places
        reveal = self._round().reveal
        assert reveal is not None
        scores = {name: score - reveal.points.get(name, 0) for name, score in view.scores.items()}
        places = {n: 1 + sum(other > own for other in scores.values()) for n, own in scores.items()}
        return scores, places

    def _scene(self, phase: type[Scene], reader: str | None, common: Common) -> Scene:
        now = self._round(reader)
        common["dealer"] = now.dealer
        common["own"] = scenes.Own(now.word, now.own_letter) if now.word else None
        if phase is scenes.Drawing:
            if reader in common["waiting"] and reader:
                marks = tuple(self._sheet(reader).marks)
                return scenes.Drawing(**common, marks=marks, timer=self._timers.face(reader))
            return scenes.Drawing(**common, marks=(), timer=None)
        if phase is scenes.DrawingOnPaper:
            return scenes.DrawingOnPaper(**common, timer=self._timers.face(now.dealer))
        if issubclass(phase, scenes.LaidOut):
            common["layout"] = now.layout
        if phase in (scenes.Voting, scenes.AllVoted):
            common["voted"] = self._voted
        elif phase is scenes.VotingOpenly:
            common["entered"] = self._entered
        elif issubclass(phase, scenes.Revealing):
            common |= self._playback.fields()
        return phase(**common)

    def _may(self, phase: type[Scene], reader: str | None) -> set[type[Request]]:
        view = self.view()
        due = reader in view.waiting
        on_the_laptop = reader is not None and self.controller(reader) is Controller.LAPTOP
        draws, on_paper = phase is scenes.Drawing and due, phase is scenes.DrawingOnPaper
        timed, resting = self._options.timer > 0, phase is scenes.RevealingPoints
        playing = issubclass(phase, scenes.Revealing) and not resting
        may: dict[type[Request], bool] = {
            requests.Mark: draws,
            requests.HandIn: due and phase in (scenes.Drawing, scenes.ReadingWords),
            requests.StartTimer: timed and (on_paper or (draws and not on_the_laptop)),
            requests.PauseTimer: timed and on_paper,
            requests.PeekAtWord: view.round_open and on_the_laptop,
            requests.EndPeek: self.laptop.peeker is not None
            and reader in (None, self.laptop.peeker),
            requests.Gather: phase is scenes.Gathering,
            requests.OpenVoting: on_paper or phase is scenes.Looking,
            requests.Vote: due and phase is scenes.Voting,
            requests.WithdrawVote: phase in (scenes.Voting, scenes.AllVoted)
            and reader in self._voted,
            requests.EnterVote: phase is scenes.VotingOpenly,
            requests.ConfirmVotes: phase is scenes.VotingOpenly and all(self._entered.values()),
            requests.ShowStep: self.match.reveal is not None,
            requests.PauseReveal: playing and not self._playback.paused,
            requests.ResumeReveal: playing and self._playback.paused,
            requests.EndReveal: resting,
            NextRound: resting and not (view.over or view.players_needed),
        }
        return {request for request, allowed in may.items() if allowed}

    # Requests

    def _next_round(self) -> list[Event]:
        view, supply = self.view(), self.match.word_supply(self.language())
        self.match.play(supply.deal(view.players, view.lead, self._options.level))
        self._clear_the_table()
        return [RoundOpened()]

    def _handle(self, seat: str | None, request: Request) -> list[Event]:
        match request:
            case requests.StartTimer():
                self._timers.of(self._timed(seat)).run()
                return []
            case requests.PauseTimer():
                self._timers.of(self._timed(seat)).pause()
                return []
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
                return self._enter(voter, letter)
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

    def _timed(self, seat: str | None) -> str:
        """On paper the table has one timer, which is kept as the dealer's."""
        return self._round().dealer if self._options.on_paper or seat is None else seat

    def _in_private(self, seat: str, request: Request) -> list[Event]:
        match request:
            case requests.Mark(number, step):
                # A phone's marks may have waited for the link to come back.
                timed = self._options.timer and self.controller(seat) is Controller.LAPTOP
                if timed and self._timers.of(seat).remaining < -_GRACE_SECONDS:
                    raise Illegal("session.time_is_up")
                self._sheet(seat).add(number, step)
                self._timers.of(seat).run()
                return [DraftKept(only_for=seat)]
            case requests.HandIn():
                self.match.play(moves.Draw(seat, self._sheet(seat).drawing))
                del self._sheets[seat]
                self._timers.keep_only([n for n in self.view().waiting if n != seat])
                return [events.HandedIn(seat), *[events.AllDrawn()] * bool(self._round().layout)]
            case requests.Vote(letter):
                self.match.play(moves.Vote(seat, letter))
                complete = self.match.reveal is not None
                return [events.VoteCast(seat), *[events.VotesComplete()] * complete]
        assert isinstance(request, requests.WithdrawVote)
        self.notes.set(Flag.VOTING)
        self.match.play(TakeBack(seat))
        if self.controller(seat) is Controller.LAPTOP:
            self.laptop.goes_first = seat
        return [events.VoteWithdrawn(seat)]

    def _enter(self, voter: str, letter: str) -> list[Event]:
        entered, now = self._entered, self._round()
        assert now.layout is not None
        if voter not in entered:
            raise Illegal("refusal.not_at_table", name=voter)
        if letter and letter not in now.layout.lettered:
            raise Illegal("session.no_such_drawing")
        self.notes.set(Flag.VOTING)
        self.match.draft(now.dealer, _ENTERED).replace(list((entered | {voter: letter}).values()))
        return [events.VoteEntered(voter)]

    def _confirm_votes(self) -> list[Event]:
        self.match.play(*(moves.Vote(*vote) for vote in self._entered.items()))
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
            return [TimerChanged(face.left, face.running) for _, face in self._timers.changes()]
        drawing = list(view.waiting) if phase is scenes.Drawing else []
        self._timers.keep_only(drawing)
        self._time_the_laptop(drawing)
        return [TimerChanged(t.left, t.running, only_for=n) for n, t in self._timers.changes()]

    def _time_the_laptop(self, drawing: list[str]) -> None:
        """A timer on the laptop runs only while its sheet is on show."""
        now = self.hand_over
        for name in drawing:
            if self.controller(name) is Controller.LAPTOP:
                on_show = now and now.lifted and (now.name, now.task) == (name, Task.DRAW)
                countdown = self._timers.of(name)
                (countdown.run if on_show else countdown.pause)()

    def seconds_to_wait(self) -> float | None:
        if self.match.reveal is not None:
            return self._playback.seconds_to_wait()
        return self._timers.seconds_to_wait()
