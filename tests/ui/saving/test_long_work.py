"""What the table sees of work that takes a while."""

from threading import Event

from gamehub.ui.kit.saving_files import write_in_background


def test_a_click_too_late_to_cancel_does_not_dismiss_the_result(app, qtbot, tmp_path):
    may_end = Event()
    write_in_background(app.window, "", lambda *_: may_end.wait(60), tmp_path / "album.pdf")
    qtbot.waitUntil(lambda: app.has("common.cancel"))
    cancel = app.find("common.cancel").geometry()
    may_end.set()
    app.settle()
    assert not app.find("common.ok").geometry().intersects(cancel)
