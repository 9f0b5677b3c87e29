from tests.kills.kill import kill


def test_nothing_shown_is_lost_to_a_kill(tmp_path):
    assert kill(tmp_path / "data", 8) > 0
