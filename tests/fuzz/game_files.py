"""Fuzzes reading, replaying and importing game files. Needs `pip install atheris`. From the root:

python -m tests.fuzz.game_files -max_total_time=240
"""

import json
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import atheris

from gamehub.model.storage.tables.records import Arrival

with atheris.instrument_imports(include=["gamehub"]):
    from gamehub import text
    from gamehub.model.engine.game_file import game_file_bytes, read_game_file
    from gamehub.model.engine.match import Match
    from gamehub.model.people import name_changes
    from gamehub.model.refusals import Refusal
    from gamehub.model.storage.store import Store
    from gamehub.model.storage.tables.records import Records
    from tests.model.random_matches import SETUPS, empty_record, random_move

DATA = Path(__file__).parents[1] / "data"
ODD = (
    *(None, True, 0, -1, 3, 2.0, 1e308, float("nan"), 10**30, [], {}, [[]], ["Ana"], {"Ana": 1}),
    *(
        "",
        " ",
        "ana",
        "Beto",
        "Zoe",
        "A",
        "ñ",
        "ß",
        "İ",
        "\u0303",
        "\ud800",
        "\x00",
        "{0}",
        "a" * 81,
    ),
    *("app", "group", "betting", "no-vowels", "paper", "2026-01-01T00:00", "void", "finish"),
)
FIELDS = ("id", "date", "words", "lists", "after", "name", "stake", "hint", "rounds", "drawing")
STORE = Store(Path("unused"))  # Never opened, so it stays in memory.
SCRATCH = tempfile.TemporaryDirectory()


def read_game(data):
    path = Path(SCRATCH.name) / "game.json"
    path.write_bytes(data)
    return read_game_file(path)


def one_input(data: bytes) -> None:
    try:
        record = read_game(data)
        state = record.replay()
    except Refusal as refusal:
        assert len(text.explain(refusal).encode().splitlines()) == 1
        return
    for reader in (None, state.table.roster[-1]):
        json.dumps(state.view(reader).to_json(), ensure_ascii=False, allow_nan=False).encode()
    records = Records(STORE.database)
    number, new = records.add(record)
    exported = read_game(game_file_bytes(records.load(number)))
    assert new is Arrival.ADDED and exported.replay() == state
    assert records.add(exported) == (number, Arrival.ALREADY_THERE)
    match = Match(STORE, number)
    for remark in match.awards():
        text.tr(remark.text, **remark.details)
    assert match.shareable_record().replay().winners == match.view().winners
    name_changes.rename(STORE, state.table.roster[0], "Renamed in the fuzz")
    STORE.history.delete(number)
    STORE.database.write("DELETE FROM players")
    assert not STORE.database.rows("SELECT * FROM standings")


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


def mutated(data: bytes, most: int, seed: int) -> bytes:
    """Changed bytes are seldom still JSON, so two times in three a value is changed instead."""
    chance = Random(seed)
    with suppress(ValueError, IndexError, RecursionError):
        if chance.random() < 2 / 3:
            source = json.loads(data)
            places = list(containers(source))
            place, odd = chance.choice(places), chance.choice(ODD)
            if isinstance(place, dict):
                place[chance.choice([*place, chance.choice(FIELDS)])] = odd
            else:
                at = chance.randrange(len(place))
                put = [[], [odd], [chance.choice(place)], [place[at], chance.choice(place)]]
                place[at : at + 1] = chance.choice(put)
            return json.dumps(source).encode()[:most]
    return atheris.Mutate(data, most)


def played(setup: str, seed: int) -> bytes:
    chance, record = Random(seed), empty_record(setup)
    state, moves = record.start(), []
    for _ in range(40):
        move = random_move(state.view(), state.options, chance)
        with suppress(Refusal):
            state = state.apply(move)
            moves.append(move.to_json())
    return game_file_bytes(replace(record, moves=moves))


def main() -> None:
    seeds = [path.read_bytes() for path in DATA.glob("[gf]*/**/*.json")]
    seeds += [played(setup, seed) for setup in SETUPS for seed in range(4)]
    corpus = Path(tempfile.mkdtemp(prefix="game-files-"))
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    limits = ["-timeout=10", "-rss_limit_mb=1024", f"-artifact_prefix={corpus}/"]
    arguments = [sys.argv[0], *limits, *sys.argv[1:], str(corpus)]
    atheris.Setup(arguments, one_input, custom_mutator=mutated)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
