"""The keys and buttons under the tiles, for each phase of a round."""

from functools import partial

from gamehub.model.ahorcado.variants import STAKES
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.scenes import BoardScene, RoundOver
from gamehub.session.requests import FinishMatch, NextRound, SeatGuest
from gamehub.text import tr
from gamehub.ui.ahorcado.board.actions import BoardActions
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, now, says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.table import changes
from gamehub.ui.table.screen import MatchScreen

Board = MatchScreen[BoardScene]


def build_guessing(screen: Board, actions: BoardActions, foot: Box) -> None:
    with screen.when(screen.may(requests.AskLetter)):
        if screen.scene.board.points is not None:
            _build_stakes(screen, actions, foot.part(0, 590))
        elif screen.scene.options.rules.has_rounds:
            screen.button(
                foot.part(-440, 214),
                "ahorcado.pass_turn",
                actions.pass_turn,
                kind=lambda: "plain" if screen.scene.board.may_pass else "off",
            )
        screen.button(
            foot.part(-214),
            "ahorcado.solve",
            actions.solve,
            kind=lambda: "main" if screen.scene.board.may_solve else "off",
            size=22,
        )
    with screen.when(screen.may(requests.WithdrawRuling)):
        take_back = partial(actions.send, requests.WithdrawRuling())
        screen.button(foot.part(0, 280), "ahorcado.take_back", take_back)


def _build_stakes(screen: Board, actions: BoardActions, row: Box) -> None:
    def held() -> int:
        return screen.scene.board.points or 0

    def choice(box: Box, stake: int) -> None:
        screen.button(
            box,
            f"stake:{stake}",
            partial(actions.bet, stake),
            str(stake),
            chosen=lambda: stake == actions.stake,
            enabled=lambda: stake <= held(),
            size=24,
        )

    def risk() -> str:
        fine = screen.scene.miss_costs[actions.stake] - actions.stake
        key = "ahorcado.miss_costs_fine" if fine else "ahorcado.miss_costs"
        return tr(key, n=actions.stake + fine, fine=fine)

    screen.label(row.part(0, 92), says("ahorcado.stake"), 21, align=LEFT)
    for box, stake in zip(row.part(96, 234).grid(3, 1, 6), STAKES, strict=True):
        choice(box, stake)
    screen.label(row.part(338), risk, 19, "ink", PLAIN, name="risk")


def build_ruling(screen: Board, actions: BoardActions, area: Box, balloons: Live[bool]) -> None:
    with screen.when(screen.may(requests.RuleOnVowel)):
        pardon, penalty = area.centred(area.w, 96).grid(2, 1, 20)
        screen.button(pardon, "ahorcado.pardon_it", partial(actions.rule, False), size=26)
        label = says(lambda: "ahorcado.penalise_gentle" if now(balloons) else "ahorcado.penalise")
        penalise = partial(actions.rule, True)
        screen.button(penalty, "ahorcado.penalise", penalise, label, kind="danger", size=26)


def build_round_over(screen: Board, foot: Box) -> None:
    match, (join, finish, main) = screen.match, foot.grid(3, 1, 12)
    # With a finish line in sight, cutting it short is left to the menu.
    open_ended = screen.scene.rounds is None or screen.scene.options.is_lesson

    def going_on() -> str:
        scene = screen.scene
        if scene.round + 1 == scene.rounds:
            return "board.to_last_round"
        return "together.next_word" if scene.options.alone else "match.next_round"

    with screen.when(lambda: isinstance(screen.scene, RoundOver)):
        with screen.when(screen.may(SeatGuest)):
            screen.button(join, "match.join", partial(changes.ask_who_joins, match))
        with screen.when(lambda: open_ended and FinishMatch in screen.scene.may):
            screen.button(finish, "match.finish", partial(changes.ask_to_finish, match))
        with screen.when(screen.may(NextRound)):
            go_on = partial(changes.next_round, match)
            screen.button(main, "match.next_round", go_on, says(going_on), kind="main")
        with screen.when(screen.may(requests.ShowPodium)):
            podium = partial(screen.ask, requests.ShowPodium())
            screen.button(main, "match.podium", podium, kind="main")
