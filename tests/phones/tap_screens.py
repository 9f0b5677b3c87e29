"""A quick way to each of the page's screens, and to each change that one phone makes to another."""

from collections.abc import Callable
from typing import NamedTuple

from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.room.lobby import take_out
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests as subtexto
from tests.session.table import NAMES, all_vote, dot, up_to_votes

FOUR = NAMES[:4]
ANA_SETS, ANA_GUESSES = ("Ana", "Beto"), ("Beto", "Ana")


class Screen(NamedTuple):
    """What Ana's phone shows after `reach`, and then its `steps`: a selector, or one and a text."""

    reach: Callable
    steps: tuple = ()


class Crossing(NamedTuple):
    """The phone of `first` taps `control` after its `steps`. The other has taken `late_steps`."""

    reach: Callable
    control: str
    first: str = "Ana"
    steps: tuple = ()
    late_steps: tuple = ()


# The room


def lobby(table):
    table.gather("subtexto", FOUR)


def class_lobby(table):
    table.gather("ahorcado", FOUR, without_phones=["Fito", "Gala"], together=True)


def in_a_team(table):
    class_lobby(table)
    table.do(table.party.admission.share, table.tokens["Ana"], ["Zoe"])
    table.do(table.room.changed)


def stranger(table):
    table.gather("subtexto", FOUR[1:], without_phones=["Fito"])


def claiming(table):
    stranger(table)
    table.do(table.party.admission.join, table.tokens["Ana"], "Beto", sure=True)
    table.do(table.room.changed)


def sitting_out(table):
    lobby(table)
    table.do(take_out, table.room, "Ana")


def locked_out(table):
    stranger(table)
    table.do(table.room.set_locked, True)


def late(table):
    table.play("subtexto", NAMES[1:5])


def watching(table):
    late(table)
    table.do(table.party.admission.watch, table.tokens["Ana"], watching=True)
    table.do(table.room.changed)


def waiting_for_a_seat(table):
    late(table)
    table.do(table.party.admission.join, table.tokens["Ana"], "Ana", sure=True)
    table.laptop.answer(agreed=True)


def on_the_laptop(table):
    drawing(table)
    table.ask(None, shared.MoveSeat("Ana", Controller.LAPTOP))


def at_home(table):
    gallery(table)
    table.do(table.room.follow, None)


# Subtexto


def drawing(table, **options):
    table.play("subtexto", FOUR, **options)


def timed(table):
    drawing(table, timer=60, level=5)


def with_marks(table):
    drawing(table)
    steps = (dot(100), dot(900), dot(1700), "undo")
    table.ask("Ana", *(subtexto.Mark(number, step) for number, step in enumerate(steps)))


def with_one_mark(table):
    drawing(table)
    table.ask("Ana", subtexto.Mark(0, dot()))


def leaving(table):
    drawing(table)
    table.ask("Ana", shared.LeaveAfterRound("Ana"))


def handed_in(table):
    drawing(table)
    table.ask("Ana", subtexto.HandIn())


def all_but_ana_drawn(table):
    with_marks(table)
    for name in FOUR[1:]:
        table.ask(name, subtexto.HandIn())


def voting(table, **options):
    drawing(table, **options)
    table.do(up_to_votes, table.session)


def voted(table):
    voting(table)
    table.ask("Ana", subtexto.Vote("A"))


def all_but_ana_voted(table):
    voting(table)
    for name in FOUR[1:]:
        table.ask(name, subtexto.Vote("A"))


def all_voted(table):
    voting(table)
    table.do(all_vote, table.session)


def revealing(table):
    all_voted(table)
    table.ask(None, subtexto.ShowStep(1), subtexto.ShowStep(2))


def paused(table):
    revealing(table)
    table.ask(None, subtexto.PauseReveal())


def before_the_points(table):
    points(table)
    table.ask(None, subtexto.ShowStep(table.laptop.scene().steps - 1))


def points(table, **options):
    drawing(table, **options)
    for name in FOUR:
        table.ask(name, subtexto.Mark(0, dot()), subtexto.HandIn())
    table.do(all_vote, table.session)
    table.ask(None, subtexto.ShowStep(1))
    table.ask(None, subtexto.ShowStep(table.laptop.scene().steps))


def last_points(table):
    points(table, rounds=1)


def gallery(table):
    last_points(table)
    table.ask(None, subtexto.EndReveal())


def between(table):
    drawing(table)
    table.ask(None, shared.VoidRound())


def short(table):
    between(table)
    table.ask(None, shared.LeaveTable("Diego"))


def reading(table):
    drawing(table, mode="paper", timer=60)


def all_but_ana_read(table):
    reading(table)
    for name in FOUR[1:]:
        table.ask(name, subtexto.HandIn())


def on_paper(table):
    all_but_ana_read(table)
    table.ask("Ana", subtexto.HandIn())


def clock_running(table):
    on_paper(table)
    table.ask(None, subtexto.StartTimer())


def voting_on_paper(table):
    voting(table, mode="paper")


def voting_openly(table):
    voting(table, mode="open-vote")


def all_entered(table):
    voting_openly(table)
    table.ask(None, *(subtexto.EnterVote(name, "A") for name in FOUR))


def revealing_open_votes(table):
    all_entered(table)
    table.ask(None, subtexto.ConfirmVotes())


def picking_the_word(table):
    table.play("subtexto", ["Ana"], robots=True)
    table.ask("Ana", subtexto.Vote("A"))


# Ahorcado


def setting(table):
    table.play("ahorcado", ANA_SETS)


def word(names, *letters, **options):
    """The first of `names` has set "sol", and the second has asked the `letters`."""

    def reach(table):
        table.play("ahorcado", names, **options)
        table.ask(names[0], ahorcado.SetSecret("sol", "Brilla"))
        table.ask(names[1], *map(ahorcado.AskLetter, letters))

    return reach


def ruled(table):
    word(ANA_SETS, "A", variant="no-vowels")(table)
    table.ask("Ana", ahorcado.RuleOnVowel("A", part=True))


def in_turns(*letters):
    return word(("Carla", "Ana", "Beto"), *letters, variant="group")


def play_out_the_word(table):
    letters = iter("WKXZÑJQYHFVGBPMDCTULNSRIOEA")
    while ahorcado.AskLetter in table.laptop.scene().may:
        table.ask(None, ahorcado.AskLetter(next(letters)))


def after_the_apps_word(table, rounds=2):
    """The next is Beto's to begin."""
    table.play("ahorcado", ANA_SETS, variant="group", moderator="app", rounds=rounds)
    play_out_the_word(table)


def after_the_last_word(table):
    after_the_apps_word(table, rounds=1)


def report(table):
    after_the_last_word(table)
    table.ask(None, ahorcado.ShowPodium())


def at_once(*requests, **options):
    """Ana and Beto each guess "sol", and Ana has made the `requests`."""

    def reach(table):
        table.play("ahorcado", (*ANA_SETS, "Carla")[::-1], together=True, **options)
        table.ask("Carla", ahorcado.SetSecret("sol", "Brilla"))
        table.ask("Ana", *requests)

    return reach


def others_guess(table):
    at_once()(table)
    table.ask(None, shared.MoveSeat("Ana", Controller.LAPTOP))


def end_of_a_lesson(table):
    table.play("ahorcado", ANA_SETS, together=True, moderator="app", words={"only": ["sol"]})
    table.ask(None, ahorcado.EndWord(), ahorcado.ShowPodium())


SECRET = ("#secret", "sol")
SCREENS = {
    "join": Screen(stranger, (("#name", "Ana"),)),
    "join under a name in use": Screen(stranger, (("#name", "Beto"),)),
    "name in use": Screen(stranger, (("#name", "Beto"), "#join")),
    "join late": Screen(late, (("#name", "Ana"),)),
    "claim": Screen(claiming),
    "locked out": Screen(locked_out),
    "lobby": Screen(lobby),
    # The dialog opens only once its module has come, which the second step waits for.
    "characters": Screen(lobby, ("#pick-look", ".looks [aria-pressed=true]")),
    "lobby's menu": Screen(lobby, ("#menu",)),
    "lobby of a class": Screen(class_lobby),
    "mates": Screen(class_lobby, ("#share", "[data-name=Fito]")),
    "lobby of a team": Screen(in_a_team),
    "sitting out": Screen(sitting_out),
    "watching": Screen(watching),
    "waiting for a seat": Screen(waiting_for_a_seat),
    "on the laptop": Screen(on_the_laptop),
    "at home": Screen(at_home),
    "own drawings": Screen(at_home, ("#own-drawings",)),
    "blank sheet": Screen(drawing),
    "sheet": Screen(with_marks),
    "sheet with one mark": Screen(with_one_mark),
    "word shown": Screen(timed, ("#word",)),
    "unknown word": Screen(timed, ("#word", "#unknown-word")),
    "Subtexto's menu": Screen(timed, ("#menu",)),
    "menu when leaving": Screen(leaving, ("#menu",)),
    "rules": Screen(drawing, ("#menu", "#rules")),
    "remove": Screen(drawing, ("#menu", "#remove")),
    "petition": Screen(drawing, ("#menu", "#FinishMatch")),
    "handed in": Screen(handed_in),
    "vote": Screen(voting),
    "closer": Screen(voting, ("[data-letter=A]",)),
    "closer, last to vote": Screen(all_but_ana_voted, ("[data-letter=B]",)),
    "dealer's drawing": Screen(voting, ("#dealers",)),
    "voted": Screen(voted),
    "all voted": Screen(all_voted),
    "reveal": Screen(revealing),
    "reveal paused": Screen(paused),
    "before the points": Screen(before_the_points),
    "reveal of open votes": Screen(revealing_open_votes),
    "correct a vote": Screen(revealing_open_votes, ("#CorrectVote",)),
    "points": Screen(points),
    "last points": Screen(last_points),
    "gallery": Screen(gallery),
    "exhibit": Screen(gallery, ("[data-exhibit]",)),
    "between": Screen(between),
    "menu between rounds": Screen(between, ("#menu",)),
    "options": Screen(between, ("#menu", "#ChangeOptions")),
    "too few": Screen(short),
    "read": Screen(reading),
    "last to read": Screen(all_but_ana_read),
    "paper": Screen(on_paper),
    "paper with the clock running": Screen(clock_running),
    "vote on paper": Screen(voting_on_paper),
    "open vote": Screen(voting_openly),
    "open votes": Screen(voting_openly, ("#votes",)),
    "all entered": Screen(all_entered),
    "the robots' word": Screen(picking_the_word),
    "secret": Screen(setting, (SECRET,)),
    "hint gives it away": Screen(setting, (SECRET, ("#hint", "El sol"), "#SetSecret")),
    "moderating": Screen(word(ANA_SETS, "Z")),
    "Ahorcado's menu": Screen(word(ANA_SETS, "Z"), ("#menu",)),
    "end of a lesson": Screen(end_of_a_lesson),
    "last letter": Screen(word(ANA_GUESSES, *"SO", hint_rule="on-request")),
    "stakes": Screen(word(ANA_GUESSES, variant="betting")),
    "own board": Screen(at_once(ahorcado.AskLetter("S"), hint_rule="on-request")),
    "own board's menu": Screen(at_once(), ("#menu",)),
    "own board solved": Screen(at_once(ahorcado.SolveWord("sol"))),
    "the others guess": Screen(others_guess),
    "word paused": Screen(at_once(ahorcado.PauseWord(True))),
    "word spelled out": Screen(at_once(ahorcado.EndWord())),
    "in turns": Screen(in_turns("S")),
    "solve": Screen(word(ANA_GUESSES), ("#solve", ("#attempt", "sol"))),
    "solve with a warning": Screen(word(ANA_GUESSES), ("#solve", ("#attempt", "gato"))),
    "ruling": Screen(word(ANA_SETS, "A", variant="no-vowels")),
    "last part": Screen(word(ANA_SETS, *"BCDFGA", variant="no-vowels"), ("#penalise",)),
    "ruled": Screen(ruled),
    "round over": Screen(word(ANA_SETS, *"SOL")),
    "after the app's word": Screen(after_the_apps_word),
    "last round over": Screen(after_the_last_word),
    "report": Screen(report),
}

CROSSINGS = {
    "start": Crossing(lobby, "lobby: start"),
    "start under a menu": Crossing(lobby, "lobby: start", late_steps=("#menu",)),
    "last hand-in": Crossing(all_but_ana_drawn, "draw: HandIn"),
    "last to read": Crossing(all_but_ana_read, "read: HandIn"),
    "to the votes": Crossing(on_paper, "paper: OpenVoting"),
    "last vote": Crossing(all_but_ana_voted, "closer: Vote", steps=("[data-letter=A]",)),
    "confirm the votes": Crossing(all_entered, "open-vote: ConfirmVotes"),
    "confirm under a close-up": Crossing(
        all_entered, "open-vote: ConfirmVotes", late_steps=("[data-letter=B]",)
    ),
    "reveal": Crossing(all_voted, "voted: ShowStep"),
    "vote taken back": Crossing(all_voted, "voted: WithdrawVote", "Beto"),
    "to the points": Crossing(before_the_points, "reveal: ShowStep"),
    "next round": Crossing(points, "points: NextRound"),
    "next round after a void one": Crossing(between, "between: NextRound"),
    "play with three": Crossing(short, "short: PlayWithThree"),
    "go on to the gallery": Crossing(last_points, "points: EndReveal"),
    "Subtexto's rematch": Crossing(gallery, "ending: Rematch"),
    "secret set": Crossing(setting, "secret: SetSecret", steps=(SECRET,)),
    "miss to pardon": Crossing(word(ANA_SETS, "Z"), "board: X", "Beto"),
    "miss pardoned": Crossing(word(ANA_SETS, "Z"), "board: PardonMiss"),
    "vowel to rule on": Crossing(word(ANA_SETS, variant="no-vowels"), "board: A", "Beto"),
    "ruling": Crossing(word(ANA_SETS, "A", variant="no-vowels"), "board: penalise"),
    "letter that passes the turn": Crossing(in_turns(), "board: X"),
    "turn passed": Crossing(in_turns("S"), "board: PassTurn"),
    "letter that ends the word": Crossing(word(ANA_SETS, *"ZSO"), "board: L", "Beto"),
    "solved": Crossing(
        word(ANA_SETS, "Z"), "solve: SolveWord", "Beto", ("#solve", ("#attempt", "sol"))
    ),
    "next secret": Crossing(word(ANA_SETS, *"SOL"), "board: NextRound"),
    "next word": Crossing(after_the_apps_word, "board: NextRound"),
    "podium": Crossing(after_the_last_word, "board: ShowPodium"),
    "Ahorcado's rematch": Crossing(report, "ending: Rematch"),
    "missed words": Crossing(report, "ending: PlayMissedWords"),
}
