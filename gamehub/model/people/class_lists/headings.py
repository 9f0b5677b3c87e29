"""What a class list says that is not a name: column headings, titles and totals."""

import re
from enum import Enum, auto

from gamehub.model.words.letters import fold

_GIVEN = {"nombre", "nombres", "name", "names", "nom", "firstname", "forename", "givenname"}
_SURNAME = {
    *("apellido", "apellidos", "paterno", "materno", "cognom", "cognoms"),
    *("surname", "surnames", "last", "lastname", "family"),
}
_PERSON = {
    *("alumno", "alumna", "alumnos", "alumnas", "alumnado", "alumne", "estudiante", "estudiantes"),
    *("participante", "participantes", "jugador", "jugadores", "persona", "personas", "completo"),
    *("student", "students", "pupil", "pupils", "player", "players", "full", "fullname"),
}
_FILLERS = {
    *("y", "i", "and", "de", "del", "la", "s", "a", "as", "o", "er", "ap", "pila"),
    *("primer", "segundo", "first", "given"),
}
_IN_TITLES = {
    *("lista", "listado", "relacion", "curso", "clase", "grupo", "grado", "total", "pagina"),
    *("colegio", "escuela", "instituto", "ceip", "ies", "primaria", "secundaria"),
    *("tutor", "tutora", "profesor", "profesora", "alumnos", "alumnas", "alumnado"),
    *("list", "roster", "class", "grade", "year", "school", "teacher", "students", "pupils"),
}


class Column(Enum):
    GIVEN = auto()
    SURNAME = auto()
    WHOLE = auto()
    GIVEN_FIRST = auto()
    SURNAME_FIRST = auto()


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"[^\W\d_ºª]+", text)]


def column_headed(cell: str) -> Column | None:
    """What a column with this heading holds. None if it is no pupil's name, as a tutor's is not."""
    words = [word for word in _words(cell) if word not in _FILLERS]
    if not words or not set(words) <= _GIVEN | _SURNAME | _PERSON:
        return None
    if re.search(r"\d", cell) and _SURNAME.isdisjoint(words):  # `Jugador 1` is somebody.
        return None
    # In `Last name, first name`, only the second `name` is the given one.
    parts = re.sub(r"\b(last|family) names?\b", "surname", " ".join(words)).split()
    order = [word in _GIVEN for word in parts if word not in _PERSON]
    if len(set(order)) > 1:
        return Column.GIVEN_FIRST if order[0] else Column.SURNAME_FIRST
    if not order:
        return Column.WHOLE
    return Column.GIVEN if order[0] else Column.SURNAME


def is_remark(text: str) -> bool:
    """Whether a line at the top or the foot of a list is a title or a total."""
    titled = len(text.split()) > 1 and not _IN_TITLES.isdisjoint(_words(text))
    return titled or ":" in text or text[:1].isdigit() or text.startswith(("#", "`"))
