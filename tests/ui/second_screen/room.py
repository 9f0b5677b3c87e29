"""What the room sees on the second display."""

from PySide6.QtWidgets import QWidget

from gamehub.ui.show.view import ShowView
from tests.ui.driver import watching_text


def pixels(app):
    return app.window.stage.grab().toImage()


def on_stage(app):
    return [widget for widget in app.window.stage.findChildren(QWidget) if widget.isVisible()]


def painted(app):
    for view in app.window.stage.current.findChildren(ShowView):  # It drops its cached actors.
        view.hide()
        view.show()
    with watching_text() as seen:
        app.window.stage.grab()
    return seen


def told(app):
    """All that the stage paints or gives to a screen reader."""
    said = [text for text, _, _ in painted(app)] + [w.accessibleName() for w in on_stage(app)]
    return "\n".join(filter(None, said))


def screen(app):
    return type(app.window.stage.current).__name__
