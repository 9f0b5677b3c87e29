"""Ahorcado's record for the session, and which phase a match is in."""

from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.session.ahorcado.board import GuessingPhase, RoundOverPhase, RulingOnVowelPhase
from gamehub.session.ahorcado.choosing import AppChoosingPhase, ChoosingSecretPhase
from gamehub.session.ahorcado.ending import ReportPhase
from gamehub.session.ahorcado.flow import CHOOSING, LAST_WORD_ON_SHOW, TYPED, AhorcadoFlow
from gamehub.session.ahorcado.together.phases import (
    FinishedTogetherPhase,
    GuessingTogetherPhase,
    WordShownPhase,
)
from gamehub.session.game import GameSession
from gamehub.session.phase import Phase
from gamehub.session.shared_phases import TooFewPlayersPhase

_TOGETHER: dict[type[Phase], type[Phase]] = {
    GuessingPhase: GuessingTogetherPhase,
    RoundOverPhase: WordShownPhase,
    ReportPhase: FinishedTogetherPhase,
}


def _phase_of(flow: AhorcadoFlow) -> type[Phase]:
    phase = _by_turns(flow)
    return _TOGETHER.get(phase, phase) if flow.options.together else phase


def _by_turns(flow: AhorcadoFlow) -> type[Phase]:
    view, dropped = flow.seating.view(), flow.match.round_dropped
    assert isinstance(view, AhorcadoView)
    if view.over:
        return RoundOverPhase if LAST_WORD_ON_SHOW in flow.notes and not dropped else ReportPhase
    if view.players_needed:
        return TooFewPlayersPhase
    if view.round_open and view.latest:
        return RulingOnVowelPhase if view.latest.awaits_ruling else GuessingPhase
    moved_on = view.latest is None or dropped
    if flow.options.app_moderates:
        return AppChoosingPhase if moved_on else RoundOverPhase
    # A match saved before there were notes has only its draft to say so.
    choosing = moved_on or CHOOSING in flow.notes or flow.drafted(TYPED)
    return ChoosingSecretPhase if choosing else RoundOverPhase


AHORCADO = GameSession(
    AhorcadoFlow,
    _phase_of,
    phases=(
        AppChoosingPhase,
        ChoosingSecretPhase,
        GuessingPhase,
        RulingOnVowelPhase,
        RoundOverPhase,
        TooFewPlayersPhase,
        ReportPhase,
        *_TOGETHER.values(),
    ),
)
