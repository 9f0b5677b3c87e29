"""What players leave stored in the earlier release, and finding it in this one."""

from typing import Any

import earlier
from project import require
from tests.proofs import rounds
from tests.proofs.laptop import Laptop, text
from tests.proofs.phone import phones

WORD_LIST = earlier.SOURCE / "tests" / "data" / "lists" / "clean.csv"
_WORDS, _A_HINT = 4, "Viste de gala en el hielo"


def leave_data(laptop: Laptop, word_list: str) -> None:
    """In the earlier release: a finished match, a list, and a round half drawn on phones."""
    laptop.click("game.ahorcado")
    rounds.ahorcado(laptop)
    laptop.click("ending.home", "home.words")
    laptop.choose_file("lists.pick", word_list)
    laptop.click("lists.save", "lists.see", "common.back", "common.back", count=_WORDS)
    laptop.click("game.subtexto", "setup.phones", "setup.show_code", "practice.skip")
    with phones(laptop.first_code()) as room:
        first, second = rounds.start_with_phones(laptop, room.another)
        second.draw(*rounds.TRIANGLE)
        first.draw(*rounds.TRIANGLE)
        first.hand_in()
        laptop.desktop.photograph("unfinished")
        # This shows that the check of the sealed link can fail.
        require(room.overheard(rounds.ON_PHONES), f"No name was overheard in {earlier.VERSION}.")


def find_data(laptop: Laptop) -> None:
    """In this release: sees the scores and the list, and plays the round to its end."""
    desktop = laptop.desktop
    laptop.click("home.scores")
    desktop.see(rounds.AT_THE_LAPTOP[1])
    desktop.photograph("scores")
    laptop.click("common.back", "home.words")
    desktop.click(WORD_LIST.stem)
    desktop.see(_A_HINT)
    desktop.photograph("list")
    laptop.click("common.back", "common.back")
    desktop.click(text("home.continue", game="Subtexto", progress="", names=""))
    laptop.see("lobby.resume_ask")
    laptop.click("lobby.turn_on")
    with phones(desktop.scan_code()) as room:
        held = [room.another() for _ in rounds.ON_PHONES]
        for phone, name in zip(held, rounds.ON_PHONES, strict=True):
            phone.claim(name)
            laptop.click("lobby.agree")
        laptop.click("match.resume")
        held[1].hand_in()  # With only the stroke that the earlier release saved.
        rounds.rest_of_subtexto(laptop, held)


def verify_kept(before: tuple[Any, list[Any]], after: tuple[Any, list[Any]]) -> None:
    """Each has the scores and the matches. This release may add fields to a score or an option."""
    (scores, matches), (new_scores, new_matches) = before, after
    fields = scores[0].keys()
    kept = [{field: row[field] for field in fields} for row in new_scores]
    require(kept == scores, f"The scores were\n{scores}\nand are now\n{new_scores}")
    was, now = (
        {match["id"]: (match["players"], match["moves"]) for match in some}
        for some in (matches, new_matches)
    )
    require(now == was, f"The matches were\n{was}\nand are now\n{now}")
