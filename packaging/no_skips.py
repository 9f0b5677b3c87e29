"""A pytest plugin for CI, where a skipped test would be a check that nobody makes."""

import pytest

# A test that only another system can run says so in its reason.
_OTHER_SYSTEMS = ("only on Windows", "only on macOS")


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None:
        return
    for report in reporter.stats.get("skipped", []):
        *_, reason = report.longrepr
        if not any(system in reason for system in _OTHER_SYSTEMS):
            reporter.write_line(f"\nNothing may be skipped here: {report.nodeid}: {reason}")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
