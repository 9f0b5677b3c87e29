"""XML as a stream of events, with no entities and no tree to fill the memory."""

from xml.parsers import expat

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import Job

_CHUNK = 64 * 1024
_MAX_TAG_BYTES = limits.MEGABYTE


def element_count(data: bytes) -> int:
    return data.count(b"<") - data.count(b"</")


class Walker:
    """`path` holds the names of the open elements, without prefixes, the current one included."""

    def __init__(self, encoding: str | None = None) -> None:
        self.path: list[str] = []
        self.parser = expat.ParserCreate(encoding)
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self.text
        self._elements = 0

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        pass

    def closed(self, name: str) -> None:
        pass

    def text(self, text: str) -> None:
        pass

    def walk(self, data: bytes, job: Job, start: float, end: float) -> None:
        if element_count(data) > limits.MAX_XML_ELEMENTS:
            raise limits.too_complex()
        try:
            for at in range(0, len(data), _CHUNK):
                job.report(start + (end - start) * at / len(data))
                self.parser.Parse(data[at : at + _CHUNK], False)
                # Expat reads an unfinished tag again with each chunk.
                if at - self.parser.CurrentByteIndex > _MAX_TAG_BYTES:
                    raise limits.too_complex()
            self.parser.Parse(b"", True)
        except (expat.ExpatError, ValueError, LookupError):
            raise self.broken() from None

    def broken(self) -> Malformed:
        return Malformed("reading.broken")

    def _doctype(self, _name: str, _system: str | None, _public: str | None, subset: int) -> None:
        if subset:
            raise Malformed("reading.entities")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        self.path.append(name)
        self._elements += 1
        if len(self.path) > limits.MAX_DEPTH or self._elements > limits.MAX_XML_ELEMENTS:
            raise limits.too_complex()
        self.opened(name, attributes)

    def _end(self, _name: str) -> None:
        self.closed(self.path[-1])
        self.path.pop()
