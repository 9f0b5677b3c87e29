"""Trials of the rule for taps: a double tap on a control, and a tap just after another phone's.

Each gives its faults. docs/reference/figures.md has the method.
"""

import json
import time
from contextlib import suppress
from functools import wraps
from pathlib import Path
from random import Random
from typing import NamedTuple

from gamehub.model.words.supply import CHANCE
from gamehub.phones import messages
from gamehub.phones.http.long_poll import ANYBODY
from gamehub.session.subtexto.requests import Mark
from tests.phones.browser import Phone
from tests.phones.laptop import until
from tests.phones.tap_screens import CROSSINGS, SCREENS

DOUBLE_SECONDS, LATE_SECONDS, REST_SECONDS = 0.15, 0.3, 0.45
_LONGEST_TAP_SECONDS, _MOST_TRIES = 0.4, 8
# A second touch on the sheet is a second dot.
MEANT_TO_REPEAT = ("draw: undo", "draw: redo", "draw: sheet")
_NO_RULE = """export const wasAtRest = () => true, noteChanges = (paint) => paint();
export function guardTaps() {}"""


class LongPress(Exception):
    """The machine was so slow to lift the finger that the browser may have seen no tap."""


def _again_after_a_long_press(trial):
    @wraps(trial)
    def patient(*arguments):
        for _ in range(_MOST_TRIES - 1):
            with suppress(LongPress):
                return trial(*arguments)
        return trial(*arguments)

    return patient


class Player:
    """A phone whose page tells what each touch has done."""

    def __init__(self, browser, laptop, size, *, with_rule):
        self._laptop, self.phone = laptop, Phone(browser, None, size)
        self.token, self.run = "", self.phone.run
        page = self.phone.page
        page.add_init_script(path=Path(__file__).with_name("tap_probe.js"))
        if not with_rule:
            stub = {"body": _NO_RULE, "content_type": "text/javascript"}
            page.route("**/kit/taps.js", lambda route: route.fulfill(**stub))
        page.goto(laptop.address)

    def settle(self):
        """Waits until the laptop has answered all, and the page shows its latest view."""

        def is_current():
            view = json.loads(self.run("probe.view()"))
            updates = self._laptop.do(lambda: self._laptop.party.updates)
            return view == json.loads(updates.get(self.token, updates[ANYBODY]).body)

        until(is_current)

    def work(self, steps):
        self.settle()
        for step in steps:
            step = [step] if isinstance(step, str) else step
            self.phone.page.wait_for_selector(step[0], state="attached")  # It may be on its way.
            self.run("probe.work", step)
            self.settle()

    def controls(self):
        names = self.run("probe.names()")
        assert len(names) == len(set(names)), names
        return names

    def aim(self, control, chance):
        """Any point of the control: near its edge, a browser may give a touch to a neighbour."""
        spots = [[chance.uniform(0.05, 0.95) for _ in "xy"] for _ in range(20)]
        place = self.run("probe.aim", [control, spots])
        assert place, f"{control} is covered"
        return place

    def tap(self, place, when):
        """The touch carries its own time, so a slow machine does not make it a later one."""
        time.sleep(max(0, when - time.time()))
        self.run("probe.beforeTouchAt", when)
        finger, began = {**place, "radiusX": 10, "radiusY": 10}, time.monotonic()
        for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": when}
            self.phone.devtools.send("Input.dispatchTouchEvent", event)
        held = time.monotonic() - began
        self.run("probe.afterTouch()")
        self.settle()
        if held > _LONGEST_TAP_SECONDS:
            raise LongPress


class _Crossed(NamedTuple):
    """The first phone has tapped. The rest is of the `late` phone's screen before that."""

    name: str
    late: Player
    when: float
    view: dict
    controls: list
    aimed: dict | None


class Table:
    """One laptop, and a page each for `names`, through any number of trials.

    `seen` has the screens and dialogs that Ana's phone was brought to.
    """

    def __init__(self, browser, laptop, size, names=("Ana", "Beto"), *, with_rule=True):
        self.laptop, self.do, self.room, self.party = laptop, laptop.do, laptop.room, laptop.party
        self.players = {name: Player(browser, laptop, size, with_rule=with_rule) for name in names}
        self.seen, self._size, self._heard, self._untouched = set(), size, [], None
        laptop.gather()
        for name, player in self.players.items():
            player.work([("#name", name)])
            player.run("probe.work", ["#join"])
            player.phone.shows("lobby")
            player.token = self.do(self.room.record.token, name)
        self.tokens = {name: player.token for name, player in self.players.items()}
        handle = self.party._handle
        self.party._handle = lambda *sent: (self._heard.append(sent), handle(*sent))[1]

    def close(self):
        for player in self.players.values():
            player.phone.close()

    # For the ways to each screen

    @property
    def session(self):
        return self.laptop.session

    def gather(self, game, names, without_phones=(), **options):
        """A fresh lobby, with Ana as its host. Whoever has no page has a phone that is silent."""

        def seat():
            record = self.room.record
            record.people, record.line_up, record.watchers = {}, [], []
            record.waits, record.told, record.matches_with_drawings = {}, {}, []
            record.locked, record.host = False, "Ana"
            for name in names:
                self.room.admit(name, settled=False)
                record.bind(name, self.tokens.get(name, name))
                self.room.connected.add(record.token(name))

        CHANCE.seed(1)
        self.do(self.room.follow, None)
        self.do(seat)
        self.laptop.gather(game, range(1, 13), options, (*names, *without_phones))

    def play(self, game, names, **options):
        self.gather(game, names, **options)
        self.laptop.start()

    def ask(self, seat, *requests):
        for request in requests:
            self.laptop.ask(seat, request)

    def _reach(self, reach, **steps):
        self._untouched = None
        for player in self.players.values():
            player.run("probe.reset()")
            player.settle()
        reach(self)
        for name, player in self.players.items():
            player.work(steps.get(name, ()))

    # The trials

    def _touch(self, player, place, when):
        """The controls that the tap worked, what it sent, and what it did to the keyboard."""
        typing = player.run("probe.deeds = [], probe.typing()")
        self._heard.clear()
        player.tap(place, when)
        worked, typing_now = player.run("[probe.deeds, probe.typing()]")
        sent = [message for token, message in self._heard if token == player.token]
        return worked, sent, (typing, typing_now)

    def _chance(self, *trial):
        return Random(repr((self._size, trial)))

    def _show(self, screen):
        reach, steps = SCREENS[screen]
        self._reach(reach, Ana=steps)
        return self.players["Ana"]

    def controls(self, screen):
        player = self._show(screen)
        self.seen.add(player.run("probe.screens()")[-1])
        return player.controls()

    @_again_after_a_long_press
    def double_tap(self, screen, control):
        """The first touch works the control, and the second changes nothing."""
        player = self._show(screen)
        time.sleep(REST_SECONDS)
        place, when = player.aim(control, self._chance(screen, control)), time.time()
        first = self._touch(player, place, when)
        second = self._touch(player, place, when + DOUBLE_SECONDS)
        faults = [] if _works(control, *first) else [f"the first touch {_effects(*first)}"]
        if control in MEANT_TO_REPEAT:
            strays = [deed for deed in second[0] if not deed["aimed_at"]]
            second = strays, [one for one in second[1] if not _is_a_mark(one)], second[2]
        faults += [f"the second touch {effect}" for effect in _effects(*second)]
        return [f"{self._size}, {screen}, {control}: {fault}" for fault in faults]

    def _cross(self, name, aim=lambda late: None):
        """Has the first phone tap, once the late one has taken `aim` at its old screen."""
        reach, control, first, steps, late_steps = CROSSINGS[name]
        [late] = self.players.keys() - {first}
        self._reach(reach, **{first: steps, late: late_steps})
        first, late = self.players[first], self.players[late]
        time.sleep(REST_SECONDS)
        view, controls, aimed = late.run("probe.view()"), late.controls(), aim(late)
        place, when = first.aim(control, self._chance(name)), time.time()
        first.tap(place, when)
        late.settle()
        assert late.run("probe.view()") != view, f"{name} changes nothing on the other phone"
        return _Crossed(name, late, when, json.loads(view), controls, aimed)

    @_again_after_a_long_press
    def targets(self, name):
        """Where the late phone may be tapped: each control that comes, and each that was there."""
        self._untouched = crossed = self._cross(name)
        new = [control for control in crossed.late.controls() if control not in crossed.controls]
        return [*((control, True) for control in new), *((old, False) for old in crossed.controls)]

    @_again_after_a_long_press
    def late_tap(self, name, control, is_new):
        """The tap does nothing, or works the control that was there, in the deal that it showed."""
        chance, untouched, self._untouched = self._chance(name, control), self._untouched, None
        if is_new:
            # After a tap that did nothing, the same moment serves for the next.
            crossed = untouched if untouched and untouched.name == name else self._cross(name)
            place = crossed.late.aim(control, chance)
        else:
            crossed = self._cross(name, lambda late: late.aim(control, chance))
            place = crossed.aimed
        worked, sent, typing = self._touch(crossed.late, place, crossed.when + LATE_SECONDS)
        if not is_new and [deed["aimed_at"] for deed in worked] == [True]:
            worked, typing = [], ("", "")
            sent = [one for one in sent if not _belongs_to(crossed.view, one)]
        effects = _effects(worked, sent, typing)
        if is_new and not effects:
            self._untouched = crossed
        return [f"{self._size}, {name}, {control}: the late tap {effect}" for effect in effects]


def _is_a_mark(message):
    return isinstance(message, messages.Ask) and isinstance(message.request, Mark)


def _belongs_to(view, message):
    deal = view.get("match"), view.get("scene", {}).get("deal")
    return not isinstance(message, messages.Ask) or (message.match, message.deal) == deal


def _works(control, worked, sent, typing):
    if worked:
        return [deed["aimed_at"] for deed in worked] == [True]
    return typing[1] == control or (control == "draw: sheet" and any(map(_is_a_mark, sent)))


def _effects(worked, sent, typing):
    effects = [f"worked {deed['name']}" for deed in worked]
    effects += [f"sent {type(getattr(one, 'request', one)).__name__}" for one in sent]
    if typing[0] != typing[1]:
        effects.append(f"moved the keyboard from {typing[0]!r} to {typing[1]!r}")
    return effects
