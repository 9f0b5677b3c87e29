"""Opening an evening's next match."""

from collections.abc import Callable, Mapping
from functools import partial

from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM, seats_from
from gamehub.session.evening.beginning import LineUp
from gamehub.session.evening.session import FEWEST_PEOPLE, EveningSession
from gamehub.text import language
from gamehub.ui.setup.team_names import usual_team_name
from gamehub.ui.shell.app import App, Plan

WithPeople = Callable[[dict[str, int]], object]


def next_up(app: App, session: EveningSession, shuffles: int = 0) -> LineUp | None:
    have_phones = app.phones.with_a_phone() if app.phones else ()
    return session.next_up(usual_team_name, have_phones, shuffles)


def _open_next(app: App, session: EveningSession, shuffles: int) -> None:
    if ready := next_up(app, session, shuffles):
        app.go.open_match(session.play(ready, language()))
    else:
        app.go.evening(session.id)


def gather(
    app: App,
    game: str,
    looks: Mapping[str, int],
    offered: tuple[str, ...],
    begin: WithPeople,
    back: WithPeople,
) -> None:
    """Opens the evening's one lobby. Its first match is of that `game`."""
    assert app.phones is not None
    plan = Plan(
        *(game, {}, seats_from(FEWEST_PEOPLE, MOST_IN_A_ROOM), False, dict(looks), offered),
        begin=lambda people, _: begin(people),
        back=back,
        all_at_once=False,
        title="evening.title",
    )
    app.phones.open_lobby(plan)


def play_next(app: App, session: EveningSession, game: str, shuffles: int) -> None:
    """An evening on phones goes by the lobby only if its room has ended."""
    evening, begin = session.evening, partial(_open_next, app, session, shuffles)

    def with_people(looks: dict[str, int]) -> None:
        session.seat(looks)
        begin()

    if not (evening.on_phones and app.phones):
        app.attempt(begin)
    elif app.phones.on:
        app.attempt(partial(app.phones.carry_on, begin))
    else:
        looks = app.store.players.looks(evening.people)
        gather(app, game, looks, (), with_people, lambda _: app.go.evening(session.id))
