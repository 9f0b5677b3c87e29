"""No module of the package can be reached from itself, wherever its imports are written."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import gamehub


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
    hidden = ("import_module(", "__import__", "processEvents")
    assert [
        p.name for p in sources if any(h in p.read_text(encoding="utf-8") for h in hidden)
    ] == []
