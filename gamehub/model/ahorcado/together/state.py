"""The state of an Ahorcado match in which everybody guesses at once."""

from dataclasses import dataclass, field, replace
from typing import Self

from gamehub.model.ahorcado.base import AhorcadoState
from gamehub.model.ahorcado.moves import AskHint, Letter, Secret, Skip, Solve, TimeUp
from gamehub.model.ahorcado.round import Round
from gamehub.model.ahorcado.state import Ahorcado
from gamehub.model.ahorcado.together import stored_form
from gamehub.model.ahorcado.together.boards import Boards
from gamehub.model.ahorcado.together.report import ClassReport
from gamehub.model.ahorcado.together.view import TogetherView
from gamehub.model.ahorcado.view import RoundView, round_view
from gamehub.model.engine.fields import Json
from gamehub.model.engine.moves import Move
from gamehub.model.engine.state import added
from gamehub.model.engine.table import Table
from gamehub.model.refusals import Illegal


@dataclass(frozen=True, kw_only=True)
class Together(AhorcadoState):
    """`boards` are those of the open round, and `played` those of each round that counted."""

    own_moves = (*Ahorcado.own_moves, TimeUp)

    boards: Boards | None = None
    played: tuple[Boards, ...] = ()
    ranked: tuple[Table | None, dict[str, int]] = field(default=(None, {}), compare=False)

    @property
    def places(self) -> dict[str, int]:
        """They stand while a round is open, so a class's are not worked out for each letter."""
        table, places = self.ranked
        return places if table is self.table else super().places

    @property
    def _latest(self) -> Boards | None:
        return self.boards or next(reversed(self.played), None)

    def board_view(self, reader: str | None) -> RoundView | None:
        """The `latest` of that reader's view: all in it that is theirs alone."""
        if (latest := self._latest) is None:
            return None
        own = latest.by_name.get(reader or "", latest.blank)
        return round_view(own, self.options.rules, shown=self.boards is None or self.over)

    def view(self, reader: str | None = None) -> TogetherView:
        options, latest = self.options, self._latest
        moderator = () if options.app_moderates else (self.lead,)
        return TogetherView(
            **self._public(self.boards.waiting if self.boards else moderator),
            latest=self.board_view(reader),
            may_take_back=False,
            streak=None,
            tie_break={},
            may_annul=self._may_annul,
            boards=latest.progress if latest else {},
            worth=latest.points(bonus=options.bonus) if latest else {},
        )

    @property
    def report(self) -> Json:
        return stored_form.written(self.class_report, self.table.roster)

    @property
    def class_report(self) -> ClassReport:
        return ClassReport.of(self.played, self.human_seats)

    def _round_dropped(self) -> Self:
        return replace(self, open=None, boards=None)

    def _left_in_mid_round(self, name: str) -> Self:
        assert self.boards is not None
        if self.players_needed or name == self.boards.blank.moderator:
            return self._round_dropped()
        return self._with_boards(self.boards.without(name))

    def _played(self, move: Move) -> Self:
        if isinstance(move, Secret):
            blank = self._new_round(move)
            guessers = tuple(name for name in self.table.seated if name != blank.moderator)
            boards, ranked = Boards.dealt(blank, guessers), (self.table, self.places)
            return replace(self, open=blank, boards=boards, ranked=ranked, if_annulled=None)
        if isinstance(move, Skip) and self.boards is None:
            return self._lead_skipped(self.table.player(move.name))
        if not isinstance(move, Letter | Solve | AskHint | TimeUp):
            raise Illegal("refusal.not_when_together")
        if self.boards is None:
            raise Illegal("refusal.no_open_round")
        if isinstance(move, TimeUp):
            return self._with_boards(self.boards.closed())
        return self._with_boards(self.boards.with_board(self._board_after(self.boards, move)))

    def _board_after(self, boards: Boards, move: Letter | Solve | AskHint) -> Round:
        name = self.table.player(move.by)
        board = boards.by_name.get(name)
        if board is None:
            raise Illegal("refusal.moderator_has_no_board")
        if board.ended:
            raise Illegal("refusal.board_closed", name=name)
        if isinstance(move, AskHint):
            return self._with_hint_asked(board, name)
        board = self._after_guess(board, move)
        if board.awaits_ruling:
            board = self.options.rules.rule(board, True, self.table)
        return replace(board, hint_waits=False) if self._has_earned_the_hint(board) else board

    def _with_boards(self, boards: Boards) -> Self:
        if not boards.all_closed:
            return replace(self, boards=boards)
        return replace(
            self._round_dropped(),
            table=self.table.with_round_led_by(boards.blank.lead),
            played=(*self.played, boards),
            if_annulled=self._round_dropped(),
            banked=added(self.banked, boards.points(bonus=self.options.bonus)),
        )
