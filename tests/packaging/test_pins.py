import tomllib
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from project import PINS, ROOT

GROUPS = sorted(path.stem for path in PINS.glob("*.txt"))


def pins(*groups):
    lines = [line for group in groups for line in (PINS / f"{group}.txt").read_text().splitlines()]
    return [Requirement(line) for line in lines if not line.startswith("#")]


def applies(requirement, system):
    return not requirement.marker or requirement.marker.evaluate({"sys_platform": system})


def test_each_package_has_one_exact_version_and_no_url():
    versions = {}
    for pin in pins(*GROUPS):
        (version,) = pin.specifier
        assert (version.operator, pin.url) == ("==", None)
        assert versions.setdefault(canonicalize_name(pin.name), version) == version


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize("group", GROUPS)
def test_the_pins_meet_every_requirement_of_the_app_and_of_what_is_installed(group, system):
    chosen = [pin for pin in pins("play", group) if applies(pin, system)]
    versions = {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in chosen}
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    for pin in chosen:
        with suppress(PackageNotFoundError):
            needed += requires(pin.name) or []
    for need in map(Requirement, needed):
        if applies(need, system):
            assert versions[canonicalize_name(need.name)] in need.specifier
