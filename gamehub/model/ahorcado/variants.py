"""The classic rules of a round, and each variant as a small override."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.round import LastMove, Outcome, Round
from gamehub.model.engine.seat_limits import seats_from
from gamehub.model.engine.table import Table
from gamehub.model.refusals import Illegal

STAKES = (1, 2, 3)


class Classic:
    """The classic rules. The caller has checked that a move is in turn and not a repeat."""

    seats = range(2, 3)
    seats_with_app = range(1, 2)
    has_rounds = False
    starting_points: int | None = None

    def may_solve(self, now: Round) -> bool:
        return True

    def may_pass(self, now: Round) -> bool:
        return False

    def ask(self, now: Round, letter: str, stake: int | None, table: Table) -> Round:
        if stake is not None:
            raise Illegal("refusal.no_stakes")
        count = sum(letter in keys for keys in now.cells)
        event = LastMove(Outcome.HIT if count else Outcome.MISS, now.turn, letter, count)
        asked = (*now.asked, letter)
        if not count:
            missed = replace(now, asked=asked, misses=(*now.misses, letter), event=event)
            return self._part_drawn(missed, table)
        now = replace(now, asked=asked, hits=(*now.hits, letter), event=event)
        return replace(now, solver=now.turn) if now.uncovered else self._after_hit(now, table)

    def attempt(self, now: Round, text: str, table: Table) -> Round:
        if now.is_solved_by(text):
            return replace(now, solver=now.turn, event=LastMove(Outcome.SOLVED, now.turn))
        event = LastMove(Outcome.WRONG, now.turn, text)
        return self._after_wrong(replace(now, attempts=(*now.attempts, text), event=event), table)

    def rule(self, now: Round, part: bool, table: Table) -> Round:
        event = LastMove(Outcome.PENALTY if part else Outcome.PARDON, now.turn, now.asked[-1])
        if not part:
            return replace(now, event=event)
        vowels = (*now.costly_vowels, event.text)
        return self._part_drawn(replace(now, event=event, costly_vowels=vowels), table)

    def pardon(self, before: Round, letter: str) -> Round:
        """The round as it was `before` a miss, turn and stake included, with the letter asked."""
        return replace(
            before,
            asked=(*before.asked, letter),
            misses=(*before.misses, letter),
            pardoned=(*before.pardoned, letter),
            event=LastMove(Outcome.MISS_PARDONED, before.turn, letter),
        )

    def points(self, now: Round) -> Mapping[str, int]:
        """What the round is worth so far."""
        winner = now.moderator if now.lost else now.solver
        return {} if winner is None else {winner: 1}

    def tie_break(self, ended: Round) -> Mapping[str, int]:
        """Each player's tie-break points for the round. They add up, and more is better."""
        return {}

    def _part_drawn(self, now: Round, table: Table) -> Round:
        return replace(now, parts=now.parts + 1, lost=now.parts + 1 == PARTS)

    def _after_hit(self, now: Round, table: Table) -> Round:
        return now

    def _after_wrong(self, now: Round, table: Table) -> Round:
        return self._part_drawn(now, table)


class NoVowels(Classic):
    def ask(self, now: Round, letter: str, stake: int | None, table: Table) -> Round:
        if letter not in now.alphabet.vowels or stake is not None:
            return super().ask(now, letter, stake, table)
        event = LastMove(Outcome.VOWEL, now.turn, letter)
        return replace(now, asked=(*now.asked, letter), event=event)


class Betting(Classic):
    starting_points = 15

    def ask(self, now: Round, letter: str, stake: int | None, table: Table) -> Round:
        held = now.points or 0
        if stake is None or stake not in STAKES:
            raise Illegal("refusal.stake_range")
        if stake > held:
            raise Illegal("refusal.stake_too_high", n=held)
        after = super().ask(now, letter, None, table)
        assert after.event is not None
        count = after.event.count
        fine = 0 if count else fine_for_a_miss(now.parts, held, stake)
        points = held - stake + stake * count - fine
        event = replace(after.event, stake=stake, fine=fine)
        return replace(after, points=points, event=event, lost=after.lost or points == 0)

    def tie_break(self, ended: Round) -> Mapping[str, int]:
        return {} if ended.solver is None else {ended.solver: ended.points or 0}


class Group(Classic):
    seats = seats_from(3)
    seats_with_app = seats_from(2)
    has_rounds = True

    def may_solve(self, now: Round) -> bool:
        return now.hit_this_turn

    def may_pass(self, now: Round) -> bool:
        return now.hit_this_turn

    def points(self, now: Round) -> Mapping[str, int]:
        points = Counter(super().points(now))
        points.subtract(now.hanged)
        return points

    def tie_break(self, ended: Round) -> Mapping[str, int]:
        return {name: -times for name, times in Counter(ended.hanged).items()}

    def _part_drawn(self, now: Round, table: Table) -> Round:
        if now.parts + 1 == PARTS:
            return self._hanged(now, table)
        return next_turn(replace(now, parts=now.parts + 1), table)

    def _after_hit(self, now: Round, table: Table) -> Round:
        return next_turn(now, table) if now.turn in now.hanged else replace(now, hit_this_turn=True)

    def _after_wrong(self, now: Round, table: Table) -> Round:
        return self._hanged(now, table)

    def _hanged(self, now: Round, table: Table) -> Round:
        assert now.event is not None
        event = replace(now.event, hanged=True)
        hanged, causes = (*now.hanged, now.turn), (*now.hanged_for, event.outcome)
        now = replace(now, parts=0, hanged=hanged, hanged_for=causes, event=event)
        return next_turn(now, table)


def fine_for_a_miss(parts: int, held: int, stake: int) -> int:
    """What a miss costs on top of the stake: a point for each part, while points last."""
    return min(parts, held - stake)


def next_turn(now: Round, table: Table) -> Round:
    guesser = next(name for name in table.after(now.turn) if name != now.moderator)
    return replace(now, turn=guesser, hit_this_turn=False)


VARIANTS = {"classic": Classic(), "no-vowels": NoVowels(), "betting": Betting(), "group": Group()}
