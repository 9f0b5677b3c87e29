"""A disk that really refuses to be written."""

from contextlib import contextmanager

import pytest


@contextmanager
def full_disk(room=0):
    """No file of this process is written past `room` bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
