"""Which screen of Subtexto comes now, and who gets the laptop."""

from collections.abc import Callable
from functools import partial

from gamehub import text
from gamehub.model.moves import TakeBack
from gamehub.model.subtexto.drawing import Drawing
from gamehub.model.subtexto.moves import Draw, Vote
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.view import RoundView, SubtextoView
from gamehub.text import tr
from gamehub.ui.kit.curtain import PlayerCurtain, TableCurtain
from gamehub.ui.kit.dialog import CANCEL, Answer, Message, PickPlayer
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.widgets import Action
from gamehub.ui.subtexto import draw, open_vote
from gamehub.ui.subtexto.album import Album
from gamehub.ui.subtexto.paper import PaperDrawing, WordScreen
from gamehub.ui.subtexto.reveal import RevealScreen
from gamehub.ui.subtexto.track import Track
from gamehub.ui.subtexto.vote import LayoutScreen, VoteScreen
from gamehub.ui.table.host import Host


class SubtextoHost(Host):
    # Whether the table has been called to this round's lay-out, and has seen it.
    _called = _laid_out = False

    @property
    def options(self) -> SubtextoOptions:
        assert isinstance(self.match.options, SubtextoOptions)
        return self.match.options

    def view(self, reader: str | None = None) -> SubtextoView:
        view = self.match.view(reader)
        assert isinstance(view, SubtextoView)
        return view

    def now(self, reader: str | None = None) -> RoundView:
        latest = self.view(reader).latest
        assert latest is not None
        return latest

    def says(self, line: str, **values: object) -> str:
        """A screen's sentence. The practice round has its own."""
        return tr(f"subtexto.{line}", **values)

    def rules_topic(self) -> str:
        return "subtexto"

    def leaving_note(self) -> str:
        return tr("subtexto.leaving_note")

    def progress(self) -> str:
        view = self.view()
        task = "voted" if self.now().layout else "seen" if self.options.on_paper else "drawn"
        done, total = len(view.players) - len(view.waiting), len(view.players)
        return tr(f"subtexto.{task}", n=done, total=total) if 0 < done < total else ""

    def menu_extras(self) -> dict[str, Action]:
        extras: dict[str, Action] = {}
        if self.view().round_open:
            extras["subtexto.my_word"] = self.ask_whose_word
        if self._voters():
            extras["subtexto.change_vote"] = self.ask_whose_vote
        if self.view().round > 1 or not (self.view().round_open or self.match.reveal is not None):
            extras |= self.keepsakes(self.enter)
        return extras

    def keepsakes(self, back: Action) -> dict[str, Action]:
        return {"album.open": lambda: self.app.show_screen(Album(self, back))}

    def go_on(self) -> None:
        view, show = self.view(), self.app.show_screen
        if self.match.reveal == 0:
            extras = {"subtexto.change_vote": self.ask_whose_vote} if self._voters() else {}
            show(TableCurtain(self, "subtexto.call_reveal", self.begin_reveal, extras))
        elif self.match.reveal is not None:
            show(RevealScreen(self))
        elif not view.round_open:
            show(Track(self, dropped=self.opening))
        elif self.now().layout is None:
            self.hand_over()
        elif self.options.votes_openly:
            self._go_on_openly()
        elif self._laid_out or self._voters():
            self.hand_over()
        else:
            self._call("subtexto.call_layout", LayoutScreen)

    def _go_on_openly(self) -> None:
        if self._laid_out or self.match.draft(self.now().dealer, open_vote.DRAFT).steps():
            self.app.show_screen(open_vote.OpenVote(self))
        elif self.options.on_paper:
            self._call("subtexto.call_paper", PaperDrawing)
        else:
            self._call("subtexto.call_layout", open_vote.OpenVote)

    def _call(self, call: str, screen: Callable[["SubtextoHost"], Screen]) -> None:
        def lifted() -> None:
            self._called = True
            self.app.show_screen(screen(self))

        if self._called:
            lifted()
        else:
            self.app.show_screen(TableCurtain(self, call, lifted))

    def start_voting(self) -> None:
        self._laid_out = True
        self.enter()

    def next_round(self) -> None:
        def deal() -> None:
            view, dealer = self.view(), self.match.dealer(text.language())
            self.match.play(dealer.deal(view.players, view.lead, self.options.level))
            self._called = self._laid_out = self.opening = False

        if self.view().players_needed:
            self.enter()
        else:
            self.app.attempt(deal, self.enter)

    def from_dealer(self) -> tuple[str, ...]:
        """Seating order, which says nothing of where the drawings lie."""
        seated = self.view().players
        start = seated.index(self.now().dealer)
        return seated[start:] + seated[:start]

    def hand_over(self, name: str | None = None) -> None:
        due = self.view().waiting
        waiting = [player for player in self.from_dealer() if player in due]
        begun = (p for p in waiting if self.match.draft(p, draw.DRAFT).steps())
        name = name or next(begun, waiting[0])
        screen: Callable[[], Screen]
        if self.now().layout:
            task, screen = "subtexto.will_vote", partial(VoteScreen, self, name)
        elif self.options.on_paper:
            seen, cover = partial(self.hand_in, name, Drawing()), partial(self.hand_over, name)
            task, screen = "subtexto.will_see", partial(WordScreen, self, name, seen, cover)
        else:
            task, screen = "subtexto.will_draw", partial(draw.DrawScreen, self, name)
        others = [player for player in waiting if player != name]
        self._curtain(name, task, screen, others, self.hand_over)

    def _curtain(
        self,
        name: str,
        task: str,
        screen: Callable[[], Screen],
        others: list[str] | None = None,
        instead: Callable[[str], object] | None = None,
    ) -> None:
        def lifted() -> None:
            self.app.show_screen(screen())

        self.app.show_screen(PlayerCurtain(self, name, task, lifted, others or (), instead))

    def hand_in(self, name: str, drawing: Drawing) -> None:
        self.play(Draw(name, drawing))

    def vote(self, name: str, letter: str) -> None:
        self.play(Vote(name, letter))

    def begin_reveal(self) -> None:
        self.app.attempt(partial(self.match.reveal_up_to, 1), self.enter)

    def revealed(self) -> None:
        self.app.show_screen(Track(self, scored=True))

    def _pick(
        self, title: str, note: str, names: list[str], picked: Callable[[str], object]
    ) -> None:
        looks = {name: self.looks[name] for name in names}
        self.app.open_dialog(PickPlayer(self.app, tr(title), tr(note), looks, picked))

    def ask_whose_word(self) -> None:
        def remind(name: str) -> None:
            screen = partial(WordScreen, self, name, self.enter, partial(remind, name))
            self._curtain(name, "subtexto.will_see", screen)

        self._pick(
            "subtexto.whose_word", "subtexto.whose_word_note", [*self.view().players], remind
        )

    def _voters(self) -> list[str]:
        """Those whose secret vote is cast, and can still be taken back."""
        return [name for name in self.view().players if self.match.allows(TakeBack(name))]

    def ask_whose_vote(self) -> None:
        def confirm(name: str) -> None:
            self._laid_out = True
            again = partial(self.play, TakeBack(name), then=partial(self.hand_over, name))
            title, body = tr("subtexto.revote_ask", name=name), tr("subtexto.whose_vote_note")
            answers = CANCEL, Answer("subtexto.revote", again, "main")
            self.app.open_dialog(Message(self.app, title, body, *answers))

        self._pick("subtexto.whose_vote", "subtexto.whose_vote_note", self._voters(), confirm)


HOST = SubtextoHost
