"""Thousands of random clicks and keys, with some sensible play to get deep into matches."""

import os
import re
from collections import Counter
from random import Random

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from gamehub.model.subtexto import deck
from gamehub.model.words import supply
from gamehub.model.words.entry import Entry
from tests.ui import robot
from tests.ui.driver import Key, settle, watching_text

SEED = int(os.environ.get("GAMEHUB_TEST_SEED", "1"))
KEYS = [Key.Key_Return, Key.Key_Escape, Key.Key_Tab, Key.Key_Tab, Key.Key_Backtab, Key.Key_Space]
KEYS += [Key.Key_Backspace, Key.Key_Left, Key.Key_Down, Key.Key_Delete]
WORD = re.compile(robot.MARK + "[a-z]{7}")


def at_random(app, chance):
    roll = chance.random()
    buttons = [w for w in app.widgets() if isinstance(w, QAbstractButton) and w.isEnabled()]
    assert buttons, f"{app.screen} is a dead end"
    if roll < 0.45:
        app.click_at(chance.choice(buttons).geometry().center())
    elif roll < 0.5:
        app.double_click(chance.choice(buttons).objectName())
    elif roll < 0.6:
        app.click_at(QPoint(*(chance.randrange(1, side) for side in app.window.size().toTuple())))
    elif roll < 0.8:
        app.press(chance.choice(KEYS))
    else:
        app.type(chance.choice("abcdeioñsá123 <&{"))


def shut_file_choosers(app):
    for chooser in filter(QFileDialog.isVisible, app.window.findChildren(QFileDialog)):
        chooser.reject()
        settle()
        app.activate()


def hidden_words(session):
    """The words that the table may not see yet, each with the players who may."""
    match, scene = session._flow.match, session.scene()
    state = match.state
    if match.game == "ahorcado":
        return {state.open.secret: set()} if state.open and not state.over else {}
    if scene.options.variant_name == "robots":  # Their real words occur in the app's texts.
        return {}
    now = state.open or (state.last if match.reveal is not None else None)
    holders = {}
    for name, word in [*now.words.items(), *now.second_words.items()] if now else []:
        holders.setdefault(word, set()).add(name)
    told = {getattr(scene, "word", None), *(decoy.word for decoy in getattr(scene, "exposed", ()))}
    return {word: names for word, names in holders.items() if word not in told}


def go_home(app):
    for _ in range(12):
        if app.screen == "Home":
            return
        way = next(filter(app.has, ("match.go_home", "practice.leave")), None)
        app.click(way) if way else app.press(Key.Key_Escape)
    raise AssertionError(f"There is no way home from {app.screen}")


def test_no_exception_no_dead_end_and_no_secret_on_a_public_screen(app, monkeypatch):
    chance = Random(SEED)
    for module, source in ((supply, "_topics"), (deck, "_level")):
        pool = {word: Entry(word) for word in (robot.made_up_word(chance) for _ in range(3000))}
        monkeypatch.setattr(module, source, lambda *choice, pool=pool: pool)
    hidden, untold, visits, own_words_seen = {}, {}, Counter(), 0

    def act(action):
        nonlocal own_words_seen
        with watching_text() as painted:
            action(app, chance)
        shut_file_choosers(app)
        screen = app.window.current
        visits[app.screen] += 1
        if (table := getattr(screen, "match", None)) and not table.practising:
            # After a step back, a frame of the later step may still have been painted.
            deal, words = (table.session.number, table.scene.deal), hidden_words(table.session)
            if hasattr(table.scene, "step"):
                words = {w: words[w] for w in untold.setdefault(deal, set(words)) & words.keys()}
                untold[deal] = set(words)
            hidden[table.session.number] = words
        reader = screen.scene.reader if table else None
        # A sensible step may be several clicks, so only where it ends is looked at.
        told = set(WORD.findall(app.everything_told(painted if action is at_random else None)))
        for words in hidden.values():
            for word in told & words.keys():
                assert reader in words[word], f"{word} shows on {app.screen}"
                own_words_seen += 1

    for turn in range(5000):
        act(at_random)
        if turn % 50 == 0:
            for _ in range(14):
                act(robot.step)
        if turn % 250 == 0:
            go_home(app)
    assert own_words_seen > 20
    assert {"Board", "SecretScreen", "DrawScreen", "VoteScreen", "RevealScreen"} <= visits.keys()
