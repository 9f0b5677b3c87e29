"""Names as people type them, and as schools export them."""

import pytest
from openpyxl import Workbook

from gamehub.model.people.class_lists.cells import rows_of, sheets_in
from gamehub.model.people.class_lists.layout import Unclear
from gamehub.model.people.class_lists.reading import read_names
from tests.model.playing import refused

THREE = ["Ana", "Beto", "Carla"]
PUPILS = [
    ("García López", "Ana"),
    ("de la Torre Ruiz", "María del Carmen Guadalupe"),
    ("Muñoz Peña", "Ana"),
    ("Núñez", "José Luis"),
]
SHORT = ["Ana G.", "María del Carmen", "Ana M.", "José Luis"]
SENT = b'{"gamehub": "word-list", "format": 1, "name": "Mar", "entries": [{"word": "ola"}]}'


def read(text, **answers):
    return read_names({"": rows_of(text)}, answers)


def listed(form, head="", foot=""):
    rows = (form.format(n=n, s=s, g=g) for n, (s, g) in enumerate(PUPILS, 1))
    return "\n".join([head, *rows, foot])


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nBeto\nCarla",
        "\ufeffAna \r\n\r\n\xa0Beto\u200b\r\nCarla\r\n",
        "Ana, Beto, Carla",
        "Ana,Beto,Carla,",
        "Ana, Beto y Carla.",
        "Ana, Beto, and Carla",
        "Ana; Beto; Carla",
        "Ana\tBeto\tCarla",
        "Ana, Beto\nCarla",
        "Ana,\nBeto,\nCarla",
        "1. Ana\n2) Beto\n3 - Carla",
        "- Ana\n• Beto\n* Carla",
        "Nombre\nAna\nBeto\nCarla",
        "1\tAna\t9\n2\tBeto\t8\n3\tCarla\t9",
        "Name,Email\nAna,a@example.org\nBeto,b@example.org\nCarla,",
    ],
)
def test_plain_names_are_saved_as_they_are(text):
    found = read(text)
    assert (found.names, found.needs_a_look) == (THREE, False)


@pytest.mark.parametrize(
    "text",
    [
        listed("{s}, {g}"),
        listed("{s}, {g}").upper(),
        listed("{s}, {g}.", "El Faro", "Firmado"),
        listed('"{s}";{g}', "Apellidos;Nombre").replace("García ", "García\n"),
        listed("{n}. {s}, {g}", "Lista de 3.º A", "Total: 4"),
        listed("{s}, {g}", "Apellidos, Nombre"),
        listed("{g}, {s}", "Nombre, Apellidos"),
        listed('{n},"{s}, {g}",3A', "Nº,Alumno/a,Grupo"),
        listed("{n},{s}, {g}", "Nº,Alumno"),
        listed(
            "{n};{s}, {g};Pérez Gil, Luis", "CEIP El Faro;;\nNº;Apellidos y nombre;Nombre del tutor"
        ),
        listed("{n};{s};{g};M", "sep=;\nAlumnos\nNº;APELLIDOS;NOMBRE(S);Sexo", ";Total;4"),
        listed("{g}\t{s}\t{n}", "First Name\tLast Name\tStudent ID"),
        listed("{n};{s};;{g}", "Nº;Primer apellido;Apellido 2;Nombre"),
        listed("{n};{s}, {g};3A"),
        listed("{n};{s};{g}").replace("José Luis", "José-Luis"),
    ],
)
def test_a_class_list_gives_first_names_that_fit_and_differ(text):
    names = read(text).names
    assert [name.replace("-", " ") for name in names] == SHORT
    assert read("\n".join(names)) == (names, [], [], [])


def test_an_initial_keeps_its_full_stop():
    assert read("Leo, Ana G., Ana M.").names == ["Leo", "Ana G.", "Ana M."]


def test_namesakes_get_as_much_surname_as_it_takes():
    found = read("García López, Ana\nGómez Ruiz, Ana\nGarcía Sanz, Ana\nGil Paz, Leo\nGil Paz, Leo")
    assert found.names == ["Ana G. L.", "Ana Gómez", "Ana G. S.", "Leo", "Leo (2)"]
    assert found.numbered == ["Leo (2)"]


def test_what_is_left_out_or_cut_is_told():
    found = read(
        "Clase de música\nAna García\nJugador 2\nMaximiliano Alejandro José\nLeo\nEva\nSol"
    )
    assert found.names == ["Ana García", "Jugador 2", "Maximiliano", "Leo", "Eva", "Sol"]
    assert (found.left_out, found.shortened) == (["Clase de música"], ["Maximiliano"])


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        (
            "Smith, John\nDoe, Jane",
            {"John": "John Jane", "Smith": "Smith Doe", "": "Smith John Doe Jane"},
        ),
        ("Gil Paz, Eva", {"Eva": "Eva", "Gil Paz": "Gil Paz", "": "Gil Paz Eva"}),
        (
            "1;Gil;Eva\n2;Paz;Leo",
            {"Gil": "Gil Paz", "Eva": "Eva Leo", "": "Gil Eva Paz Leo"},
        ),
        (
            "HERNÁNDEZ DE LA CRUZ JOSÉ LUIS\nGIL PAZ EVA",
            {"José Luis": "José Luis Eva", "Hernández de la Cruz": "Hernández de la Cruz Gil"},
        ),
    ],
)
def test_what_can_be_read_in_two_ways_is_asked(text, outcomes):
    with pytest.raises(Unclear) as raised:
        read(text)
    doubt = raised.value
    answered = {shown: read(text, **{doubt.topic: key}) for key, shown in doubt.options.items()}
    assert {shown: " ".join(found.names) for shown, found in answered.items()} == outcomes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_text_file_in_the_encodings_that_spreadsheets_save(tmp_path, encoding):
    (path := tmp_path / "clase.csv").write_text(listed("{s};{g}", "Apellidos;Nombre"), encoding)
    assert read_names(sheets_in(path), {}).names == SHORT


@pytest.mark.parametrize("names", ["Toño Ana Sofía Inés Iván", "Begoña Ángela Inés Rubén Iñaki"])
def test_a_few_spanish_names_from_excel_keep_their_letters(tmp_path, names):
    (path := tmp_path / "clase.csv").write_text(names.replace(" ", "\n"), "cp1252")
    assert read_names(sheets_in(path), {}).names == names.split()


def test_names_that_may_be_in_either_of_two_encodings_are_asked_about(tmp_path):
    (path := tmp_path / "clase.csv").write_bytes(
        "Marta\r\nÓscar\r\nÍñigo\r\nNuria".encode("cp1252")
    )
    with refused("circles.which_letters"):
        read_names(sheets := sheets_in(path), {})
    assert read_names(sheets, {"sheet": "Óscar"}).names == ["Marta", "Óscar", "Íñigo", "Nuria"]


def test_a_workbook_with_a_sheet_for_each_class(tmp_path):
    book = Workbook()
    for name, pupils in {"3A": PUPILS[:1], "3B": PUPILS}.items():
        sheet = book.create_sheet(name)
        for row in (["Curso 2026"], [], ["Nº", "Apellidos", "Nombre"]):
            sheet.append(row)
        for number, pupil in enumerate(pupils, 1):
            sheet.append([number, *pupil])
    book.save(path := tmp_path / "clases.xlsx")
    with refused("circles.which_sheet"):
        read_names(sheets_in(path), {})
    assert read_names(sheets_in(path), {"sheet": "3B"}).names == SHORT


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"%PDF-1.7", "reading.broken"),
        (b"Apellidos;Edad\nGil;9", "circles.only_surnames"),
        (b"Palabra;Pista\nfaro;Torre", "circles.word_list"),
        (b"el perro - dog\nel gato - cat", "circles.word_list"),
        (b"Perro;Dog\nGato;Cat\nCasa;House", "circles.word_list"),
        (SENT, "circles.word_list"),
        (b"Ana\n" * 201, "circles.too_many"),
        (b"Ana\n" * 2**20, "reading.too_many_rows"),
    ],
    ids=["pdf", "surnames", "headed", "hinted", "translated", "sent", "long", "big"],
)
def test_what_is_no_class_list_is_refused_with_the_cause(tmp_path, data, reason):
    (path := tmp_path / "lista.txt").write_bytes(data)
    with refused(reason):
        read_names(sheets_in(path), {})


def test_namesakes_with_the_same_initials_keep_their_second_surname():
    found = read("Rodríguez Peña, María José\nRodríguez Paz, María José")
    assert found.names == ["María José R. Peña", "María José R. Paz"]
