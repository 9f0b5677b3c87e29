"""Lists as teachers and players publish them, in text."""

import json
from pathlib import Path

import pytest

from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import HINT_LIMIT
from gamehub.model.words.reading import read_text
from gamehub.model.words.reading.result import Pair
from tests.model.words.lists import (
    LIST,
    TRANSLATED,
    WORDS,
    brief,
    doubted,
    listed,
    read,
    write_list,
    written,
)

UNTIDY = Path(__file__).parents[2] / "data" / "untidy-lists"
EXPECTED = json.loads((UNTIDY / "expected.json").read_bytes())
SPACED_SIGNS = "## :: ~ / // * @ > >> <-> --> ==> ||| --- • \\ + & %% # :- := == ↔ 👉 <sep> ... **"
TIGHT_SIGNS = "## :: ~ / * @ # $ _ - -- ;; || ::: >> @@ ...."


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("saved", ["utf-8", "utf-8-sig", "utf-16"])
def test_published_kinds(name, saved):
    data = (UNTIDY / name).read_text("utf-8").replace("\n", "\r\n").encode(saved)
    for reading in (read((UNTIDY / name).read_bytes()), read(data)):
        assert [list(entry) for entry in reading.entries] == EXPECTED[name]
        assert not reading.doubts
        assert listed(reading.skipped) == ([(5, "repeated")] if "accent" in name else [])


@pytest.mark.parametrize("separator", [";", ",", "\t", " | ", "; "])
@pytest.mark.parametrize(
    ("header", "form", "expected"),
    [
        ("English;Spanish", "{t};{w}", TRANSLATED),
        ("INGLÉS;ESPAÑOL;Categoría", "{t};{w};cosas", TRANSLATED),
        ("en;es", "{t};{w}", TRANSLATED),
        ("en-GB;es-ES", "{t};{w}", TRANSLATED),
        ("eng;spa", "{t};{w}", TRANSLATED),
        ("Anglais;Espagnol;Exemple", "{t};{w};{e}", TRANSLATED),
        ("English (UK);Castellano", "{t};{w}", TRANSLATED),
        ("En inglés;En español", "{t};{w}", TRANSLATED),
        ("Español;Inglés;Frase", "{w};{t};{e}", TRANSLATED),
        ("word_en;word_es", "{t};{w}", TRANSLATED),
        ("englishWord;spanishWord;partOfSpeech", "{t};{w};noun", TRANSLATED),
        ("Palabra en inglés;Palabra en español", "{t};{w}", TRANSLATED),
        ("Spanish word;English translation;Example sentence", "{w};{t};{e}", TRANSLATED),
        ("Palabra;English", "{w};{t}", TRANSLATED),
        ("Traducción;Español", "{t};{w}", TRANSLATED),
        ("Español;Definición;Inglés", "{w};{h};{t}", LIST),
        ("word_en;hint_en;word_es;hint_es", "{t};a {t};{w};{h}", LIST),
        ("word_id;word;example_translation;meaning", "{i};{w};{e};{t}", TRANSLATED),
        ("Tipo de palabra;Palabra;Significado", "nombre;{w};{t}", TRANSLATED),
        ("rank;lemma;pos;frequency;gloss", "{n};{w};n;{c};{t}", TRANSLATED),
        ("uuid;cefr;término;ipa;traducción;audio", "{i};A1;{w};/ˈa{n}/;{t};{n}.mp3", TRANSLATED),
        ("sustantivo;traducción", "{w};{t}", TRANSLATED),
        ("clave;cosa;equivale a;se usa así", "{i};{w};{t};{e}", TRANSLATED),
        (";0;1", "{n};{w};{t}", TRANSLATED),
        ("Engels;Spaans", "{t};{w}", TRANSLATED),
        ("English (US);Español (México)", "{t};{w}", TRANSLATED),
        ("Cosa;Dato", "{w};{t}", TRANSLATED),
        ("adjetivo;apariciones", "{w};{n}.2E+02", WORDS),
        ("Column1;Column2", "{w};{t}", TRANSLATED),
        ("Pregunta;Respuesta", "{h};{w}", LIST),
        ("Question;Answer", "{w};{h}", LIST),
        ("Front;Back;Tags", "{w};{t};semana1", TRANSLATED),
        ("Mot;Définition", "{w};{h}", LIST),
        ("word;count", "{w};{c}", WORDS),
        ("Orden;Forma;Frec. absoluta", "{n};{w};{c}", WORDS),
        ("cosa;veces que sale", "{w};{c}", WORDS),
        ("Palabra;Nivel", "{w};B{n}", WORDS),
        ("Palabra;Ejemplo", "{w};{e}", WORDS),
        ("Palabra;Número de letras", "{w};{c}", WORDS),
        ("Spanish;Level;Frequency", "{w};easy;0.{c}", WORDS),
        ("", "{i};{w};{t};{e}", TRANSLATED),
        ("", "{w};{e};{t}", TRANSLATED),
        ("", "w00{n};{w};{h}", LIST),
        ("", "{w};sustantivo;{t}", TRANSLATED),
        ("", "A1;{w};{t};https://example.org/{n}", TRANSLATED),
        ("", "{n};{w};{c}", WORDS),
        ("", "{w};{c}", WORDS),
        ("", "{w};A2", WORDS),
        ("", "{c};{w}", WORDS),
    ],
)
def test_columns(header, form, expected, separator):
    form = form.replace("{h}", '"{h}"')
    reading = read(f"{header}\n{written(form)}".replace(";", separator))
    assert (reading.entries, reading.skipped) == (expected, ())
    assert listed(reading.headings) == ([(1, "is_header")] if header else [])


def test_the_words_are_in_the_language_of_the_app():
    text = "Italiano;Español;English\ngatto;gato;cat"
    assert [brief(read(text, language=code)) for code in ("es", "en", "")] == [
        "gato=cat",
        "cat=gato",
        "gatto=gato",
    ]
    assert brief(read("Deutsch;Français\nHund;chien")) == "Hund=chien"
    assert brief(read("Deutsch;Français;Español\nHund;chien;perro", {"word_column": "0"})) == (
        "Hund=perro"
    )


@pytest.mark.parametrize(
    "form",
    [
        *(f"{{w}} {sign} {{h}}" for sign in SPACED_SIGNS.split()),
        *(f"{{w}}{sign}{{h}}" for sign in TIGHT_SIGNS.split()),
        "{w}. {h}",
        "{w}    {h}",
        "{w}  -------->  {h}",
        "{w} ({h})",
        "{w} [{h}]",
        '{w} "{h}"',
        "{w} {h}",
        "{n}. {w} ## {h}",
        "- {w} :: {h}",
        "{n} ## {w} ## {h}",
        "{w} ~ {h} ~ {n}",
        '"{w}" ## "{h}"',
        # Markdown
        "- **{w}** {h}",
        "- **{w}:** {h}",
        "- __{w}__ – _{h}_",
        "+ *{w}*: {h}",
        "*{w}* - {h}",
        "{n}. `{w}` {h}",
        "{n}. **{w}** — *{h}*",
        "- {w} *{h}*",
        "> {w}\n> {h}\n",
        "- [ ] {w}: {h}",
        "-{w}: {h}",
        "- [{w}](https://example.org/{n}): {h}",
        "- [[{w}]] - {h}",
        "> {w}: {h}",
        "> **{w}** {h}\n>",
        "> - {w}: {h}",
        "> > {w} — {h}",
        "**{w}**: {h}  ",
        "| **{w}** | `{h}` |",
        # A hint under its word
        "{w}\n{h}",
        "{w}\n{h}\n",
        "{w}\n: {h}\n",
        "**{w}**\n> {h}\n",
        "## {w}\n{h}",
        "### {n}. {w}\n\n{h}\n",
        "- {w}\n  - {h}",
        "{n}. {w}\n   {h}",
        "{w}\n\t{h}",
        "{w}:\n  {h}",
        "- {w}\n  - Ejemplo: {e}\n  - Pista: {h}",
        "- {w}: {h}\n  - {e}",
        "{w}\nPista: {h}",
        "Palabra: {w}\nPista: {h}\n",
        "Q: {h}\nA: {w}",
        "- word: {w}\n  hint: {h}\n  level: {n}",
        # Left by spreadsheets
        "{w}|{h};;;",
        "{w};{h},,,",
        "{w}\t{h};",
        "{w}: {h};;",
        "{w} ## {h};",
        '{w},"{h}";;',
        "{w}|{h}|||",
        "{w};{h}\t\t",
        "{w} - {h}\t\t",
        '"{w};{h}"',
        '"{w},{h}"',
        '"{w}, {h}"',
        '"{w}\t{h}"',
        '"{w}|{h}",',
        '"{w},""{h}"""',
        '"{w},""{h}""";;',
        '"{n};{w};{h}"',
        "'{w};{h}'",
        '"{w}|{h}";"";""',
        ";;{w}|{h}",
        "{w} ; {h} ;",
        "{w} - {h} -",
        "{w}\xa0##\xa0{h}",
        # HTML
        '<span style="color: rgb(0, 0, 0); top: 0">{w}</span>;<i>{h}</i>',
        '"<div class=""a"">{w}</div>"\t<p>{h}</p><br />',
        "<B>{w}</B>: {h}&nbsp;",
        "<b>{w}</b> {h}",
        '{w}[sound:{n}.mp3]\t<img src="{n}.png">{h}<!-- visto -->',
        "<li>{w} &ndash; {h}</li>",
    ],
)
@pytest.mark.parametrize("above", ["", "# Semana 1\n\n", "Vocabulario\n===\n\n"])
def test_ways_to_write_an_entry(form, above):
    reading = read(above + written(form))
    assert (reading.entries, reading.skipped, reading.doubts) == (LIST, (), ())


@pytest.mark.parametrize(
    ("form", "between"),
    [
        ("{w},{h}", ";"),
        ("{w}, {h}", "; "),
        ("{w}\t{h}", ";"),
        ("{w}:{h}", "|"),
        ("{w}: {h}", "; "),
        ("{w}: {h}", ". "),
        ("{w} - {h}", " / "),
        ("{w}={h}", ";"),
        ("{w};{h}", "|"),
        ("{w}|{h}", ";"),
        ("{w},{h}", "\t"),
        ("{w} ## {h}", ";"),
        ("{w},{h}", " ## "),
        ('"{w}","{h}"', ";"),
        ("{w};{h}", ";"),
        ('{w},"{h}"', ","),
    ],
)
@pytest.mark.parametrize("above", ["", "Semana 1\n"])
def test_all_pairs_on_one_line(form, between, above):
    for end in ("", between):
        reading = read(above + written(form, between) + end)
        assert (reading.entries, reading.skipped) == (LIST, ())


@pytest.mark.parametrize(
    "text",
    [
        written("{w}", " / "),
        written("{w}", " • "),
        written("{w}", " - "),
        "Nombre: ________\n" + written("{n}. {w}"),
        written("{w} {c}"),
        written("{n} {w} {c} 0.{c}"),
        "word count\n" + written("{w} {c}"),
        written("> {w}"),
        written("- `{w}`"),
        written('"{w}",'),
        "Español\n" + written("{w}"),
        "lemma\n" + written("{w}"),
        "---\ntitle: Repaso\ntags:\n  - a\n---\n" + written("- {w}"),
        "Lugares:\nfaro\nnube\n\nAnimales:\nñandú\noso polar",
        "[COSAS]\nfaro\nnube\n[SERES]\nñandú\noso polar",
        "Semana 1\nfaro\nnube\nSemana 2\nñandú\noso polar",
        "COSAS\nfaro\nnube\n\nSERES VIVOS\nñandú\noso polar",
        "--- Cosas ---\nfaro\nnube\n--- Seres ---\nñandú\noso polar",
        "- Cosas\n  - faro\n  - nube\n- Seres\n  - ñandú\n  - oso polar",
        "**Cosas**\n1. faro\n2. nube\n\n**Seres**\n1. ñandú\n2. oso polar",
        "## Cosas\nfaro\nnube\n## Seres\nñandú\noso polar",
        "## Cosas\nfaro, nube, ñandú\n## Seres\noso polar",
        "Lugares: faro, nube\nAnimales: ñandú, oso polar",
        written("- {w}") + "\n\nEstudia estas palabras para el viernes.",
    ],
)
def test_words_with_no_hints(text):
    assert read(text).entries == WORDS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("el faro;lighthouse\nla nube;cloud", "el faro=lighthouse/la nube=cloud"),
        ("español;Spanish\ninglés;English", "español=Spanish/inglés=English"),
        ("inglés;francés\nalemán;ruso\nchino;griego", "inglés=francés/alemán=ruso/chino=griego"),
        ("número,number\nperro,dog", "número=number/perro=dog"),
        ("ejemplo,example\nperro,dog", "ejemplo=example/perro=dog"),
        ("de,of\nen,in\nes,is\nno,no", "de=of/en=in/es=is/no=no"),
        (
            "verbo;Dice la acción\nadjetivo;Dice cómo es",
            "verbo=Dice la acción/adjetivo=Dice cómo es",
        ),
        ("alto/a: tall\nbajo/a: short", "alto/a=tall/bajo/a=short"),
        ("alto/a\nbajo/a\nniño/niña", "alto/a/bajo/a/niño/niña"),
        ("el / la: the\nun / una: a", "el / la=the/un / una=a"),
        ("niño, niña;boy, girl\ntío, tía;uncle, aunt", "niño, niña=boy, girl/tío, tía=uncle, aunt"),
        ("gato (m): cat\nmesa (f): table", "gato (m)=cat/mesa (f)=table"),
        ("faro;El ____ gira\ncasa;c_s_", "faro=El ____ gira/casa=c_s_"),
        ("seis;2*3*1\nmenor;a < b y c > d", "seis=2*3*1/menor=a < b y c > d"),
        ("R&B;Música <lenta>\nAT&T;Q&A", "R&B=Música <lenta>/AT&T=Q&A"),
        ("sol\tluz,<br>calor\nmar\tsal", "sol=luz, calor/mar=sal"),
        ("agua;H2O\nsal;NaCl", "agua=H2O/sal=NaCl"),
        ("Apolo 11\nRocky 2\nTitanic", "Apolo 11/Rocky 2/Titanic"),
        ("Sr. Pérez\nDr. Who\nSra. Gómez", "Sr. Pérez/Dr. Who/Sra. Gómez"),
        ("Tom & Jerry\nsal & pimienta", "Tom & Jerry/sal & pimienta"),
        ("palabra,pista\nsol,luz,calor\nmar,sal\nrío,agua", "sol=luz,calor/mar=sal/río=agua"),
        ("sol ## luz ## calor\nmar ## sal\nrío ## agua", "sol=luz ## calor/mar=sal/río=agua"),
        ("sol ## luz\nmar ##\nrío ## agua: dulce", "sol=luz/mar/río=agua: dulce"),
        ("English :: Español\nsun :: sol", "sol=sun"),
        ("Inglés - Español\nsun - sol", "sol=sun"),
        ('"Al mal tiempo, buena cara"\n"Vine, vi"', "Al mal tiempo, buena cara/Vine, vi"),
        ("sol,luz;mar,sal;río,agua\npan,miga", "sol=luz/mar=sal/río=agua/pan=miga"),
        ("palabra,pista;sol,luz;mar,sal", "sol=luz/mar=sal"),
        ("Palabra;Pista;;Palabra;Pista\nsol;luz;;mar;sal\nrío;agua", "sol=luz/río=agua/mar=sal"),
        ("to get up\tlevantarse\nto go\tir", "to get up=levantarse/to go=ir"),
        ("¿Qué ladra? perro\n¿Qué muge? vaca", "perro=¿Qué ladra?/vaca=¿Qué muge?"),
        ('sep=,\n"palabra,pista"\n"sol,luz"', "sol=luz"),
        ("#guid column:1\n//k\tsol\tluz", "sol=luz"),
        (
            "faro: Torre alta que está en la costa y que con su luz\nguía a los barcos.\nsol: Luz",
            "faro=Torre alta que está en la costa y que con su luz guía a los barcos./sol=Luz",
        ),
        ("<p>sol</p><p>mar</p><p>río</p>", "sol/mar/río"),
        ("house\tcasa<br>hogar\nsun\tDa<br>luz", "house=casa, hogar/sun=Da luz"),
        ("dog-perro\nT-shirt-camisa\nsun-sol\nsea-mar", "dog=perro/T-shirt=camisa/sun=sol/sea=mar"),
        ("ice-cream\nson-in-law\nwell-off\nco-op", "ice-cream/son-in-law/well-off/co-op"),
        ("1. sol\n2) mar\n3º río", "sol/mar/río"),
        ("Frutas: pera, uva\nColores: rojo, azul y verde", "pera/uva/rojo/azul/verde"),
        ("sol, mar, río, luz y oso polar.", "sol/mar/río/luz/oso polar"),
        ("Griego\tEspañol\nγάτα\tgato", "γάτα=gato"),
        ("Русский - Испанский\nдом - casa", "дом=casa"),
        ("sí;yes\nsi;if\nél;he\nel;the", "sí=yes/si=if/él=he/el=the"),
    ],
)
def test_what_only_looks_like_another_kind(text, expected):
    reading = read(text)
    assert (brief(reading), reading.skipped) == (expected, ())


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "белка;squirrel\nдом;house"),
        ("cp1251", "кошка\nсобака\nмолоко"),
        ("cp1251", "Яблоко;Красный фрукт\nЁлка;Дерево"),
        ("cp1253", "γάτα;cat\nσκύλος;dog"),
        ("cp1253", "νερό\nθάλασσα\nψωμί"),
        ("cp1250", "żółw;turtle\nmąka;flour\nłódka;boat"),
        ("cp1250", "město;city\npřítel;friend"),
        ("cp1252", "øl;beer\nblåbær;berry\nGröße;size\ncœur;heart\nação;act"),
    ],
)
def test_windows_code_pages(encoding, text):
    assert read(text.encode(encoding)).entries == read_text(text).entries


ANKI = "#separator:{}\n#html:true\n"


@pytest.mark.parametrize(
    "text",
    [
        ANKI.format("tab") + written("{w}\t{h}"),
        ANKI.format("Semicolon") + "#tags column:3\n" + written("{w};{h};tema {n} del curso uno"),
        ANKI.format("comma") + "#deck column:1\n" + written('Mazo {n},{w},"{h}"'),
        ANKI.format("|") + "#guid column:1\n" + written('"#k;{w}"|<b>{w}</b>|{h}|Otra cosa {n}'),
        ANKI.format("tab") + "#columns:Nota\tPista\tPalabra\n" + written("x{n}\t{h}\t{w}"),
        ANKI.format("tab") + "#notetype column:1\n" + written("Basic\t{h}\t{w}\t\t"),
        ANKI.format("space") + written('"{w}" "{h}"'),
        "#deck:Repaso\n#tags:a b\n" + written("{w};{h}"),
    ],
)
def test_anki(text):
    reading = read(text)
    assert (reading.entries, reading.skipped) == (LIST, ())


def test_anki_cloze_notes_and_deck_name():
    reading = read("#separator:tab\n#deck:Curso::Mar\nEl {{c1::faro::torre}} gira.\t")
    assert (brief(reading), reading.title) == ("faro=El ____ gira.", "Mar")


@pytest.mark.parametrize("length", [HINT_LIMIT, HINT_LIMIT + 1, 700, 50_000])
@pytest.mark.parametrize("form", ["{w};{h}", '{w},"{h}"', "{w}: {h}", "{w} ## {h}"])
def test_a_long_hint_never_costs_its_word(form, length):
    hint = ("Muy larga " * length)[: length - 1] + "s"
    reading = read(written(form, entries=[("ballena", hint), *LIST[:2]]))
    first, *rest = reading.entries
    assert (first.word, tuple(rest), reading.skipped) == ("ballena", LIST[:2], ())
    cut = [guess.details["n"] for guess in reading.guesses if guess.text == "reading.hints_cut"]
    if length == HINT_LIMIT:
        assert (first.hint, cut) == (hint, [])
    else:
        assert (first.hint, cut) == (hint[: HINT_LIMIT - 1] + "…", [1])


def test_two_words_on_every_line_can_be_split():
    text = "dog perro\ncat gato\nsun sol"
    assert (brief(read(text)), doubted(read(text))) == ("dog=perro/cat=gato/sun=sol", ["separator"])
    assert brief(read(text, {"separator": "whole"})) == "dog perro/cat gato/sun sol"


def test_a_script_that_cannot_be_played_is_named():
    reading = read("word,hint\n猫,cat\nγάτα,cat")
    assert (brief(reading), listed(reading.skipped)) == ("γάτα=cat", [(2, "script_not_playable")])


def test_every_row_is_an_entry_or_is_listed():
    rows = ["# Nota", "Repaso", "", "Palabra;Pista", "sol;Da luz", "// mar", "Palabra;Pista"]
    rows += ["Semana 2", "río;Corre", "luz;Brilla", ";Sola", "Sol;Otra vez"]
    reading = read("\n".join(rows))
    assert brief(reading) == "sol=Da luz/río=Corre/luz=Brilla"
    assert listed(reading.skipped) == [(11, "no_word"), (12, "repeated")]
    assert reading.skipped[1].entry == Entry("Sol", "Otra vez", "Semana 2")
    assert listed(reading.headings) == [
        (1, "is_title"),
        (2, "is_title"),
        (4, "is_header"),
        (6, "is_comment"),
        (7, "is_header"),
        (8, "is_comment"),
    ]
    rows[7] = "Otros:"
    assert "/Otros/" in brief(read("\n".join(rows), {"odd_rows": "word"}))


def test_any_column_can_be_picked_and_the_unused_ones_are_named():
    text = "id;Palabra;Pista;Inglés\n" + written("{i};{w};{h};{t}")
    reading = read(text)
    assert [(c.value, c.name, c.sample) for c in reading.columns][1] == ("1", "Palabra", "faro")
    assert (reading.word_column, reading.hint_column, reading.doubts) == ("1", "2", ())
    assert [guess.details["names"] for guess in reading.guesses] == ["id, Inglés"]
    assert read(text, {"hint_column": "3"}).entries == TRANSLATED
    assert read(text, {"hint_column": "none"}).entries == WORDS
    assert read(text, {"word_column": "3"}).entries[0] == Pair("lighthouse", "Torre con luz")


@pytest.mark.parametrize(
    "data",
    [
        written("{w};{t}").encode(),
        written("{w}: {t}").encode(),
        written("{w} ## {t}").encode(),
        b"Palabra,Pista\n" + written("{w},{t}").encode(),
        json.dumps(dict(TRANSLATED)).encode(),
        write_list(TRANSLATED, ("Word", "Hint")),
        ("<kvtml>" + written("<e><o>{w}</o><t>{t}</t></e>") + "</kvtml>").encode(),
    ],
)
def test_words_and_hints_can_be_swapped_and_back(data):
    swapped = read(data, choices=read(data).swapped)
    assert swapped.entries == tuple(Pair(hint, word) for word, hint in TRANSLATED)
    assert read(data, choices=swapped.swapped).entries == TRANSLATED


@pytest.mark.parametrize("separator", ",;|\t")
def test_an_export_keeps_its_tags_and_stars(separator):
    entries = (Pair("<b>a</b>", "&amp; [sound:a.mp3]"), Pair("**b**", "`c` |---|"))
    assert read(write_list(entries, ("Palabra", "Pista"), separator)).entries == entries


def test_a_word_in_the_list_does_not_keep_out_one_with_an_accent():
    reading = read_text("papa\npapá", listed={"papa"})
    assert (brief(reading), listed(reading.skipped)) == ("papá", [(1, "known")])
