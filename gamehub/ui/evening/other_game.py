"""After a single match, a short one of the other game with the same people."""

from functools import partial

from gamehub.model.engine.offers import Company
from gamehub.model.evening.programme import single_match
from gamehub.session.evening import beginning
from gamehub.session.last_table import as_last_seated, remember_table
from gamehub.session.scenes import Scene
from gamehub.session.seats import Controller
from gamehub.text import language
from gamehub.ui.kit.widgets import Action
from gamehub.ui.setup.team_names import usual_team_name
from gamehub.ui.shell.app import App


def _people(scene: Scene) -> tuple[str, ...]:
    seats = (s.name for s in scene.seats if not s.away and s.controller is not Controller.COMPUTER)
    return scene.options.people_in((*seats, *scene.guests))


def can_play(scene: Scene, game: str) -> bool:
    """Whether that game seats a finished match's people."""
    people = _people(scene)
    return bool(people and single_match(game, Company(len(people))))


def play_other_game(app: App, scene: Scene, game: str, back: Action) -> None:
    people = _people(scene)
    if scene.options.teams:  # Its seats say who played together, not who sits beside whom.
        people = as_last_seated(app.store, scene.game, people)
    phones = app.phones if app.phones and app.phones.on else None
    if not any(seat.controller is Controller.PHONE for seat in scene.seats):
        phones = None
    without_a_phone = len({*people} - {*(phones.with_a_phone() if phones else ())})
    fixture = single_match(game, Company(len(people), phones is not None, without_a_phone))
    remember_table(app.store, game, people)
    if fixture is None or (phones and scene.options.teams):  # The lobby shares out the phones.
        app.go.set_up(game)
        return
    ready = beginning.line_up(fixture, app.store.players.looks(people), usual_team_name)

    def open_it() -> None:
        app.go.open_match(beginning.begin(app.store, ready, language()).number)

    begin = partial(app.attempt, partial(phones.carry_on, open_it) if phones else open_it)
    app.go.introduce(game, fixture.offer.options, begin, back)
