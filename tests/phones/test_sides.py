"""Ahorcado by turns for a team on a phone, and for one side alone, in a real browser."""

from gamehub.model.engine.match import Match
from gamehub.session.ahorcado.requests import AskLetter, SetSecret, ShowPodium, SolveWord
from gamehub.session.requests import NextRound

TEAMS = {"Rojos": ["Ana", "Beto"], "Azules": ["Carla", "Diego"]}


def on_a_phone(laptop, make_phone, teams, **options):
    """Opens a match in those teams, and gives the phone on which Ana plays for hers."""
    chosen = {"teams": teams, "rounds": 2} | options
    laptop.do(lambda: laptop.open(Match.begin(laptop.store, "ahorcado", (*teams,), chosen).number))
    phone = make_phone(laptop.address).join("Ana")
    phone.tap("#yes")
    laptop.answer(agreed=True)
    return phone


def test_a_team_passes_its_phone_round(laptop, make_phone):
    phone = on_a_phone(laptop, make_phone, TEAMS, variant="betting").shows("secret")
    assert phone.text("h1") == "Beto, escribe una palabra secreta"
    phone.set_secret("girafa")
    assert phone.text("#title") == "¿Quisiste decir «jirafa»?"
    phone.tap("#yes")
    assert phone.shows("board").text("#status") == "Turno de Carla (Azules)."
    for request in (AskLetter("A", 3), SolveWord("jirafa")):
        laptop.ask(None, request)
    phone.sees("text=¡Punto para Azules, con 18 fichas!")
    phone.sees("text=Rojos: Ana y Beto")
    laptop.ask(None, NextRound())
    laptop.ask("Azules", SetSecret("sol"))
    phone.sees("text=¡Última ronda! Te toca, Ana: apuesta y di una letra.")
    phone.ask("X")
    phone.sees("text=No hay X. Te toca, Beto")
    for request in (SolveWord("sol"), ShowPodium()):
        laptop.ask(None, request)
    assert phone.shows("ending").text(".words .note").endswith("Fichas: Rojos 14 · Azules 18")


def test_one_side_sees_its_goal(laptop, make_phone):
    options = {"moderator": "app", "words": {"only": ["sol"]}}
    phone = on_a_phone(laptop, make_phone, {"Rojos": TEAMS["Rojos"]}, **options)
    assert phone.text("#goal") == "Meta: 1 de 1"
    phone.solve("sol")
    phone.sees(".pips .solved")
    laptop.ask(None, ShowPodium())
    assert phone.shows("ending").text(".words .note") == "¡Meta lograda!"
