"""The last screen of a match."""

from functools import partial

from PySide6.QtGui import QMouseEvent

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.session.requests import PickFavourite, PlayMissedWords, Rematch
from gamehub.session.scenes import Finished
from gamehub.text import isolated, tr
from gamehub.ui.ending.podium import AWARDS_SHOWN, Podium
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import points, verdict
from gamehub.ui.shell.app import App
from gamehub.ui.show.lights import CREAM, NIGHT
from gamehub.ui.show.view import ShowView
from gamehub.ui.subtexto.ending.favourite import PickDrawing
from gamehub.ui.table.screen import MatchScreen, OpenMatch

_SPOKEN_ONLY = Box(0, 0, 2, 2)


class Ending(MatchScreen[Finished]):
    """`again` leads back here from the album or the report, where no fanfare is due."""

    backdrop = NIGHT

    def __init__(
        self,
        match: OpenMatch,
        scene: Finished,
        app: App,
        number: int,
        again: Action,
        *,
        fresh: bool,
    ) -> None:
        super().__init__(match, scene)
        self._pages, self._number, self._again, self._fresh = app, number, again, fresh
        self._staged: Podium | None = None

    def back(self) -> None:
        self.app.go_home()

    def build(self) -> None:
        self.view = ShowView(self.app.sound)
        self.place(None, self.view, "podium", self._stage)
        self._speak()
        if not self.scene.rounds_seen:
            self.label(
                Box(240, 260, 800, 160), says("ending.no_rounds"), 40, CREAM, name="no_rounds"
            )
        tally = self._pages.store.players.today()
        if any(row.played > 1 for row in tally):
            wins = " · ".join(f"{isolated(row.player)} {row.won}" for row in tally[:6] if row.won)
            box = Box(200, 14, 880, 36)
            self.label(box, lambda: tr("ending.tonight", wins=wins), 19, CREAM, name="tonight")
        self.each(lambda: list(self._ways().items()), self._way)
        self.top_bar("", back=None)

    def _stage(self) -> None:
        """Only the first showing moves: a favourite or another language just takes its place."""
        podium, first = self._podium(), self._staged is None
        if podium != self._staged:
            self._staged = podium
            self.view.play(podium, from_the_start=first and self._fresh)

    def _heading(self) -> str:
        scene = self.scene
        if len(scene.seats) == 1:
            [seat] = scene.seats
            return tr("ending.alone", name=seat.name, n=seat.score, total=scene.rounds_seen)
        return verdict(scene.result.winners)

    def _awards(self) -> list[str]:
        scene = self.scene
        said = [tr(award.text, **award.details) for award in scene.awards]
        if scene.result.tie_broken:
            said.insert(0, tr(f"ending.tie_{getattr(scene.options, 'variant', '')}"))
        return said[:AWARDS_SHOWN]

    def _podium(self) -> Podium:
        scene = self.scene
        return Podium(
            self._heading(),
            scene.result,
            scene.seats,
            self._awards(),
            scene.gallery,
            None if scene.favourite is None else scene.gallery[scene.favourite],
            [result.word for result in scene.report if result.solver],
        )

    def _speak(self) -> None:
        """The show is pixels, so a screen reader gets the same facts apart."""

        def spoken(text: Action, name: str) -> None:
            self.picture(_SPOKEN_ONLY, lambda *_: None, lambda: str(text()), name, shows=str)

        spoken(self.announced(self._heading), "status")
        for seat in self.scene.ranking:
            if seat.place:
                spoken(partial(_place, seat.place, seat.name, seat.score), f"place:{seat.name}")
        if self._awards():
            spoken(lambda: " ".join(self._awards()), "awards")

    def _ways(self) -> dict[str, Action]:
        scene, go = self.scene, self._pages.go
        ways: dict[str, Action] = {"ending.home": self.app.go_home}
        if scene.game == "subtexto" and scene.rounds_seen:
            ways["album.open"] = partial(go.album, self._number, self._again)
        if PickFavourite in scene.may:
            ways["ending.pick_favourite"] = self._pick_favourite
        if scene.report:
            ways["ending.report"] = self._open_report
        lesson = isinstance(scene.options, AhorcadoOptions) and scene.options.is_lesson
        if lesson and PlayMissedWords in scene.may:
            return ways | {"ending.rematch": self._rematch, "ending.missed": self._play_missed}
        return ways | {"ending.rematch": self._rematch}

    def _way(self, slot: Slot[tuple[str, Action]]) -> None:
        self.button(
            lambda: FOOT.band(8, 54).row(slot.count, 280, 16)[slot.index],
            lambda: slot.item[0],
            lambda: slot.item[1](),
            kind=lambda: "gold" if slot.index == slot.count - 1 else "ghost",
            size=22,
            keep_shape=True,
        )

    def _pick_favourite(self) -> None:
        def picked(exhibit: int) -> None:
            self.ask(PickFavourite(exhibit))

        self.app.open_dialog(PickDrawing(self.app, self.scene, picked))

    def _open_report(self) -> None:
        from gamehub.ui.ahorcado.report import Report

        play_missed = self._play_missed if PlayMissedWords in self.scene.may else None
        self._pages.show_screen(Report(self._pages, self.scene, self._again, play_missed))

    def _play_missed(self) -> None:
        self.ask(PlayMissedWords())

    def _rematch(self) -> None:
        if Rematch in self.scene.may:
            self.ask(Rematch())
        else:  # Too few are left for it.
            self._pages.go.set_up(self.scene.game)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.view.finish()


def _place(place: int, name: str, score: int) -> str:
    return f"{place}. {name}: {points(score)}"
