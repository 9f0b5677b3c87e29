from tests.kills.kill import kill
from tests.kills.phones import kill_with_phones


def test_nothing_shown_is_lost_to_a_kill(tmp_path):
    assert kill(tmp_path / "data", 6) > 0


def test_nothing_that_a_phone_was_told_is_lost_to_a_kill(tmp_path):
    assert kill_with_phones(tmp_path / "data", 4) > 0
