"""Warning of a guess that cannot be right, and telling what one did."""

from collections.abc import Iterator

from gamehub.model.ahorcado.fit import Misfit, misfit
from gamehub.model.ahorcado.round import Outcome
from gamehub.model.ahorcado.view import RoundView
from gamehub.model.refusals import Illegal
from gamehub.model.words.letters import checked_attempt
from gamehub.session.ahorcado import events
from gamehub.session.events import Event

# The refusals that `SolveWord.anyway` overrides.
WARNINGS = ("session.attempt_wrong_length", "session.attempt_wrong_letters")


def check_fits(board: RoundView, text: str) -> None:
    attempt, fold = checked_attempt(text), board.alphabet.fold
    if fold(attempt) in map(fold, board.attempts):
        raise Illegal("refusal.attempt_repeated")
    match misfit(board, attempt):
        case Misfit.LENGTH:
            raise Illegal("session.attempt_wrong_length")
        case Misfit.LETTERS:
            raise Illegal("session.attempt_wrong_letters")


def what_happened(board: RoundView) -> Iterator[Event]:
    done = board.event
    assert done is not None
    match done.outcome:
        case Outcome.HIT:
            yield events.LetterHit(done.by, done.text, done.count)
        case Outcome.MISS:
            yield events.LetterMissed(done.by, done.text)
        case Outcome.WRONG:
            yield events.AttemptFailed(done.by, done.text)
        case Outcome.PASS:
            yield events.TurnPassed(done.by)
        case Outcome.MISS_PARDONED:
            yield events.MissPardoned(done.by, done.text)
        case Outcome.VOWEL:
            yield events.VowelAsked(done.by, done.text)
        case Outcome.PENALTY | Outcome.PARDON:
            yield events.VowelRuled(done.text, done.outcome is Outcome.PENALTY)
    if done.hanged:
        yield events.PlayerHanged(done.by)
    if board.solver:
        yield events.WordSolved(board.solver)
    elif board.lost:
        yield events.WordLost()
