"""Layouts told by general signs, what is doubted, and what the user can overrule."""

import json
import re
import tomllib
from itertools import product
from pathlib import Path

import pytest

from gamehub import text
from gamehub.locations import RESOURCES
from gamehub.model.words import reading as package
from gamehub.model.words.letters import TOPIC_LIMIT, checked_topic
from tests.model.words.lists import LIST, TRANSLATED, brief, doubted, read, written, xlsx

LAYOUTS = Path(__file__).parents[2] / "data" / "layouts"
EXPECTED = json.loads((LAYOUTS / "expected.json").read_bytes())
# Nothing in it says which of two readings was meant.
ASKED = {"subject-per-column.csv": ["word_column"]}


def topics(reading):
    return "/".join(f"{entry.topic}:{entry.word}" for entry in reading.full_entries)


@pytest.mark.parametrize("name", EXPECTED)
def test_layouts(name):
    reading = read((LAYOUTS / name).read_bytes())
    assert [list(entry) for entry in reading.entries] == EXPECTED[name]
    assert doubted(reading) == ASKED.get(name, [])


@pytest.mark.parametrize(
    ("typed", "name", "answer", "expected"),
    [
        ("Vine, vi, vencí", "separator", "words", "Vine/vi/vencí"),
        (
            "Ver para creer\nDar la lata\nEl que da; recibe",
            "separator",
            "whole",
            "Ver para creer/Dar la lata/El que da; recibe",
        ),
        ("palabra,word\nsol,sun\nmar,sea", "first_row", "word", "palabra=word/sol=sun/mar=sea"),
        (
            "Dictado;Ayudita\nFaro;Torre con luz\nNube;Flota en el cielo\nMar;Es muy azul",
            "first_row",
            "heading",
            "Faro=Torre con luz/Nube=Flota en el cielo/Mar=Es muy azul",
        ),
        ("perro\ndog\ngato\ncat", "alternating", "words", "perro/dog/gato/cat"),
        (
            "Hund\nKöter\n\nKatze\nMieze\n\nPferd\nGaul",
            "alternating",
            "hints",
            "Hund=Köter/Katze=Mieze/Pferd=Gaul",
        ),
        (
            "Ana Gil: Luis Paz\n1. sol: sun\n2. mar: sea\n3. pez: fish",
            "odd_rows",
            "word",
            "Ana Gil=Luis Paz/sol=sun/mar=sea/pez=fish",
        ),
        ("Madrid\nsol\nmar", "odd_rows", "heading", "sol/mar"),
        (
            "gato\tcat\nbanco\tbench\nbank\nsol\tsun",
            "odd_rows",
            "hint",
            "gato=cat/banco=bench bank/sol=sun",
        ),
        (
            "gato\tAnimal\nfelino\nsol\tDa luz\nmar\tAgua salada",
            "odd_rows",
            "hint",
            "gato=Animal felino/sol=Da luz/mar=Agua salada",
        ),
        ("siete;7\nonce;11", "hint_column", "1", "siete=7/once=11"),
        ("gato;perro\nvaca;caballo", "word_column", "all", "gato/perro/vaca/caballo"),
        ("perro: fiel, peludo, alegre", "labels", "topics", "fiel/peludo/alegre"),
    ],
)
def test_close_readings_are_a_doubt_until_it_is_answered(typed, name, answer, expected):
    doubt = read(typed).doubts[0]
    answered = read(typed, {name: answer})
    assert (doubt.name, brief(answered)) == (name, expected)
    assert name not in doubted(answered)
    shown = {outcome.option.value: outcome for outcome in doubt.outcomes}
    assert shown[answer].size == len(answered.entries)
    assert set(shown[answer].first) <= set(answered.full_entries)
    assert doubt.outcomes[0].size == len(read(typed).entries)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Ã±andÃº;PÃ¡jaro", "garbled"),
        ("1. faro 2. nube 3. ñandú 4. oso polar 5. mar", "undivided"),
        (written("Palabra: {w}, Pista: {h}"), "undivided"),
        ("dog -> perro\nfish ... pez\ncow = vaca", "undivided"),
        ("cuna globo anillo\nplato reloj luna", "undivided"),
        ("faro\nnube\nthe sky.\nof the water.\nand a light in the night.", "not_words"),
        ("Debido a - • Por lo tanto\nEs decir - • En resumen", "undivided"),
        (
            "Toy Story\nEsto es una larga historia\n"
            "Los dos papas\nLos tres cerditos\nTitanic\nLo que el viento se llevó",
            "alternating",
        ),
        ("sol\n12\n13\n14", "left_out"),
    ],
)
def test_a_result_that_looks_wrong_is_a_doubt(typed, cause):
    assert cause in doubted(read(typed))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (written("{w}\n{t}"), TRANSLATED),
        ("faro - lighthouse     nube - cloud\nñandú - rhea     oso polar - polar bear", TRANSLATED),
        ("Dictado;Ayudita\n" + written("{w};{h}"), LIST),
        (
            "кошка\nсобака\nмолоко".encode("utf-16-le"),
            (("кошка", ""), ("собака", ""), ("молоко", "")),
        ),
        ("ręka\nnoga\ngłowa".encode("cp1250"), (("ręka", ""), ("noga", ""), ("głowa", ""))),
        ("#separator:tab\nMi {{c1,2::casa}} es azul\t", (("casa", "Mi ____ es azul"),)),
        ("#separator:tab\n{{c1::Mi {{c2::casa::hogar}} azul}}\t", (("casa", "Mi ____ azul"),)),
        (
            'sol\t"Astro rey\nmar\tEs "azul"\nrío\tCorre"',
            (("sol", '"Astro rey'), ("mar", 'Es "azul"'), ("río", 'Corre"')),
        ),
        ("─" * 480 + "\n" + written("{w};{h}", "\n" + "─" * 480 + "\n"), LIST),
    ],
    ids=range(9),
)
def test_right_with_no_doubt(typed, expected):
    reading = read(typed)
    assert (reading.entries, reading.doubts) == (expected, ())


@pytest.mark.parametrize(
    "data",
    [
        "Palabra;Tema\nsol;Cielo\nluna;Cielo\nola;Mar\npez;Mar",
        "# Repaso\n## Cielo\n- sol\n- luna\n## Mar\n- ola\n- pez",
        "Tema: Cielo\nsol\nluna\nTema: Mar\nola\npez",
        "Cielo:\nsol\nluna\n\nMar:\nola\npez",
        '{"Cielo": ["sol", "luna"], "Mar": ["ola", "pez"]}',
        xlsx(Cielo=[["sol"], ["luna"]], Mar=[["ola"], ["pez"]]),
    ],
    ids=range(6),
)
def test_topics_are_kept(data):
    reading = read(data)
    assert (topics(reading), reading.doubts) == ("Cielo:sol/Cielo:luna/Mar:ola/Mar:pez", ())


def test_sheets_are_read_together_but_for_a_cover_and_each_can_be_picked():
    data = xlsx(Notas=[["Hecho por Ana"]], Nada=[], Oculta=[["x"]], Uno=LIST[:2], Dos=LIST[2:])
    reading = read(data)
    assert (reading.entries, reading.doubts) == (LIST, ())
    assert [(row.text, row.why.details) for row in reading.skipped] == [
        ("Hecho por Ana", {"name": "Notas"})
    ]
    [question] = [question for question in reading.questions if question.name == "sheet"]
    assert [text.tr(o.label, **o.details) for o in question.options[2:]] == ["Notas", "Uno", "Dos"]
    assert read(data, {"sheet": question.options[-1].value}).entries == LIST[2:]


@pytest.mark.parametrize("header", ["", "Español;English\n"])
def test_the_language_is_a_doubt_only_until_one_of_the_lists_is_being_learned(header):
    typed = header + written("{w};{t}")
    assert doubted(read(typed)) == []
    assert doubted(read(typed, learning=["de"])) == ["language"]
    reading = read(typed, learning=["de", "en"])
    assert (reading.entries[0], reading.doubts) == (("lighthouse", "faro"), ())
    assert read(typed, {"language": "es"}, learning=["en"]).entries == TRANSLATED


@pytest.mark.parametrize(
    ("typed", "choices", "expected"),
    [
        ("sol;luz: día\nmar;sal: ola", {"separator": "colon"}, "sol;luz=día/mar;sal=ola"),
        ("Palabra;Pista\nsol;Da luz", {"first_row": "word"}, "Palabra=Pista/sol=Da luz"),
        ("sol;sun\nmar;sea", {"first_row": "heading"}, "mar=sea"),
        ("sol\nastro\nmar\nagua", {"alternating": "hints"}, "sol=astro/mar=agua"),
        ("sol;sun\nmar;sea", {"word_column": "9"}, "sol=sun/mar=sea"),
    ],
)
def test_what_is_not_doubted_can_still_be_overruled(typed, choices, expected):
    assert choices.keys() <= {question.name for question in read(typed).questions}
    assert brief(read(typed, choices)) == expected


def test_every_text_is_there():
    source = "".join(p.read_text("utf-8") for p in Path(package.__file__).parent.rglob("*.py"))
    used = set(re.findall(r'"reading\.(\w+)"', source))
    for language in text.LANGUAGES:
        texts = tomllib.loads((RESOURCES / "text" / language / "reading.toml").read_text("utf-8"))
        asked = [key.removeprefix("ask_") for key in texts if key.startswith("ask_")]
        assert used | {f"doubt_{name}" for name in asked} <= set(texts)


SENTENCES = (
    ("Faro", "Una torre alta, con una luz que gira, y que guía a los barcos de noche: es su fin."),
    ("Nube", "Una masa de gotas que flota en el cielo, y de la que cae la lluvia."),
    ("Ancla", "Ancla es la pieza de hierro que, con su cadena, sujeta la nave al fondo."),
)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Animales;Frutas\ngato;pera\nperro;uva", "gato/perro/pera/uva"),
        (written("{n}&{w}&{h}"), written("{w}={h}", "/")),
        (written("{n}-{w}-{h}"), written("{w}={h}", "/")),
        (written("{w} - {h}\n    sin. - {t}"), written("{w}={h}", "/")),
        ("palabra\nsol\npalabra\nmar", "sol/palabra/mar"),
        (
            "answer;questionDetails;question\nsol;Es de día;¿Qué brilla?\nmar;Tiene sal;¿Qué moja?",
            "sol=¿Qué brilla?/mar=¿Qué moja?",
        ),
        ("Vocabulary;Info\n" + written("{w};{h}"), written("{w}={h}", "/")),
        (written("**{w} –** {h}"), written("{w}={h}", "/")),
        (
            "cat кот\nice cream мороженое\ndog пёс\nsun солнце\nsea море\nday день\n"
            "red алый\nbig большой",
            "cat=кот/ice cream=мороженое/dog=пёс/sun=солнце/sea=море/day=день/red=алый/big=большой",
        ),
        (
            "Wort;Präteritum;Polsk\nsitzen;saß;siedzieć\ngehen;ging;iść\nziehen;zog;ciągnąć\n"
            "bitten;bat;prosić\nfallen;fiel;upaść",
            "sitzen=siedzieć/gehen=iść/ziehen=ciągnąć/bitten=prosić/fallen=upaść",
        ),
        ("Inglés;Español\nname;nombre", "nombre=name"),
        ("Inglés;Español\nEnglish;inglés", "inglés=English"),
        ("Palabra;Pista\nfaro;Torre&#59; con luz\nsol;Da luz", "faro=Torre; con luz/sol=Da luz"),
        ("Palabra,Pista\nfaro,Torre&#44; luz\nsol,Da luz", "faro=Torre, luz/sol=Da luz"),
        ("Palabra;Frase\nfaro;El faro gira.\nsol;Hace sol.", "faro=El faro gira./sol=Hace sol."),
        ("Palabra;Frase;Inglés\nsol;Hace sol.;sun\nmar;Veo el mar.;sea", "sol=sun/mar=sea"),
        ("Palabra,Pista\nsol,sun\nBuenos días, good morning", "sol=sun/Buenos días=good morning"),
        (
            "Nieva = snow\nllueve = rain\nsol = sun\nmar = sea",
            "Nieva=snow/llueve=rain/sol=sun/mar=sea",
        ),
        ("Repaso\n\nPalabra\nsol\nmar\nluna", "sol/mar/luna"),
        (written("{w}: {t}\nEjemplo"), written("{w}={t}", "/")),
        (written("{w}\t{t}") + "\nsol    sun", written("{w}={t}", "/") + "/sol=sun"),
        (
            "Palabra;Pista\n" + "".join(f"{w};{w} {h}\n" for h in "abc" for w in ("sol", "mar")),
            "sol=sol a/mar=mar a",
        ),
        (
            "**Glosario**\n"
            + written("**{w}**\n{h}", entries=SENTENCES).replace("\nAncla", "\n**Ancla**"),
            written("{w}={h}", "/", SENTENCES),
        ),
    ],
)
def test_plain_lists_that_are_easy_to_mistake(typed, expected):
    reading = read(typed)
    assert (brief(reading), doubted(reading)) == (expected, [])


def test_a_saying_that_a_csv_left_unquoted_is_a_doubt():
    typed = "Palabra,Pista\nsol,Brilla\n{}"
    [doubt] = read(typed.format("A más, mejor")).doubts
    assert (doubt.text, doubt.details) == ("reading.doubt_comma", {"text": "A más, mejor"})
    quoted = read(typed.format('"A más, mejor"'))
    assert (brief(quoted), quoted.doubts) == ("sol=Brilla/A más, mejor", ())


def test_a_code_for_the_language_under_it_may_be_a_header():
    reading = read(
        xlsx(Hoja1=[("eng", "uz"), ("car", "moshina"), ("pen", "ruchka"), ("dog", "it")])
    )
    assert "eng" not in brief(reading) or doubted(reading) == ["first_row"]


def test_a_column_named_like_a_topic_has_the_words_if_each_row_has_its_own():
    words = [
        first + last
        for first in ("ca", "pa", "ma", "ra", "ta")
        for last in ["sa", "ta", "la", "na", "pa"]
    ]
    reading = read("Unidad léxica;Pista\n" + "".join(f"{w};Es {w[::-1]}\n" for w in words))
    assert [entry[::2] for entry in reading.full_entries] == [(word, "") for word in words]


@pytest.mark.parametrize(
    "form",
    [
        "#separator:tab\n#deck column:3\nsol\tDa luz\t{}\nmar\tAgua salada\tOtro",
        "Palabra;Tema\nsol;{}\nmar;Otro",
        "# {}\n- sol\n- luna\n- nube\n- rayo\n# Otro\n- mar\n- ola\n- pez\n- sal",
        '\ufeff"Palabra","Pista","Tema"\n"sol","","{}"\n"mar","","Otro"',
    ],
)
@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("x" * TOPIC_LIMIT, "x" * TOPIC_LIMIT),
        ("x" * 300, "x" * (TOPIC_LIMIT - 1) + "…"),
        ("Cie\x07lo\x7f", "Cielo"),
    ],
    ids=range(3),
)
def test_a_round_accepts_every_topic_that_is_read(form, topic, expected):
    typed = form.format(topic)
    reading = read(typed) if typed.startswith("\ufeff") else package.read_text(typed)
    assert checked_topic(reading.full_entries[0].topic) == expected


def test_a_sheet_of_words_is_not_left_out_of_a_long_list_unasked():
    words = ["".join(letters) for letters in product("bcdlmnpr", "aeiou", "lmnrs", "ao")]
    hinted = [(word, f"Algo que se llama {word[::-1]}") for word in words[25:]]
    data = xlsx(Uno=hinted, Dos=[[word] for word in words[:25]])
    assert doubted(read(data)) == ["sheet"]
    assert len(read(data, {"sheet": "all"}).entries) == len(words)


def test_a_term_in_bold_keeps_its_definition_when_bullets_follow_that():
    more = "\n  - Una segunda frase, que dice algo más sobre lo mismo."
    reading = read(written("**{w}**\n{h}", more + "\n", SENTENCES))
    assert (reading.entries, reading.doubts) == (SENTENCES, ())
