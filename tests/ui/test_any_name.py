"""Names in any script show whole, and leave the sentence around them in order."""

import pytest
from PySide6.QtGui import QFontDatabase, QImage, QPainter, QTextLayout

from gamehub.model.files import file_name
from gamehub.text import isolated, listing, tr
from gamehub.ui.kit import sprites, theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import write
from tests.model.playing import won_by
from tests.ui import playing as play

ARABIC, HEBREW = "ليلى", "שרה!"


def laid_out(sentence):
    layout = QTextLayout(sentence, theme.font(20))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return layout


def left_to_right(sentence, *parts):
    line = (layout := laid_out(sentence)).lineAt(0)

    def middle(part):
        runs = line.glyphRuns(layout.text().index(part), 1)
        return runs[0].positions()[0].x()

    return sorted(parts, key=middle) == list(parts)


@pytest.mark.parametrize("other", [HEBREW, "\u202eBeto", "\u2069" + HEBREW, "\u2067" + HEBREW])
def test_names_and_their_scores_stay_in_order(application, other):
    letter = next(filter(str.isalpha, other))
    scores = [tr("scores.points_of", name=n, points=p) for n, p in ((ARABIC, 3), (other, 7))]
    assert left_to_right(" · ".join(scores), ARABIC[0], "3", "·", letter, "7")
    assert left_to_right(listing([ARABIC, other, "Zoe"]), ARABIC[0], ",", letter, "Z")
    assert not left_to_right(f"Hoy: {ARABIC} 3 · {HEBREW} 7", ARABIC[0], "3")


def test_other_text_and_finished_phrases_are_left_alone():
    for words in ("Íñigo 🦊 小明", listing([ARABIC, HEBREW])):
        assert isolated(words) == words
    assert file_name(tr("scores.points_of", name=ARABIC, points=3)) == f"{ARABIC} 3"


@pytest.mark.parametrize("system", ["Hebrew", "Arabic", "Greek", "SimplifiedChinese"])
def test_a_script_shows_if_the_system_has_a_font_for_it(application, system):
    system = getattr(QFontDatabase.WritingSystem, system)
    runs = laid_out(QFontDatabase.writingSystemSample(system)).glyphRuns()
    missing = any(0 in run.glyphIndexes() for run in runs)
    # Ours claims Greek for the sake of a few signs.
    assert not (missing and [f for f in QFontDatabase.families(system) if "Nunito" not in f])


def test_stacked_marks_stay_inside_their_box(application):
    image = QImage(300, 120, QImage.Format.Format_Grayscale8)
    image.fill("white")
    with QPainter(image) as painter:
        write(painter, Box(0, 40, 300, 40), "Zo" + "\u0308\u0301\u0303\u0302" + "e", 30)
    inked = [y for y in range(120) if min(bytes(image.constScanLine(y))[:300]) < 200]
    assert inked[0] >= 39 and inked[-1] <= 80


def test_the_history_fences_each_name(app):
    won_by(app.store, ARABIC, HEBREW)
    app.click("home.scores", "tab:history")
    [details] = [text for text, _, _ in app.painted() if ARABIC in text and HEBREW in text]
    assert left_to_right(details, ARABIC[0], HEBREW[0])


def test_another_script_or_an_emoji_in_a_secret_is_written_in_one_piece(app):
    play.start(app, "ahorcado", ["Ana", "Beto"])
    play.set_secret(app, "¿paz? שלום רב y 👩🏽‍🚀🇪🇸")
    sprites._kept.clear()
    painted = {text.strip("\u2068\u2069\u200e") for text, _, _ in app.painted()}
    assert {"¿", "?", "שלום רב", "👩🏽‍🚀🇪🇸"} <= painted


def test_an_emoji_before_arabic_stays_beside_its_word(app):
    play.start(app, "ahorcado", ["Ana", "Beto"])
    play.set_secret(app, f"sol★ {ARABIC[:2]}")
    sprites._kept.clear()
    [piece] = {text for text, _, _ in app.painted() if "★" in text}
    assert left_to_right(piece, "★", ARABIC[0])


@pytest.mark.parametrize(
    ("secret", "typed", "solver"),
    [
        ("sol🎉 مر", "sol", "Beto"),
        ("sol🎉 مر", "sol مر", "Beto"),
        ("李 come 小龙 pan", "Cómé, pan", "Beto"),
        ("sol🎉 مر", "sal", None),
    ],
)
def test_a_solver_need_not_type_the_script_that_already_shows(app, secret, typed, solver):
    play.start(app, "ahorcado", ["Ana", "Beto"])
    play.set_secret(app, secret)
    play.solve(app, typed)
    now = play.view(app).latest
    assert (now.solver, len(now.attempts)) == (solver, 0 if solver else 1)


def test_a_notice_of_damage_keeps_the_players_in_order(app):
    won_by(app.store, HEBREW, ARABIC)  # The loser sits first.
    app.close()
    path = app.folder / "gamehub.db"
    path.write_bytes(path.read_bytes().replace(b'"move":"finish"', b'"move":"fonish"'))
    app.open()
    assert left_to_right(app.text("body").splitlines()[0], ARABIC[0], HEBREW[0], "última")


def test_the_moderator_is_told_that_another_script_will_show(app):
    play.start(app, "ahorcado", ["Ana", "Beto"])
    app.click("lift")
    app.type("sol 🦊 ñandú, 7")
    assert tr("common.other_script_shows") not in app.everything_told()
    app.type(ARABIC)
    assert tr("common.other_script_shows") in app.everything_told()


def test_a_text_wholly_in_another_script_is_bold_like_the_rest(application):
    bold = [theme.font_for(text, 20).bold() for text in ("Θ", HEBREW, "Begoña", "Жанна", "¿7?")]
    assert bold == [True, True, False, False, False]
    assert not theme.font_for("Θ", 20, theme.PLAIN).bold() and not theme.font(20).bold()
