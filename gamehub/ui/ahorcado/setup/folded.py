"""The options that Ahorcado's set-up folds away, and their summary."""

from dataclasses import replace
from typing import Protocol

from gamehub.model.ahorcado.options import AhorcadoOptions, Figure, HintRule, Moderator
from gamehub.text import tr
from gamehub.ui.ahorcado.setup import fitting
from gamehub.ui.ahorcado.together.extra_time import ask_who_needs_longer
from gamehub.ui.kit.live import says
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.seats import Seats
from gamehub.ui.shell.app import App

_CLOCKS = (None, 30, 60, 90, 120)


class Folding(Protocol):
    """The set-up. `options` is what the table chose, and `played` what that comes to."""

    app: App
    seats: Seats
    options: AhorcadoOptions

    @property
    def played(self) -> AhorcadoOptions: ...

    @property
    def seat_count(self) -> int: ...

    @property
    def all_play_now(self) -> bool: ...

    def change(self, options: AhorcadoOptions) -> None: ...

    def choose_hint_rule(self, rule: HintRule) -> None: ...

    def words_chosen(self) -> str: ...

    def pick_words(self) -> None: ...


def _figure(setup: Folding) -> Figure:
    usual = Figure.BALLOONS if setup.app.preferences.gentle else Figure.GALLOWS
    return setup.options.figure or usual


def _clock_label(seconds: int | None) -> str:
    return tr("setup.seconds_a_word", n=seconds) if seconds else tr("setup.no_clock")


def summary(setup: Folding) -> list[str]:
    played = setup.played
    rounds = fitting.rounds_to_play(played, setup.seat_count)
    length = tr("setup.whole_list") if played.whole_list else tr("setup.n_rounds", n=rounds)
    words = setup.words_chosen() if played.app_moderates else tr("setup.own_words")
    clock = [_clock_label(played.seconds)] * (played.together and setup.all_play_now)
    return [length, *clock, words, tr(f"setup.{_figure(setup)}")]


def moderator_row(setup: Folding, rows: Rows) -> None:
    rows.choice(
        "moderator",
        "setup.moderator",
        {who: tr(f"setup.moderator_{who}") for who in Moderator},
        lambda: setup.played.moderator,
        lambda who: setup.change(replace(setup.options, moderator=who)),
    )


def boards_row(setup: Folding, rows: Rows) -> None:
    """For one laptop, on which everybody can have their own board behind the curtain."""
    rows.choice(
        "boards",
        "setup.boards",
        {False: tr("setup.one_board"), True: tr("setup.own_boards")},
        lambda: setup.options.together,
        lambda own: setup.change((fitting.together if own else fitting.by_turns)(setup.options)),
    )


def shared_rows(setup: Folding, rows: Rows) -> None:
    def app_moderates() -> bool:
        return setup.played.app_moderates

    title = says(lambda: "setup.words" if app_moderates() else "setup.suggestions")
    rows.words(title, setup.words_chosen, setup.pick_words)
    rows.choice(
        "figure",
        "setup.figure",
        {figure: tr(f"setup.{figure}") for figure in Figure},
        lambda: _figure(setup),
        lambda figure: setup.change(replace(setup.options, figure=figure)),
    )
    rows.choice(
        "hint_rule",
        "setup.hint_rule",
        {rule: tr(f"setup.{rule}") for rule in HintRule},
        lambda: setup.played.hint_rule,
        setup.choose_hint_rule,
    )
    with rows.stage.when(lambda: not setup.played.whole_list):
        rows.rounds(
            lambda: fitting.rounds_to_play(setup.played, setup.seat_count),
            lambda: fitting.usual_rounds(setup.played, setup.seat_count),
            lambda rounds: setup.change(replace(setup.options, rounds=rounds)),
            lambda: fitting.round_step(setup.played),
        )
    with rows.stage.when(app_moderates):
        rows.choice(
            "whole_list",
            "setup.length",
            {False: tr("setup.by_rounds"), True: tr("setup.whole_list")},
            lambda: setup.options.whole_list,
            lambda whole: setup.change(replace(setup.options, whole_list=whole)),
        )
    with rows.stage.when(lambda: setup.played.together and setup.all_play_now):
        _together_rows(setup, rows)


def _together_rows(setup: Folding, rows: Rows) -> None:
    stage, row = rows.stage, rows.row("setup.timer")
    stage.choices(
        row.part(0, row.w - 180),
        "seconds",
        lambda: {seconds: _clock_label(seconds) for seconds in _CLOCKS},
        lambda: setup.options.seconds,
        lambda seconds: setup.change(replace(setup.options, seconds=seconds)),
    )
    stage.button(
        row.part(-164),
        "together.extra_time",
        lambda: ask_who_needs_longer(setup.app, setup.seats.names),
        size=18,
        enabled=lambda: setup.options.seconds is not None,
    )
    rows.choice(
        "bonus",
        "setup.bonus",
        {False: tr("setup.no_bonus"), True: tr("setup.one_more")},
        lambda: setup.options.bonus,
        lambda bonus: setup.change(replace(setup.options, bonus=bonus)),
    )
