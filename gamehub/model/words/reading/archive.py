"""The XML parts of a zipped document, unpacked within the limits."""

import io
import zipfile
import zlib

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits

_MAX_PARTS = 5000
_PART_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED = 0x1


def xml_parts(data: bytes) -> dict[str, bytes]:
    # Counted first, because opening the archive builds an object for each.
    if data.count(_PART_SIGNATURE) > _MAX_PARTS:
        raise limits.too_complex()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if any(part.filename.startswith("collection.anki") for part in parts):
                raise Malformed("reading.anki_package")
            # Pictures are never unpacked, so they do not count.
            parts = [part for part in parts if part.filename.lower().endswith((".xml", ".rels"))]
            if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
                raise limits.too_big_unpacked()
            return {part.filename: _unpacked(archive, part) for part in parts}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise Malformed("reading.broken") from None


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.flag_bits & _ENCRYPTED:
        raise Malformed("reading.locked")
    # Only these methods, and only a read with a size, stop at the size that the part declares.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Malformed("reading.other_format")
    with archive.open(part) as stream:
        return stream.read(part.file_size)
