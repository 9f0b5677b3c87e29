"""KVTML 1 and 2, the vocabulary files of KHangMan and Parley."""

from collections import Counter
from dataclasses import dataclass, field

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.entries import Candidate, paired
from gamehub.model.words.reading.job import LOADED, Job, named_option
from gamehub.model.words.reading.markup import Walker
from gamehub.model.words.reading.rows import check_count, clipped, visible
from gamehub.model.words.reading.styling import released, without_html

_MAX_LANGUAGES = 6
_ENTRY = (["kvtml", "e"], ["kvtml", "entries", "entry"])


@dataclass(slots=True)
class _Entry:
    """Words and comments by language."""

    line: int
    words: dict[str, str] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


def kvtml_candidates(text: str, job: Job) -> tuple[str, list[Candidate]]:
    """The title and the words. A word's hint is its comment or else its translation."""
    document = _Document()
    start = text.index("<")
    document.lines_above = text.count("\n", 0, start)
    document.walk(visible(text[start:]).encode("utf-8", "replace"), job, 0, LOADED)
    language = _language(document, job)
    candidates = []
    for entry in job.paced(document.entries, LOADED):
        translation = next((word for key, word in entry.words.items() if key != language), "")
        word, hint = entry.words.get(language, ""), entry.comments.get(language) or translation
        if word or hint:
            candidates.append(Candidate(entry.line, word, hint))
    return document.title, paired(candidates, job)


def _language(document: "_Document", job: Job) -> str:
    used = Counter(key for entry in document.entries for key in entry.words)
    keys = sorted(key for key, _ in used.most_common(_MAX_LANGUAGES))
    if not keys:
        return "0"
    # KHangMan keeps hints as a second translation, of no language.
    named = [key for key in keys if key in document.languages or key == keys[0]]
    options = [named_option(key, document.languages.get(key) or key) for key in named]
    return job.ask("language", "reading.ask_language", options, keys[0])


class _Document(Walker):
    def __init__(self) -> None:
        super().__init__("utf-8")
        self.title = ""
        self.languages: dict[str, str] = {}
        self.entries: list[_Entry] = []
        self.lines_above = 0
        self._key = "0"
        self._translations = 0
        self._pieces: dict[int, list[str]] = {}

    def broken(self) -> Malformed:
        line = self.parser.CurrentLineNumber + self.lines_above
        return Malformed("reading.broken_at", row=line)

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        self._pieces[len(self.path)] = []
        if len(self.path) == 1:
            if name != "kvtml":
                raise Malformed("reading.other_format")
            self.title = clipped(attributes.get("title", ""))
        elif self.path in _ENTRY:
            self.entries.append(_Entry(self.parser.CurrentLineNumber + self.lines_above))
            self._translations = 0
            check_count(len(self.entries))
        elif name in ("translation", "identifier") and len(self.path) <= 4:
            self._key = attributes.get("id", "0")
        elif name in ("o", "t") and self.path[:-1] == _ENTRY[0]:
            self._translations += name == "t"
            self._key = str(self._translations if name == "t" else 0)
            self.entries[-1].comments[self._key] = clipped(attributes.get("r", ""))
            if language := attributes.get("l"):
                self.languages.setdefault(self._key, language)

    def text(self, text: str) -> None:
        self._pieces[len(self.path)].append(text)

    def closed(self, name: str) -> None:
        text = clipped(released(without_html(visible("".join(self._pieces.pop(len(self.path)))))))
        if not text:
            return
        match self.path:
            case ["kvtml", "e", "o" | "t"] | ["kvtml", "entries", "entry", "translation", "text"]:
                self.entries[-1].words[self._key] = text
            case ["kvtml", "entries", "entry", "translation", "comment"]:
                self.entries[-1].comments[self._key] = text
            case ["kvtml", "identifiers", "identifier", "name"]:
                self.languages[self._key] = text
            case ["kvtml", "identifiers", "identifier", "locale"]:
                self.languages.setdefault(self._key, text)
            case ["kvtml", "information", "title"]:
                self.title = text
