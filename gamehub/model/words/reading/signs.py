"""Separators of the author's own: `faro ## Torre`, `faro (Torre)`, `**faro** Torre`, `faro 912`."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gamehub.model.words.reading import limits
from gamehub.model.words.reading.contents import length_of
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.lines import Line
from gamehub.model.words.reading.markers import (
    EMPHASISED,
    HINT_MARKS,
    marker_for,
    split_at_mark,
    unmarked,
)
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, check_count, most, word_count
from gamehub.model.words.reading.separators import HINTS, WHOLE
from gamehub.model.words.reading.styling import unstyled

_SYMBOL = r"[^\w\s\"'“”«»‘’¿¡?!()\[\]{},;.`\u0300-\u036f\ufdd0-\ufdd9]"
_SIGN = re.compile(rf"(?<=\S)( *+)(<\w{{1,9}}>|\.{{2,}}+|(?:{_SYMBOL}|_)++|\.(?= ))( *+)(?=\S)")
_USUAL = frozenset((":", "=", "|", "||", "–", "—", "->", "=>", "→"))
# Words and phrases have these of their own.
_HOMELY = frozenset("-_&+.")
_RIVAL = re.compile(r"[|;]|(?<!\d),(?!\s)")
_ADDRESS = re.compile(r"https?://\S+")
_BRACKETED = re.compile(r"([^()\[\]]+?) ?[(\[](.+)[)\]][.,;]?$")
_IN_QUOTES = re.compile(r"([^\"“«,;:]*\w) [\"“«](.+)[\"”»][.,;]?$")
_GAP = re.compile(r"(?<=\S) {2,}+")
_COUNTED = re.compile(r"(?:(\d+) +)?([^\W\d][^\d,;:]*?)((?: +\d[\d.,%]*+)+)$|(\d+) +([^\W\d]+)$")
_OTHER_SCRIPT = re.compile(r"([\u0370-\u052f][\u0370-\u052f\u0301 -]*) ([a-zA-Z¿¡].*)")
LONGEST_LINE = 2000

Split = Callable[[str], list[str]]


class _Trust(Enum):
    SURE = auto()
    LIKELY = auto()
    POSSIBLE = auto()


class _Sign(NamedTuple):
    shown: str
    split: Split
    trust: _Trust


def signed_rows(lines: Sequence[Line], job: Job) -> list[Row] | None:
    """The rows, if most lines share such a separator."""
    texts = [line.text[:LONGEST_LINE].strip() for line in lines[: limits.SAMPLE_ROWS]]
    if most("\t" in unmarked(text, marker_for(())) for text in texts):
        return None
    marker = marker_for(texts)
    sign = next(_signs([unmarked(text, marker) for text in texts]), None)
    if sign is None:
        return None
    if sign.trust is not _Trust.SURE:
        options = [
            Option(HINTS, "reading.separates_hints"),
            Option(WHOLE, "reading.separates_whole"),
        ]
        default = HINTS if sign.trust is _Trust.LIKELY else WHOLE
        if job.ask("sign", "reading.ask_separator", options, default) == WHOLE:
            return None
    if sign.shown:
        job.guess("reading.split_at", sign=sign.shown)
    check_count(len(lines))
    rows = []
    for number, text in job.paced(lines, LOADED * 0.6):
        text = text.strip()[:LONGEST_LINE]
        bare = unmarked(text, marker)
        cells = sign.split(bare.removeprefix(f"{sign.shown} "))
        cells = cells if len(cells) > 1 else split_at_mark(bare, HINT_MARKS)
        rows.append(Row(number, cells, bare != text))
    return rows


def common_sign(texts: Sequence[str]) -> tuple[str, re.Pattern[str]] | None:
    """The run of symbols that the most lines have, and its pattern."""
    found: Counter[tuple[str, bool]] = Counter()
    for text in texts:
        runs = _SIGN.findall(_ADDRESS.sub("x", unstyled(text)))
        keys = ((_evened(run), bool(before and after)) for before, run, after in runs)
        found.update(list(dict.fromkeys(keys)))
    # Ties go to a sign between spaces, then to a longer one.
    for run, spaced in sorted(found, key=lambda k: (-found[k], not k[1], len(k[0]) == 1)):
        if run not in _USUAL and not (spaced and run in ("-", "--")):
            body = re.escape(run) + ("++" if len(run) == 3 and len(set(run)) == 1 else "")
            body = {"...": r"\.{2,}+", "…": r"…[….]*+", ".": r"\.(?= )", "-": "(?<!^.)-"}.get(
                run, body
            )
            # A row may have nothing after its sign.
            return run, re.compile(rf" {body}(?: |$)" if spaced else body)
    return None


def _evened(run: str) -> str:
    """Leaders are as long as their line needs."""
    if set(run) in ({"."}, {"…"}) and run != ".":
        return "…" if "…" in run else "..."
    return run[:3] if len(set(run)) == 1 else run


def _signs(texts: list[str]) -> Iterator[_Sign]:
    if most(map(EMPHASISED.match, texts)) and not most(map(_RIVAL.search, texts), 0.9):
        yield _Sign("", lambda text: split_at_mark(text, ()), _Trust.SURE)
    rivals = [_rival_at(text) for text in texts]
    rivalled = sum(at is not None for at in rivals)

    def prevails(split: Split, share: float = 0.5) -> bool:
        count = sum(len(split(text)) > 1 for text in texts)
        return count > share * len(texts) and rivalled < 0.9 * count

    found = common_sign(texts)
    gapped = _splitter(_GAP, texts)
    spaced = len(texts) > 1 and prevails(gapped)
    if found and not (spaced and found[0] in _HOMELY):
        run, pattern = found
        split = _splitter(pattern, texts)
        rows = [(split(text), rival) for text, rival in zip(texts, rivals, strict=True)]
        pairs = [cells for cells, _ in rows if len(cells) > 1]
        leads = most(at is None or len(cells[0]) <= at for cells, at in rows if len(cells) > 1)
        varied = 2 * len({cells[0] for cells in pairs}) > len(pairs)
        strong = run[0] not in "_./…" and (len(run) > 1 or run in "~@#•·>*")
        outdoes = strong and leads and varied and 2 * len(pairs) > len(texts)
        if (outdoes or prevails(split)) and (trust := _trust(run, pattern, pairs, len(texts))):
            yield _Sign(run, split, trust)
    if len(texts) < 2:
        return
    if spaced:
        yield _Sign("", gapped, _Trust.LIKELY)
    for shown, pattern in (("( )", _BRACKETED), ("“ ”", _IN_QUOTES), ("", _OTHER_SCRIPT)):
        if prevails(_grouped(pattern)):
            yield _Sign(shown, _grouped(pattern), _Trust.LIKELY)
    if prevails(_answered, 0.7):
        yield _Sign("?", _answered, _Trust.LIKELY)
    enough = len(texts) > 2 or texts[0].islower()
    if enough and all(map(_COUNTED.match, texts[len(texts) > 2 :])) and not rivalled:
        worded = most(len(_counted(text)) == word_count(text) for text in texts)
        yield _Sign("", _counted, _Trust.LIKELY if worded else _Trust.POSSIBLE)
    if len(texts) > 2 and prevails(_at_case, 0.7):
        yield _Sign("", _at_case, _Trust.LIKELY)
    if len(texts) > 2 and prevails(_two_words, 0.74):
        yield _Sign("", _two_words, _Trust.POSSIBLE)


def _rival_at(text: str) -> int | None:
    """Where the first of the usual separators is."""
    found = (pattern.search(text, 1) for pattern in (_RIVAL, *HINT_MARKS))
    return min((match.start() for match in found if match), default=None)


def _trust(run: str, pattern: re.Pattern[str], pairs: list[list[str]], lines: int) -> _Trust | None:
    spaced = pattern.pattern.startswith(" ")
    longer = most(word_count(hint) > max(1, word_count(word)) for word, hint, *_ in pairs)
    if run == "/":
        # Endings, as in `alto/a` and `niño/niña`.
        endings = most(len(b.strip()) <= 2 or a[:3] == b.strip()[:3] for a, b, *_ in pairs)
        return _Trust.POSSIBLE if endings else _Trust.LIKELY
    if run in (".", "...", "…", "___"):
        short = most(len(word.strip()) > 2 and word_count(word) <= 2 for word, *_ in pairs)
        gap_fill = run == "___" and most(hint.rstrip().endswith(".") for _, hint, *_ in pairs)
        return _Trust.LIKELY if short and lines > 1 and not gap_fill else None
    if run not in _HOMELY:
        return _Trust.SURE if lines > 1 or spaced or len(run) > 1 else None
    # Among hyphenated words, some have two hyphens or none.
    paired = len(pairs) == lines > 3 or len(pairs) >= max(8, lines - 1)
    if lines > 1 and (
        longer or (run == "-" and paired and not any("-" in b for _, b, *_ in pairs))
    ):
        return _Trust.LIKELY
    return _Trust.POSSIBLE if len(pairs) > 3 else None


def _splitter(pattern: re.Pattern[str], texts: list[str]) -> Split:
    """Splits as often as most lines have the sign, so that a hint may have it too."""
    counts = Counter(count for text in texts if (count := len(pattern.findall(text))))
    times = min(counts, key=lambda count: (-counts[count], count), default=1)
    return lambda text: pattern.split(text, times)


def _grouped(pattern: re.Pattern[str]) -> Split:
    return lambda text: list(found.groups()) if (found := pattern.match(text)) else [text]


def _two_words(text: str) -> list[str]:
    words = text.split()
    return words if length_of(text) == 2 and "".join(words).isalpha() else [text]


def _answered(text: str) -> list[str]:
    question, mark, answer = text.rpartition("? ")
    riddle = mark and word_count(answer) <= 2 and not answer.endswith(("?", "!"))
    return [answer, f"{question}?"] if riddle else [text]


def _counted(text: str) -> list[str]:
    found = _COUNTED.match(text)
    if not found:
        return text.split()
    rank, word, counts, count, last = found.groups()
    return [count, last] if last else [*filter(None, [rank]), word, *counts.split()]


def _at_case(text: str) -> list[str]:
    """As in `faro Torre con luz` and `FARO torre con luz`."""
    words = text.split()
    alike = str.isupper if words and words[0].isupper() and len(words[0]) > 1 else str.islower
    size = next((at for at, word in enumerate(words) if not alike(word)), 0)
    if not 0 < size <= 3 or len(words) < size + 2 or not words[size].lstrip("¿¡")[:1].isalpha():
        return [text]
    if not "".join(words[:size]).isalpha():
        return [text]
    return [" ".join(words[:size]), " ".join(words[size:])]
