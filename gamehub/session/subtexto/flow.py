"""What a Subtexto session keeps between phases, and how it opens a round."""

from collections.abc import Callable

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.deck import Deck
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.view import SubtextoView
from gamehub.session.countdown import Clock, Countdown
from gamehub.session.flow import Flow
from gamehub.session.seats import Controller
from gamehub.session.subtexto.ballot import Ballot
from gamehub.session.subtexto.drawing_turns import DrawingTurns
from gamehub.session.subtexto.gallery import Gallery
from gamehub.session.subtexto.playback import Playback

# Flags in the notes.
GATHERED, VOTING = "gathered", "voting"
# The lay-out is held back for the last to hand in; if briefly, it then comes by itself.
LAST_CALL, BRIEFLY = "last-call", "briefly"
LAST_CALL_SECONDS = 4


class SubtextoFlow(Flow):
    def __init__(self, match: Match, clock: Clock, language: Callable[[], str]) -> None:
        super().__init__(match, clock, language)
        self.playback = Playback(match, self.notes, clock)
        self.turns = DrawingTurns(match, self.seating, clock)
        self.gallery = Gallery(match)
        self.last_call: Countdown | None = None
        if self.view().round_open:  # Whoever had begun to draw gets the laptop back first.
            due = Ballot(match, self.view()).due
            here = (name for name in due if self.seating.controller(name) is Controller.LAPTOP)
            begun = (name for name in here if self.turns.draft_drawing(name).marks)
            self.laptop.goes_first = next(begun, None)

    @property
    def options(self) -> SubtextoOptions:
        assert isinstance(self.match.options, SubtextoOptions)
        return self.match.options

    @property
    def deck(self) -> Deck:
        return self.match.word_supply(Deck, self.language())

    def view(self, reader: str | None = None) -> SubtextoView:
        view = self.seating.view(reader)
        assert isinstance(view, SubtextoView)
        return view

    @property
    def all_on_the_laptop(self) -> bool:
        return all(self.seating.controller(n) is Controller.LAPTOP for n in self.view().players)

    @property
    def has_drafts(self) -> bool:
        return any(self.turns.draft_drawing(name).marks for name in self.view().waiting)

    def open_round(self) -> None:
        view = self.match.view()
        self.match.play(self.deck.deal(view.players, view.lead, self.options.level))
        self.turns = DrawingTurns(self.match, self.seating, self.clock)

    def seconds_to_wait(self) -> float | None:
        if self.match.reveal is not None:
            return self.playback.seconds_to_wait()
        if self.last_call:
            return max(0, self.last_call.remaining)
        return self.turns.timers.seconds_to_wait()
