"""A program written against a release still finds every name of the model, and can call it."""

import inspect
from importlib import import_module
from pathlib import Path

import pytest

LISTS = sorted((Path(__file__).parent / "data" / "interface").glob("*.txt"))


def resolved(module, dotted):
    found = import_module(module)
    for name in dotted.split("."):
        found = getattr(found, name)
    return found


def check_call(function, parameters):
    """`name=` had a default, and those after `*` were passed by keyword."""
    signature = inspect.signature(function)
    star = parameters.index("*") if "*" in parameters else len(parameters)
    by_place, by_name = parameters[:star], parameters[star + 1 :]
    assert list(signature.parameters)[:star] == [name.rstrip("=") for name in by_place]
    signature.bind(*by_place, **{name.rstrip("="): None for name in by_name})
    signature.bind(
        *(name for name in by_place if not name.endswith("=")),
        **{name: None for name in by_name if not name.endswith("=")},
    )


@pytest.mark.parametrize("listed", LISTS, ids=lambda path: path.stem)
def test_every_released_name_and_signature_is_still_there(listed):
    broken, lines = [], listed.read_text(encoding="utf-8").splitlines()
    assert len(lines) > 400
    for line in lines:
        path, call, parameters = line.removesuffix(")").partition("(")
        try:
            found = resolved(*path.split(":"))
            if call:
                check_call(found, parameters.split())
        except (AssertionError, AttributeError, ImportError, TypeError):
            broken.append(line)
    assert broken == []
