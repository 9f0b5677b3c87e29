"""The hash that identifies a match's setup and moves, however they were typed."""

import json
from collections.abc import Iterable
from hashlib import sha256

from gamehub.model.engine.record import Record

_sorted = json.JSONEncoder(sort_keys=True).encode


def chained(fingerprint: str, values: Iterable[object]) -> str:
    """Extends a fingerprint by hashing each value with it, so earlier moves are not read again."""
    for value in values:
        fingerprint = sha256((fingerprint + _sorted(value)).encode()).hexdigest()
    return fingerprint


def of_setup(record: Record) -> str:
    return chained("", [[record.game, record.players, record.start().options.to_json()]])
