"""A list as one file for another GameHub."""

import json
from contextlib import suppress
from random import Random

import pytest

from gamehub.model.refusals import Illegal, Malformed
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.letters import entry_key
from gamehub.model.words.list_file import ListFile, list_file_bytes
from gamehub.model.words.notation import checked_entry
from gamehub.model.words.reading import read_document
from gamehub.model.words.reading.formats import load_bytes
from gamehub.text import explain
from tests.model.playing import DATA
from tests.model.words.test_reading_exports import PIECES

SAMPLE = DATA / "list-files" / "format-1.gamehub"
SENT = ListFile(
    "Unidad 3: ¿qué tal?",
    (
        Entry("la mascota", "Tengo una mascota", "La casa"),
        Entry("tener (ie)", "to have", "", Puzzle("tener", "", "(ie)", ("tengo",))),
        Entry("alto/a", "tall", "", Puzzle("alta")),
        Entry("el niño", '="007"', "", Puzzle("niño", "el", "", ("chico", "nene"))),
        Entry("pingüino"),
    ),
    articles_guessed=True,
)


def read(data, **how):
    return read_document(load_bytes(data)._replace(name="archivo"), learning=[], **how)


def received(data):
    reading = read(data)
    assert not (reading.doubts or reading.questions or reading.skipped or reading.columns)
    return ListFile(reading.title, reading.full_entries, reading.articles_guessed)


def changed(**fields):
    return json.dumps(json.loads(SAMPLE.read_bytes()) | fields).encode()


def refusal(data):
    with pytest.raises(Malformed) as why:
        read(data)
    assert explain(why.value)
    return why.value.reason.removeprefix("reading."), why.value.details


def test_the_stored_sample_opens_and_is_what_is_written():
    assert received(SAMPLE.read_bytes()) == SENT
    assert list_file_bytes(SENT).splitlines() == SAMPLE.read_bytes().splitlines()


def test_any_list_arrives_as_it_left():
    chance = Random(1)

    def text():
        return "".join(chance.choices([*PIECES, "\\", "\u200d"], k=chance.choice([1, 2, 4])))

    for _ in range(40):
        entries = {}
        while len(entries) < 8:
            correction = chance.choice([None, Puzzle(text(), text(), text(), (text(),))])
            with suppress(Illegal):
                entry = checked_entry(Entry(text(), text(), text(), correction))
                entries[entry_key(entry.word)] = entry
        sent = ListFile("<b>👩\u200d🏫 =1", tuple(entries.values()), chance.random() < 0.5)
        assert received(list_file_bytes(sent)) == sent


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_editor_may_save_it_again(encoding):
    text = json.dumps(json.loads(changed(later=[1])), indent=2, sort_keys=True, ensure_ascii=False)
    assert received(text.replace("\n", "\r\n").encode(encoding)) == SENT


def test_a_file_cut_anywhere_is_refused():
    data = SAMPLE.read_bytes().rstrip()
    reasons = {refusal(data[:end])[0] for end in range(data.index(b","), len(data))}
    assert reasons == {"sent_broken_at", "sent_not_utf8"}


@pytest.mark.parametrize(
    ("fields", "reason", "details"),
    [
        ({"format": 2, "entries": {}}, "sent_newer", {}),
        ({"format": 0}, "sent_bad_field", {"field": "format"}),
        ({"format": None}, "sent_bad_field", {"field": "format"}),
        ({"guess_articles": "no"}, "sent_bad_field", {"field": "guess_articles"}),
        ({"entries": "sol"}, "sent_bad_field", {"field": "entries"}),
        ({"entries": []}, "no_words", {}),
        ({"entries": [{"word": "sol"}, {}]}, "sent_bad_entry", {"field": "word", "number": 2}),
        ({"entries": ["sol"]}, "sent_bad_entry", {"field": "entries", "number": 1}),
        (
            {"entries": [{"word": "sol", "correction": {"secret": "sol", "accept": "luz"}}]},
            "sent_bad_entry",
            {"field": "accept", "number": 1},
        ),
    ],
)
def test_a_newer_or_damaged_file_says_so(fields, reason, details):
    assert refusal(changed(**fields)) == (reason, details)


def test_an_entry_that_cannot_be_added_is_left_out_with_its_reason():
    words = ["sol", "123", "Sol", "luna", "a\ud800", "mar"]
    reading = read(changed(name=None, entries=[{"word": w} for w in words]), listed={"luna"})
    assert (reading.title, reading.full_entries) == ("archivo", (Entry("sol"), Entry("mar")))
    assert [(row.row, row.why.reason) for row in reading.skipped] == [
        (2, "refusal.secret_without_letters"),
        (3, "reading.repeated"),
        (4, "reading.known"),
        (5, "refusal.control_character"),
    ]
