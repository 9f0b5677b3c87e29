"""A round of each way to play, from the home screen, and what they must leave saved."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from project import output, require
from tests.proofs import word_files
from tests.proofs.laptop import Laptop, text
from tests.proofs.phone import Phone
from tests.proofs.sight import colourfulness

AT_THE_LAPTOP = ("Ana", "Begoña")
ON_PHONES = ("Carla", "Diego")
TRIANGLE = ((0.35, 0.65), (0.45, 0.3), (0.6, 0.65), (0.35, 0.65))
_TABLE = (*AT_THE_LAPTOP, *ON_PHONES)
_ALONE = "Eva"
_SECRET = "ñandú"
_GUESSES = "xñandu"
_VOTE = "B"
_FIRST_OF_FOUR_WORDS = (0.32, 0.7)
_PICTURE_ABOVE_ITS_NAME = 65
_LEAST_COLOUR = 0.2

Moves = list[tuple[str, object]]
_FINISH = ("finish", False)
_AHORCADO: Moves = [("secret", _SECRET), *(("letter", one) for one in _GUESSES.upper()), _FINISH]
_SUBTEXTO: Moves = [
    ("deal", False),
    *[("draw", True)] * len(_TABLE),
    *[("vote", _VOTE)] * len(_TABLE),
    _FINISH,
]


def topics(laptop: Laptop) -> None:
    """Goes as far as Ahorcado's set-up."""
    laptop.desktop.photograph("home")
    laptop.click("about_ahorcado.title", "setup.for_children")
    name = laptop.desktop.see(text("topic.transport"))
    picture = laptop.desktop.photograph("topics")
    colour = colourfulness(picture, name.x, name.y - _PICTURE_ABOVE_ITS_NAME)
    require(colour > _LEAST_COLOUR, f"A topic has no picture in {picture}.")
    laptop.desktop.press("Escape")


def ahorcado(laptop: Laptop) -> None:
    """From its set-up."""
    desktop = laptop.desktop
    laptop.see("setup.who")
    for name in AT_THE_LAPTOP:
        desktop.type(name)
        desktop.press("Return")
    laptop.click("setup.start")
    laptop.take_turn()
    laptop.see("ahorcado.secret")
    desktop.type(_SECRET)
    laptop.click("ahorcado.play")
    laptop.see("ahorcado.solve")
    for letter in _GUESSES:  # Typed at one go, they would be an answer.
        desktop.type(letter)
    laptop.see("match.next_round")
    desktop.photograph("ahorcado")
    laptop.finish()


def show_code(laptop: Laptop) -> str:
    """From Subtexto's set-up, which remembers the players of `ahorcado`. Gives the address."""
    laptop.click("setup.phones", "setup.show_code")
    return laptop.first_code()


def start_with_phones(laptop: Laptop, another: Callable[[], Phone]) -> list[Phone]:
    held = [another() for _ in ON_PHONES]
    for phone, name in zip(held, ON_PHONES, strict=True):
        phone.join(name)
    laptop.desktop.photograph("lobby")
    laptop.click("lobby.start")
    return held


def rest_of_subtexto(laptop: Laptop, held: Sequence[Phone]) -> None:
    """Once the phones have handed their drawings in."""
    for _ in AT_THE_LAPTOP:
        laptop.take_turn()
        laptop.see("subtexto.undo")
        laptop.desktop.scribble(*TRIANGLE)
        laptop.click("common.done")
    laptop.click("subtexto.call_layout_button")
    for phone in held:
        phone.vote(_VOTE)
    for _ in AT_THE_LAPTOP:
        laptop.take_turn()
        _vote(laptop)
    laptop.click("subtexto.call_reveal_button")
    held[0].wait_for("points")  # The reveal plays by itself.
    held[0].photograph(laptop.desktop.pictures / "phone.png")
    laptop.desktop.photograph("subtexto")
    laptop.finish()


def _vote(laptop: Laptop) -> None:
    laptop.see("subtexto.pick_one")
    laptop.desktop.type(_VOTE.lower())
    laptop.click("subtexto.vote_for", letter=_VOTE)


def save_album(laptop: Laptop, path: str) -> None:
    """From the ending, to the home screen."""
    laptop.click("album.open")
    laptop.choose_file("album.save_pdf", path)
    laptop.click("common.ok", "common.back", "ending.home")


def together(laptop: Laptop, held: Sequence[Phone], deck: str) -> None:
    """Reads the Anki deck at that path, and the room's phones guess its first word at once."""
    entries = word_files.entries(word_files.DECK)
    laptop.click("home.words")
    laptop.choose_file("lists.pick", deck)
    laptop.see("lists.which_reading")
    laptop.click("reading.language_es")
    laptop.click("lists.save", count=len(entries))
    laptop.click("lists.play_now", "setup.way_together", "setup.show_code", "lobby.start")
    laptop.click("lobby.start_without")  # Those at the laptop sit this one out.
    for phone in held:
        phone.solve_by_hint({hint: word for word, hint in entries})
    laptop.see("together.next_word")
    laptop.desktop.photograph("together")
    laptop.finish()


def robots(laptop: Laptop) -> None:
    laptop.click("home.alone", "about_subtexto.title")
    laptop.desktop.press("ctrl+a")
    laptop.desktop.type(_ALONE)
    laptop.click("setup.start")
    _vote(laptop)
    laptop.see("robots.your_vote")
    laptop.desktop.photograph("robots")
    laptop.desktop.scribble(_FIRST_OF_FOUR_WORDS)
    laptop.see("reveal.next")
    laptop.finish()


def verify_album(path: Path) -> None:
    printed = output("pdftotext", path, "-")
    require(all(name in printed for name in _TABLE), f"The album lacks a player:\n{printed}")


def _moves(match: Any) -> Moves:
    """Each move's kind, and what was typed, asked, drawn or voted for in it."""
    return [
        (
            move["move"],
            move.get("text") or move.get("letter") or move.get("for") or bool(move.get("drawing")),
        )
        for move in match["moves"]
    ]


def verify_both_games(scores: list[Any], matches: list[Any]) -> None:
    """Takes what `gamehub scores` and `gamehub export` give after a round of each."""
    saved = {match["game"]: _moves(match) for match in matches}
    for game, players, moves in (
        ("ahorcado", AT_THE_LAPTOP, _AHORCADO),
        ("subtexto", _TABLE, _SUBTEXTO),
    ):
        require(saved.get(game) == moves, f"The moves of {game} should be\n{moves}\nin\n{saved}")
        played = {row["player"]: row["played"] for row in scores if row["game"] == game}
        require(played == dict.fromkeys(players, 1), f"The scores of {game} are wrong: {scores}")


def verify_together(matches: list[Any]) -> None:
    [match] = (match for match in matches if match["options"].get("together"))
    word = match["moves"][0]["text"]
    solved = [(move["by"], move["text"]) for move in match["moves"] if move["move"] == "solve"]
    require(solved == [(name, word) for name in ON_PHONES], f"These should solve {word}: {solved}")


def verify_robots(matches: list[Any]) -> None:
    [match] = (match for match in matches if match["options"].get("robots"))
    kinds = [move["move"] for move in match["moves"]]
    require(kinds == ["robot-deal", "vote", "pick-word", "finish"], f"The robots played {kinds}.")
