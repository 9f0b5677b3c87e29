import os
import subprocess
import sys

import pytest

from project import PACKAGING


@pytest.mark.parametrize(("reason", "status"), [("Windows lacks it", 1), ("only on Windows", 0)])
def test_a_skip_fails_the_run_unless_it_is_for_another_system(tmp_path, reason, status):
    (tmp_path / "test_it.py").write_text(f"import pytest\ndef test_it(): pytest.skip({reason!r})")
    alone = {"PYTHONPATH": str(PACKAGING), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    call = [sys.executable, "-m", "pytest", "-p", "no_skips", "-p", "xdist", "-n", "1"]
    done = subprocess.run(call, cwd=tmp_path, env=os.environ | alone, capture_output=True)
    assert (done.returncode, b"1 skipped" in done.stdout) == (status, True)
