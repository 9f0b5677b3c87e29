"""What holds on every screen of the tour."""

import tomllib
from itertools import combinations

import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from gamehub.locations import RESOURCES
from gamehub.model.words import builtin
from gamehub.text import LANGUAGES
from gamehub.ui.kit import theme, tokens, widgets
from gamehub.ui.shell.awake import AwakeWhileActive
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.tour import tour

SMALLEST_TYPE = 13


def controls(app):
    return [w for w in app.widgets() if isinstance(w, QAbstractButton | QLineEdit)]


def check_fit(app, name):
    assert [seen for seen in app.painted() if seen[2] < SMALLEST_TYPE] == [], name
    assert all(app.window.rect().contains(w.geometry()) for w in app.widgets()), name
    apart = [w for w in controls(app) if not w.objectName().startswith("enlarge:")]
    for one, other in combinations(apart, 2):
        overlap = one.geometry().adjusted(1, 1, -1, -1) & other.geometry()
        assert overlap.isEmpty(), (name, one.objectName(), other.objectName())


def check_reach(app, name):
    assert all(control.accessibleName() for control in controls(app)), name
    unreached, at = {control for control in controls(app) if control.isEnabled()}, app.top
    while (at := at.nextInFocusChain()) is not app.top:
        if at.focusPolicy().value & 1:
            unreached.discard(at)
    assert not unreached, name


def check_idle(app, name):
    """Only a deadline may be waited for: the session's, or that for letting the screen sleep."""
    app.window.wait_for_backup()
    table = getattr(app.window.current, "match", None)
    due = table is not None and table.session.seconds_to_wait() is not None
    timers = [timer for timer in app.window.findChildren(QTimer) if timer.isActive()]
    assert sum(not isinstance(timer.parent(), AwakeWhileActive) for timer in timers) == due, name
    assert not due or "reveal" in name or name == "draw-timed", name
    moving = [a for a in app.window.findChildren(QAbstractAnimation) if a.state().value]
    assert not moving, name


def check_sync(app, name):
    """Bringing a screen up to date makes no widget, and takes none away."""
    before = app.window.findChildren(QWidget)
    app.window.sync()
    app.settle()
    assert app.window.findChildren(QWidget) == before, name
    assert app.dialogs or app.has("mute"), name


def only_in(language):
    """The texts of that language that are not also another's."""

    def texts(code):
        files = (RESOURCES / "text" / code).glob("*.toml")
        entries = [e for f in files for e in tomllib.loads(f.read_text(encoding="utf-8")).values()]
        return {entry for entry in entries if isinstance(entry, str)}

    return texts(language).difference(*(texts(code) for code in LANGUAGES if code != language))


def test_every_screen_follows_a_change_of_language_with_the_same_widgets(app):
    app.prefer(less_motion=True)
    # The names and words that a match has taken, and the way back to Spanish.
    dealt = {word for word, _ in builtin.deck_words("es")}
    spanish = only_in("es") - {"Tú", "Yo", "Español", *dealt}
    for name in tour(app):
        if not app.dialogs:
            before = app.window.findChildren(QWidget)
            app.prefer(language="en")
            assert spanish & set(app.everything_told().splitlines()) == set(), name
            app.prefer(language="es")
            assert app.window.findChildren(QWidget) == before, name


@pytest.mark.parametrize(
    ("language", "size"), [("es", (1024, 600)), ("es", (1024, 768)), ("en", (1920, 1080))]
)
def test_all_fits_can_be_reached_and_rests(app, language, size):
    app.window.resize(*size)
    app.prefer(language=language, less_motion=True)
    for name in tour(app):
        for check in (check_fit, check_reach, check_idle, check_sync):
            check(app, name)


def tab_to(app, name):
    for _ in range(80):
        if QApplication.focusWidget().objectName() == name:
            return
        app.press(Key.Key_Tab)
    raise AssertionError(f"Tab does not reach {name}")


def key_in(app, *names):
    for name in names:
        tab_to(app, name)
        app.press(Key.Key_Space)


def test_a_round_is_played_by_keyboard_alone_with_a_visible_focus(app):
    unfocused = app.find("game:subtexto").grab().toImage()
    tab_to(app, "game:subtexto")
    assert app.find("game:subtexto").grab().toImage() != unfocused
    app.press(Key.Key_Return)
    for name in play.NAMES[:4]:
        app.type(name)
        app.press(Key.Key_Return)
    key_in(app, "mode:screen", "setup.start")
    key_in(app, "practice.skip", *["lift", "common.done"] * 4)
    key_in(app, "lift", "subtexto.to_votes", *["lift", "sheet:B", "vote"] * 4)
    while app.screen != "PlayerCurtain":
        app.press(Key.Key_Return)
    assert app.text("corner") == "Ronda 2 de 3"


def test_f11_fills_the_screen_and_back(app):
    for full in (True, False):
        app.press(Key.Key_F11)
        assert app.window.isFullScreen() == full


def contrast(one, other):
    def luminance(code):
        channels = QColor(code).getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_a_contrast_of_four_and_a_half(colours):
    pairs = [
        (ink, on) for ink in ("ink", "soft", "action", "right", "wrong") for on in ("paper", "card")
    ]
    pairs += [(ink, "tint") for ink in ("ink", "soft", "action")]
    pairs += [(ink, fill) for fill, _, ink in widgets.KINDS.values() if fill]
    pairs += [("#FFFFFF", curtain) for curtain in tokens.COLOURS]
    assert [p for p in pairs if contrast(*(colours.get(c, c) for c in p)) < 4.5] == []


def test_the_theme_is_chosen_and_remembered(app):
    app.click("home.settings", "theme:dark")
    app.reopen()
    assert app.window.grab().toImage().pixelColor(2, 2) == QColor(theme.DARK["paper"])


def test_arrows_move_the_focus_the_way_they_point_and_it_stays_visible(app):
    app.click("home.alone", "setup.options", "words")
    tab_to(app, "topic:animals")
    app.press(Key.Key_Space)
    focused = app.find("topic:animals").grab().toImage()
    app.press(Key.Key_Down)
    below, above = QApplication.focusWidget(), app.find("topic:animals")
    assert below.x() == above.x()
    assert below.y() > above.y()
    assert above.grab().toImage() != focused


def test_the_longest_names_stay_legible(app):
    names = [f"{name} Maximiliano de la O"[:20].strip() for name in play.NAMES]
    play.start(app, "subtexto", names[:8], "mode:paper")
    check_fit(app, "curtain")
    app.click(*["lift", "subtexto.got_it"] * 8, "lift", "subtexto.to_votes")
    app.type("a" * 8)
    check_fit(app, "vote")
    app.click("subtexto.confirm_votes", "reveal.skip")
    check_fit(app, "reveal")
    play.finish(app)
    check_fit(app, "podium")
    app.click("album.open")
    check_fit(app, "album")
    app.click("common.back", "ending.rematch", "lift", "subtexto.got_it")
    play.from_menu(app, "match.go_home")
    check_fit(app, "home")
    play.seat(app, "ahorcado", names)
    check_fit(app, "set-up")
    app.click("common.back")
    play.start(app, "ahorcado", names, "variant:group")
    play.set_secret(app, "sol")
    app.type("abcdef")
    check_fit(app, "group")
