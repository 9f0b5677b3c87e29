"""Which screen of Ahorcado comes now."""

from gamehub import text
from gamehub.model.ahorcado.moves import Secret
from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.variants import STAKES
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.words.entry import Entry
from gamehub.text import tr
from gamehub.ui.ahorcado.board import Board
from gamehub.ui.ahorcado.secret import DRAFT, SecretScreen
from gamehub.ui.kit.curtain import PlayerCurtain
from gamehub.ui.table.host import Host


class AhorcadoHost(Host):
    stake = STAKES[0]

    @property
    def options(self) -> AhorcadoOptions:
        assert isinstance(self.match.options, AhorcadoOptions)
        return self.match.options

    def view(self, reader: str | None = None) -> AhorcadoView:
        view = self.match.view(reader)
        assert isinstance(view, AhorcadoView)
        return view

    def rules_topic(self) -> str:
        return "ahorcado" if self.options.variant == "classic" else "variants"

    def leaving_note(self) -> str:
        return "" if self.options.app_moderates else tr("ahorcado.leaving_note")

    def aside(self, name: str) -> str:
        kept = self.view().tie_break.get(name, 0)
        return tr("ahorcado.kept" if kept > 0 else "ahorcado.hangings", n=abs(kept)) if kept else ""

    def tie_note(self) -> str:
        return tr(f"ahorcado.tie_{self.options.variant}")

    def go_on(self) -> None:
        view = self.view()
        typing = self.opening or self.match.draft(view.lead, DRAFT).steps()
        if view.round_open or (view.latest and not typing):
            self.opening = False
            self.app.show_screen(Board(self))
        else:
            self.next_round()

    def next_round(self) -> None:
        if self.options.app_moderates:
            self.app.attempt(lambda: self.match.play(Secret(None, *self.pick_secret())), self.enter)
            return
        self.opening, name = True, self.view().lead

        def lifted() -> None:
            self.app.show_screen(SecretScreen(self, name))

        self.app.show_screen(PlayerCurtain(self, name, "ahorcado.will_type", lifted))

    def pick_secret(self) -> Entry:
        return self.match.dealer(text.language()).secret()


HOST = AhorcadoHost
