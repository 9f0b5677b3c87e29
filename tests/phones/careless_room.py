"""A careless room plays both games, one seeded step at a time, and is checked after each.

The store, the room, the session and each phone's view are the real ones. Messages go in and views
come out just inside the seal, which has tests of its own, so that 100,000 steps take minutes.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random

import msgspec

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Refusal
from gamehub.model.storage.store import Store
from gamehub.model.words.supply import CHANCE
from gamehub.phones import messages
from gamehub.phones.http.long_poll import ANYBODY
from gamehub.phones.party import PhoneParty
from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.events import RematchBegun
from gamehub.session.room import lobby, sharing
from gamehub.session.room.party import Endpoint
from gamehub.session.room.room import LobbyPlan
from gamehub.session.scenes import TooFewPlayers
from gamehub.session.session import Session
from gamehub.session.subtexto import requests as subtexto
from tests.session.table import ASIDES, NAMES, UPSETS, Watch, made, new_session

PEOPLE = NAMES[:7]
MATCHES = (
    ("subtexto", range(3, 9), {"rounds": 2, "any_size": True}),
    ("subtexto", range(3, 9), {"rounds": 2, "any_size": True, "mode": "open-vote", "timer": 30}),
    ("ahorcado", range(3, 9), {"variant": "group", "rounds": 2}),
    ("ahorcado", range(2, 3), {"variant": "no-vowels"}),
    ("ahorcado", range(3, 9), {"together": True, "rounds": 3, "seconds": 60}),
)
# Written out here, so that a request that is declared wrongly fails the test.
PACING = {"Start", "NextRound", "Rematch", "ShowStep", "EndReveal", "ShowPodium", "ConfirmVotes"}
PACING |= {"PauseWord", "EndWord"}
RESULTS = {"finish", "void", "annul", "leave", "step-out", "correct-vote", "skip", "no-vote"}
# What the table can do with no phone's help, and with no round thrown away.
WAYS_ON = (subtexto.ConfirmVotes, shared.GoOnWithout, ahorcado.AskLetter, subtexto.Gather)
WAYS_ON += (subtexto.OpenVoting, shared.NextRound, subtexto.EndReveal, ahorcado.ShowPodium)
WAYS_ON += (subtexto.ShowStep, subtexto.PlayWithThree, ahorcado.EndWord)


@dataclass
class Phone:
    """What it sends while asleep waits in its `outbox`, and goes when it wakes."""

    token: str
    asleep: bool = False
    outbox: list = field(default_factory=list)


class CarelessRoom:
    """`owners` is the test's own account of whose phone is whose. `seen` counts what happened."""

    def __init__(self, folder, seed):
        CHANCE.seed(seed)
        self._folder, self._chance, self._watch = folder, Random(seed), Watch()
        self._ids = count()
        self.seen, self.owners, self._retired = Counter(), {}, []
        self.phones = [Phone(self._new_id()) for _ in PEOPLE]
        self._start()
        self._gather(MATCHES[0], ())

    def _new_id(self):
        return f"id-{next(self._ids)}"

    def _start(self):
        self.store = Store.opened(self._folder)
        self.party = PhoneParty(self.store, lambda job: job(), self._fail, self._watch)
        self.room = self.party.room
        self.party.turn_on(Endpoint("127.0.0.1", 0))

    def _fail(self, error):
        raise error

    def close(self):
        self.party.turn_off(for_good=False)
        self.store.database.close()

    def run(self, steps):
        weights = {self._play: 60, self._join: 9, self._fidget: 8, self._answer: 9}
        weights |= {self._go_on: 10, self._tick: 3, self._manage: 2, self._next_match: 1.2}
        weights[self._restart] = 0.6
        weights[self._share] = 1
        for _ in range(steps):
            self._chance.choices(list(weights), list(weights.values()))[0]()
            self._check()

    # The phones

    def _view(self, token):
        updates = self.party.updates
        return json.loads((updates.get(token) or updates[ANYBODY]).body)

    def _send(self, phone, kind, **fields):
        phone.outbox.append({"type": kind, **fields})
        if not phone.asleep:
            self._deliver(phone)

    def _deliver(self, phone):
        """Everything is sent twice."""
        outbox, phone.outbox = phone.outbox, []
        for message in outbox:
            self._checked_reply(phone.token, message)
            after_the_first = self._moves()
            self._checked_reply(phone.token, message)
            assert self._moves() == after_the_first, f"{message} counted twice"

    def _join(self):
        phone, pick = self._chance.choice(self.phones), self._chance.choice
        name = pick([str, str.upper])(pick(PEOPLE))
        if "you" in self._view(phone.token) or self._chance.random() < 0.8:
            self._send(phone, "Join", name=name, sure=self._chance.random() < 0.5)
        else:
            self._send(phone, pick(["Withdraw", "Start"]))

    def _share(self):
        """Where that is offered, several phones try before the match starts."""
        offered = self.room.plan and self.room.plan.all_at_once
        for phone in self._chance.choices(self.phones, k=10 if offered else 1):
            mates = self._chance.sample(NAMES, self._chance.choice([0, 1, 1, 2]))
            self._send(phone, "Share", mates=mates)
            self._chance.choice([self._answer, self._answer, self._join])()
            self._check()
        if self.room.teams and self._chance.random() < 0.2:
            self._attempt(sharing.split, self.room, self._chance.choice(self.room.teams).name)

    def _fidget(self):
        phone, roll = self._chance.choice(self.phones), self._chance.random()
        if phone.asleep or roll < 0.4:  # A reload, too, is a moment's absence.
            for asleep in [False] if phone.asleep else [True, False][: 1 + (roll < 0.15)]:
                phone.asleep = asleep
                self.room.set_connected(phone.token, not asleep)
            self.seen["naps"] += 1
            if not phone.asleep:
                self._deliver(phone)
        elif roll < 0.47:
            self.room.set_connected(phone.token, False)
            self._retired = [*self._retired[-5:], phone.token]
            phone.token = self._new_id()
            self.seen["cleared"] += 1
        elif roll < 0.55:
            self._send(phone, self._chance.choice(["GiveUpName", "Withdraw", "OpenAlbum"]))
        elif roll < 0.6:
            self._send(phone, "PickLook", look=int(roll * 1000) % 8)
        else:
            self._send(phone, "Watch", watching=roll < 0.8)

    def _play(self):
        """It asks for whatever the laptop could, for its own seat or, now and then, another's."""
        session, pick = self.room.session, self._chance.choice
        phone = pick(self.phones)
        if session is None:
            self._send(phone, "Start")
            return
        name = self._view(phone.token).get("you")
        scene = session.scene(pick(PEOPLE) if self._chance.random() < 0.05 else name)
        kinds = sorted(scene.may, key=lambda kind: kind.__name__)
        odds = [0.15 if kind in UPSETS + ASIDES else 1 for kind in kinds]
        [kind] = self._chance.choices(kinds, odds)
        request = made(kind, scene, self._chance)
        if kind is ahorcado.SetSecret:
            request = ahorcado.SetSecret("".join(self._chance.sample("bcdfglmnpqrt", 9)))
        where = {"match": session.number, "deal": scene.deal}
        self._send(phone, "Ask", id=self._new_id(), **where, request=msgspec.to_builtins(request))

    # The laptop

    def _gather(self, kind, names):
        game, seats, options = self._gathering = kind

        def start():
            players = tuple(self.room.record.line_up)
            teams = {team: [*members] for team, members in self.room.teams if team in players}
            session = new_session(
                self.store, game, players, options | {"teams": teams}, self._watch
            )
            self.seen["teams"] += len(teams)
            self.room.begin(session)
            self._show(session)
            self.seen["together" if options.get("together") else game] += 1

        plan = LobbyPlan(game, seats, start, all_at_once="together" in options)
        lobby.gather(self.room, plan, dict.fromkeys(names, 0), self.room.record.expected)

    def _show(self, session):
        self.room.follow(session)
        session.listen(lambda event: isinstance(event, RematchBegun) and self._open(event.number))

    def _open(self, number):
        self._show(Session(Match(self.store, number), self._watch))
        self.room.session.open_first_round()

    def _next_match(self):
        session, room = self.room.session, self.room
        if session is None and lobby.may_start(room):
            room.plan.start()
        elif session is None or session.scene().rounds_seen or self._chance.random() < 0.2:
            kind = self._chance.choice(MATCHES)
            names = dict.fromkeys((*room.record.expected, *PEOPLE[: kind[1][0]]))
            spelt = {name.upper(): room.spelling(name) for name in names}
            self._gather(kind, list(spelt.values())[: kind[1][-1]])
            self._share()

    def _answer(self):
        agreed = self._chance.random() < 0.7
        if claims := self.party.admission.claims:
            claim, waits = self._chance.choice(claims), self.room.record.waits
            [token] = [token for token, wait in waits.items() if wait.number == claim.number]
            assert self._view(token)["claim"]["number"] == claim.number
            holder = self._holder(claim.name)
            self._attempt(self.party.admission.answer, claim, agreed=agreed)
            if agreed:
                self.owners[holder] = token
                self.seen[claim.wish] += 1
        elif petitions := self.party.authority.petitions:
            before = len(self._results())
            agreed = self._chance.random() < 0.3
            self._attempt(self.party.authority.answer, petitions[0], agreed=agreed)
            for move in self._results()[before:]:
                assert agreed and move["asked_by"] == petitions[0].name
                self.seen["granted"] += 1

    def _attempt(self, change, *arguments, **named):
        try:
            change(*arguments, **named)
        except Refusal:
            self.seen["refused"] += 1

    def _manage(self):
        room, roll = self.room, self._chance.random()
        name = self._chance.choice(list(room.record.people) or [""])
        if roll < 0.3 or room.record.locked:
            room.set_locked(not room.record.locked and roll < 0.1)
        elif name and roll < 0.6:
            self.owners.pop(self._holder(name), None)
            room.send_away(name)
            self.seen["sent away"] += 1
        elif name:
            self.party.authority.pick_host(name)

    def _way_on(self, scene):
        return next((kind for kind in WAYS_ON if kind in scene.may), None)

    def _go_on(self):
        """The table goes on with no phone's help, and is never refused."""
        session = self.room.session
        if session and (kind := self._way_on(scene := session.scene())):
            if kind is shared.GoOnWithout:
                request = kind(scene.waiting)
            elif kind is ahorcado.AskLetter:
                request = kind(min({*"ABCDEFGHIJKLMNOPQRSTUVWXYZ"} - {*scene.board.asked}))
            else:
                request = kind(getattr(scene, "steps", 1)) if kind is subtexto.ShowStep else kind()
            self.room.ask(request)
            assert session.scene() != scene
            self.seen[kind.__name__] += 1

    def _tick(self):
        self._watch.pass_by(self._chance.choice([1, 10, 60]), *filter(None, [self.room.session]))

    def _restart(self):
        session, line_up, address = self.room.session, self.room.record.line_up, self.party.address
        people = lobby.lined_up(self.room)
        self.close()
        self._start()
        assert self.party.address.split("#")[1] == address.split("#")[1]
        if session:
            self._open(session.number)
        else:
            assert self.room.record.line_up == line_up
            self._gather(self._gathering, people)
            assert self.room.record.line_up == line_up
        for phone in self.phones:
            self.room.set_connected(phone.token, not phone.asleep)
        self.seen["restarts"] += 1

    # What always holds

    def _moves(self):
        return self.store.database.value("SELECT count(*) FROM moves WHERE match = ?", self._number)

    @property
    def _number(self):
        return self.room.session.number if self.room.session else 0

    def _results(self):
        match = self.room.session and self.room.session._flow.match
        moves = match.record(drawings=False).moves if match else ()
        return [move for move in moves if move["move"] in RESULTS]

    def _checked_reply(self, token, message):
        session, view = self.room.session, self._view(token)
        taken = {name.upper() for name in self.room.record.people}
        scene, results = session and session.scene(), self._results()
        answer = json.loads(self.party.reply(token, messages.read(json.dumps(message).encode())))
        if "refused" in answer:
            return
        kind, you = message.get("request", message)["type"], self._view(token).get("you")
        if kind == "Join" and you and "you" not in view:
            assert session is None and you.upper() not in taken, "A name was taken unasked"
            self.owners[you.upper()] = token
        if kind == "Share":
            assert not taken & {*map(str.upper, self.room.record.members)} - {self._holder(you)}
        if kind == "GiveUpName" and "you" in view:
            del self.owners[view["you"].upper()]
        if session is not self.room.session or (session and session.scene() != scene):
            assert kind not in PACING or view.get("host") == view["you"], "It was not the host"
            self.seen["paced"] += kind in PACING
        if session and session is self.room.session:
            now = session.scene()
            assert self._results() == results, "A phone changed a result"
            assert {*now.players, *now.guests} <= {*scene.players, *scene.guests}
            entered = getattr(now, "entered", {}).items()
            changed = {
                name
                for name, vote in entered
                if vote != getattr(scene, "entered", {}).get(name, "")
            }
            assert changed <= {you}, "A phone entered another's vote"

    def _secrets(self):
        """The words that the table has not seen, each with those who may know it."""
        session, known = self.room.session, {}
        state = session._flow.match.state
        if state.over or not state.round_open:
            return {}
        if session.scene().game == "ahorcado":
            return {state.open.secret: set()}
        for name in session.scene().players:
            for card in session.scene(name).own.cards:
                known.setdefault(card.word, set()).add(name)
        return known

    def _check_own_letters(self, view):
        """Where all guess at once, a phone has only the letters that its own seat asked."""
        if (scene := view.get("scene", {})).get("phase") == "GuessingTogether":
            boards = self.room.session._flow.match.state.boards
            own = boards.by_name.get(scene["reader"], boards.blank)
            assert (*scene["board"]["asked"],) == own.asked and not scene["progress"]
            self.seen["own letters"] += bool(own.asked)

    def _holder(self, seat):
        """The person whose phone plays that seat."""
        return dict(self.room.teams).get(seat, [seat])[0].upper()

    def _check_teams(self):
        """Nobody is in the room twice, and no team becomes a person."""
        room = self.room
        names = [*room.record.people, *(name for team in room.teams for name in team.members)]
        assert len({*map(str.upper, names)}) == len(names)
        assert {*room.record.line_up} <= {*room.record.people}
        assert not any("+" in name for name in self.store.players.recent_first())
        assert not room.teams or not room.plan or room.plan.all_at_once
        assert not room.session or {*room.teams} <= {*room.session.scene().options.teams}

    def _check(self):
        self._check_teams()
        session = self.room.session
        secrets = self._secrets() if session else {}
        owners = {token: name for name, token in self.owners.items()}
        for token in (*(phone.token for phone in self.phones), *self._retired):
            view = self._view(token)
            you = view.get("you")
            assert (you and self._holder(you)) == owners.get(token), (
                "A phone is not who it should be"
            )
            assert view.get("scene", {}).get("reader") in (None, you)
            self._check_own_letters(view)
            shown = json.dumps(view, ensure_ascii=False)
            for word, holders in secrets.items():
                assert you in holders or f'": "{word}"' not in shown, "A secret went astray"
                self.seen["secrets shown"] += f'"word": "{word}"' in shown
        if session and not hasattr(scene := session.scene(), "result"):
            short = isinstance(scene, TooFewPlayers) and shared.SeatGuest in scene.may
            assert short or self._way_on(scene), "The table cannot go on"
