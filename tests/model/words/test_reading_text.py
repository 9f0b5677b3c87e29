"""Lists as people type them or save them as text."""

import pytest

from gamehub.model.words.reading import read_text
from gamehub.model.words.reading.result import Pair
from tests.model.words.lists import brief, read

ANIMALS = (
    Pair("ñandú", "Ave que corre, pero no vuela"),
    Pair("pingüino", "Viste de gala en el hielo"),
    Pair("estrella de mar", "Tiene cinco brazos"),
    Pair("camaleón", ""),
)
SAYINGS = (
    "Al mal tiempo, buena cara",
    "Más vale tarde que nunca",
    "Ojos que no ven, corazón que no siente",
    "Vísteme despacio, que tengo prisa",
)


def typed(form, entries=ANIMALS):
    return "".join(
        form.format(w=word, h=hint, n=n, a=chr(96 + n)) + "\n"
        for n, (word, hint) in enumerate(entries, 1)
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman", "cp850"],
)
def test_encodings_and_line_ends(encoding, line_end):
    assert read(typed("{w};{h}").replace("\n", line_end).encode(encoding)).entries == ANIMALS


FORMS = [
    "{w};{h}",
    "{w}; {h}",
    "{w};{h};;",
    ";{w};{h}",
    "{w}\t{h}",
    "\t{w}\t{h}\t",
    '{w},"{h}"',
    '"{w}" , "{h}" ',
    "{w},{h}",
    "{w}, {h}",
    "{w}: {h}",
    "{w}:{h}",
    "{w}\xa0: {h}",
    "{w} – {h}",
    "{w}—{h}",
    "{w} - {h}",
    "{w} = {h}",
    "{w} -> {h}",
    "{w} | {h}",
    "| {w} | {h} |",
    "{w} | 2 | {h}",
    "{h};{w}",
    "{n};{w};{h}",
    "{n}\t{h}\t{w}",
    '{n},{w},"{h}"',
    "Aves;{w};{h};2024-01-0{n}",
    "{n}. {w}: {h}",
    "{n}.- {w} - {h}",
    "{n}) {w};{h}",
    "{n} - {w} - {h}",
    "{n} {w}: {h}",
    "{n}.\t{w}\t{h}",
    "{n}\t{w}: {h}",
    "{a}) {w}: {h}",
    "{a}. {w}: {h}",
    "- **{w}**: {h}",
    "* {w} – {h}",
    "•\t{w}: {h}",
    "\uf0b7\t{w}\t{h}",
    "o\t{w}: {h}",
    "“{w}”: {h}",
    '"{w}: {h}"',
    "{w}: {h}\n",
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("above", ["", "Animales, 3.º B\n\n", "# Una nota: así; y así\n"])
def test_ways_to_write_a_row(above, form):
    reading = read(above + typed(form))
    assert (reading.entries, reading.skipped) == (ANIMALS, ())


@pytest.mark.parametrize("above", ["", "Animales\n", "Animales\nCurso: 3.º B\n\n"])
@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("palabra,pista", '{w},"{h}"'),
        ("palabra,pista", "{w},{h}"),
        ("WORD ; HINT", "{w};{h}"),
        ("Definición\tTérmino", "{h}\t{w}"),
        ("Nº;Categoría;Pista (opcional);Palabra o frase;Notas", "{n};Aves;{h};{w};vista {n}"),
        ("#,Word,Clue", '{n},{w},"{h}"'),
        ("| Palabra | Pista |\n|---|---|", "| {w} | {h} |"),
        ("Palabra: Pista", "{w}: {h}"),
    ],
)
def test_a_clear_header_needs_no_question(above, header, form):
    reading = read(f"{above}{header}\n{typed(form)}")
    assert (reading.entries, reading.doubts) == (ANIMALS, ())
    assert reading.title == ("Animales" if above else "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("perro", "perro"),
        ("palabra", "palabra"),
        ("null\nNone\nNaN\nN/A\ntrue", "null/None/NaN/N/A/true"),
        ("físico-químico\ne-mail\nT-shirt", "físico-químico/e-mail/T-shirt"),
        (
            "101 dálmatas\n3 tristes tigres\n1.º de mayo",
            "101 dálmatas/3 tristes tigres/1.º de mayo",
        ),
        ("J. K. Rowling\nC. S. Lewis", "J. K. Rowling/C. S. Lewis"),
        ("perro\n\ngato\nratón", "perro/gato/ratón"),
        ("letra\npalabra\nfrase", "letra/palabra/frase"),
        ("perro,\ngato,\nratón", "perro/gato/ratón"),
        ("perro;;\ngato;;\n;;", "perro/gato"),
        ("n\u0303u\u200b\noso\xa0polar", "ñu/oso polar"),
        ("perro,gato,oso polar,ratón,vaca", "perro/gato/oso polar/ratón/vaca"),
        ("perro, gato, oso polar, ratón, vaca.", "perro/gato/oso polar/ratón/vaca"),
        ("oso polar, gato, perro, ratón, vaca", "oso polar/gato/perro/ratón/vaca"),
        ("Animales:\nperro; gato; oso; ratón; vaca", "perro/gato/oso/ratón/vaca"),
        ("Animales\n1. Perro\n2. Gato", "Perro/Gato"),
        ("ANIMALES\n\nperro\ngato", "perro/gato"),
        ("sep=;\nhola, mundo;un saludo largo", "hola, mundo=un saludo largo"),
        ("perro: ladra\ngato – maúlla\nvaca - muge", "perro=ladra/gato=maúlla/vaca=muge"),
        ("reloj: Marca las 12:30\nsol: Sale: a diario", "reloj=Marca las 12:30/sol=Sale: a diario"),
        (
            "perro, animal que ladra\ngato, animal que maúlla",
            "perro=animal que ladra/gato=animal que maúlla",
        ),
        (
            "perro\t\tLadra muy alto\nhipopótamo\tVive en ríos",
            "perro=Ladra muy alto/hipopótamo=Vive en ríos",
        ),
        (
            'sol;"Da luz\ny calor"\nmar;El ""grande"" azul',
            'sol=Da luz y calor/mar=El ""grande"" azul',
        ),
        ('sol;"Da luz sin fin\nmar;Es "muy" azul', 'sol="Da luz sin fin/mar=Es "muy" azul'),
        ("Al mal tiempo, buena cara: Sonríe", "Al mal tiempo, buena cara=Sonríe"),
        ("Nº;Palabra;Nota\n1;sol;vista\n2;;vista\n3;;", "sol"),
        ("Palabra;Nivel\nsol;1\nmar;2", "sol/mar"),
        ("# word | difficulty | hint\nhat | 1 | A top, of sorts", "hat=A top, of sorts"),
    ],
)
def test_plain_cases_need_no_question(text, expected):
    reading = read(text)
    assert (brief(reading), reading.skipped, reading.doubts) == (expected, (), ())


@pytest.mark.parametrize("sayings", [SAYINGS, SAYINGS[:1], SAYINGS[2:], (*SAYINGS, "Oye, ven")])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("form", ["{w}", "{n}. {w}", "{w};", "{w},"])
def test_sayings_stay_whole(sayings, case, form):
    entries = tuple(Pair(case(saying), "") for saying in sayings)
    assert read(typed(form, entries)).entries == entries


def test_an_answer_that_is_no_option_is_ignored():
    assert read_text("a;b\nc;d", {"word_column": "9"}) == read_text("a;b\nc;d")


def test_skipped_rows_have_the_editors_numbers_and_a_reason():
    rows = ["sep=;", "palabra;pista", "", 'Ñu;"Dos\r\nlíneas"', "ñu;", "nu;", "123;", ";Sola"]
    rows += ["x" * 81, "y;z\x7f", "a\x7fb", "w" * 5000]
    reading = read("\r\n".join(rows))
    assert brief(reading) == "Ñu=Dos líneas/nu/y=z"
    assert [(s.row, s.text[:4], s.why.reason) for s in reading.skipped] == [
        (6, "ñu", "reading.repeated"),
        (8, "123", "refusal.secret_without_letters"),
        (9, "Sola", "reading.no_word"),
        (10, "xxxx", "refusal.secret_too_long"),
        (12, "ab", "refusal.control_character"),
        (13, "wwww", "refusal.secret_too_long"),
    ]
    assert reading.skipped[0].why.details == {"row": 4}


def test_hints_that_begin_far_down_are_found():
    words = [f"w{chr(97 + n % 26)}{chr(97 + n // 26)}" for n in range(400)]
    for line in ("sol;Da luz y calor", "sol: Da luz y calor", "sol\tDa luz y calor"):
        assert read("\n".join([*words, line])).entries[-1] == Pair("sol", "Da luz y calor")


def test_a_number_in_a_line_of_words_does_not_make_the_rest_a_hint():
    reading = read_text("sol, luna, mar, 33")
    assert brief(reading) == "sol/luna/mar"
    assert [skipped.text for skipped in reading.skipped] == ["33"]


def test_one_typed_line_with_commas_can_always_be_kept_whole():
    line = "uno, dos tres cuatro, cinco seis siete"
    assert brief(read_text(line, {"separator": "whole"})) == line


def test_words_already_in_the_list_are_skipped_with_their_row():
    reading = read_text("sol\nÁrbol\nmar", listed={"árbol"})
    assert brief(reading) == "sol/mar"
    assert [(s.row, s.why.reason) for s in reading.skipped] == [(2, "reading.known")]


def test_a_control_character_in_a_hint_leaves_no_space_behind():
    assert read_text("sol;Da luz \x7f\nmar;Es azul").entries[0] == ("sol", "Da luz")


def test_a_row_with_a_tab_among_typed_ones():
    entries = read_text("perro - dog\ncaballo\thorse\ngato - cat").entries
    assert entries == (("perro", "dog"), ("caballo", "horse"), ("gato", "cat"))
