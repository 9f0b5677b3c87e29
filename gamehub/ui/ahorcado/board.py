"""The table's screen in Ahorcado, during a round and just after it."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.moves import Letter, Pass, Ruling
from gamehub.model.ahorcado.round import PARTS
from gamehub.model.ahorcado.variants import STAKES
from gamehub.model.ahorcado.view import AhorcadoView, RoundView
from gamehub.model.letters import asked_letter
from gamehub.model.moves import Move, TakeBack
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.blanks import paint_blanks, spoken_blanks
from gamehub.ui.ahorcado.commentary import status
from gamehub.ui.ahorcado.keys import Typing, build_keys
from gamehub.ui.ahorcado.scaffold import build_scaffold, draws_a_part
from gamehub.ui.ahorcado.solve import SolveDialog
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.match_screen import MatchScreen
from gamehub.ui.kit.motion import Motion
from gamehub.ui.kit.paint import LEFT, RIGHT, panel, text_width, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import look_colour, name_tag
from gamehub.ui.kit.widgets import Button
from gamehub.ui.table import changes
from gamehub.ui.wording import plain_number

if TYPE_CHECKING:
    from gamehub.ui.ahorcado.host import AhorcadoHost

_SIDE = Box(440, 0, 808, 720)
_FOOT = _SIDE.band(634, 54)
_KEYS = _SIDE.inset(24, 0).band(424, 196)


class Board(MatchScreen):
    host: AhorcadoHost

    def __init__(self, host: AhorcadoHost) -> None:
        super().__init__(host)
        self._refusal: Refusal | None = None
        self._motion = Motion()
        self._typing = Typing(self, self._typed)
        self._typing.listen_at(self)

    @property
    def _now(self) -> RoundView:
        latest = self.host.view().latest
        assert latest is not None
        return latest

    def build(self) -> None:
        view, now, options = self.host.view(), self._now, self.host.options
        gentle = self.app.store.settings.get("gentle", False)
        build_scaffold(self, now, self._motion, gentle=gentle)
        top = self._streaks(view) if options.alone else self._players(view, now)
        said = status(now, alone=options.alone, gentle=gentle)
        said, ink = (explain(self._refusal), "wrong") if self._refusal else (said, "ink")
        self.label(_SIDE.band(top + 10, 58), said, 26, ink, HEAVY, name="status")
        self.app.announce(said)
        bottom = 372 if view.round_open else 520
        self.picture(
            _SIDE.band(top + 70, bottom - top - 70),
            lambda painter, box: paint_blanks(painter, box, now, min(1, self._motion.at * 1.5)),
            spoken_blanks(now),
            "board",
        )
        if now.hint:
            hint = tr("ahorcado.hint_is", hint=now.hint)
            self.label(_SIDE.band(bottom + 2, 44), hint, 25, "ink", PLAIN, name="hint")
        if not view.round_open:
            self._after_round(view)
        elif now.awaits_ruling:
            self._ruling(now, gentle)
        else:
            build_keys(self, _KEYS, now, self._ask, no_vowels=options.variant == "no-vowels")
            self._moves(view, now)
        self.match_bar(self.host.title)
        for button in self.findChildren(Button):
            self._typing.listen_at(button)

    def _streaks(self, view: AhorcadoView) -> float:
        best = self.app.store.players.best_streak(view.players[0])
        figures = {"streak": view.streak, "best_streak": best, "found": max(view.scores.values())}
        for box, (key, n) in zip(_SIDE.band(72, 54).grid(3), figures.items(), strict=True):
            self.card(box, "tint" if key == "streak" else "card", "line")
            self.label(box.inset(10, 2), tr(f"ahorcado.{key}", n=n), 22, name=key)
        return 126

    def _players(self, view: AhorcadoView, now: RoundView) -> float:
        rows = 1 if len(view.players) <= 4 else 2
        area = _SIDE.band(72, 54) if rows == 1 else _SIDE.band(64, 86)
        boxes = area.grid(ceil(len(view.players) / rows), rows, 6)
        for box, name in zip(boxes, view.players, strict=False):
            moderates = view.round_open and name == now.moderator
            active = view.round_open and name in view.waiting
            score = plain_number(view.scores[name])
            role = tr("ahorcado.moderates") if moderates else ""
            art = partial(self._paint_player, name, score, role, active)
            self.picture(box, art, f"{name} {role}: {score}", f"score:{name}")
        return area.bottom

    def _paint_player(
        self, name: str, score: str, role: str, active: bool, painter: QPainter, box: Box
    ) -> None:
        look, roomy = self.host.looks[name], box.w > 170
        edge = look_colour(look) if active else "line"
        panel(painter, box, "card" if active else None, edge, 27, 4 if active else 2)
        inner, size = box.inset(14 if roomy else 9, 3), 21 if roomy else 17
        figure = text_width(score, size) + 6
        write(painter, inner.part(-figure), score, size, "ink", align=RIGHT)
        tag = inner.part(0, inner.w - figure)
        if role and box.w > 330:
            write(painter, tag.part(-106, 92), role, 17, "soft", align=RIGHT)
            tag = tag.part(0, tag.w - 106)
        elif role:
            under = tag.band(tag.h * 0.56, tag.h * 0.46).part(size * 1.55)
            write(painter, under, role, 15, "soft", align=LEFT)
            tag = tag.band(0, tag.h * 0.66)
        name_tag(painter, tag, name, look, size)

    def _moves(self, view: AhorcadoView, now: RoundView) -> None:
        solve = partial(self._solve, now)
        self.button(
            _FOOT.part(-264, 240), "ahorcado.solve", solve, kind="main", enabled=now.may_solve
        )
        beside = _FOOT.part(24, 500)
        if now.points is not None:
            self.host.stake = min(self.host.stake, now.points)
            self.label(beside.part(0, 130), tr("ahorcado.stake"), 22, align=RIGHT)
            for box, stake in zip(beside.part(144, 300).grid(3), STAKES, strict=True):
                manner = {
                    "chosen": stake == self.host.stake,
                    "enabled": stake <= now.points,
                    "size": 24,
                }
                self.button(box, f"stake:{stake}", partial(self._bet, stake), str(stake), **manner)
        elif self.host.options.rules.has_rounds:
            skip = partial(self._send, Pass(now.turn))
            self.button(beside.part(-240), "ahorcado.pass_turn", skip, enabled=now.may_pass)
        elif view.may_take_back and now.moderator:
            undo = partial(self._send, TakeBack(now.moderator))
            self.button(beside.part(-300), "ahorcado.take_back", undo)

    def _ruling(self, now: RoundView, gentle: bool) -> None:
        pardon, penalty = _KEYS.centred(_KEYS.w, 96).grid(2, 1, 20)
        self.button(pardon, "ahorcado.pardon_it", partial(self._rule, False), size=26)
        label = tr("ahorcado.penalise_gentle" if gentle else "ahorcado.penalise")
        penalise = partial(self._rule, True)
        self.button(penalty, "ahorcado.penalise", penalise, label, kind="danger", size=26)

    def _rule(self, part: bool) -> None:
        now = self._now
        send = partial(self._send, Ruling(now.moderator, part))
        if part and now.parts == PARTS - 1:
            # It would show the secret, and so could not be taken back.
            title, body = tr("ahorcado.last_part"), tr("ahorcado.last_part_body")
            confirm = Answer("common.yes", send, "danger")
            self.app.open_dialog(Message(self.app, title, body, CANCEL, confirm))
        else:
            send()

    def _after_round(self, view: AhorcadoView) -> None:
        host, (join, finish, main) = self.host, _FOOT.grid(3, 1, 12)
        if view.over:
            self.button(main, "match.podium", host.enter, kind="main")
            return
        if len(view.players) < host.match.seats[-1]:
            self.button(join, "match.join", partial(changes.ask_who_joins, host))
        self.button(finish, "match.finish", partial(changes.ask_to_finish, host))
        self.button(main, "match.next_round", host.seat_guest_or_go_on, kind="main")

    def _typed(self, text: str) -> None:
        now = self._now
        if not self.host.view().round_open or now.awaits_ruling:
            return
        if letter := asked_letter(text):
            self._ask(letter)
        elif now.points is not None and text in map(str, STAKES):
            self._bet(int(text))

    def _bet(self, stake: int) -> None:
        self.host.stake = stake
        self.refresh()

    def _ask(self, letter: str) -> None:
        now = self._now
        self._send(Letter(now.turn, letter, None if now.points is None else self.host.stake))

    def _solve(self, now: RoundView) -> None:
        self.app.open_dialog(SolveDialog(self.host, now, self._moved))

    def _send(self, move: Move) -> None:
        def refused(why: Refusal) -> None:
            self._refusal = why
            self.refresh()

        self.host.play(move, then=self._moved, refused=refused)

    def _moved(self) -> None:
        event, self._refusal = self._now.event, None
        self.refresh()
        area = self.named("gallows" if draws_a_part(self._now) else "board").geometry()
        self._motion.start(self, 1200 if event and event.hanged else 450, steady=True, area=area)
