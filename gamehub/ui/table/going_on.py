"""Saying whose phone does not answer, and going on without somebody who keeps their seat."""

from collections.abc import Callable, Sequence
from typing import Any

from gamehub.session.requests import GoOnWithout
from gamehub.session.scenes import Scene
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.table import changes
from gamehub.ui.table.screen import MatchScreen, OpenMatch

_MOST_NAMED = 3


def out_of_reach(scene: Scene) -> tuple[str, ...]:
    """Those whom the table waits for, and whose phone does not answer."""
    return tuple(name for name in scene.waiting if scene.seat(name).out_of_reach)


def notice(scene: Scene) -> str:
    """Says who they are. Empty if there are none."""
    names = out_of_reach(scene)
    if len(names) > _MOST_NAMED:
        return tr("match.many_out_of_reach", n=len(names))
    return tr("match.out_of_reach", names=listing(names)) if names else ""


def marked(scene: Scene, name: str) -> str:
    """Who plays that seat now, with a note if their phone does not answer."""
    who = scene.playing_for(name).name
    return tr("match.name_out_of_reach", name=who) if scene.seat(name).out_of_reach else who


def offer(
    screen: MatchScreen[Any],
    box: Box,
    kind: str = "plain",
    who: Callable[[], Sequence[str]] | None = None,
) -> None:
    """Places the button to go on without them, or without `who`."""

    def names() -> Sequence[str]:
        return who() if who else out_of_reach(screen.scene)

    with screen.when(lambda: GoOnWithout in screen.scene.may and names()):
        screen.button(
            box,
            "match.without",
            lambda: _confirm(screen.match, names()),
            lambda: tr("match.without", n=len(names()), name=names()[0]),
            kind=kind,
        )


def ask_without_whom(match: OpenMatch) -> None:
    names = match.scene.waiting
    if len(names) == 1:
        _confirm(match, names)
    else:
        texts = "match.without_whom", "match.without_note"
        changes.pick_player(match, *texts, names, lambda name: _confirm(match, [name]))


def _confirm(match: OpenMatch, names: Sequence[str]) -> None:
    title = tr("match.without_ask", n=len(names), name=names[0])
    body = [tr(match.game.going_on(match.scene), n=len(names)), tr("match.without_note")]
    if len(names) > 1:
        body.insert(0, listing([*names]))
    go_on = changes.answer(match, "match.without_now", GoOnWithout(tuple(names)), "main")
    match.app.open_dialog(Message(match.app, title, "\n".join(body), Answer("match.wait"), go_on))
