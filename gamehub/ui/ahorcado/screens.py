"""Which screen shows each scene of Ahorcado."""

from typing import Any

from gamehub.model.ahorcado.options import AhorcadoOptions, Variant
from gamehub.session.ahorcado.requests import AnnulRound
from gamehub.session.ahorcado.scenes import ChoosingSecret, RulingOnVowel
from gamehub.session.scenes import Finished, Scene
from gamehub.text import tr
from gamehub.ui.ahorcado.board.screen import Board
from gamehub.ui.ahorcado.ending import AhorcadoEnding
from gamehub.ui.ahorcado.secret import AwaitingSecret, SecretScreen
from gamehub.ui.kit.dialog import CANCEL, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.table import changes
from gamehub.ui.table.screen import GameScreens, MatchScreen, OpenMatch


def _options(scene: Scene) -> AhorcadoOptions:
    assert isinstance(scene.options, AhorcadoOptions)
    return scene.options


def _screen_for(scene: Scene) -> type[MatchScreen[Any]]:
    if isinstance(scene, ChoosingSecret):
        return AwaitingSecret if scene.draft is None else SecretScreen
    return AhorcadoEnding if isinstance(scene, Finished) else Board


def _rules_page(scene: Scene) -> str:
    classic = _options(scene).variant == Variant.CLASSIC
    return "rules.ahorcado" if classic else "rules.variants"


def _menu(match: OpenMatch) -> dict[str, Action]:
    def ask_to_annul() -> None:
        annul = changes.answer(match, "match.void_now", AnnulRound())
        question = tr("ahorcado.annul_ask"), tr("ahorcado.annul_body")
        match.app.open_dialog(Message(match.app, *question, CANCEL, annul))

    return {"ahorcado.annul": ask_to_annul} if match.may(AnnulRound) else {}


def _ask_who_leaves(match: OpenMatch) -> None:
    by_app = _options(match.scene).app_moderates
    changes.ask_who_leaves(match, "" if by_app else tr("ahorcado.leaving_note"))


def _going_on(scene: Scene) -> str:
    if isinstance(scene, ChoosingSecret):
        ends_the_match = scene.options.rounds is None and scene.round == scene.rounds
        return "ahorcado.without_last_secret" if ends_the_match else "ahorcado.without_secret"
    return "ahorcado.without_ruling" if isinstance(scene, RulingOnVowel) else "match.without_turn"


SCREENS = GameScreens(_screen_for, _rules_page, _ask_who_leaves, _menu, going_on=_going_on)
