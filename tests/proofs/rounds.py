"""One round of each game, played from the home screen, and what it must leave saved.

This is the only part of the proof that knows the screens. It knows them by their Spanish texts.
"""

import tomllib
from pathlib import Path
from typing import Any

from project import ROOT, output, require
from tests.proofs.desktop import Desktop
from tests.proofs.phone import phones

_AT_THE_LAPTOP = ("Ana", "Begoña")
_ON_PHONES = ("Carla", "Diego")
_TABLE = (*_AT_THE_LAPTOP, *_ON_PHONES)
_SECRET = "ñandú"
_GUESSES = "xñandu"
_VOTE = "B"
_TRIANGLE = ((0.35, 0.65), (0.45, 0.3), (0.6, 0.65), (0.35, 0.65))


def _text(key: str, **values: str) -> str:
    topic, name = key.split(".")
    texts = tomllib.loads((ROOT / f"resources/text/es/{topic}.toml").read_text(encoding="utf-8"))
    return str(texts[name]).format(**values)


def _click(desktop: Desktop, *keys: str) -> None:
    for key in keys:
        desktop.click(_text(key))


def _take_turn(desktop: Desktop) -> None:
    desktop.click(_text("match.i_am", name=""))


def _finish(desktop: Desktop) -> None:
    _click(desktop, "match.menu", "match.finish_detail")
    desktop.see(_text("match.finish_between"))
    _click(desktop, "match.finish_now")
    desktop.see(_text("ending.rematch"))


def ahorcado(desktop: Desktop) -> None:
    desktop.photograph("home")
    _click(desktop, "about_ahorcado.title")
    desktop.see(_text("setup.who"))
    for name in _AT_THE_LAPTOP:
        desktop.type(name)
        _click(desktop, "setup.add")
    _click(desktop, "setup.start")
    _take_turn(desktop)
    desktop.see(_text("ahorcado.secret"))
    desktop.type(_SECRET)
    _click(desktop, "ahorcado.play")
    desktop.see(_text("ahorcado.solve"))
    for letter in _GUESSES:  # Typed at one go, they would be an answer.
        desktop.type(letter)
    desktop.see(_text("match.next_round"))
    desktop.photograph("ahorcado")
    _finish(desktop)


def subtexto(desktop: Desktop, album: str, *, firewall: bool) -> None:
    """After `ahorcado`, whose players the set-up remembers. Saves the album at that path."""
    _click(desktop, "about_subtexto.title", "setup.phones", "setup.show_code", "practice.skip")
    if firewall:
        desktop.see(_text("lobby.firewall"))
        _click(desktop, "common.ok")
    with phones(desktop.scan_code()) as another:
        held = [another() for _ in _ON_PHONES]
        for phone, name in zip(held, _ON_PHONES, strict=True):
            phone.join(name)
        desktop.photograph("lobby")
        _click(desktop, "lobby.start")
        for phone in held:
            phone.draw(*_TRIANGLE)
        for _ in _AT_THE_LAPTOP:
            _take_turn(desktop)
            desktop.see(_text("subtexto.undo"))
            desktop.scribble(*_TRIANGLE)
            _click(desktop, "common.done")
        _click(desktop, "subtexto.call_layout_button")
        for phone in held:
            phone.vote(_VOTE)
        for _ in _AT_THE_LAPTOP:
            _take_turn(desktop)
            desktop.see(_text("subtexto.pick_one"))
            desktop.type(_VOTE.lower())
            desktop.click(_text("subtexto.vote_for", letter=_VOTE))
        _click(desktop, "subtexto.call_reveal_button")
        held[0].wait_for("points")  # The reveal plays by itself.
        held[0].photograph(desktop.pictures / "phone.png")
        desktop.photograph("subtexto")
        _finish(desktop)
    _click(desktop, "album.open", "album.save_pdf")
    desktop.wait_for_window(_text("album.save_pdf"))
    desktop.press("Home", "shift+End")  # Wine's chooser leaves the suggested name unselected.
    desktop.type(album)
    desktop.press("Return")
    _click(desktop, "common.ok")


def scores(desktop: Desktop) -> None:
    _click(desktop, "home.scores")
    desktop.see(_AT_THE_LAPTOP[1])
    desktop.photograph("scores")


def verify_album(path: Path) -> None:
    text = output("pdftotext", path, "-")
    require(all(name in text for name in _TABLE), f"The album lacks a player:\n{text}")


def _moves(matches: list[Any], game: str) -> list[tuple[str, object]]:
    """Each move's kind, and what was typed, asked, drawn or voted for in it."""
    moves = (move for match in matches if match["game"] == game for move in match["moves"])
    return [
        (
            move["move"],
            move.get("text") or move.get("letter") or move.get("for") or bool(move.get("drawing")),
        )
        for move in moves
    ]


def verify(scores: list[Any], matches: list[Any]) -> None:
    """Takes what `gamehub scores` and `gamehub export` give."""
    letters = [("letter", letter) for letter in _GUESSES.upper()]
    turns = [("draw", True)] * len(_TABLE) + [("vote", _VOTE)] * len(_TABLE)
    for game, players, moves in (
        ("ahorcado", _AT_THE_LAPTOP, [("secret", _SECRET), *letters, ("finish", False)]),
        ("subtexto", _TABLE, [("deal", False), *turns, ("finish", False)]),
    ):
        saved = _moves(matches, game)
        require(saved == moves, f"The moves of {game} should be\n{moves}\nbut are\n{saved}")
        played = {row["player"]: row["played"] for row in scores if row["game"] == game}
        require(played == dict.fromkeys(players, 1), f"The scores of {game} are wrong: {scores}")
