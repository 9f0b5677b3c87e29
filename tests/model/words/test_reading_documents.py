"""Word documents, Markdown's tables, web pages and old Excel workbooks."""

import datetime
import io
import struct

import pytest
import xlwt

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import read_text
from tests.model.words.lists import LIST, TRANSLATED, WORDS, brief, listed, read, written, zipped

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
BOXES = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
BOXES += ' xmlns:v="urn:schemas-microsoft-com:vml"'
BULLET = '<w:numPr><w:ilvl w:val="{}"/><w:numId w:val="1"/></w:numPr>'


def docx(*blocks):
    def part(root, content):
        return f'<w:{root} xmlns:w="{WORD}" {BOXES}>{content}</w:{root}>'

    levels = "".join(f'<w:lvl w:ilvl="{n}"><w:numFmt w:val="bullet"/></w:lvl>' for n in (0, 1))
    bullets = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    bullets += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    heading = '<w:style w:type="paragraph" w:styleId="Ttulo1"><w:name w:val="heading 1"/></w:style>'
    return zipped(
        {
            "word/document.xml": part("document", f"<w:body>{''.join(blocks)}</w:body>"),
            "word/numbering.xml": part("numbering", bullets),
            "word/styles.xml": part("styles", heading),
        }
    )


def run(text, style=""):
    text = text.replace("\t", "</w:t><w:tab/><w:t>").replace("\n", "</w:t><w:br/><w:t>")
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def p(*runs, style=""):
    runs = [each if each.startswith("<") else run(each) for each in runs]
    return f"<w:p><w:pPr>{style}<w:tabs><w:tab/></w:tabs></w:pPr>{''.join(runs)}</w:p>"


def table(*rows):
    def cell(text):
        return f"<w:tc>{text if text.startswith('<') else ''.join(map(p, text.split('¶')))}</w:tc>"

    return (
        f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, row)) + '</w:tr>' for row in rows)}</w:tbl>"
    )


TITLE = p("Repaso", style='<w:pStyle w:val="Ttulo1"/>')


@pytest.mark.parametrize(
    "blocks",
    [
        [table(*LIST)],
        [table(("Definición", "Palabra"), *((hint, word) for word, hint in LIST))],
        [table(("Palabra", "Pista"), *LIST[:2]), p(), table(("Palabra", "Pista"), *LIST[2:])],
        [table(("Palabra", "Pista"), *LIST[:2]), table(*LIST[2:])],
        [table(("Palabra", "Pista") * 2, LIST[0] + LIST[2], LIST[1] + LIST[3])],
        [table(["¶".join(column) for column in zip(*LIST, strict=True)])],
        [table([table(*LIST)])],
        [table(*((word, hint.replace(" ", "¶", 1)) for word, hint in LIST))],
        [table(*([f"{word}: {hint}"] for word, hint in LIST))],
        [table(*LIST[:2]), *(p(f"{w}: {h}", style=BULLET.format(0)) for w, h in LIST[2:])],
        [p(word[:2], word[2:], " – ", hint, style=BULLET.format(0)) for word, hint in LIST],
        [p(run(word, "<w:b/>"), f" {hint}") for word, hint in LIST],
        [p(run(f"{word}: ", "<w:b/>"), hint) for word, hint in LIST],
        [p(run(word, "<w:b/>"), f" - {hint}") for word, hint in LIST],
        [p(f"{word}\t{hint}", style=BULLET.format(0)) for word, hint in LIST],
        [p(written("{w}: {h}"))],
        [p(w, style=BULLET.format(0)) + p(h, style=BULLET.format(1)) for w, h in LIST],
    ],
)
@pytest.mark.parametrize("above", ["", TITLE])
def test_word_documents(blocks, above):
    reading = read(docx(above, *blocks))
    assert (reading.entries, reading.skipped) == (LIST, ())
    assert reading.title == ("Repaso" if above else "")


@pytest.mark.parametrize(
    "words", [table(*WORDS), "".join(p(word, style=BULLET.format(0)) for word, _ in LIST)]
)
def test_what_surrounds_a_worksheets_list_is_listed(words):
    form = table(("Nombre:", "Fecha:"))
    reading = read(docx(TITLE, form, words, p("Copia cada palabra tres veces en casa.")))
    assert reading.entries == WORDS
    assert {row.text[:6] for row in reading.skipped + reading.headings} >= {"Nombre", "Copia "}


def test_markdown_tables_among_prose():
    head = "| English | Español |\n|:--|--:|\n"
    rows = written("| {t} | **{w}** |").split("\n")
    text = f"# Repaso\n\n{head}{rows[0]}\n{rows[1]}\n\n## Más\nLee esto, por favor: es corto.\n\n"
    reading = read_text(f"{text}{head}{rows[2]}\n{rows[3]}", language="es")
    assert (reading.entries, reading.title) == (TRANSLATED, "Repaso")
    assert listed(reading.skipped) == [(9, "outside")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cosa | Cómo es\n--- | ---\nSol | Da luz \\| calor", "Sol=Da luz | calor"),
        ("| | |\n|-|-|\n| sol | Da luz |\n| mar | |", "sol=Da luz/mar"),
        ("|Word|Hint|\n|-|-|\n|sol|a|\n\n|Pista|N|Palabra|\n|-|-|-|\n|b|1|mar|", "sol=a/mar=b"),
        ("+--+--+\n|sol|Da luz|\n+--+--+\n|mar|Es azul|\n+--+--+", "sol=Da luz/mar=Es azul"),
    ],
)
def test_markdown_tables(text, expected):
    reading = read_text(text)
    assert (brief(reading), reading.skipped) == (expected, ())


@pytest.mark.parametrize(
    "body",
    [
        "<table><tr><th>Pista<th>Palabra"
        + written("<tr>\n<td>{h}</td><td><b>{w}</b>")
        + "</table>",
        "<ul>" + written("<li><strong>{w}</strong> {h}</li>") + "</ul>",
        "<dl>" + written("<dt>{w}</dt><dd>{h}</dd>") + "</dl>",
    ],
)
def test_web_pages(body):
    body = body.replace("ñ", "&ntilde;")
    page = f"<!DOCTYPE html><title>a</title><style>p {{}}</style><h1>Repaso</h1>{body}"
    assert read_text(body).entries == read(page.encode()).entries == LIST


def xls(**sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name == "Oculta")
        for number, row in enumerate(rows):
            for place, value in row.items() if isinstance(row, dict) else enumerate(row):
                day = isinstance(value, datetime.date)
                style = xlwt.easyxf(num_format_str="DD/MM/YY") if day else xlwt.Style.default_style
                sheet.write(number, place, value, style)
    book.save(out := io.BytesIO())
    return out.getvalue()


def test_old_excel():
    rows = [("Nº", "Pista", "Palabra"), *((n, h, w) for n, (w, h) in enumerate(LIST))]
    data = xls(Notas=[["Hecho por Ana"]], Oculta=[["x"]], Lista=rows)
    assert read(data).entries == LIST
    day = datetime.date(2010, 5, 25)
    cells = [("Word", "Hint"), ("siete", 7), ("fiesta", day), ("белка", True)]
    assert brief(read(xls(Hoja=cells))) == "siete=7/fiesta=25/05/10/белка=VERDADERO"


def with_password():
    return xls(Hoja=LIST).replace(struct.pack("<HH", 0xE1, 2), struct.pack("<HH", 0x2F, 2), 1)


@pytest.mark.parametrize(
    ("reason", "make"),
    [
        ("empty", lambda: docx(p())),
        ("broken", lambda: docx("<w:p>")),
        ("broken", lambda: xls(Hoja=LIST)[:1000]),
        ("locked", with_password),
    ],
)
def test_refusals(reason, make):
    with pytest.raises(Malformed, match=f"reading.{reason}$"):
        read(make())


def test_a_text_box_is_read_once():
    """Word saves each twice: as a drawing, and in an older form for older programs."""
    before, *inside, after = (p(f"{word}: {hint}") for word, hint in LIST)
    box = f"<w:txbxContent>{''.join(inside)}</w:txbxContent>"
    both = f"""<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>
        <mc:Fallback><w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict></mc:Fallback>
        </mc:AlternateContent></w:r>"""
    reading = read(docx(before, p(both), after))
    assert (reading.entries, reading.skipped) == (LIST, ())
