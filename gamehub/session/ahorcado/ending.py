"""The end of an Ahorcado match, with its report."""

from gamehub.model.ahorcado.goal import goal_of
from gamehub.model.ahorcado.options import Variant
from gamehub.model.ahorcado.report import missed_words
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.session.ahorcado.flow import AhorcadoFlow
from gamehub.session.ahorcado.requests import PlayMissedWords
from gamehub.session.ahorcado.scenes import FinishedWithReport
from gamehub.session.events import Event
from gamehub.session.permissions import Needs, request
from gamehub.session.phase import Common
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene
from gamehub.session.shared_phases import FinishedPhase


class ReportPhase(FinishedPhase):
    flow: AhorcadoFlow
    view: AhorcadoView

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        flow, kept = self.flow, self.view.tie_break
        betting = self.view.places if flow.options.variant is Variant.BETTING else ()
        return FinishedWithReport(
            **self.with_result(common),
            report=flow.report,
            goal=goal_of(flow.options),
            best=flow.best,
            chips={name: kept.get(name, 0) for name in betting},
        )

    def _has_words_to_repeat(self) -> bool:
        missed = self.flow.options.app_moderates and missed_words(self.flow.report)
        return bool(missed) and self.may_play_again

    @request(PlayMissedWords, when=_has_words_to_repeat, needs=Needs.HOST)
    def play_missed_words(self, seat: str | None, asked: Request) -> Event:
        return self.seating.rematch(self.flow.language(), missed_words(self.flow.report))
