"""What a player may ask of the table in mid-match, such as another look at their word."""

from functools import partial

from gamehub.model.subtexto.options import ANY_SIZE
from gamehub.session.requests import LeaveAfterRound, LeaveTable, Request, StayAfterAll, VoidRound
from gamehub.session.seats import Controller
from gamehub.session.subtexto.requests import (
    ChangeOptions,
    CorrectVote,
    PeekAtWord,
    PlayWithThree,
    SetTimed,
    StepOut,
    TakeBackDrawing,
    TurnTimerOff,
    WithdrawVote,
)
from gamehub.session.subtexto.scenes import SubtextoScene
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.subtexto.match_options import MatchOptions, WhoIsTimed
from gamehub.ui.subtexto.voting.correction import ask_whose_was_wrong
from gamehub.ui.table import changes
from gamehub.ui.table.screen import OpenMatch


def who_may(match: OpenMatch, request: type[Request]) -> list[str]:
    """The players on the laptop who may ask for that. A player with a phone asks there."""
    seats = (seat for seat in match.scene.seats if seat.controller is Controller.LAPTOP)
    return [seat.name for seat in seats if not seat.away and match.may(request, seat.name)]


def who_may_take_back(match: OpenMatch) -> list[str]:
    return who_may(match, TakeBackDrawing)


def between_turns(match: OpenMatch) -> dict[str, Action]:
    """What a curtain offers to those who have had their turn."""
    ask = partial(ask_whose_drawing, match)
    return {"subtexto.take_back": ask} if who_may_take_back(match) else {}


def menu(match: OpenMatch) -> dict[str, Action]:
    entries = between_turns(match)
    if who_may(match, PeekAtWord):
        entries["subtexto.my_word"] = partial(ask_whose_word, match)
    if who_may(match, WithdrawVote):
        entries["subtexto.change_vote"] = partial(ask_whose_vote, match)
    if match.may(CorrectVote):
        entries["subtexto.correct_vote"] = partial(ask_whose_was_wrong, match)
    if match.may(TurnTimerOff):
        entries["subtexto.timer_off"] = partial(match.ask, TurnTimerOff())
    if match.may(SetTimed):
        entries["subtexto.untimed"] = lambda: match.app.open_dialog(WhoIsTimed(match))
    if match.may(ChangeOptions):
        entries["subtexto.options"] = lambda: match.app.open_dialog(MatchOptions(match))
    return entries | when_short(match)


def when_short(match: OpenMatch) -> dict[str, Action]:
    play_on = partial(match.ask, PlayWithThree())
    return {"subtexto.with_three": play_on} if match.may(PlayWithThree) else {}


def ask_whose_word(match: OpenMatch) -> None:
    def peek(name: str) -> None:
        match.ask(PeekAtWord(), seat=name)

    names = who_may(match, PeekAtWord)
    changes.pick_player(match, "subtexto.whose_word", "subtexto.whose_word_note", names, peek)


def ask_whose_drawing(match: OpenMatch) -> None:
    deal, names = match.scene.deal, who_may_take_back(match)

    def take_back(name: str) -> None:
        match.ask(TakeBackDrawing(), seat=name, deal=deal)

    question = "subtexto.whose_drawing", "subtexto.whose_drawing_note"
    changes.pick_player(match, *question, names, take_back)


def ask_whose_vote(match: OpenMatch) -> None:
    def confirm(name: str) -> None:
        again = partial(match.ask, WithdrawVote(), seat=name, deal=match.scene.deal)
        question = tr("subtexto.revote_ask", name=name), tr("subtexto.whose_vote_note")
        answers = CANCEL, Answer("subtexto.revote", again, "main")
        match.app.open_dialog(Message(match.app, *question, *answers))

    names = who_may(match, WithdrawVote)
    changes.pick_player(match, "subtexto.whose_vote", "subtexto.whose_vote_note", names, confirm)


def ask_who_leaves(match: OpenMatch) -> None:
    names, ask_how = match.scene.players, partial(_ask_how_to_leave, match)
    changes.pick_player(match, "match.who_leaves", "match.leave_note", names, ask_how)


def _ask_how_to_leave(match: OpenMatch, name: str) -> None:
    """Offers the ways to leave, which never depend on who the partner is."""
    scene, answers = match.scene, [CANCEL]
    if scene.seat(name).leaving:
        answers.append(changes.answer(match, "subtexto.stay", StayAfterAll(name), "plain"))
    elif match.may(LeaveAfterRound):
        answers.append(
            changes.answer(match, "subtexto.leave_after", LeaveAfterRound(name), "plain")
        )
    if match.may(StepOut) and isinstance(scene, SubtextoScene) and name in scene.may_step_out:
        note, leave = tr("subtexto.stepping_out_note"), StepOut(name)
        answers.append(changes.answer(match, "subtexto.step_out", leave))
    else:
        note = tr("subtexto.leaving_note") if match.may(VoidRound) else ""
        answers.append(changes.answer(match, "match.leave_now", LeaveTable(name)))
    if len(scene.players) == ANY_SIZE[0]:
        note += "\n" + tr("subtexto.too_few_left")
    question = tr("match.leave_ask", name=name), f"{tr('match.leave_note')} {note}".strip()
    match.app.open_dialog(Message(match.app, *question, *answers))
