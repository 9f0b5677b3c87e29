"""Every podium with ties, zeros and negative scores, Ahorcado's finale, and the album's pages."""

from dataclasses import replace
from itertools import combinations

import pytest

from gamehub.ui.kit.box import STAGE, Box
from gamehub.ui.show.sheets import FramedDrawing
from gamehub.ui.subtexto.album.page import AREA, cells
from tests.model.playing import NAMES
from tests.ui.driver import watching_text
from tests.ui.podiums import MATCHES, TEAMS, words


def opened(app, match):
    app.window.go.open_match(match.number)
    app.settle()
    return app.top._staged


def painted_at(app, podium, seconds):
    """The texts, with the size that fitted, of one frame of a show that is staged afresh."""
    app.top.view.hide()
    app.top.view.show()
    app.top.view.play(podium, from_the_start=False)
    app.top.view.seek(seconds)
    with watching_text() as seen:
        app.top.view.grab()
    return {text: fitted for text, _, fitted in seen}


@pytest.mark.parametrize("case", MATCHES)
def test_everybody_is_there_once_in_sight_and_only_the_winners_are_crowned(app, case):
    podium = opened(app, MATCHES[case](app.store))
    result = podium.result
    assert sorted([*podium.standing, *(seat.name for seat in podium.crowd)]) == sorted(
        result.ranking
    )
    texts = painted_at(app, podium, 99)
    assert podium.heading in texts and min(texts.values()) >= 14
    assert not any(text.startswith("−") for text in texts)
    for box in (STAGE, Box(0, 0, 1280, 960)):
        seen = [actor for actor in podium(box).actors if actor.pose(99).opacity > 0]
        assert all(box.rect.contains(actor.box.rect) for actor in seen)
        crowns = sum(getattr(actor.art, "__name__", "") == "_paint_crown" for actor in seen)
        first = [name for name, step in podium.standing.items() if step == 1]
        nobody_scored = case.endswith(("for nothing", "on nothing"))
        assert crowns == (len(first) if len(first) < 8 and not nobody_scored else 0)
        sheets = [actor for actor in seen if isinstance(actor.art, FramedDrawing)]
        assert not any(a.box.rect.intersects(b.box.rect) for a, b in combinations(sheets, 2))


@pytest.mark.parametrize("case", ["three draw", "a pair draws", "twelve draw"])
def test_each_winners_drawing_is_larger_than_any_other(app, case):
    podium = opened(app, MATCHES[case](app.store))
    sheets = [actor for actor in podium(STAGE).actors if isinstance(actor.art, FramedDrawing)]
    sheets.sort(key=lambda actor: -actor.box.w)
    winners = podium.result.winners
    for name, sheet in zip(winners, sheets, strict=False):
        assert sheet._drawing in [one.drawing for one in podium.gallery if one.author == name]
    assert sheets[len(winners) - 1].box.w > 1.3 * sheets[len(winners)].box.w


def test_the_finale_credits_the_words_and_keeps_the_winner_for_the_end(app):
    podium = opened(app, MATCHES["two"](app.store))
    first, second, asking = (painted_at(app, podium, at) for at in (0.95, 2.2, 2.75))
    assert "Ana" in first and "Beto" not in first and "Beto" in second
    assert "Y la victoria es para…" in asking and not asking.keys() & {"Ana", "Beto"}
    assert "¡Victoria para Beto!" not in first | second | asking
    assert "¡Victoria para Beto!" in painted_at(app, podium, 99)


@pytest.mark.parametrize("name", ["🙂🙂", "محمد", "X"])
def test_any_name_can_win(app, name):
    podium = opened(app, words(app.store, ("Ana", name), [1]))
    assert any(name in text for at in (0.1, 2, 3, 99) for text in painted_at(app, podium, at))


def test_with_less_motion_the_podium_is_there_at_once(app):
    app.prefer(less_motion=True)
    opened(app, MATCHES["two"](app.store))
    assert not app.top.view.playing and app.top.view.seconds > app.top.view.length


def test_a_team_stands_as_its_members_with_a_note_under_its_score(app, monkeypatch):
    podium = opened(app, MATCHES["teams"](app.store))
    drawn = set()
    monkeypatch.setattr(
        "gamehub.ui.ending.podium.token", lambda _, box, look, mood: drawn.add(look)
    )
    assert "23 fichas" in painted_at(app, replace(podium, notes={"Rojos": "23 fichas"}), 99)
    assert len(drawn) == sum(map(len, TEAMS.values()))


@pytest.mark.parametrize("area", [AREA, Box(12, 70, 1256, 750)])
@pytest.mark.parametrize("count", range(4, 13))  # Three players make five drawings.
def test_the_albums_drawings_fill_the_page(count, area):
    boxes = cells(count, area)
    assert len(boxes) == count and all(area.inset(-0.1).rect.contains(b.rect) for b in boxes)
    assert not any(a.inset(0.1).rect.intersects(b.rect) for a, b in combinations(boxes, 2))
    assert sum(box.w * box.h for box in boxes) > 2 / 3 * area.w * area.h
    assert min(box.w for box in boxes) >= 185


def test_a_podium_that_names_no_crowd_credits_no_word_to_one_of_it(app):
    podium = opened(
        app, words(app.store, NAMES[:5], [1] * 9, variant="group", moderator="app", rounds=9)
    )
    assert [seat.name for seat in podium.crowd] == ["Elena"]
    alone = replace(podium, words=[one for one in podium.words if one.by.name == "Elena"])
    assert "Elena" in painted_at(app, alone, 0.95)
    for at in (0.95, 99):
        assert "Elena" not in painted_at(app, replace(alone, names_the_crowd=False), at)
