"""Which screen shows each scene of Ahorcado."""

from functools import partial
from typing import Any, cast

from gamehub.model.ahorcado.options import AhorcadoOptions, Variant
from gamehub.session.ahorcado.requests import (
    AnnulRound,
    EndWord,
    HandBack,
    JoinTeamLater,
    PauseWord,
)
from gamehub.session.ahorcado.scenes import ChoosingSecret, RulingOnVowel
from gamehub.session.ahorcado.together.scenes import FinishedTogether, GuessingTogether, WordShown
from gamehub.session.requests import Request
from gamehub.session.scenes import Finished, Scene
from gamehub.text import tr
from gamehub.ui.ahorcado.board.screen import Board
from gamehub.ui.ahorcado.ending import AhorcadoEnding
from gamehub.ui.ahorcado.secret import AwaitingSecret, SecretScreen
from gamehub.ui.ahorcado.together.ending import TogetherEnding
from gamehub.ui.ahorcado.together.extra_time import ask_who_needs_longer
from gamehub.ui.ahorcado.together.own_board import OwnBoard
from gamehub.ui.ahorcado.together.stage import TeachersGrid, TogetherStage
from gamehub.ui.ahorcado.together.word_shown import WordShownScreen
from gamehub.ui.kit.dialog import CANCEL, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App
from gamehub.ui.table import changes
from gamehub.ui.table.screen import GameScreens, MatchScreen, OpenMatch


def _options(scene: Scene) -> AhorcadoOptions:
    assert isinstance(scene.options, AhorcadoOptions)
    return scene.options


def _screen_for(scene: Scene) -> type[MatchScreen[Any]]:
    if isinstance(scene, ChoosingSecret):
        return AwaitingSecret if scene.draft is None else SecretScreen
    if isinstance(scene, GuessingTogether):
        return OwnBoard if scene.have_a_board else TogetherStage
    if isinstance(scene, WordShown):
        return WordShownScreen
    if isinstance(scene, FinishedTogether):
        return TogetherEnding
    return AhorcadoEnding if isinstance(scene, Finished) else Board


def _rules_page(scene: Scene) -> str:
    if _options(scene).together:
        return "rules.together"
    classic = _options(scene).variant == Variant.CLASSIC
    return "rules.ahorcado" if classic else "rules.variants"


def _is_full_for_its_variant(scene: Scene) -> bool:
    """Whether nobody can join, though a match of another kind would seat them."""
    options = _options(scene)
    for_a_few = options.variant != Variant.GROUP and not options.together
    return for_a_few and len(scene.players) >= options.seats[-1]


def _menu(match: OpenMatch) -> dict[str, Action]:
    def ask_to_annul() -> None:
        annul = changes.answer(match, "match.void_now", AnnulRound())
        question = tr("ahorcado.annul_ask"), tr("ahorcado.annul_body")
        match.app.open_dialog(Message(match.app, *question, CANCEL, annul))

    def sending(request: Request) -> Action:
        return partial(match.ask, request, deal=match.scene.deal)

    scene, app = match.scene, match.app
    paused = isinstance(scene, GuessingTogether) and scene.paused
    # The stage has buttons for these, but it is not on show while somebody has the laptop.
    held = scene.hand_over is not None
    entries = {
        "ahorcado.annul": (match.may(AnnulRound), ask_to_annul),
        "ahorcado.latecomer": (
            match.may(JoinTeamLater),
            lambda: app.open_dialog(changes.JoinDialog(match, JoinTeamLater)),
        ),
        "ahorcado.no_room": (
            _is_full_for_its_variant(scene) and not match.may(JoinTeamLater),
            lambda: app.tell(tr("ahorcado.no_room_title"), tr("ahorcado.no_room_body")),
        ),
        "together.hand_back": (match.may(HandBack), sending(HandBack())),
        "together.resume" if paused else "together.pause": (
            held and match.may(PauseWord),
            sending(PauseWord(not paused)),
        ),
        "together.end_word": (held and match.may(EndWord), sending(EndWord())),
        "together.extra_time": (
            _options(scene).seconds is not None,
            lambda: ask_who_needs_longer(cast(App, app), scene.options.people_in(scene.players)),
        ),
    }
    return {key: action for key, (offered, action) in entries.items() if offered}


def _ask_who_leaves(match: OpenMatch) -> None:
    by_app = _options(match.scene).app_moderates
    changes.ask_who_leaves(match, "" if by_app else tr("ahorcado.leaving_note"))


def _going_on(scene: Scene) -> str:
    if isinstance(scene, ChoosingSecret):
        ends_the_match = scene.options.rounds is None and scene.round == scene.rounds
        return "ahorcado.without_last_secret" if ends_the_match else "ahorcado.without_secret"
    return "ahorcado.without_ruling" if isinstance(scene, RulingOnVowel) else "match.without_turn"


SCREENS = GameScreens(
    _screen_for,
    _rules_page,
    _ask_who_leaves,
    _menu,
    going_on=_going_on,
    beside_stage=lambda scene: TeachersGrid if isinstance(scene, GuessingTogether) else None,
)
