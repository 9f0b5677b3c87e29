"""What Ahorcado is however it is played: who moderates, opening a round, and a guess."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.ahorcado.options import ROUNDS_TOGETHER, AhorcadoOptions, HintRule
from gamehub.model.ahorcado.round import PARTS_FOR_A_HINT, Round
from gamehub.model.engine.fields import Json, quoted
from gamehub.model.engine.moves import Annul, Move
from gamehub.model.engine.state import State
from gamehub.model.engine.table import Table
from gamehub.model.refusals import Illegal
from gamehub.model.words.alphabets import ALPHABETS
from gamehub.model.words.letters import (
    PRINTED,
    checked_accepted,
    checked_aside,
    checked_attempt,
    checked_hint,
    checked_secret,
    checked_topic,
)


@dataclass(frozen=True, kw_only=True)
class AhorcadoState(State):
    """The base of playing by turns and together. `open` is the round that is being played."""

    options: AhorcadoOptions
    open: Round | None = None
    # As if the round that has just ended had been voided. Kept until the next one opens.
    if_annulled: Self | None = field(default=None, compare=False)

    @classmethod
    def start(cls, players: tuple[str, ...], options: Json) -> Self:
        chosen = AhorcadoOptions.from_json(options)
        table = Table.seating(players, chosen.seats)
        for computer in chosen.computers:
            table.player(computer.name)
        return cls(table=table, options=chosen)

    @property
    def seats(self) -> range:
        return self.options.seats

    @property
    def _set_rounds(self) -> int | None:
        options = self.options
        usual = ROUNDS_TOGETHER if options.together and options.app_moderates else None
        return options.rounds or usual

    @property
    def _each_leads_once(self) -> bool:
        return self.options.has_rounds and self._set_rounds is None

    @property
    def rounds(self) -> int | None:
        if not self._each_leads_once:
            return self._set_rounds
        to_lead = set(self.table.seated) | ({self.open.lead} if self.open else set())
        return self.table.completed + len(to_lead - self.table.have_led)

    @property
    def lead(self) -> str:
        if self.open:
            return self.open.lead
        turn = self.table.after(self.table.last_lead)
        skipped = self.table.have_led if self._each_leads_once else frozenset()
        return next((name for name in turn if name not in skipped), turn[0])

    @property
    def round_open(self) -> bool:
        return self.open is not None

    @property
    def computers(self) -> Mapping[str, int]:
        return {self.table.find(name) or name: level for name, level in self.options.computers}

    @property
    def _may_annul(self) -> bool:
        return self.if_annulled is not None and not self.table.finished

    def apply(self, move: Move) -> Self:
        if not isinstance(move, Annul) or self.table.finished:
            return super().apply(move)
        if self.if_annulled is None:
            raise Illegal("refusal.nothing_to_annul")
        # Whoever has come or gone since then stays so.
        table = replace(self.if_annulled.table, roster=self.table.roster, away=self.table.away)
        return replace(self.if_annulled, table=replace(table, leaving=frozenset()))

    def _lead_skipped(self, name: str) -> Self:
        """The next player moderates. The last round now stands, since this followed from it."""
        self._check_round_can_open()
        self._check_moderator(name)
        table = replace(self.table, last_lead=name, have_led=self.table.have_led | {name})
        return replace(self, table=table, if_annulled=None)

    def _check_moderator(self, by: str | None) -> None:
        if self.options.app_moderates:
            if by is not None:
                raise Illegal("refusal.app_moderates")
        elif by is None or self.table.player(by) != self.lead:
            raise Illegal("refusal.not_moderator", name=self.lead)

    def _new_round(self, move: Secret) -> Round:
        self._check_round_can_open()
        self._check_moderator(move.by)
        app = self.options.app_moderates
        alphabet = ALPHABETS[move.alphabet] if move.alphabet else PRINTED
        opened = Round(
            secret=checked_secret(move.text, alphabet),
            alphabet=alphabet,
            topic=move.topic,
            before=checked_aside(move.before),
            after=checked_aside(move.after),
            accept=checked_accepted(move.accept),
            list_topic=checked_topic(move.list_topic),
            entry=checked_secret(move.entry) if move.entry else "",
            hint=checked_hint(move.hint),
            lead=self.lead,
            moderator=None if app else self.lead,
            turn=self.lead if app else self.table.after(self.lead)[0],
            points=self.options.rules.starting_points,
        )
        waits = bool(opened.hint) and self.options.hint_rule != HintRule.AT_ONCE
        return replace(opened, hint_waits=waits)

    def _after_guess(self, now: Round, move: Letter | Solve) -> Round:
        """The round after a guess by the player whose turn it is."""
        rules = self.options.rules
        if isinstance(move, Letter):
            letter = now.alphabet.asked(move.letter)
            if letter is None:
                raise Illegal("refusal.not_a_letter", text=quoted(move.letter))
            if letter in now.asked:
                raise Illegal("refusal.letter_repeated", letter=letter)
            return rules.ask(now, letter, move.stake, self.table)
        if not rules.may_solve(now):
            raise Illegal("refusal.letter_first")
        attempt = checked_attempt(move.text)
        if now.alphabet.fold(attempt) in map(now.alphabet.fold, now.attempts):
            raise Illegal("refusal.attempt_repeated")
        return rules.attempt(now, attempt, self.table)

    def _with_hint_asked(self, now: Round, name: str) -> Round:
        on_request = self.options.hint_rule == HintRule.ON_REQUEST
        if not (on_request and now.hint_waits) or name == now.moderator:
            raise Illegal("refusal.no_hint_to_ask")
        return replace(now, hint_waits=False)

    def _has_earned_the_hint(self, now: Round) -> bool:
        missed = now.parts >= PARTS_FOR_A_HINT or bool(now.hanged)
        return missed and self.options.hint_rule == HintRule.AFTER_MISSES
