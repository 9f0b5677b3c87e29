"""Each screen, at three sizes. With GAMEHUB_PHONE_SHOTS set to a folder, it saves pictures."""

import os
import re
from itertools import groupby
from pathlib import Path

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.words.entry import Entry
from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.room import lobby
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests as subtexto
from tests.classroom import TOGETHER, UNIT, lesson
from tests.doodles import doodle
from tests.lessons import SAYING
from tests.phones.browser import LARGE, SIDEWAYS, SMALL, ring
from tests.phones.client import Client
from tests.phones.laptop import until
from tests.session.table import all_vote, up_to_votes

OTHERS = ("Ana", "Beto", "Diego", "Inés", "Los Tigres del Norte")
CROWD = (*OTHERS, "Gabi", "Hugo", "Juan", "Kike", "Lola", "Жанна")
ONE_WORD = {"only": ["sol"]}
# Everything that is cut off, too small to touch or has no label.
FAULTS = """() => {
  const faults = [], top = document.querySelector(".dialog") ?? document.body;
  const scrolls = (e) =>
    e && (/auto/.test(getComputedStyle(e).overflowY) || scrolls(e.parentElement));
  for (const e of top.querySelectorAll("button, input, canvas, h1, h2, p, li, .blanks span")) {
    const box = e.getBoundingClientRect(), name = e.id || e.className || e.tagName;
    const below = box.bottom > innerHeight + 1 && !scrolls(e.parentElement);
    if (box.left < -1 || box.right > innerWidth + 1 || below) faults.push(`${name} is off screen`);
    if (!e.matches("button, input, canvas")) continue;
    if (!(e.innerText || e.ariaLabel || e.labels?.length || e.querySelector("[aria-label]")))
      faults.push(`${name} has no label`);
    if (Math.min(box.width, box.height) < 32) faults.push(`${name} is too small`);
    if (e.matches("button") && e.scrollWidth > e.clientWidth + 1) faults.push(`${name} overflows`);
  }
  if (/undefined|null|NaN|[{}]/.test(top.innerText)) faults.push(top.innerText);
  return faults;
}"""


@pytest.fixture(params=["es-MX", "en-GB"])
def phone(request, laptop, make_phone):
    """Its `look` checks what it shows."""
    dark = {"color_scheme": "dark"} if request.param == "en-GB" else {}
    phone = make_phone(laptop.address, locale=request.param, **dark)

    def look(name, selector):
        phone.sees(selector)
        for width, height in (SIDEWAYS, LARGE, SMALL):
            phone.page.set_viewport_size({"width": width, "height": height})
            if folder := os.environ.get("GAMEHUB_PHONE_SHOTS"):
                file = f"{name} {request.param[:2]} {width}.png"
                phone.page.screenshot(path=Path(folder, file))
            faults.extend(f"{name} at {width}: {fault}" for fault in phone.page.evaluate(FAULTS))

    phone.look, faults = look, []
    yield phone
    assert faults == []


def begin(laptop, phone, others, game="subtexto", **options):
    laptop.gather(game, range(1, 13), options)
    phone.join("Carla").shows("lobby")
    for name in others:
        Client(laptop.address).join(name)
    laptop.start()


def others_draw(laptop):
    for n, name in enumerate(name for name in laptop.scene().waiting if name != "Carla"):
        for number, stroke in enumerate(doodle(("moon", "cloud")[n % 2]).strokes):
            laptop.ask(name, subtexto.Mark(number, stroke.to_json()))
        laptop.ask(name, subtexto.HandIn())


def test_after_the_table_went_on_without_the_phone(laptop, phone):
    begin(laptop, phone, OTHERS)
    without = shared.GoOnWithout(("Carla",))
    laptop.ask(None, without)
    phone.look("handed in by the table", "[data-screen=wait]")
    others_draw(laptop)
    phone.look("vote after that", "[data-letter=E] [data-painted]")
    laptop.ask(None, without)
    phone.look("no vote", "[data-screen=voted]")
    laptop.do(all_vote, laptop.session)
    laptop.pass_time(3)
    phone.look("reveal with no vote", "[data-screen=reveal]")
    laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))
    phone.look("points with no vote", "#gain")


def test_subtexto(laptop, phone):
    at_the_laptop = ["Gabi", "Fito", "Los Tigres del Norte"]
    laptop.gather(options={"rounds": 1, "timer": 60, "level": 5})
    for name in at_the_laptop:
        laptop.do(lobby.add, laptop.room, name)
    phone.look("join", "[data-name=Fito]")
    for name in at_the_laptop:
        laptop.do(lobby.take_out, laptop.room, name)
    for name in OTHERS:
        Client(laptop.address).join(name)
    phone.join("ana").look("name in use", "#yes")
    phone.tap("#yes")
    phone.look("claim", "#claim")
    phone.tap("#withdraw")
    phone.join("Carla").look("lobby", "[data-screen=lobby]")
    phone.tap("#pick-look", "[data-look='16']")
    phone.look("characters", "[data-look='16'][aria-pressed=true]")
    phone.tap("#picked")
    laptop.do(lobby.take_out, laptop.room, "Carla")
    phone.look("sitting out", "#sit-down")
    laptop.do(lobby.add, laptop.room, "Carla")
    laptop.do(laptop.party.authority.pick_host, "Carla")
    phone.look("host", "#start")
    phone.tap("#start")
    phone.look("sheet", "#sheet")
    phone.draw(ring())
    phone.tap("#colour-3", "#fill")
    phone.draw([(0.5, 0.5)])
    phone.tap("#word")
    phone.look("word", "#unknown-word")
    phone.tap("#unknown-word")
    phone.look("unknown word", "#AskNewWord")
    phone.tap("#close", "#menu")
    phone.look("menu", "#to-laptop")
    phone.tap("#remove")
    phone.look("remove", ".dialog [data-name]")
    phone.tap(".dialog [data-name]")
    phone.look("petition", "#yes")
    phone.tap("#yes")
    phone.look("asked", "#asked")
    laptop.decide(agreed=False)
    phone.tap("#menu", "#rules")
    phone.look("rules", ".rules h3")
    phone.tap("#close")
    laptop.ask("Beto", subtexto.HandIn())
    phone.hand_in()
    phone.look("drawn", "[data-screen=wait]")
    others_draw(laptop)
    phone.look("vote", "[data-letter=E] [data-painted]")
    phone.tap("[data-letter=B]")
    phone.look("closer", ".large [data-painted]")
    phone.tap("#Vote")
    phone.look("voted", "#WithdrawVote")
    for name in OTHERS:
        laptop.ask(name, subtexto.Vote("A"))
    laptop.pass_time(3)
    phone.look("reveal", "#PauseReveal")
    laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))
    phone.look("points", "#gain")
    phone.tap("#EndReveal")
    phone.look("ending", "[data-exhibit]")
    phone.tap("[data-exhibit]")
    phone.look("exhibit", ".large [data-painted]")
    laptop.do(laptop.room.follow, None)
    phone.look("at home", "#own-drawings")
    phone.tap("#own-drawings")
    phone.look("own drawings", ".dialog [data-painted]")
    phone.tap("#close")
    laptop.do(laptop.room.set_locked, True)
    laptop.do(laptop.room.send_away, "Carla")
    phone.look("locked", "[data-screen=shut]")


@pytest.mark.parametrize(("misled", "gain"), [(0, "0"), (1, "+1")])
def test_a_pair_that_scores_nothing_is_told_why(laptop, phone, misled, gain):
    begin(laptop, phone, OTHERS[:3])
    assert laptop.scene().dealer == "Carla"
    laptop.do(up_to_votes, laptop.session)
    word, others = laptop.scene("Carla").own.word, [laptop.scene(name).own for name in OTHERS[:3]]
    [true] = [own.letter for own in others if own.word == word]
    decoy = next(own.letter for own in others if own.word != word)
    voters = [name for name in OTHERS[:3] if laptop.scene(name).own.word != word]
    laptop.do(all_vote, laptop.session, lambda name: decoy if name in voters[:misled] else true)
    laptop.pass_time(3)
    laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))
    phone.look(f"pair {misled}", "#gain")
    assert phone.text("#gain") == gain
    assert bool(re.search("nadie falló|nobody was wrong", phone.text())) == (not misled)


def test_a_crowd_and_the_other_ways_of_playing(laptop, phone):
    begin(laptop, phone, CROWD, mode="open-vote")
    others_draw(laptop)
    laptop.ask("Carla", subtexto.HandIn())
    phone.sees("[data-letter=K]").scroll_into_view_if_needed()
    phone.look("crowd", "[data-letter=K] [data-painted]")
    phone.tap("#votes")
    phone.look("open votes", ".ballots")
    laptop.ask(None, shared.VoidRound())
    phone.look("between", "#NextRound")
    phone.tap("#menu", "#ChangeOptions", "[data-choice=paper]")
    phone.look("options", "[data-choice=paper][aria-pressed=true]")
    phone.tap("#close", "#NextRound", "#word")
    phone.look("read", "#HandIn")
    for name in laptop.scene().waiting:
        laptop.ask(name, subtexto.HandIn())
    phone.look("paper", "#OpenVoting")
    laptop.ask(None, shared.MoveSeat("Carla", Controller.LAPTOP))
    phone.look("watching", "#to-phone")
    phone.page.goto(laptop.address[:-1] + "0")
    phone.look("wrong code", "[data-screen=wrong_code]")


def test_the_end_of_a_lesson_played_together(laptop, phone):
    entries = [Entry("el abuelo", "grandfather"), Entry(SAYING, "Un refrán " * 20), Entry("sol")]
    begin(laptop, phone, OTHERS[:2], "ahorcado", **laptop.do(lesson, laptop.store, entries))
    for number in range(3):
        for name in ("Ana", "Carla")[: 2 if number else 1]:
            for letter in "SOL":
                laptop.ask(name, ahorcado.AskLetter(letter))
        laptop.ask(None, ahorcado.EndWord())
        laptop.ask(None, shared.NextRound() if number < 2 else ahorcado.ShowPodium())
    phone.look("own ending", ".practise li")


def test_ahorcado_with_stakes(laptop, phone):
    begin(laptop, phone, ["Ana"], "ahorcado", variant="betting")
    phone.look("secret", "#secret")
    phone.set_secret("otorrinolaringólogo")
    until(lambda: hasattr(laptop.scene(), "board"))
    for letter in "AZ":
        laptop.ask("Ana", ahorcado.AskLetter(letter, 1))
    phone.look("moderating", "#PardonMiss")
    laptop.ask("Ana", ahorcado.SolveWord("otorrinolaringologo"))
    phone.look("round over", "#NextRound")
    phone.tap("#NextRound")
    phone.look("secret coming", "[data-screen=wait]")
    phrase = "Más vale pájaro en mano que ciento volando"
    laptop.ask("Ana", ahorcado.SetSecret(phrase, "Un refrán sobre no arriesgar lo que ya se tiene"))
    phone.ask("AOZ")
    phone.look("stakes", ".stakes")
    phone.solve("gato")
    phone.look("solve", "#problem")


def test_ahorcado_with_a_ruling_and_balloons(laptop, phone):
    begin(laptop, phone, ["Ana"], "ahorcado", variant="no-vowels", figure="balloons")
    phone.set_secret("χελώνα")
    until(lambda: hasattr(laptop.scene(), "board"))
    for letter in "ΒΛΑ":
        laptop.ask("Ana", ahorcado.AskLetter(letter))
    phone.look("ruling", "#penalise")
    phone.tap("#pardon")
    phone.look("greek", "#WithdrawRuling")
    assert "dibujo" not in phone.text("#WithdrawRuling")
    laptop.ask("Ana", ahorcado.SolveWord("χελώνα"))
    laptop.ask(None, shared.FinishMatch())
    phone.look("report", "#Rematch")


def test_ahorcado_all_at_once(laptop, phone):
    options = laptop.do(lesson, laptop.store, UNIT[:2], seconds=60, figure="balloons")
    begin(laptop, phone, OTHERS, "ahorcado", **options)
    phone.ask("AXO")
    phone.look("own board", "#clock")
    laptop.ask(None, ahorcado.PauseWord(True))
    phone.look("word paused", "[data-screen=paused]")
    laptop.ask(None, ahorcado.PauseWord(False))
    phone.solve(laptop.session._flow.match.state.open.secret)
    phone.look("board solved", "#won")
    laptop.ask(None, ahorcado.EndWord())
    phone.look("word won", "[data-screen=shown]")
    laptop.ask(None, shared.NextRound())
    for letter in "DFGHJK":
        laptop.ask("Carla", ahorcado.AskLetter(letter))
    phone.look("board lost", "[data-screen=closed]")
    laptop.ask(None, shared.MoveSeat("Carla", Controller.LAPTOP))
    phone.look("others guess", "[data-screen=watching]")
    laptop.ask(None, shared.MoveSeat("Carla", Controller.PHONE))
    laptop.ask(None, ahorcado.EndWord())
    phone.look("word lost", "[data-screen=shown]")


def test_sharing_the_device(laptop, phone):
    laptop.gather("ahorcado", options=TOGETHER, here=CROWD)
    phone.join("Carla").look("lobby of a class", "#share")
    phone.tap("#share", "[data-name=Inés]")
    phone.page.fill("#mate", "Maximiliano")
    phone.tap("#add")
    phone.look("mates", "[data-name=Maximiliano]")
    phone.tap("#yes")
    phone.look("mates asked for", "#claim")
    laptop.answer(agreed=True)
    phone.look("team", "#split")


def test_ahorcado_with_an_article_and_a_note(laptop, phone):
    typed = "el/la profesor(a) (de un instituto o de una universidad)"
    own = laptop.do(laptop.store.lists.create, "Oficios", [Entry(typed, "Da clase", "La escuela")])
    begin(laptop, phone, [], "ahorcado", moderator="app", words={"lists": [own]})
    phone.look("notation", ".aside")
    assert phone.text("#blanks").split()[:2] == ["el/la", "(de"]
    assert "La escuela" in phone.text(".clues") and "profesor" not in phone.page.content()
    phone.solve("la profesora")
    phone.look("notation solved", "#NextRound")


@pytest.mark.parametrize(
    ("word", "lines"),
    [
        ("electrodomésticos", ["electrodomésticos"]),
        ("Schwimmwettkampf", ["Schwimmwettkampf"]),
        ("otorrinolaringólogo", ["otorrinola-", "ringólogo"]),
    ],
)
def test_a_long_word_keeps_to_a_line_or_is_visibly_continued(laptop, make_phone, word, lines):
    phone = make_phone(laptop.address)
    phone.page.set_viewport_size({"width": 320, "height": 568})
    own = laptop.do(laptop.store.lists.create, "Largas", [Entry(f"el {word}")])
    begin(laptop, phone, [], "ahorcado", moderator="app", words={"lists": [own]})
    phone.solve(word)
    phone.sees("#NextRound")
    tiles = phone.page.locator("#blanks span").evaluate_all(
        "all => all.map(e => [e.offsetTop, e.innerText, parseFloat(getComputedStyle(e).fontSize)])"
    )
    rows = groupby(tiles, key=lambda tile: tile[0])
    assert ["".join(tile[1] for tile in row).lower() for _, row in rows] == [
        x.lower() for x in lines
    ]
    assert min(tile[2] for tile in tiles) >= 14


def test_the_report_says_which_faults_each_word_cost(laptop, phone):
    begin(laptop, phone, ["Ana"], "ahorcado", variant="no-vowels")
    laptop.ask("Carla", ahorcado.SetSecret("murciélago"))
    for letter in "ZXA":
        laptop.ask("Ana", ahorcado.AskLetter(letter))
    laptop.ask("Carla", ahorcado.RuleOnVowel("A", part=True))
    for attempt in ("mercenario", "murciélago"):
        laptop.ask("Ana", ahorcado.SolveWord(attempt, anyway=True))
    laptop.ask(None, shared.FinishMatch())
    phone.sees(".report").scroll_into_view_if_needed()
    phone.look("faults", ".report")
    assert re.fullmatch(r"4 \w+: Z, X · .mercenario. · (vocal|vowel) A", phone.text(".faults"))
    card, text = (phone.sees(f".report {part}").bounding_box() for part in ("li", ".story"))
    assert card["height"] - text["height"] >= 20


def test_a_hanged_players_rule_has_the_keyboards_whole_width(laptop, phone):
    begin(laptop, phone, ["Ana"], "ahorcado", variant="group", moderator="app", words=ONE_WORD)
    laptop.ask("Carla", ahorcado.AskLetter("S"))
    laptop.ask("Carla", ahorcado.SolveWord("sal", anyway=True))
    laptop.ask("Ana", ahorcado.AskLetter("X"))
    laptop.ask("Carla", ahorcado.AskLetter("Z"))
    phone.sees("#PardonMiss")
    phone.look("hanged", ".rule")
    rule, keys = (phone.sees(part).bounding_box() for part in (".rule", ".keys"))
    assert rule["width"] == keys["width"]


def test_any_name_is_a_safe_key(laptop, make_phone):
    laptop.gather()
    phone = make_phone(laptop.address).join("__proto__").shows("lobby")
    for name in ("constructor", "1", "Ana"):
        Client(laptop.address).join(name)
    laptop.start()
    laptop.do(up_to_votes, laptop.session)
    laptop.do(all_vote, laptop.session, lambda _: laptop.session.scene("Ana").own.letter)
    laptop.pass_time(3)
    laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))
    points = laptop.scene().points
    assert int(phone.text("#gain")) == points["__proto__"]
    gains = phone.page.locator(".people .gain").all_text_contents()
    assert sorted(map(int, gains)) == sorted(filter(None, points.values()))


def test_a_game_with_no_record_on_the_page_sends_players_to_the_laptop(laptop, make_phone):
    phone = make_phone(None)
    no_games = {"body": "export const GAMES = {};", "content_type": "text/javascript"}
    phone.page.route("**/games.js", lambda route: route.fulfill(**no_games))
    phone.page.goto(laptop.address)
    begin(laptop, phone, ["Ana"], "ahorcado")
    assert phone.shows("wait").text("h1") == "¡Mira la pantalla!"
    phone.tap("#menu")
    assert phone.sees("#to-laptop") and not phone.has("#rules")
    laptop.ask("Carla", ahorcado.SetSecret("sol"))
    laptop.ask("Ana", ahorcado.SolveWord("sol"))
    laptop.ask(None, shared.FinishMatch())
    phone.shows("ending")


def test_another_script_or_an_emoji_in_a_secret_is_written_in_one_piece(laptop, phone):
    begin(laptop, phone, ["Ana"], "ahorcado")
    phone.page.fill("#secret", "paz السلام")
    phone.look("mixed secret", "form p.note")
    phone.set_secret("¿paz? السلام عليكم y 👩🏽‍🚀🇪🇸")
    phone.look("mixed scripts", "#blanks")
    given = phone.page.locator("#blanks .given").all_text_contents()
    assert given == ["¿", "?", "السلام عليكم", "👩🏽‍🚀🇪🇸"]


def to_the_points(laptop):
    if not hasattr(laptop.scene(), "step"):
        laptop.ask(None, subtexto.ShowStep(1))
    laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))


def test_alone_with_the_robots(laptop, phone):
    begin(laptop, phone, (), robots=True, level=3, rounds=1)
    now = laptop.do(lambda: Match(laptop.store, laptop.session.number).state.open)
    phone.look("robots vote", "[data-letter=E] [data-painted]")
    phone.vote(now.partner_letter)
    phone.look("robots word", "[data-screen=pick-word] [data-painted]")
    phone.tap(f"#word-{now.deal.choices.index(now.deal.word)}")
    phone.shows("reveal")
    to_the_points(laptop)
    phone.look("robots points", "[data-screen=points] [data-painted]")
    assert phone.text("#gain") == "+2" and all(clue.why in phone.text() for clue in now.deal.clues)
    phone.tap("#EndReveal")
    phone.look("robots stars", "[data-screen=ending]")
    assert phone.page.locator(".stars .won").count() == 3


def test_two_with_the_robots(laptop, phone):
    begin(laptop, phone, ("Beto",), robots=True, rounds=2)
    phone.look("robots draw", "#sheet")
    phone.draw(ring())
    phone.hand_in()
    until(lambda: laptop.scene().waiting == ("Beto",))
    laptop.pass_time(5)
    phone.look("robots other votes", "[data-screen=voted]")
    laptop.ask("Beto", subtexto.Vote("A"))
    phone.vote("B")
    until(lambda: not laptop.scene().waiting)
    to_the_points(laptop)
    phone.tap("#NextRound")
    phone.look("robots dealer draws", "[data-screen=wait]")
    word = laptop.scene("Beto").own.word
    assert f'"{word}"' not in str(phone.as_client(laptop.address).view()).replace("'", '"')
    others_draw(laptop)
    phone.vote("A")
    until(lambda: laptop.scene().waiting == ("Beto",))
    laptop.ask("Beto", subtexto.Vote("A"))
    to_the_points(laptop)
    phone.tap("#EndReveal")
    phone.look("robots stars of two", "[data-exhibit='1'] [data-painted]")
