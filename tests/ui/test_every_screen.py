"""What holds on every screen of the tour."""

from itertools import combinations

import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from gamehub.ui.kit import theme, tokens, widgets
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
    timers = [timer for timer in app.window.findChildren(QTimer) if timer.isActive()]
    assert len(timers) == (name == "draw-timed"), name
    moving = [a for a in app.window.findChildren(QAbstractAnimation) if a.state().value]
    assert not moving, name


@pytest.mark.parametrize(("language", "size"), [("es", (1024, 600)), ("en", (1920, 1080))])
def test_all_fits_can_be_reached_and_rests(app, language, size):
    app.window.resize(*size)
    app.window.speak(language)
    app.window.set("less_motion", True)
    for name in tour(app):
        for check in (check_fit, check_reach, check_idle):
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
    app.press(Key.Key_Return)
    key_in(app, "practice.skip", *["lift", "common.done", "subtexto.hand_in"] * 4)
    key_in(app, "lift", "subtexto.to_votes", *["lift", "sheet:B", "vote"] * 4)
    for _ in range(6):
        app.press(Key.Key_Return)
    assert app.screen == "Track"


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


def test_players_differ_by_shape_with_no_colour(application):
    outlines = {
        tuple(p.toTuple() for p in tokens._shape(look).toFillPolygon()) for look in range(12)
    }
    assert len(outlines) == len(tokens.COLOURS) == 12


def test_arrows_move_the_focus_the_way_they_point_and_it_stays_visible(app):
    app.click("home.alone", "words")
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
    app.click("subtexto.confirm_votes", *["next"] * 4)
    check_fit(app, "reveal")
    play.from_menu(app, "match.go_home")
    check_fit(app, "home")
    play.start(app, "ahorcado", names, "variant:group")
    play.set_secret(app, "sol")
    app.type("abcdef")
    check_fit(app, "group")
