"""Whole evenings on one laptop, in the real window."""

import shutil
import subprocess
import time
from contextlib import closing

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.people import name_changes
from gamehub.model.people.circle_deletion import delete_circle
from gamehub.model.storage.safety import salvage
from gamehub.model.storage.tables.evenings import Evenings
from gamehub.model.storage.tables.rows import SETTINGS
from gamehub.model.words.entry import Entry
from gamehub.session.requests import ExpectGuest, FinishMatch, LeaveTable, QueueGuest, Rematch
from gamehub.session.seats import Controller
from gamehub.text import listing, tr
from gamehub.ui.subtexto.practice.round import PRACTISED
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.evening.evenings import count_clicks, evening, play_match, play_on, set_up
from tests.ui.playing import NAMES


def after_one_match(app, names=NAMES[:4], minutes=40):
    set_up(app, names, f"minutes:{minutes}", "evening.start", "evening.play")
    play_match(app, "Beto")
    app.click("evening.go_on")


def to_the_crown(app):
    if app.has("evening.to_the_crown"):
        app.click("evening.to_the_crown")
    return app.text("status")


@pytest.mark.parametrize("people", [2, 5, 12])
def test_a_whole_evening_takes_four_clicks_to_start_and_two_a_match(app, people):
    clicks = count_clicks(app)
    set_up(app, NAMES[:people], "minutes:40" if people == 5 else "minutes:20", "evening.start")
    assert app.text("status") == tr("evening.welcome") and app.text("rule") == tr("evening.rule")
    app.click("evening.play")
    assert len(clicks) == 4
    played = play_on(app, "Beto")
    assert to_the_crown(app).startswith(tr("evening.crowned", names="Beto"))
    # The deal may pair Beto with a teammate, and the two then tie.
    scored = [one for one in evening(app).outcomes() if one.weight]
    played, tie_breaks = played[: len(scored)], played[len(scored) :]
    assert len(played) == (3 if people == 5 else 2)
    assert len(clicks) == 4 + 2 * len(played) + len(tie_breaks)
    assert {game for game, _ in played} == {"ahorcado", "subtexto"}
    assert all({*one.seats} == {*NAMES[:people]} for one in scored)
    assert [one.weight for one in scored] == [1] * (len(played) - 1) + [2]
    if people == 5:
        assert sorted(len(team.members) for team in played[-1][1].teams) == [2, 3]


def test_a_returning_table_starts_in_three_clicks_and_a_double_click_begins_one_match(app):
    after_one_match(app)
    app.click("evening.end", "evening.end", "evening.to_the_crown", "ending.home")
    app.click("home.evening")
    app.double_click("evening.start")
    app.click("evening.play")
    assert {*app.session.scene().players} == {*NAMES[:4]}
    play_match(app, "Ana")
    app.double_click("evening.go_on")
    app.double_click("evening.play")
    assert len(app.store.history.unfinished(9)) == 1 and len(evening(app).outcomes()) == 1


def test_the_programme_is_changed_by_hand(app):
    set_up(app, NAMES[:4], "minutes:40", "match:1", "evening.take_out", "match:1")
    app.click("way:subtexto:paper", "evening.longer", "common.done", "evening.add")
    rounds = app.top.draft.programme[0].rounds
    app.click("evening.start", "evening.play")
    options = app.session.scene().options
    assert (options.on_paper, options.rounds) == (True, rounds)
    assert len(evening(app).evening.programme) == 3


def test_one_person_is_told_that_it_takes_two(app):
    set_up(app, ["Ana"], "evening.start")
    assert app.text("problem") == tr("evening.too_few")


def test_a_tie_is_played_for_until_it_is_settled_or_shared(app):
    set_up(app, NAMES[:2], "minutes:20", "match:2", "evening.take_out", "evening.start")
    app.click("evening.play")
    play_match(app)
    app.click("evening.go_on")
    assert app.text("status") == tr("evening.tie")
    app.click("evening.play")
    ask(app.session, None, FinishMatch())
    app.settle()
    assert app.has("evening.share")
    app.click("evening.play")
    assert app.session.scene().rounds == 1 and app.text("title") == tr("evening.tie_break")
    number, word = app.session.number, play.secret(app)
    play_match(app, "Ana")
    app.settle()
    how = tr("evening.by_tie_break", word=word)
    assert to_the_crown(app) == f"{tr('evening.crowned', names='Ana')} {how}"
    app.click("ending.home", "home.scores", "tab:history")
    assert app.text(f"match:{number}").startswith(tr("evening.tie_break"))

    app.click("common.back")
    set_up(app, [], "minutes:20", "match:2", "evening.take_out", "evening.start")
    app.click("evening.play")
    play_match(app)
    app.click("evening.go_on", "evening.share")
    assert {*evening(app).standings().leaders} == {"Ana", "Beto"} and app.screen == "Finale"


def test_people_come_and_go_between_matches_and_inside_them(app):
    set_up(app, NAMES[:4], "minutes:60", "evening.start", "evening.play")
    ask(app.session, None, QueueGuest("Elena", Controller.LAPTOP), LeaveTable("Carla"))
    play_match(app, "Beto")
    assert Rematch not in app.session.scene().may
    app.click("evening.go_on", "evening.people")
    app.top.seats.remove("Ana")
    app.type("Fito")
    app.press(Key.Key_Return)
    app.click("evening.start", "evening.points")
    assert app.text("points:Fito").endswith("Fito: 4 puntos")
    assert tr("evening.at_home") in app.text("points:Ana")
    app.click("common.close", "evening.play")
    assert {*app.session.scene().players} == {"Beto", "Diego", "Elena", "Fito"}


def test_a_match_left_unplayed_is_still_to_come_and_one_skipped_is_not(app):
    set_up(app, NAMES[:4], "minutes:40", "evening.start", "evening.play")
    play.from_menu(app, "match.go_home")
    app.click("home.evening")
    assert app.text("which") == tr("evening.match_of", number=1, count=3)
    app.click("evening.skip", "evening.skip")
    assert app.text("next") == "Subtexto"
    app.click("evening.play")
    play.finish(app)
    app.click("evening.go_on")
    assert app.text("which") == tr("evening.double") and app.has("sides")
    app.click("evening.end", "evening.end")
    assert app.text("home.evening") == tr("home.evening")
    assert Evenings(app.store.database).newest() == []


def test_it_resumes_after_a_restart_and_after_a_restore(app, tmp_path):
    after_one_match(app)
    app.reopen()
    assert app.text("home.evening") == tr("home.evening_open")
    app.click("home.evening")
    assert app.text("status") == tr("evening.lead", names="Beto")
    app.click("evening.play")
    ask(app.session, None, QueueGuest("Elena", Controller.LAPTOP))
    ask(app.session, None, LeaveTable("Ana"))
    number, stored = app.session.number, evening(app).evening
    app.close()
    copy = shutil.copy(app.folder / "gamehub.db", tmp_path)
    with closing(salvage.from_folder(app.folder).connection) as saved:
        assert any(stored.id in row.key for row in SETTINGS.read(saved))
    app.open()
    Evenings(app.store.database).delete(stored.id)
    app.store.database.restore(tmp_path / copy)
    app.window.start_over()
    app.settle()
    assert app.has("home.evening") and not app.has("home.continue")
    app.click("home.evening")
    assert (app.session.number, evening(app).evening) == (number, stored)


def test_one_left_on_another_day_is_asked_about(app, monkeypatch):
    after_one_match(app)
    app.click("ending.home")
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    app.click("home.evening", "evening.another")
    assert app.screen == "EveningSetup"
    app.click("common.back", "home.evening", "evening.go_on")
    assert app.screen == "BetweenMatches"


def test_it_follows_renaming_removing_and_deleting(app):
    after_one_match(app, ["Ana", "Beto", "Zacarías", "Diego"])
    app.click("ending.home")
    app.window.wait_for_backup()
    name_changes.rename(app.store, "Beto", "Berta")
    name_changes.remove(app.store, "Zacarías", "Persona")
    assert not [p for p in app.folder.rglob("*.db*") if b"zacar" in p.read_bytes().lower()]
    app.store.players.add(["Anita"])
    name_changes.merge(app.store, "Ana", "Anita")
    app.click("home.evening")
    assert app.text("status") == tr("evening.lead", names="Berta")
    assert evening(app).evening.people == ("Anita", "Berta", "Diego")
    app.click("ending.home")
    app.store.history.delete(evening(app).outcomes()[0].number)
    app.click("home.evening")
    assert app.text("status") == tr("evening.welcome")


def test_it_belongs_to_its_group(app):
    first, second = app.store.circles.current.id, app.store.circles.create("Primos")
    app.store.circles.choose(second)
    app.window.go_home()
    after_one_match(app)
    app.click("ending.home")
    app.store.circles.choose(first)
    app.window.go_home()
    assert app.text("home.evening") == tr("home.evening")
    assert Evenings(app.store.database).newest() == []
    app.window.wait_for_backup()
    delete_circle(app.store, second)
    assert not [row for row in app.store.database.read(SETTINGS) if "evening" in row.key]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_the_history_opens_its_ending_and_keepsake_and_deletes_it(app, tmp_path):
    set_up(app, NAMES[:4], "minutes:20", "evening.start")
    play_on(app, "Carla")
    own = evening(app).id
    app.reopen()
    app.click("home.scores", "tab:history")
    assert tr("evening.crowned", names="Carla") in app.text(f"evening:{own}")
    app.click(f"open:{own}", "evening.to_the_crown", "evening.keepsake")
    app.choose_file(tmp_path / "recuerdo.pdf")
    said = subprocess.check_output(["pdftotext", tmp_path / "recuerdo.pdf", "-"], text=True)
    headings = [tr(f"evening.{key}") for key in ("best_drawings", "best_words", "awards")]
    assert said.count("\f") == 2
    assert all(text in said for text in (*NAMES[:4], *headings))
    app.click("common.ok", "ending.home", "home.scores", "tab:history")
    app.click(f"delete:{own}", "common.delete")
    assert not app.has(f"evening:{own}") and len(app.store.history.newest(9)) == 2


def test_the_last_match_keeps_the_leaders_apart_and_plays_the_teams_as_shuffled(app):
    set_up(app, NAMES[:5], "minutes:40", "evening.start", "evening.play")
    for number in (1, 2):
        play_match(app, "Beto")
        assert app.text("title") == tr("evening.billing", number=number, count=3)
        assert app.text("evening.go_on") == tr("evening.go_on") and not app.has("ending.report")
        app.click("evening.go_on", *["evening.play"] * (number == 1))
    before, places = app.text("sides"), evening(app).standings().places
    app.click("evening.shuffle")
    shown = app.text("sides")
    app.click("evening.play")
    teams = app.session.scene().options.teams
    assert shown != before and all(listing(team.members) in shown for team in teams)
    assert (
        sorted(min(map(places.get, team.members)) for team in teams) == sorted(places.values())[:2]
    )
    play_match(app, "Beto")
    assert app.text("title") == tr("evening.billing_double", number=3, count=3)
    assert app.text("evening.go_on") == tr("evening.to_the_ending")


def test_from_five_people_the_wait_is_said_and_paper_is_one_click(app):
    set_up(app, NAMES[:4], "minutes:90")
    assert not app.has("paper:True")
    app.top.seats.add_all(NAMES[4:6])
    app.click("minutes:90")
    assert "Esperas 6 min" in app.text("paper:False") and "Esperas" in app.text("paper:True")
    for clicks in (["paper:True"], ["paper:False", "evening.add", "paper:True"]):
        app.click(*clicks)
        programme = app.top.draft.programme
        drawn = [one.offer.options.on_paper for one in programme if one.game == "subtexto"]
        assert drawn[1:] and all(drawn)
        assert f" {sum(one.minutes for one in programme)} minutos" in app.text("total")


def test_whoever_came_in_the_last_round_is_asked_for_and_the_plan_outlasts_a_crowd(app):
    set_up(app, NAMES[:4], "minutes:20", "evening.start", "evening.play")
    ask(app.session, None, ExpectGuest())
    play.finish(app)
    app.click("evening.go_on")
    assert app.text("question") == tr("evening.who_came")
    app.top.seats.add_all([*NAMES[4:12], "Zoe"])
    app.click("evening.start")
    assert app.text("next") != "Subtexto" and "En lugar de Subtexto" in app.everything_told()
    app.click("evening.change", "evening.start", "evening.people")
    app.top.seats.remove("Zoe")
    app.click("evening.start")
    assert app.text("next") == "Subtexto"


def test_a_leader_who_went_home_is_not_in_the_lead_and_matches_keep_their_numbers(app):
    after_one_match(app)
    app.click("evening.change", "match:1")
    assert app.text("title") == tr("evening.match", number=2)
    app.click("common.done")
    app.top.seats.remove("Beto")
    app.click("evening.start")
    assert app.text("status") == tr("evening.lead_gone", names="Beto")


def test_the_crown_waits_until_it_has_been_seen(app):
    after_one_match(app)
    app.click("evening.end", "evening.end")
    app.reopen()
    assert app.text("home.evening") == tr("home.evening_over")
    app.click("home.evening")
    app.press(Key.Key_Escape)
    assert app.text("status") == tr("evening.crowned", names="Beto")
    app.press(Key.Key_Escape)
    assert app.text("home.evening") == tr("home.evening")


def finished(app, game, names, options):
    app.window.go.open_match(Match.begin(app.store, game, tuple(names), options).number)
    app.settle()
    play_match(app)


@pytest.mark.parametrize("people", [3, 5, 12])
def test_the_other_game_has_three_rounds_the_same_seats_and_one_offer_of_practice(app, people):
    play.start(app, "ahorcado", NAMES[:people], "variant:betting")
    assert app.session.scene().options.teams
    play_match(app)
    app.click("evening.other_game", "practice.skip")
    scene = app.session.scene()
    assert (scene.game, scene.rounds, scene.players) == ("subtexto", 3, (*NAMES[:people],))
    for game in ("ahorcado", "subtexto"):
        play.finish(app)
        app.click("evening.other_game")
        scene = app.session.scene()
        assert scene.game == game
    assert scene.players == (*NAMES[:people],)


def test_the_practice_leads_on_to_the_other_game_and_leaving_it_to_the_podium(app):
    finished(app, "ahorcado", NAMES[:4], {"variant": "group", "moderator": "app", "rounds": 1})
    app.click("evening.other_game", "practice.start", "practice.before_button")
    app.press(Key.Key_Escape)
    app.click("practice.leave")
    assert app.has("ending.rematch")
    app.store.settings.set(PRACTISED, False)
    app.click("evening.other_game", "practice.start", "practice.before_button")
    play.scribble(app)
    play.hand_in(app)
    app.click("sheet:A", "vote", "reveal.skip", "next", "practice.after_button")
    assert (app.session.scene().game, app.session.scene().players) == ("subtexto", (*NAMES[:4],))


def test_two_go_straight_to_the_robots(app):
    finished(app, "ahorcado", NAMES[:2], {"rounds": 2})
    app.click("evening.other_game")
    assert app.session.scene().options.variant_name == "robots"


@pytest.mark.parametrize("pupils", [12, 13, 28])
def test_the_other_game_is_offered_only_to_a_table_that_it_seats(app, pupils):
    names = [f"Alumna {number}" for number in range(pupils)]
    teams = {"Rojos": names[::2], "Azules": names[1::2]}
    finished(app, "ahorcado", teams, {"teams": teams, "rounds": 2})
    assert app.has("ending.rematch") and app.has("evening.other_game") == (pupils == 12)


def test_the_history_names_a_lessons_list(app):
    own = app.store.lists.create("Tema 3", [Entry("perro", "")])
    finished(
        app,
        "ahorcado",
        ["Ana"],
        {"moderator": "app", "whole_list": True, "words": {"lists": [own]}},
    )
    number = app.session.number
    app.click("ending.home", "home.scores", "tab:history")
    assert app.text(f"match:{number}") == "Ahorcado · Tema 3"
