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
    WithdrawVote,
)
from gamehub.session.subtexto.scenes import SubtextoScene
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.subtexto.correction import ask_whose_was_wrong
from gamehub.ui.subtexto.match_options import MatchOptions, WhoIsTimed
from gamehub.ui.table import changes
from gamehub.ui.table.screen import Table


def who_may(table: Table, request: type[Request]) -> list[str]:
    """Of those on the laptop: a player with a phone asks there."""
    seats = (seat for seat in table.scene.seats if seat.controller is Controller.LAPTOP)
    return [seat.name for seat in seats if not seat.away and table.may(request, seat.name)]


def menu(table: Table) -> dict[str, Action]:
    entries: dict[str, Action] = {}
    if who_may(table, PeekAtWord):
        entries["subtexto.my_word"] = partial(ask_whose_word, table)
    if who_may(table, WithdrawVote):
        entries["subtexto.change_vote"] = partial(ask_whose_vote, table)
    if table.may(CorrectVote):
        entries["subtexto.correct_vote"] = partial(ask_whose_was_wrong, table)
    if table.may(SetTimed):
        entries["subtexto.untimed"] = lambda: table.app.open_dialog(WhoIsTimed(table))
    if table.may(ChangeOptions):
        entries["subtexto.options"] = lambda: table.app.open_dialog(MatchOptions(table))
    if table.may(PlayWithThree):
        entries["subtexto.with_three"] = partial(table.ask, PlayWithThree())
    return entries


def ask_whose_word(table: Table) -> None:
    def peek(name: str) -> None:
        table.ask(PeekAtWord(), seat=name)

    names = who_may(table, PeekAtWord)
    changes.pick_player(table, "subtexto.whose_word", "subtexto.whose_word_note", names, peek)


def ask_whose_vote(table: Table) -> None:
    def confirm(name: str) -> None:
        again = partial(table.ask, WithdrawVote(), seat=name, deal=table.scene.deal)
        question = tr("subtexto.revote_ask", name=name), tr("subtexto.whose_vote_note")
        answers = CANCEL, Answer("subtexto.revote", again, "main")
        table.app.open_dialog(Message(table.app, *question, *answers))

    names = who_may(table, WithdrawVote)
    changes.pick_player(table, "subtexto.whose_vote", "subtexto.whose_vote_note", names, confirm)


def ask_who_leaves(table: Table) -> None:
    names, ask_how = table.scene.players, partial(_ask_how_to_leave, table)
    changes.pick_player(table, "match.who_leaves", "match.leave_note", names, ask_how)


def _ask_how_to_leave(table: Table, name: str) -> None:
    """What is offered never depends on who the partner is."""
    scene, answers = table.scene, [CANCEL]
    if scene.seat(name).leaving:
        answers.append(changes.answer(table, "subtexto.stay", StayAfterAll(name), "plain"))
    elif table.may(LeaveAfterRound):
        answers.append(
            changes.answer(table, "subtexto.leave_after", LeaveAfterRound(name), "plain")
        )
    if table.may(StepOut) and isinstance(scene, SubtextoScene) and name in scene.may_step_out:
        note, leave = tr("subtexto.stepping_out_note"), StepOut(name)
        answers.append(changes.answer(table, "subtexto.step_out", leave))
    else:
        note = tr("subtexto.leaving_note") if table.may(VoidRound) else ""
        answers.append(changes.answer(table, "match.leave_now", LeaveTable(name)))
    if len(scene.players) == ANY_SIZE[0]:
        note += "\n" + tr("subtexto.too_few_left")
    question = tr("match.leave_ask", name=name), f"{tr('match.leave_note')} {note}".strip()
    table.app.open_dialog(Message(table.app, *question, *answers))
