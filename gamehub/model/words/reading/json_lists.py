"""Finds the words in JSON: strings, objects, a map from word to hint, topics that hold lists."""

from collections import Counter

from gamehub.model.refusals import Malformed
from gamehub.model.words.letters import fold
from gamehub.model.words.reading import limits, vocabulary
from gamehub.model.words.reading.contents import is_data, length_of
from gamehub.model.words.reading.entries import Candidate
from gamehub.model.words.reading.job import STEP, Job, named_option
from gamehub.model.words.reading.json_shapes import (
    Fields,
    flattened,
    holds_list,
    is_described,
    is_flat,
    is_nest,
    is_record,
    joined,
)
from gamehub.model.words.reading.json_syntax import Node, parsed
from gamehub.model.words.reading.markers import HINT_MARKS, split_at_mark
from gamehub.model.words.reading.names import (
    Role,
    folded,
    is_header,
    is_topic,
    languages_in,
    name_of,
    role_of,
)
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Budget, Row, check_count, most, visible
from gamehub.model.words.reading.table import cleaned, record_candidates, table_candidates

_TITLES = folded(vocabulary.TITLES)
# The columns of what has no key of its own.
_WORD, _HINT = "word", "hint"
_SAMPLE = 50


def json_candidates(text: str, job: Job) -> tuple[str, list[Candidate]]:
    top = parsed(visible(text).replace("\r\n", "\n").replace("\r", "\n"), job)
    keys = top.keys or []
    if "format" in keys and ("moves" in keys or len(keys) == 1):
        raise Malformed("reading.other_format")
    finder = _Finder(job)
    finder.visit(top)
    if finder.arrays and not finder.records:
        return finder.title, table_candidates(finder.arrays, job)[1]
    for row in finder.arrays:
        finder.add(row.number, dict(zip((_WORD, _HINT), row.cells, strict=False)))
    names, rows = finder.table()
    rows = cleaned(rows, job)
    if names == [_WORD, _HINT]:
        # Their order is not in doubt, and numbers after words are seldom hints.
        counted = most(is_data(row.cell(1)) for row in rows[:_SAMPLE] if row.cell(1))
        return finder.title, record_candidates([], rows, job, word_first=not counted)
    return finder.title, record_candidates([] if names == [_WORD] else names, rows, job)


class _Finder:
    def __init__(self, job: Job) -> None:
        self.title = ""
        self.records: list[tuple[int, dict[str, str]]] = []
        self.arrays: list[Row] = []
        self._job = job
        self._answers: dict[str, str] = {}

    def add(self, line: int, cells: dict[str, str]) -> None:
        self.records.append((line, cells))
        if len(self.records) % STEP == 0:
            check_count(len(self.records))
            self._job.report(0)

    def table(self) -> tuple[list[str], list[Row]]:
        counts = Counter(name for _, cells in self.records for name in cells)
        common = {name for name, _ in counts.most_common(limits.MAX_COLUMNS)}
        names = [name for name in counts if name in common]
        Budget().spend(len(names) * len(self.records))
        # A bare string among objects, or a key spelled another way, joins the usual column.
        twins: dict[object, list[str]] = {}
        for name in names:
            known = name_of(name)
            kind: object = (
                known.role if known and known.plain and not known.language else name.lower()
            )
            together = any(
                name in cells and twin in cells
                for twin in twins.get(kind, ())
                for _, cells in self.records[:_SAMPLE]
            )
            twins.setdefault(name if together else kind, []).append(name)
        rows = [
            Row(
                line,
                [next((cells[n] for n in same if cells.get(n)), "") for same in twins.values()],
                True,
            )
            for line, cells in self.records
        ]
        return [same[0] for same in twins.values()], rows

    def visit(self, node: Node) -> None:
        if node.items is None:
            self.add(node.line, {_WORD: node.text})
        elif node.keys is None:
            self._list(node.items)
        elif is_record(node.fields):
            self.add(node.line, flattened(node.fields))
        else:
            self._object(node.fields)

    def _list(self, items: list[Node]) -> None:
        sample = items[:_SAMPLE]
        shapes = Counter(key for item in sample for key in item.keys or ())
        alike = most(shapes[item.keys[0]] > 1 for item in sample if item.keys)
        typed = most(len(split_at_mark(item.text[:500], HINT_MARKS)) > 1 for item in sample)
        widths = {len(item.items) for item in sample if item.items}
        for item in items:
            if item.items is None and typed:
                cells = split_at_mark(item.text[:2000], HINT_MARKS)
                self.add(item.line, dict(zip((_WORD, _HINT), cells, strict=False)))
            elif (
                item.items
                and is_flat(item)
                and (len(widths) == 1 or max(widths, default=0) < 4)
                and len(item.items) < 10
            ):
                self.arrays.append(Row(item.line, [cell.text for cell in item.items], True))
                check_count(len(self.arrays))
            elif item.keys and alike and not self._is_topic(item.fields):
                self.add(item.line, flattened(item.fields))
            else:
                self.visit(item)

    def _is_topic(self, fields: Fields) -> bool:
        """Whether one of a series of objects holds entries, rather than being one."""
        if all(node.items is None for _, node in fields) or is_record(fields):
            return False
        if any(holds_list(*field) for field in fields) or is_nest(fields):
            return True
        if any(role_of(key) is Role.HINT and node.items for key, node in fields):
            return False
        scalars = [key for key, node in fields if node.items is None]
        return all(role_of(key) is Role.OTHER or fold(key) in _TITLES for key in scalars)

    def _object(self, fields: Fields) -> None:
        if self._parallel(fields):
            return
        nested = [field for field in fields if field[1].items is not None]
        scalars = [field for field in fields if field[1].items is None]
        lists = [field for field in nested if holds_list(*field)]
        described = most((role_of(key) or fold(key) in _TITLES for key, _ in scalars), 0.49)
        if not nested or (scalars and not lists and not described and len(scalars) >= len(nested)):
            self._map(fields)
            return
        for key, node in scalars:
            if fold(key[:40]) in _TITLES and not self.title and not self.records:
                self.title = node.text
            self._job.pass_over(node.line, f"{key}: {node.text}", "reading.is_comment")
        if len(nested) > 1:
            nested = self._wanted(nested, bool(lists))
        if self._are_words(nested):
            self._map(nested)
            return
        for _, node in nested:
            self.visit(node)

    def _wanted(self, nested: Fields, has_list: bool) -> Fields:
        """Without the tags, the settings and the other languages that lie beside the list."""
        languages = {key: found for key, _ in nested if (found := languages_in([key]))}
        if len(languages) == len(nested):
            ours = next((key for key in languages if self._job.language in languages[key]), None)
            options = [named_option(key, key) for key in languages]
            chosen = self._ask("language", "reading.ask_language", options, ours or nested[0][0])
            return [field for field in nested if field[0] == chosen] or nested[:1]
        wanted = []
        for key, node in nested:
            shallow = all(item.items is None for item in node.items or ())
            named = role_of(key) is Role.OTHER and not is_topic(key) and len(nested) < 10
            beside = has_list and not holds_list(key, node) and not is_topic(key)
            if shallow and (named or (beside and (node.keys is not None or role_of(key)))):
                text = joined(Node(0, items=node.items))
                self._job.pass_over(node.line, f"{key}: {text}", "reading.is_comment")
            else:
                wanted.append((key, node))
        return wanted

    def _parallel(self, fields: Fields) -> bool:
        """Takes lists of equal length that are columns: the words in one, the hints in another."""
        lists = {key: node.items for key, node in fields if node.items and is_flat(node)}
        keys = list(lists)[: limits.MAX_COLUMNS]
        if len({len(items) for items in lists.values()}) != 1:
            return False
        if not (is_header(keys) or len(languages_in(keys)) == len(keys) > 1):
            return False
        for items in zip(*(lists[key] for key in keys), strict=True):
            self.add(items[0].line, {key: item.text for key, item in zip(keys, items, strict=True)})
        return True

    def _are_words(self, nested: Fields) -> bool:
        """Whether the keys of these lists and objects are the words, and not topics."""
        sample = nested[:_SAMPLE]
        if not sample or any(holds_list(*field) for field in sample):
            return False
        if most((is_topic(key) or is_data(key) or len(key) == 1 for key, _ in sample), 0.3):
            return False
        if most(node.keys is not None for _, node in sample):
            inner = [node.fields for _, node in sample if node.keys]
            if any(is_record(f) and not is_described(f) for f in inner):
                return False
            if any(holds_list(*field) for fields in inner for field in fields[:_SAMPLE]):
                return False
            keys = Counter(key for fields in inner for key, _ in fields[:_SAMPLE])
            return most(role_of(key) or count > 1 for key, count in keys.items())
        if not all(is_flat(node) for _, node in sample):
            return False
        texts = [item.text for _, node in sample for item in (node.items or [])[:_SAMPLE]]
        if len(texts) > 5 * len(sample):
            return False
        hints = len(texts) < 2 * len(sample) or most(length_of(t) > 2 for t in texts)
        options = [Option("words", "reading.keys_words"), Option("topics", "reading.keys_topics")]
        return (
            self._ask("keys", "reading.ask_keys", options, "words" if hints else "topics")
            == "words"
        )

    def _ask(self, name: str, prompt: str, options: list[Option], default: str) -> str:
        """Once for the whole file."""
        if name not in self._answers:
            self._answers[name] = self._job.ask(name, prompt, options, default)
        return self._answers[name]

    def _map(self, fields: Fields) -> None:
        numbered = most(is_data(key) for key, _ in fields[:_SAMPLE])
        for key, node in fields:
            if node.keys is not None:
                cells = flattened(node.fields)
                self.add(
                    node.line,
                    cells
                    if key in cells.values() and len(languages_in(node.keys)) > 1
                    else {_WORD: key} | cells,
                )
            elif key.lower() == "version" and is_data(node.text):
                self._job.pass_over(node.line, f"{key}: {node.text}", "reading.is_comment")
            elif numbered and node.items is None:
                self.add(node.line, {_WORD: node.text})
            else:
                self.add(node.line, {_WORD: key, _HINT: joined(node)})
