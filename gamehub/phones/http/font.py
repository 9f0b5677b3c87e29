"""The window's typeface, made light enough for a first load.

The glyphs outside `COMMON` are emptied, and the rest keep their numbers, so no other table needs
rewriting. The page fetches the whole font only for a letter outside that range.
"""

import struct
from collections.abc import Iterator
from itertools import accumulate

# As in the `unicode-range` of the page's style sheet.
COMMON = (range(0x20, 0x7F), range(0xA0, 0x100), range(0x2013, 0x2027), range(0x2212, 0x2213))
_HAS_PARTS, _LONG_ARGUMENTS, _MORE_PARTS = -1, 0x01, 0x20
_SCALE_BYTES = {0x08: 2, 0x40: 4, 0x80: 8}


def whole() -> bytes:
    import fontpkg_nunito

    content: bytes = (fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf").read_bytes()
    return content


def trimmed(font: bytes) -> bytes:
    entries = struct.iter_unpack(">4s3I", font[12 : 12 + 16 * _number(font, 4)])
    tables = {tag: font[start : start + size] for tag, _, start, size in entries}
    head, gvar, count = tables[b"head"], tables[b"gvar"], _number(tables[b"maxp"], 4)
    glyphs = _split(tables[b"glyf"], tables[b"loca"], count, long=bool(_number(head, 50)))
    shared_at, _, flags, changes_at = struct.unpack_from(">IHHI", gvar, 8)
    changes = _split(gvar[changes_at:], gvar[20:], count, long=bool(flags & 1))

    kept, waiting = set[int](), [0, *_common_glyphs(tables[b"cmap"])]
    while waiting:
        kept.add(glyph := waiting.pop())
        waiting += _parts(glyphs[glyph])

    tables[b"loca"], tables[b"glyf"] = _joined(glyphs, kept)
    tables[b"head"] = head[:50] + b"\0\1" + head[52:]
    offsets, data = _joined(changes, kept)
    shared = gvar[shared_at : shared_at + 2 * _number(gvar, 4) * _number(gvar, 6)]
    start = 20 + len(offsets)
    header = gvar[:8] + struct.pack(">IHHI", start, count, 1, start + len(shared))
    tables[b"gvar"] = header + offsets + shared + data
    tables[b"post"] = b"\0\3\0\0" + tables[b"post"][4:32]  # The form with no glyph names.
    del tables[b"GSUB"]  # Its ligatures are among the emptied glyphs.
    return _packed(font[:4], tables)


def _number(table: bytes, at: int) -> int:
    return int.from_bytes(table[at : at + 2])


def _split(data: bytes, index: bytes, count: int, *, long: bool) -> list[bytes]:
    stored = struct.unpack_from(f">{count + 1}{'I' if long else 'H'}", index)
    offsets = [offset if long else 2 * offset for offset in stored]
    return [data[offsets[n] : offsets[n + 1]] for n in range(count)]


def _joined(items: list[bytes], kept: set[int]) -> tuple[bytes, bytes]:
    items = [item if n in kept else b"" for n, item in enumerate(items)]
    offsets = accumulate(map(len, items), initial=0)
    return struct.pack(f">{len(items) + 1}I", *offsets), b"".join(items)


def _common_glyphs(cmap: bytes) -> Iterator[int]:
    starts = (at for _, at in struct.iter_unpack(">2I", cmap[4 : 4 + 8 * _number(cmap, 2)]))
    table = next(cmap[at:] for at in starts if _number(cmap, at) == 4)
    column = _number(table, 6)
    for row in range(0, column, 2):
        last = _number(table, 14 + row)
        first, delta, jump = (_number(table, 16 + n * column + row) for n in (1, 2, 3))
        for code in (code for codes in COMMON for code in codes if first <= code <= last):
            at = 16 + 3 * column + row + jump + 2 * (code - first)
            yield ((_number(table, at) if jump else code) + delta) % 0x10000


def _parts(glyph: bytes) -> Iterator[int]:
    """The glyphs that this one is built from, as é is from e and an accent."""
    at, more = 10, int.from_bytes(glyph[:2], signed=True) == _HAS_PARTS
    while more:
        flags = _number(glyph, at)
        yield _number(glyph, at + 2)
        at += 8 if flags & _LONG_ARGUMENTS else 6
        at += sum(size for flag, size in _SCALE_BYTES.items() if flags & flag)
        more = bool(flags & _MORE_PARTS)


def _packed(version: bytes, tables: dict[bytes, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    search = 16 << power
    directory = version + struct.pack(">4H", len(tables), search, power, 16 * len(tables) - search)
    data = b""
    for tag, table in sorted(tables.items()):
        padded = table + bytes(-len(table) % 4)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) % 2**32
        start = 12 + 16 * len(tables) + len(data)
        directory += struct.pack(">4s3I", tag, checksum, start, len(table))
        data += padded
    return directory + data
