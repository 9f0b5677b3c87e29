"""Setting up to play alone: nothing has to be filled in."""

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.fields import Json
from gamehub.model.letters import checked_name
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.setup import AhorcadoSetup
from gamehub.ui.kit.art import paint_gallows
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.table.setup import COLUMN

_NAME = "ahorcado.your_name"


class AloneSetup(AhorcadoSetup):
    memory = "alone"

    def last_table(self) -> list[str]:
        return self.app.store.settings.get("table:alone", list[str]())

    def read_options(self, source: Json) -> AhorcadoOptions:
        return AhorcadoOptions.from_json(source | {"moderator": "app"})

    def build(self) -> None:
        store, card = self.app.store, Box(32, 76, 564, 612)
        self.card(card)
        gentle = store.settings.get("gentle", False)
        self.picture(card.band(50, 400), lambda p, box: paint_gallows(p, box, 1, gentle=gentle))
        self.typed.setdefault(_NAME, "".join(self.seating.names[:1]))
        best = self.label(card.band(490, 60), "", 30, weight=HEAVY, name="best")

        def show_best() -> None:
            best.setText(tr("ahorcado.best_streak", n=store.players.best_streak(self._typed_name)))

        self.label(COLUMN.band(0, 32), tr("ahorcado.alone_how"), 22, align=LEFT)
        self.variants(COLUMN.band(44, 240).stack(3, 72, 8))
        self.words_row(300)
        row = self.titled(360, "common.name", 52)
        self.field(row, _NAME, self.start, hint=tr("ahorcado.me")).textChanged.connect(show_best)
        show_best()
        self.problem(COLUMN.band(416, 50), self.seating.problem)
        self.estimate(480, tr("ahorcado.alone_note"))
        self.button(FOOT.part(-300), "setup.start", self.start, kind="main", size=24)
        self.top_bar(tr("home.alone"))

    @property
    def _typed_name(self) -> str:
        return self.typed[_NAME].strip() or tr("ahorcado.me")

    def start(self) -> None:
        players = self.app.store.players
        try:
            name = checked_name(self._typed_name)
        except Refusal as why:
            self.seating.problem = explain(why)
            self.refresh(_NAME)
            return
        self.seating.names = [players.spelling(name) or name]
        self.seating.looks = players.looks(self.seating.names)
        super().start()
