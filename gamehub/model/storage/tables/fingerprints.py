"""What tells one match's setup and moves from any other's, however they were typed."""

import json
from collections.abc import Iterable
from hashlib import sha256

from gamehub.model.engine.record import Record

_sorted = json.JSONEncoder(sort_keys=True).encode


def chained(fingerprint: str, values: Iterable[object]) -> str:
    """Each value is hashed with the hash so far, so that a move costs the same in any round."""
    for value in values:
        fingerprint = sha256((fingerprint + _sorted(value)).encode()).hexdigest()
    return fingerprint


def of_setup(record: Record) -> str:
    return chained("", [[record.game, record.players, record.start().options.to_json()]])
