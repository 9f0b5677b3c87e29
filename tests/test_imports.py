"""The package has no import circle, and its shared code names no game."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import gamehub
from gamehub.bots import games as bots
from gamehub.model.games import GAMES
from gamehub.session import games as session
from gamehub.ui import games as ui


def import_graph(root):
    """Imports inside functions and under TYPE_CHECKING count like any other."""
    paths = {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in root.rglob("*.py")
    }
    graph = {}
    for module, path in paths.items():
        named = set()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                named |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{module} has a relative import"
                inner = (f"{node.module}.{alias.name}" for alias in node.names)
                named |= {name if name in paths else node.module for name in inner}
        graph[module] = named & paths.keys()
    return graph


def test_there_is_no_import_circle():
    graph = import_graph(Path(gamehub.__file__).parent)
    assert "gamehub.ui.shell.playing" in graph["gamehub.ui.shell.routes"]
    TopologicalSorter(graph).prepare()


def test_a_circle_hidden_in_a_function_and_a_type_check_is_found(tmp_path):
    (package := tmp_path / "package").mkdir()
    (package / "one.py").write_text("def later():\n    from package import other\n")
    (package / "other.py").write_text("if TYPE_CHECKING:\n    from package.one import later\n")
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(package)).prepare()


def test_no_import_is_made_by_name_where_these_checks_cannot_see_it():
    sources = Path(gamehub.__file__).parent.rglob("*.py")
    hidden = ("import_module(", "__import__(", "processEvents")
    assert [
        p.name for p in sources if any(h in p.read_text(encoding="utf-8") for h in hidden)
    ] == []


# `builtin.py` holds the names that the manual promises, and knows where each game's words lie.
MAY_NAME_A_GAME = {f"{layer}/games.py" for layer in ("model", "session", "ui", "bots")}
MAY_NAME_A_GAME |= {"model/words/builtin.py"}

NAME_PART = re.compile("[A-Z]?[a-z]+|[A-Z]+")


def shared_files_that_name(games, root):
    """In an import, a name or a string. Prose, such as a docstring, does not count."""

    def words(node):
        if isinstance(node, ast.ImportFrom):
            return [node.module]
        if isinstance(node, ast.Constant):
            return [node.value] if isinstance(node.value, str) and " " not in node.value else []
        return [getattr(node, part, None) or "" for part in ("id", "attr", "name")]

    shared = (
        path for path in root.rglob("*.py") if not set(games) & {*path.relative_to(root).parts}
    )
    return {
        path.relative_to(root).as_posix()
        for path in shared
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if set(games) & {part.lower() for word in words(node) for part in NAME_PART.findall(word)}
    }


def test_only_the_registries_name_a_game():
    assert shared_files_that_name(GAMES, Path(gamehub.__file__).parent) == MAY_NAME_A_GAME


@pytest.mark.parametrize("line", ["from app.go import board", "x = y == 'go'", "x = y.GoOptions"])
def test_a_game_that_is_named_in_shared_code_is_found(tmp_path, line):
    (tmp_path / "shared.py").write_text(line)
    (tmp_path / "innocent.py").write_text("x = y.good_algorithm")
    assert shared_files_that_name(["go"], tmp_path) == {"shared.py"}


def test_every_layer_has_every_game_and_no_two_requests_share_a_name():
    assert [*GAMES] == [*session.GAMES] == [*ui.GAMES] and set(bots.GAMES) <= set(GAMES)
    requests = {kind for game in session.GAMES.records() for kind in game.requests}
    assert len({kind.__name__ for kind in requests}) == len(requests)
