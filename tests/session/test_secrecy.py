"""Two worlds that differ only in a secret look the same to whoever may not know it."""

from random import Random

import pytest

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.engine.match import Match
from gamehub.model.engine.record import Record
from gamehub.model.refusals import Refusal
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.subtexto.moves import Deal, Draw, NewWord, StepOut
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.ahorcado.scenes import ChoosingSecret, RoundOver
from gamehub.session.requests import GoOnWithout, MoveSeat
from gamehub.session.scenes import Finished
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.session.subtexto import requests, scenes
from tests.session.table import (
    NAMES,
    Watch,
    any_request,
    ask,
    dot,
    new_session,
    texts_in,
    up_to_votes,
)

SEEDS = range(6)
MODES = ("screen", "open-vote", "paper")


class World:
    def __init__(self, folder, watch, game, players, options, *moves):
        store = Store(folder)
        record = Record(game, players, options, [move.to_json() for move in moves], id="same")
        self.session = Session(Match(store, Records(store.database).add(record)[0]), watch)
        self.heard = {reader: [] for reader in (None, *players)}
        for reader, heard in self.heard.items():
            self.session.listen(heard.append, reader)

    def outcome(self, seat, request):
        try:
            ask(self.session, seat, request)
        except Refusal as why:
            return why.reason, why.details
        return None

    def known_to(self, reader):
        return self.session.scene(reader), self.heard[reader], self.session.seconds_to_wait()


def play_both(worlds, watch, chance, *, knowers, told, twin=lambda seat, request: request):
    """Until a scene has `told` the secret, as it should. Gives the phases that were compared."""
    one, other = worlds
    phases = set()
    for _ in range(3000):
        if told(one.session.scene()) or told(other.session.scene()):
            return phases
        for reader in one.heard.keys() - knowers:
            assert one.known_to(reader) == other.known_to(reader)
        phases.add(type(one.session.scene()))
        seat, request = any_request(one.session, chance, upsets=0)
        first, second = one.outcome(seat, request), other.outcome(seat, twin(seat, request))
        assert first == second
        watch.pass_by(chance.choice([0, 0, 0.4, 4]), one.session, other.session)
    raise AssertionError("The secret was never told")


class Round:
    """A deal in which `x` is the partner, and `y` and `z` are not."""

    def __init__(self, seed, folder):
        self.chance, self.watch, self.folder = Random(seed), Watch(), folder
        self.players = NAMES[: 4 + seed % 5]
        self.options = {"mode": MODES[seed % 3], "timer": 30 * (seed % 2), "rounds": 1}
        self.order = self.chance.sample(self.players[1:], len(self.players) - 1)
        self.x, self.y, self.z = self.chance.sample(self.order, 3)
        self.words = {name: f"word {name}" for name in self.players} | {self.x: "word Ana"}

    def letters(self, *names):
        return {"ABCDEFG"[self.order.index(name)] for name in names}

    def against(self, words=None, order=None, **manner):
        deals = Deal(self.words, self.order), Deal(self.words | (words or {}), order or self.order)
        setup = self.folder, self.watch, "subtexto", self.players, self.options
        worlds = [World(*setup, deal) for deal in deals]
        return play_both(worlds, self.watch, self.chance, **manner)


def exposes(scene, *names):
    authors = {decoy.author for decoy in getattr(scene, "exposed", ())}
    return bool((authors | {getattr(scene, "partner", None)}) & set(names))


def word_told(scene):
    return hasattr(scene, "word")


@pytest.fixture(params=SEEDS)
def deal(request, tmp_path):
    return Round(request.param, tmp_path)


def test_another_players_word(deal):
    def told(scene):
        return exposes(scene, deal.y)

    assert scenes.RevealingVotes in deal.against({deal.y: "other"}, knowers={deal.y}, told=told)


def test_the_dealers_word(deal):
    def told(scene):
        return isinstance(scene, scenes.RevealingWord | scenes.RevealingPoints)

    words = {"Ana": "other", deal.x: "other"}
    assert scenes.RevealingVotes in deal.against(words, knowers={"Ana", deal.x}, told=told)


def test_who_the_partner_is(deal):
    def told(scene):
        on_show = {getattr(scene, "letter", None), *getattr(scene, "letters", ())}
        return on_show & deal.letters(deal.x, deal.y) or exposes(scene, deal.x, deal.y)

    swapped = {deal.x: deal.words[deal.y], deal.y: "word Ana"}
    assert scenes.RevealingVotes in deal.against(swapped, knowers={deal.x, deal.y}, told=told)


def test_the_partner_cannot_tell_from_their_own_scene(deal):
    """The same word is theirs in both worlds, and in only one is it the dealer's."""
    words = {"Ana": deal.words[deal.y]}
    assert scenes.RevealingVotes in deal.against(words, knowers={"Ana"}, told=word_told)


def test_who_drew_which(deal):
    swap = {deal.y: deal.z, deal.z: deal.y}
    order = tuple(swap.get(name, name) for name in deal.order)

    def told(scene):
        return exposes(scene, *swap)

    class NoMarks(Random):
        """Or the drawings would trade places too, in plain sight."""

        def choice(self, options):
            plain = [o for o in options if not (isinstance(o, dict) and "points" in o)]
            return super().choice(plain)

    deal.chance = NoMarks(1)
    assert scenes.RevealingVotes in deal.against(order=order, knowers=set(swap), told=told)


def test_a_drawing_before_the_lay_out(deal):
    def twin(seat, request):
        drawn = seat == deal.y and isinstance(request, requests.Mark) and request.step != "undo"
        return requests.Mark(request.number, dot(3000)) if drawn else request

    def told(scene):
        return isinstance(scene, scenes.LaidOut)

    assert deal.against(knowers={deal.y}, told=told, twin=twin)


def test_a_vote_even_from_its_voter(deal):
    deal.options["mode"] = "screen"

    def twin(seat, request):
        changed = seat == deal.y and isinstance(request, requests.Vote)
        return requests.Vote("B" if request.letter == "A" else "A") if changed else request

    def told(scene):
        return isinstance(scene, scenes.Revealing)

    assert scenes.AllVoted in deal.against(knowers=set(), told=told, twin=twin)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_letters_of_a_secret_that_nobody_asked(seed, tmp_path):
    variant = ("classic", "no-vowels", "betting", "group")[seed % 4]
    players, watch = NAMES[: 4 if variant == "group" else 2], Watch()
    setup = tmp_path, watch, "ahorcado", players, {"variant": variant}
    worlds = [World(*setup, Secret("Ana", secret)) for secret in ("pato", "gato")]
    steps = iter(range(60))

    def told(scene):  # In a group, a word that nobody finds goes on for ever.
        return isinstance(scene, RoundOver | Finished) or next(steps, None) is None

    assert play_both(worlds, watch, Random(seed), knowers=set(), told=told)


def test_a_half_typed_secret_and_a_suggestion(store, watch):
    session = new_session(store, "ahorcado", NAMES[:2], {}, watch)
    before, heard = (session.scene(), session.scene("Beto")), []
    for reader in (None, "Beto"):
        session.listen(heard.append, reader)
    ask(session, "Ana", ahorcado.SuggestSecret(), ahorcado.KeepSecret("maripo"))
    assert isinstance(session.scene("Ana"), ChoosingSecret)
    assert session.scene("Ana").draft.typed.word == "maripo"
    assert ((session.scene(), session.scene("Beto")), heard) == (before, [])


def test_each_step_of_the_reveal_holds_only_the_words_told_so_far(deal):
    deal.options["mode"] = "screen"
    setup = deal.folder, deal.watch, "subtexto", deal.players, deal.options
    session = World(*setup, Deal(deal.words, deal.order)).session
    while not isinstance(session.scene(), scenes.AllVoted):
        seat, request = any_request(session, deal.chance, upsets=0)
        if type(request) in (requests.HandIn, requests.Gather, requests.OpenVoting, requests.Vote):
            ask(session, seat, request)
    told, step = set(), 0
    while not isinstance(scene := session.scene(), scenes.RevealingPoints):
        assert {text for text in texts_in(scene) if text.startswith("word ")} == told
        assert not any(scene.scores.values())
        assert hasattr(scene, "partner") == isinstance(scene, scenes.RevealingPair)
        ask(session, None, requests.ShowStep(step := step + 1))
        if isinstance(scene := session.scene(), scenes.RevealingWord):
            told.add("word Ana")
        elif isinstance(scene, scenes.RevealingDecoy):
            told.add(deal.words[scene.exposed[-1].author])
    assert told == set(deal.words.values())


@pytest.mark.parametrize("seed", range(3))
def test_which_of_four_words_is_the_dealers_at_a_table_of_three(seed, tmp_path):
    watch, options = Watch(), {"any_size": True, "mode": MODES[seed], "rounds": 1}
    words, second = {"Beto": "uno", "Carla": "dos"}, {"Beto": "tres", "Carla": "cuatro"}
    order, explanations = ("Beto", "Carla", "Carla", "Beto"), {"uno": "1", "cuatro": "4"}
    deals = (
        Deal(words | {"Ana": word}, order, second=second, explanations=explanations)
        for word in ("uno", "cuatro")
    )
    worlds = [World(tmp_path, watch, "subtexto", NAMES[:3], options, deal) for deal in deals]
    phases = play_both(worlds, watch, Random(seed), knowers={"Ana"}, told=word_told)
    assert scenes.RevealingVotes in phases


def test_who_the_partner_is_after_a_new_word(deal):
    """Even the asker and the former partner see the same, whoever the new partner is."""
    setup = deal.folder, deal.watch, "subtexto", deal.players, deal.options
    fresh = {deal.y: "new word", deal.x: "another word"}
    worlds = [
        World(*setup, Deal(deal.words, deal.order), NewWord(fresh | {"Ana": word}, deal.y))
        for word in ("new word", deal.words[deal.z])
    ]
    phases = play_both(worlds, deal.watch, deal.chance, knowers={"Ana"}, told=word_told)
    assert scenes.RevealingVotes in phases


def test_whether_a_leaver_whose_drawing_stays_was_the_partner(deal):
    setup = deal.folder, deal.watch, "subtexto", deal.players, deal.options
    worlds = [
        World(*setup, Deal(words, deal.order), Draw(deal.x), StepOut({}, deal.x))
        for words in (deal.words, deal.words | {"Ana": deal.words[deal.y]})
    ]
    phases = play_both(worlds, deal.watch, deal.chance, knowers={"Ana"}, told=word_told)
    assert scenes.RevealingVotes in phases


def test_whether_somebody_whom_the_table_went_on_without_was_the_partner(deal):
    """The clock or the table hands in for them, and then they cast no vote."""
    setup = deal.folder, deal.watch, "subtexto", deal.players, deal.options
    worlds = [
        World(*setup, Deal(words, deal.order))
        for words in (deal.words, deal.words | {"Ana": deal.words[deal.y]})
    ]
    for session in (world.session for world in worlds):
        ask(session, None, MoveSeat(deal.x, Controller.PHONE))
    for _ in range(2):
        deal.watch.pass_by(60, *(world.session for world in worlds))
    for session in (world.session for world in worlds):
        if deal.x in session.scene().waiting:
            ask(session, None, GoOnWithout((deal.x,)))
        up_to_votes(session)
        ask(session, None, GoOnWithout((deal.x,)))
        assert session.scene().absent == (deal.x,)
    phases = play_both(worlds, deal.watch, deal.chance, knowers={"Ana"}, told=word_told)
    assert scenes.RevealingVotes in phases


@pytest.mark.parametrize("rule", ["on-request", "after-misses"])
def test_a_hint_that_has_not_been_earned(rule, tmp_path):
    watch = Watch()
    setup = tmp_path, watch, "ahorcado", NAMES[:2], {"hint_rule": rule}
    worlds = [World(*setup, Secret("Ana", "pato", hint)) for hint in ("Nada", "Hace cuac")]

    def told(scene):
        return not scene.board.hint_waits

    assert play_both(worlds, watch, Random(2), knowers=set(), told=told)
