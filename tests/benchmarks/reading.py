"""Reading 100,000 rows against 10,000, in each format: processor time and peak memory.

On Linux, from the project's root: python tests/benchmarks/reading.py [FORMAT...]
"""

import ctypes
import io
import json
import sys
import tempfile
import time
import zipfile
from itertools import islice, product
from multiprocessing import get_context
from pathlib import Path

import bench
import openpyxl
import xlwt

from gamehub.model.words.reading import read_document
from gamehub.model.words.reading.formats import load_bytes

LARGE = 100_000
MOST_IN_XLS = 65_000
# Ten times the rows. Past this ratio, the cost is growing faster than they are.
LINEAR = 15
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def entries(count):
    syllables = ["".join(pair) for pair in product("bcdlmnñprst", "aeiou")]
    words = islice(map("".join, product(syllables, repeat=3)), count)
    return [(word, f"Pista número {n} de la lista") for n, word in enumerate(words)]


def text(form, above=""):
    return lambda rows: (above + "".join(form.format(*row) for row in rows)).encode()


def zipped(name, form, around):
    def write(rows):
        with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, around.format("".join(form.format(*row) for row in rows)))
        return out.getvalue()

    return write


def xlsx(rows):
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Lista")
    for number, row in enumerate(rows):
        for place, cell in enumerate(row):
            sheet.write(number, place, cell)
    book.save(out := io.BytesIO())
    return out.getvalue()


FORMATS = {
    "csv": text("{},{}\n", "Palabra,Pista\n"),
    "own_separator": text("{} ## {}\n"),
    "one_line": text("{},{};"),
    "outline": text("- {}\n  - {}\n"),
    "anki": text("k\t<b>{}</b>\t{}&nbsp;\n", "#separator:tab\n#guid column:1\n"),
    "markdown": text("| **{}** | {} |\n", "| Word | Hint |\n|-|-|\n"),
    "html": text("<tr><td>{}</td><td>{}</td></tr>\n", "<table>"),
    "json": lambda rows: json.dumps([{"word": w, "hint": h} for w, h in rows], indent=1).encode(),
    "docx": zipped(
        "word/document.xml",
        "<w:tr>" + "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>" * 2 + "</w:tr>",
        f'<w:document xmlns:w="{WORD}"><w:body><w:tbl>{{}}</w:tbl></w:body></w:document>',
    ),
    "xlsx": xlsx,
    "xls": xls,
}


def peak_mebibytes():
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def measure(name, path, count):
    """All three stages in one new process, once a short list has loaded all that they need."""
    read_document(load_bytes(FORMATS[name](entries(5))))
    ctypes.CDLL(None).malloc_trim(0)  # Or a small list fits in what was freed, and seems free.
    before, start = bench.resident_mebibytes(), time.process_time()
    reading = read_document(load_bytes(path.read_bytes()))
    cost = time.process_time() - start, peak_mebibytes() - before
    assert list(reading.entries) == entries(count)
    return cost


def cost(name, count, runs):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list")
        path.write_bytes(FORMATS[name](entries(count)))
        with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            costs = [pool.apply(measure, (name, path, count)) for _ in range(runs)]
    return [min(each) for each in zip(*costs, strict=True)]


def main():
    figures = {}
    print(f"{'':14}{'rows':>8}{'seconds':>9}{'ratio':>7}{'MB':>7}{'ratio':>7}")
    for name in sys.argv[1:] or FORMATS:
        count = MOST_IN_XLS if name == "xls" else LARGE
        (quick, light), (slow, heavy) = cost(name, count // 10, 3), cost(name, count, 2)
        times, sizes = slow / quick, heavy / light
        print(f"{name:14}{count:8}{slow:9.2f}{times:7.1f}{heavy:7.0f}{sizes:7.1f}", flush=True)
        figures |= {f"{name}_time_ratio": round(times, 2), f"{name}_memory_ratio": round(sizes, 2)}
    bench.conclude(figures, dict.fromkeys(figures, LINEAR))


if __name__ == "__main__":
    main()
