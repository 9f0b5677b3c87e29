"""Walks through every screen of the games, and names each as it stands."""

from gamehub.session.ahorcado.requests import SetSecret
from gamehub.session.subtexto.requests import HandIn, Vote
from gamehub.text import tr
from tests import lessons
from tests.classroom import LONG_NAMES
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.ahorcado.together import open_lesson, some_guess
from tests.ui.ahorcado.tour_of_sides import sides
from tests.ui.driver import Key
from tests.ui.evening.tour import an_evening
from tests.ui.playing import NAMES
from tests.ui.tour_of_robots import with_the_robots

SAYING = "Más vale llegar a tiempo que rondar un año, y a buen entendedor, pocas palabras."


def ahorcado(app):
    yield "home"
    app.click("game:ahorcado")
    yield "setup-empty"
    app.click("setup.start")
    yield "setup-refused"
    app.click("setup.for_children")
    yield "for-children"
    app.click("common.cancel", "common.back")
    play.seat(app, "ahorcado", NAMES[:4])
    yield "setup-teams"
    app.click("setup.teams")
    yield "teams"
    app.click("common.done")
    app.click("setup.add_rival")
    yield "rivals"
    app.click("common.cancel", "variant:group", "character:Ana")
    yield "characters"
    app.click("common.cancel", "setup.options", "moderator:app")
    yield "options-ahorcado"
    app.click("moderator:player", "words", "topic:animals")
    yield "words"
    app.click("setup.all_topics", "common.done", "common.done")
    yield "setup-ahorcado"
    app.click("setup.start")
    yield "curtain"
    app.click("lift")
    app.type("Canción de cuna")
    app.fill("ahorcado.hint", "se canta bajito, de noche")
    yield "secret"
    app.click("ahorcado.play")
    app.type("tmc")
    app.click("ahorcado.solve")
    app.type("camión de caña")
    yield "solve"
    app.fill("ahorcado.attempt", "camione de caña")
    app.click("ahorcado.solve_now")
    if app.has("ahorcado.solve_now"):
        app.click("ahorcado.solve_now")
    app.type("rpsoa")
    yield "ahorcado"
    app.click("match.menu")
    yield "menu"
    app.click("match.resume")
    app.type("nidu")
    app.type("e")
    yield "solved"
    app.click("match.join")
    yield "arrival"
    app.click("common.cancel", "match.menu", "match.finish", "match.finish_now")
    yield "ending"
    app.click("ending.home")
    play.start(app, "ahorcado", NAMES[:2], "variant:betting")
    play.set_secret(app, "electroencefalografista", "Lee las ondas de tu cabeza")
    app.type("3ezx")
    yield "betting"
    app.type("qwk")
    yield "lost"
    play.from_menu(app, "match.leave", "player:Ana", "match.leave_now")
    yield "short-table"
    app.click("match.later")
    play.start(app, "ahorcado", NAMES[:2], "variant:no-vowels")
    play.set_secret(app, "pingüino")
    app.click("key:N", "key:I")
    yield "ruling"
    app.click("ahorcado.penalise")
    yield "no-vowels"
    play.from_menu(app, "match.settings", "gentle:True", "common.back")
    play.from_menu(app, "match.go_home")
    play.seat(app, "ahorcado", NAMES, "variant:group")
    yield "setup-twelve"
    app.click("setup.start")
    play.set_secret(app, SAYING, "Dos refranes seguidos, " * 5)
    app.type("zxwkfjhe")
    yield "twelve"
    play.from_menu(app, "match.go_home")
    app.click("home.alone", "game:subtexto")
    yield "setup-robots-alone"
    app.click("game:ahorcado")
    yield "setup-alone"
    app.click("setup.start")
    app.type("ae")
    yield "alone"
    play.from_menu(app, "match.go_home")
    yield "home-waiting"


def subtexto(app):
    play.seat(app, "subtexto", NAMES[:2])
    yield "setup-robots"
    app.click("common.back")
    play.seat(app, "subtexto", NAMES[:6], "length:3")
    yield "setup-subtexto"
    app.click("setup.options")
    yield "options-subtexto"
    app.click("common.done", "setup.start")
    yield "practice-offer"
    app.click("practice.start")
    yield "practice-before"
    app.click("practice.before_button")
    yield "practice-draw"
    play.scribble(app)
    play.hand_in(app)
    yield "practice-vote"
    app.click("sheet:B", "vote")
    play.reveal(app)
    yield "practice-after"
    app.click("practice.after_button", "setup.start")
    yield "curtain-draw"
    app.click("lift")
    play.trace(app, "suitcase")
    with app.holding("word"):
        yield "draw"
    app.click("common.done")
    yield "curtain-handed-in"
    app.click("subtexto.take_back")
    yield "take-back"
    app.click("common.cancel")
    play.all_draw(app, nicely=True)
    yield "curtain-table"
    app.click("lift")
    yield "layout"
    app.click("sheet:B")
    yield "closer"
    app.click("common.close", "subtexto.to_votes")
    right = play.letter_of(app, play.partner(app))
    play.cast(app, right)
    app.click("lift", "sheet:C")
    yield "vote"
    app.click("vote")
    play.all_vote(app, lambda name: right if name in ("Carla", play.partner(app)) else "A")
    app.click("lift")
    while app.has("reveal.skip"):
        yield f"reveal-{app.top.scene.step}"
        app.click("next")
    yield "reveal-points"
    app.click("reveal.standings")
    yield "standings"
    play.finish(app)
    app.click("ending.pick_favourite")
    yield "favourite"
    app.click("exhibit:3")
    yield "podium"
    app.click("album.open")
    yield "album"
    app.click("sheet:A")
    yield "album-drawing"
    app.click("common.close", "common.back", "ending.home")


def other_modes(app):
    play.start(app, "subtexto", NAMES[:8], "mode:open-vote", "timer:30")
    app.click("lift")
    yield "draw-timed"
    play.trace(app, "suitcase")
    play.hand_in(app)
    play.all_draw(app, nicely=True)
    app.click("lift")
    app.type("aaaaab")
    yield "open-vote"
    app.type("aa")
    app.press(Key.Key_Return)
    app.click("reveal.skip")
    yield "reveal-eight"
    app.click("reveal.standings")
    yield "standings-eight"
    play.finish(app)
    yield "podium-eight"
    app.click("album.open")
    yield "album-eight"
    app.click("common.back", "ending.home")
    play.start(app, "subtexto", NAMES[:4], "mode:paper")
    app.click("lift", "subtexto.got_it", "lift")
    yield "paper-word"
    app.click("subtexto.got_it", *["lift", "subtexto.got_it"] * 2, "lift")
    yield "paper-draw"
    app.click("subtexto.to_votes")
    app.type("abca")
    yield "paper-vote"
    app.click("subtexto.confirm_votes", "next", "next", "next")
    yield "paper-reveal"
    play.from_menu(app, "match.go_home")


def silent_phones(app):
    play.start(app, "subtexto", NAMES[:6], "mode:screen", "timer:0")
    play.fall_silent(app, "Ana", "Diego")
    for name in ("Beto", "Carla", "Elena", "Fito"):
        ask(app.session, name, HandIn())
    app.settle()
    yield "silent-drawing"
    app.click("match.without")
    yield "silent-confirm"
    app.click("match.without_now")
    for name in ("Beto", "Carla", "Elena"):
        ask(app.session, name, Vote(play.letter_of(app, play.partner(app))))
    app.settle()
    yield "silent-voting"
    app.click("match.without", "match.without_now")
    play.from_menu(app, "match.go_on", "match.without_now")
    app.wait(3)
    yield "silent-reveal-votes"
    while app.top.scene.step < app.top.scene.steps - 1:
        app.click("next")
    yield "silent-reveal-pair"
    app.click("next")
    yield "silent-reveal-points"
    play.from_menu(app, "match.go_home")
    play.start(app, "subtexto", NAMES[:4], "mode:open-vote")
    play.fall_silent(app, *NAMES[:4])
    app.click("match.without", "match.without_now")
    app.type("a")
    yield "silent-open-vote"
    play.from_menu(app, "match.go_home")
    play.start(app, "ahorcado", NAMES[:4], "variant:group")
    play.fall_silent(app, "Ana", "Carla")
    yield "silent-secret"
    app.click("match.without", "match.without_now")
    ask(app.session, "Beto", SetSecret("faro"))
    app.settle()
    yield "silent-guesser"
    play.from_menu(app, "match.go_home")


def all_at_once(app):
    play.seat(app, "ahorcado", [], "way:together")
    app.top.seats.add_all(LONG_NAMES[:28])
    app.window.sync()
    yield "setup-together"
    app.click("setup.options")
    yield "options-together"
    app.click("together.extra_time", "teacher.lift")
    yield "extra-time"
    app.click("common.done", "common.done", "common.back")
    for count in (2, 28, 60):
        open_lesson(app, LONG_NAMES[:count], here=LONG_NAMES[count - 1 : count], seconds=60)
        some_guess(app, 0.9 if count == 2 else 0.4)
        app.session.set_out_of_reach(frozenset(LONG_NAMES[3 : count - 1 : 9]))
        app.click("together.pause")
        yield f"together-{count}"
        app.click("together.pause", "together.end_word")
        yield f"word-shown-{count}"
    play.from_menu(app, "match.leave")
    yield "who-leaves-60"
    app.click(f"player:{LONG_NAMES[0]}", "match.leave_now")
    play.from_menu(app, "match.join")
    yield "arrival-60"
    app.click("common.cancel", "together.next_word", "together.play_here", "lift", "key:A", "key:X")
    app.wait(1)
    play.from_menu(app, "together.pause")
    app.click("lift")
    yield "own-board"
    play.finish(app)
    yield "ending-60"
    app.click("ending.home", "home.scores", "tab:history")
    yield "history-60"
    app.click("common.back")


def for_the_teacher(app):
    for pupils, words in ((2, 3), (60, 11), (28, 10)):
        own = lessons.new_list(app.store, lessons.many_words(words))
        number = lessons.by_chance(app.store, LONG_NAMES[:pupils], own)
        app.window.go.open_match(number)
        app.click("teacher.report")
        yield f"report-curtain-{pupils}"
        app.click("lift")
        yield f"class-report-{pupils}"
    app.click("teacher.grid")
    app.press(Key.Key_End)
    yield "class-report-cell"
    app.click("teacher.mistakes")
    yield "class-report-mistakes"
    app.click("common.back", "common.back", "ending.home", "home.words")
    yield "lists-with-results"
    app.click(f"list:{app.store.lists.get(own).name}")
    yield "list-with-results"
    app.click("common.back", "common.back", "home.scores", "tab:players")
    app.click(f"player:{LONG_NAMES[8]}")
    yield "pupil"
    app.click("teacher.own_words", "lift")
    yield "pupil-words"
    app.window.go_home()


def pages(app):
    app.click("home.scores")
    for tab in ("standings", "tonight", "history", "players"):
        app.click(f"tab:{tab}")
        yield f"scores-{tab}"
    app.click("player:Ana")
    yield "player"
    app.click("common.back", "common.back", "home.rules")
    for topic in ("ahorcado", "variants", "subtexto", "scoring", "table", "house"):
        app.click(f"topic:{topic}")
        yield f"rules-{topic}"
    app.click("common.back", "home.settings")
    yield "settings"
    app.window.wait_for_backup()
    app.click("data.restore")
    yield "backups"
    app.click("common.cancel")
    app.click("common.back")


def circles(app):
    app.click("home.scores", "circles.title", "circles.new")
    yield "circle-new"
    app.type("Tercero B del colegio El Faro")
    given = (*NAMES, "Francisco Javier", "María de los Ángeles", "Zoe")
    pupils = (f"{surname}, {name}" for name in given for surname in ("Gil", "Paz", "Ruiz", "Sanz"))
    app.paste("circles.names", "\n".join(["Lista de clase", *pupils]))
    yield "circle-doubt"
    app.click("answer:1")
    yield "circle-preview"
    app.click("common.save")
    yield "home-circles"
    app.click("game:ahorcado", "setup.more", "player:Ana G.", "player:Zoe S.")
    yield "everybody"
    app.click("common.done")
    yield "setup-circle"
    app.click("common.back", "home.circle")
    yield "circles"
    app.click("circle:" + tr("circles.unnamed"))


def tour(app):
    for part in (ahorcado, subtexto, other_modes, silent_phones, pages, circles):
        yield from part(app)
    for part in (sides, with_the_robots, all_at_once, for_the_teacher, an_evening):
        yield from part(app)
