"""Making, renaming, deleting and exporting lists."""

import pytest

from gamehub.ui.words.shelf import Shelf
from tests.ui.driver import Key
from tests.ui.words.helpers import SKY, Entry, bring, paste, saved


def test_a_list_is_made_and_filled_by_keyboard_alone_and_outlives_the_window(app):
    app.click("home.words")
    assert "primera lista" in app.text("sentence")
    app.press(Key.Key_Return)
    app.type("Cielo")
    app.press(Key.Key_Return)
    for word, hint, *_ in SKY:
        app.type(word)
        app.press(Key.Key_Tab)
        app.type(hint)
        app.press(Key.Key_Return)
    app.press(Key.Key_Escape)
    assert app.text("list:Cielo") == "Cielo, 3 palabras"
    app.reopen()
    assert saved(app) == {"Cielo": SKY}


def test_renaming_refuses_a_name_that_is_taken(app):
    for name in ("Cielo", "Mar"):
        app.store.lists.create(name)
    app.click("home.words", "rename:Mar")
    app.type("cielo")
    app.press(Key.Key_Return)
    assert "Ya hay una lista" in app.text("problem")
    app.fill("common.name", "<b>R&B</b>")
    app.click("common.save")
    assert "<b>R&B</b>" in [text for text, _, _ in app.painted()]


def test_deleting_asks_first_and_enter_does_not_confirm(app):
    app.store.lists.create("Cielo", SKY)
    app.click("home.words", "delete:Cielo")
    assert "3 palabras" in app.text("body")
    app.press(Key.Key_Return)
    app.click("common.cancel")
    assert saved(app) == {"Cielo": SKY}
    app.click("delete:Cielo", "common.delete")
    assert saved(app) == {}


def test_pages_are_kept_and_an_emptied_one_is_left(app):
    for name in "GFEDCBA":
        app.store.lists.create(name)
    app.click("home.words", "common.next", "list:G", "common.back", "delete:G", "common.delete")
    assert app.has("list:A")


def test_back_goes_where_it_was_told_even_after_the_editor(app):
    app.store.lists.create("Cielo")
    returned = []
    app.window.show_screen(Shelf(app.window, lambda: returned.append(True)))
    app.click("list:Cielo", "common.back", "common.back")
    assert returned


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_an_export_imports_as_the_same_list_in_both_languages(app, tmp_path, suffix):
    entries = [Entry("=SUMA(a)", "+1"), Entry("1. null", 'a; "b", c'), Entry("- ñu", "@x")]
    app.store.lists.create("Rara", entries)
    for name in ("uno", "dos"):
        app.window.go_home()
        app.click("home.words", "list:Rara", "lists.export")
        app.choose_file(tmp_path / f"{name}{suffix}")
        app.click("common.ok", "common.back")
        bring(app, tmp_path / f"{name}{suffix}")
        app.click("common.save", "lists.see", "language")
        assert saved(app)[name] == entries


def test_among_forty_lists_the_latest_come_first_and_typing_finds_any(app):
    for week in range(1, 41):
        app.store.lists.create(f"Lección {week}", SKY)
    app.click("home.words")
    assert app.has("list:Lección 40")
    app.type("17 leccion")
    assert [w.objectName() for w in app.widgets() if "list:" in w.objectName()] == [
        "list:Lección 17"
    ]
    app.click("play:Lección 17")
    assert "Lección 17" in app.text("title")


def test_a_list_pasted_on_the_search_field_goes_to_the_preview(app):
    for name in "ABCDEFG":
        app.store.lists.create(name)
    app.click("home.words")
    assert not app.find("play:G").isEnabled()
    paste(app, "sol\nmar")
    assert app.screen == "Preview"
