"""The current circle: what it is called, and going over to another."""

from functools import partial

from gamehub.model.storage.tables.rows import CircleRow
from gamehub.text import tr
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App


def circle_title(circle: CircleRow) -> str:
    return circle.name or tr("circles.unnamed")


def current_title(app: App) -> str:
    """The current circle's name, or nothing where there is no other."""
    circles = app.store.circles
    return circle_title(circles.current) if circles.several else ""


def switch_to(app: App, circle: str, then: Action) -> None:
    """Makes it the current one. The room is of one circle, so phones are turned off."""

    def switch() -> None:
        if app.current.may_have_work:
            app.go_home()  # So that none of it is written into the other circle.
        app.attempt(partial(app.store.circles.choose, circle), then)

    if circle == app.store.circles.current.id:
        then()
    elif app.phones is None:
        switch()
    else:
        app.phones.ask_to_turn_off(switch)
