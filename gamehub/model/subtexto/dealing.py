"""Checking a deal, and the two ways in which one can change in mid-round.

Neither way tells anything about the partner that the round ends with. Whoever's word is replaced,
and so whatever anybody sees of it, depends only on who the partner was before; the new one is
then drawn afresh, and the dealer takes a word that they have not seen.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from gamehub.model.engine.table import Table
from gamehub.model.refusals import Illegal
from gamehub.model.subtexto.moves import Deal, Dealing, NewWord, StepOut
from gamehub.model.subtexto.options import SEATS, words_each
from gamehub.model.subtexto.round import Round, with_name_logged
from gamehub.model.words.characters import tidy
from gamehub.model.words.letters import SECRET_LIMIT, checked_attempt, checked_hint, fold

_Value = TypeVar("_Value")


def dealt(move: Deal, table: Table, dealer: str) -> Round:
    seated, each = table.seated, words_each(len(table.seated))
    others = [name for name in seated if name != dealer]
    words = _by_seat(move.words, table, seated, "refusal.deal_everybody")
    order = tuple(map(table.player, move.order))
    if sorted(order) != sorted(others * each):
        raise Illegal("refusal.deal_order" if each == 1 else "refusal.deal_twice", name=dealer)
    second = _by_seat(move.second, table, others * (each - 1), "refusal.deal_second")
    blank = Round(dealer=dealer, partner="", words={}, order=order)
    return _with_words(blank, words, second, move)


def renewed_for(now: Round, asker: str) -> tuple[str, ...]:
    """Who gets a new word when this player asks for one. The answer is a secret."""
    return tuple(name for name in now.words if name in (asker, now.dealer, now.partner))


def may_ask_new_word(now: Round, name: str) -> bool:
    """Whether they have yet to draw, and nobody has left, who could not draw a new word."""
    return name in now.words and not now.has_drawn(name) and not now.gone


def with_new_word(now: Round, move: NewWord, table: Table) -> Round:
    asker = table.player(move.by)
    if not may_ask_new_word(now, asker):
        raise Illegal("refusal.no_new_word")
    return replace(
        _renewed(now, renewed_for(now, asker), move, table),
        askers=with_name_logged(now.askers, asker),
    )


def may_step_out(now: Round, name: str, *, on_paper: bool) -> bool:
    """Whether the round can go on without them, going by nothing secret.

    On paper it cannot before they have drawn, since the others already know their letters.
    """
    staying = len(now.words) - len(now.gone) - 1
    if name not in now.words or name in now.gone:
        return False
    if now.has_drawn(name):
        return staying >= 2
    return staying >= SEATS[0] and not (name == now.dealer or on_paper or now.gone)


def takes_the_partners_word(now: Round, leaver: str) -> bool:
    return leaver == now.partner and not now.has_drawn(leaver)


def without_leaver(now: Round, move: StepOut, table: Table, *, on_paper: bool) -> Round:
    """The round after somebody steps out. Their drawing stays in play, if it is made."""
    name = table.player(move.name)
    if not may_step_out(now, name, on_paper=on_paper):
        raise Illegal("refusal.round_cannot_go_on", name=name)
    renewed = (now.dealer,) if takes_the_partners_word(now, name) else ()
    if now.has_drawn(name):
        now = replace(now, gone=(*now.gone, name))
    else:
        order = tuple(author for author in now.order if author != name)
        now = replace(now, words=without_names(now.words, (name,)), order=order)
    return _renewed(now, renewed, move, table)


def _renewed(now: Round, names: tuple[str, ...], move: Dealing, table: Table) -> Round:
    words = _by_seat(move.words, table, names, "refusal.deal_new_words")
    with_two = [name for name in names if name in now.second_words]
    second = _by_seat(move.second, table, with_two, "refusal.deal_second")
    old = {fold(word) for word in (*now.words.values(), *now.second_words.values())}
    new = (*without_names(words, (now.dealer,)).values(), *second.values())
    if not old.isdisjoint(map(fold, new)):
        raise Illegal("refusal.deal_words_differ")
    now = replace(
        now,
        drawings=without_names(now.drawings, names),
        second_drawings=without_names(now.second_drawings, names),
        unfinished=without_names(now.unfinished, names),
        renewed=now.renewed | set(names),
    )
    return _with_words(now, {**now.words, **words}, {**now.second_words, **second}, move)


def without_names(by_name: Mapping[str, _Value], names: Collection[str]) -> dict[str, _Value]:
    return {name: value for name, value in by_name.items() if name not in names}


def _by_seat(
    words: Mapping[str, str], table: Table, names: Collection[str], refusal: str
) -> dict[str, str]:
    given = {table.player(name): word for name, word in words.items()}
    if len(given) != len(words) or given.keys() != set(names):
        raise Illegal(refusal)
    return {name: given[name] for name in names}


def _with_words(now: Round, first: dict[str, str], second: dict[str, str], move: Dealing) -> Round:
    words, second = (
        {name: checked_attempt(word, SECRET_LIMIT) for name, word in given.items()}
        for given in (first, second)
    )
    held = [(name, fold(word)) for name, word in (*words.items(), *second.items())]
    dealers = fold(words[now.dealer])
    partners = [name for name, word in held if word == dealers and name != now.dealer]
    if len(partners) != 1:
        raise Illegal("refusal.deal_one_partner")
    if len({word for _, word in held}) != len(now.order):
        raise Illegal("refusal.deal_words_differ")
    explained = {tidy(word): checked_hint(text) for word, text in move.explanations.items()}
    explained = {**now.explanations, **explained}
    in_play = (*words.values(), *second.values())
    return replace(
        now,
        partner=partners[0],
        words=words,
        second_words=second,
        explanations={word: explained[word] for word in in_play if word in explained},
    )
