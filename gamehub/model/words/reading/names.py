"""What people call their columns, in either language."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from gamehub.model.letters import fold


class Role(Enum):
    WORD = auto()
    HINT = auto()
    LANGUAGE = auto()
    OTHER = auto()


# Folded, and the likeliest first. The plain names are enough to suspect a header on their own.
_PLAIN_WORD = """palabra palabras word words termino terminos term terms vocablo vocabulario
    vocabulary palabraofrase wordorphrase frases phrases refranes sayings"""
_PLAIN_HINT = """pista pistas hint hints clue clues definicion definiciones definition definitions
    significado meaning descripcion description"""
_NAMES = {
    Role.WORD: f"""{_PLAIN_WORD} frase phrase refran saying expresion respuesta answer solucion
        solution secreto secret concepto concept front texto text nombre name""",
    Role.HINT: f"""{_PLAIN_HINT} ayuda help traduccion translation explicacion explanation pregunta
        question back""",
    Role.LANGUAGE: "español castellano ingles frances spanish english french",
    Role.OTHER: """n no nº nro num numero number id categoria category tema topic theme nivel level
        dificultad difficulty fecha date unidad unit leccion lesson tipo type idioma language
        puntos points curso grade autor author alumno student nota notas note notes observaciones
        remarks comentario comentarios comment comments""",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_RANKS = {name: rank for rank, name in enumerate(_ROLES)}
_PLAIN = frozenset(f"{_PLAIN_WORD} {_PLAIN_HINT}".split())
_LONGEST = 40


def _key(cell: str) -> str:
    """The name that the cell is, or begins with, as in "Pista (opcional)"."""
    if len(cell) > _LONGEST:
        return ""
    if cell.strip() == "#":
        return "n"
    if (whole := fold(cell)) in _ROLES:
        return whole
    words = re.split(r"[\s/(_]+", cell.strip())
    return first if len(words) <= 4 and (first := fold(words[0])) in _PLAIN else ""


def role_of(cell: str) -> Role | None:
    return _ROLES.get(_key(cell))


def columns_named(cells: Sequence[str], role: Role) -> list[int]:
    found = [column for column, cell in enumerate(cells) if role_of(cell) is role]
    return sorted(found, key=lambda column: _RANKS[_key(cells[column])])


def is_plain_name(cell: str) -> bool:
    return len(cell) <= _LONGEST and fold(cell) in _PLAIN


def is_header(cells: Sequence[str]) -> bool:
    """Beyond doubt: it names the words' column and another."""
    filled = [cell for cell in cells if cell.strip()]
    roles = [role_of(cell) for cell in filled]
    if Role.WORD not in roles:
        return False
    if Role.HINT in roles:
        return True
    return None not in roles and len(set(roles)) > 1 and any(map(is_plain_name, filled))


def may_be_header(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 1:
        return is_plain_name(filled[0]) and role_of(filled[0]) is Role.WORD
    return any(map(is_plain_name, filled)) or all(map(role_of, filled))
