from tests.damage.run import run


def test_each_fault_is_survived_or_named(qapp, tmp_path):
    outcomes, failures = run(tmp_path, range(12))
    assert failures == {}
    assert len(outcomes) >= 3
