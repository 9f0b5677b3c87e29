"""A data folder with some of everything in it, and what is right to find there."""

import shutil
from contextlib import closing
from itertools import count, product
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from gamehub.model.ahorcado.moves import Letter, Secret
from gamehub.model.engine.match import Match
from gamehub.model.people import name_changes
from gamehub.model.storage.safety import backups
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.drafts import Draft
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.entry import Entry, Puzzle
from tests.model.playing import NAMES, at_reveal, deal, scribble, won_by

KINDS = ("strokes", "lasting:flow")
SETTINGS = {"theme": "dark", "table:ahorcado": ["Ana", "Beto"]}


class Held(NamedTuple):
    """All that a store gives back, by id."""

    matches: dict
    drafts: dict
    lists: dict
    standings: list
    players: dict
    settings: dict


def held(store):
    records, matches, drafts = Records(store.database), {}, {}
    for summary in store.history.newest(-1):
        record = records.load(summary.number)
        setup = record.game, record.players, record.options
        matches[record.id] = setup, record.moves, summary[3:], records.reveal(summary.number)
        for name, kind in product(record.players, KINDS):
            if steps := Draft(store.database, summary.number, name, kind).steps():
                drafts[record.id, name, kind] = steps
    return Held(
        matches,
        drafts,
        {own.id: (own.name, store.lists.entries(own.id)) for own in store.lists.all()},
        store.players.standings(),
        {name: store.players.look(name) for name in store.players.recent_first()},
        {key: store.settings.get(key, type(value)()) for key, value in SETTINGS.items()},
    )


def _evening(store):
    """Yields after each change, and True where a backup is due."""
    for key, value in SETTINGS.items():
        store.settings.set(key, value)
    words = [Entry(f"pala{'bcdfg'[n % 5]}ra {n}", f"La pista número {n}") for n in range(150)]
    words.append(Entry("la paz", "", "Ideas", Puzzle("paz", "la", "", ("calma",))))
    store.lists.guess_articles(store.lists.create("Clase de 3.º", words), True)
    store.lists.create("Vacía")
    for number in range(24):
        won_by(store, NAMES[number % 5], NAMES[(number + 1) % 5])
    name_changes.remove(store, "Elena", "Alguien")
    yield True
    for _ in range(3):
        at_reveal(store).reveal_up_to(None)
    at_reveal(store).reveal_up_to(2)
    yield True
    drawing = Match.begin(store, "subtexto", NAMES[:4], {})
    yield
    drawing.play(deal(drawing.view()))
    yield
    for number, kind in product(range(4), KINDS):
        drawing.draft("Beto", kind).add(scribble(number).strokes[0].to_json())
        yield
    guessing = Match.begin(store, "ahorcado", NAMES[:2], {})
    yield
    guessing.play(Secret("Ana", "murciélago", "Vuela de noche"))
    yield True
    for letter in "MZUX":
        guessing.play(Letter("Beto", letter))
        yield


def make(scratch):
    """Gives a folder as it was closed, one as a crash left it, and every state they have had."""
    closed, crashed, states = scratch / "closed", scratch / "crashed", []
    store = Store(closed)
    # With the same ids and dates each time, a seed always strikes the same thing.
    same_ids = patch("os.urandom", Random(0).randbytes)
    same_dates = patch("time.time", count(1_700_000_000.5).__next__)
    with closing(store.database), same_ids, same_dates:
        store.database.open()
        for back_up in _evening(store):
            states.append(held(store))
            if back_up:
                backups.rotate(closed)
            if len(states) == 2:  # So that the journal holds only what comes after.
                store.database.close()
                store.database.open()
        shutil.copytree(closed, crashed)
    return closed, crashed, states
