"""The proofs need root and a built package, so CI checks only that they still fit the app."""

import re
from pathlib import Path

from tests.proofs import rounds


def test_every_text_that_the_proofs_look_for_exists():
    source = Path(rounds.__file__).read_text(encoding="utf-8")
    keys = set(re.findall(r'"([a-z_]+\.(?!png")[a-z_]+)"', source))
    assert "setup.start" in keys
    for key in keys:
        assert rounds._text(key, name="Ana", letter="A")
