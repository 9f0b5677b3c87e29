"""Game files at and past the limits, in a process that has one gigabyte."""

import json
import sys

import pytest

from gamehub.locations import data_folder
from gamehub.model.engine.game_file import MOST_MEGABYTES, MOST_NESTING, MOST_PARTS
from gamehub.model.engine.record import MOST_MOVES
from gamehub.model.storage.store import Store
from gamehub.text import set_language, tr
from tests.model.stored import match_numbers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory cap")
BYTES = MOST_MEGABYTES * 2**20
SECRET = {"move": "secret", "by": "Ana", "text": "sol"}
# Putting marks like these in order takes time that grows with the square of their number.
MARKS = "a" + "\u0301\u0316" * 200_000


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))  # Only so that a runaway ends.


def game(extra="0", **fields):
    source = {"format": 1, "game": "ahorcado", "players": ["Ana", "Beto"], "moves": []} | fields
    return json.dumps(source, ensure_ascii=False)[:-1] + f', "extra": {extra}}}'


def nested(depth):
    return "[" * depth + "]" * depth


def test_past_a_limit_a_file_is_refused_in_one_line_and_nothing_is_saved(program, tmp_path):
    set_language("en")
    many = tr("refusal.file_too_many_parts", limit=MOST_PARTS)
    deep = tr("refusal.file_too_deep", limit=MOST_NESTING)
    cases = [
        (" " * (BYTES + 1), tr("refusal.file_too_big", limit=MOST_MEGABYTES)),
        (game(nested(MOST_NESTING)), deep),
        ("[" * 500_000, deep),
        (game(f"[{'{},' * MOST_PARTS}0]"), many),
        (game(f"[{'-9,' * MOST_PARTS}0]"), many),
        ('"' * (BYTES // 4), many),
        (game(moves=[{}] * (MOST_MOVES + 1)), tr("refusal.file_too_many_moves", limit=MOST_MOVES)),
        (game(players=["Ana", MARKS]), tr("refusal.field_too_long", field="players")),
        (game(moves=[SECRET | {"by": MARKS}]), tr("refusal.field_too_long", field="by")),
        (game(options=dict.fromkeys(range(2000))), tr("refusal.field_too_long", field="options")),
    ]
    paths = [tmp_path / f"{number}.json" for number in range(len(cases))]
    for path, (content, _) in zip(paths, cases, strict=True):
        path.write_text(content, encoding="utf-8")
    result = program("--lang", "en", "import", *paths, "/dev/zero", preexec_fn=capped)
    assert result.status == 1
    for line, (_, reason) in zip(result.errors, [*cases, cases[0]], strict=True):
        assert line.endswith(reason)
    assert match_numbers(Store.opened(data_folder())) == []


@pytest.mark.slow
def test_the_file_that_takes_most_memory_still_opens(program, tmp_path):
    fields = "".join(f'"ā{number}":"ā",' for number in range(MOST_PARTS - 50))
    content = game(f'{{{fields}"deep":{nested(MOST_NESTING - 2)}}}', moves=[SECRET], wide="😀")
    # One character outside the basic plane makes Python keep all of a text at four bytes each.
    content = content.replace("😀", "😀" + "x" * (BYTES - len(content.encode())))
    (path := tmp_path / "large.json").write_text(content, encoding="utf-8")
    result = program("import", path, preexec_fn=capped)
    assert (result.status, result.error, path.stat().st_size) == (0, "", BYTES)
