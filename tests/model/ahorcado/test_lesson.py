from datetime import date

import pytest

from gamehub import text
from gamehub.model.ahorcado.lesson import at_a_glance, list_progress
from gamehub.model.ahorcado.moves import Letter, Pardon, Solve
from gamehub.model.ahorcado.report import missed_words, report, report_rows, told
from gamehub.model.ahorcado.secrets import Secrets
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Annul, Finish, Void
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry, HardWord
from tests.lessons import hard_words
from tests.model.playing import ahorcado, refused

WORDS = ("sol", "mar", "luna", "río")


def next_secret(match, language):
    secrets = match.word_supply(Secrets, language)
    entry = secrets.unplayed(match.words_played)
    return entry and secrets.as_move(entry)


def report_of(match):
    return report(match.record(), over=match.state.over)


def lesson(store, words=WORDS, players=("Ana",), **options):
    own = store.lists.create(store.lists.free_name("L"), [Entry(w, f"¿{w[0]}?") for w in words])
    options |= {"moderator": "app", "whole_list": True, "words": {"lists": [own]}}
    return Match.begin(store, "ahorcado", players, options)


def play_out(match, lose=()):
    played = []
    while not match.view().over:
        move = next_secret(match, "es")
        match.play(move)
        played.append(move.text)
        for letter in "BCDFGH" if move.text in lose else "":
            match.play(Letter(match.view().waiting[0], letter))
        if match.view().round_open:
            [name] = match.view().waiting
            match.play(Letter(name, move.text[0]), Solve(name, move.text))
        match = Match(match.store, match.number)
    return match, played


@pytest.mark.parametrize("table", [{}, {"players": ("Rojos", "Azules"), "variant": "group"}])
def test_the_whole_list_is_played_once_and_then_only_what_was_missed(store, table):
    match = lesson(store, **table)
    assert match.view().rounds == 4
    match, played = play_out(match, lose=("mar", "río"))
    assert sorted(played) == sorted(WORDS)
    again, played = play_out(match.rematch(only=missed_words(report_of(match))))
    assert sorted(played) == ["mar", "río"]
    assert {result.hint for result in report_of(again)} == {"¿m?", "¿r?"}
    assert missed_words(report_of(again)) == ()
    assert again.rematch().view().rounds == 4


def test_a_list_may_be_longer_than_any_other_match(store):
    words = [
        f"palabra {number}" + "a" * (number % 60) + "b" * (number // 60) for number in range(120)
    ]
    assert lesson(store, words).view().rounds == 120
    with refused("whole_list_with_app"):
        ahorcado(whole_list=True)


def test_a_voided_word_comes_last_and_a_list_that_was_cut_runs_out(store):
    match = lesson(store)
    voided = next_secret(match, "es")
    match.play(voided, Void())
    assert play_out(match)[1][-1] == voided.text
    match = lesson(store, ["sol", "mar"])
    first = next_secret(match, "es")
    match.play(first, Solve("Ana", first.text))
    store.lists.remove(match.options.words.lists[0], Entry(next_secret(match, "es").text))
    assert next_secret(match, "es") is None


def test_the_report_has_a_row_for_each_word(store):
    match = lesson(store, ["sol"])
    match.play(next_secret(match, "es"), Letter("Ana", "x"), Pardon(None), Letter("Ana", "z"))
    match.play(Solve("Ana", "sal"), Solve("Ana", "sol"))
    text.set_language("en")
    headings, row = report_rows(report_of(match), text.tr)
    assert len(headings) == len(row)
    assert row == ["sol", "¿s?", "Yes", "Ana", 2, "Z", "sal", "", "", "No", "Solved by Ana."]


def test_hard_words_are_counted_over_all_of_a_lists_matches(store):
    match, _ = play_out(lesson(store), lose=("mar", "río"))
    play_out(match.rematch(), lose=("río",))
    play_out(lesson(store), lose=("sol",))
    assert hard_words(store, match.options.words.lists[0]) == [
        HardWord("río", 2, 2, 12),
        HardWord("mar", 2, 1, 6),
    ]


def test_a_glance_at_a_much_played_list_has_only_its_last_result(store):
    match, _ = play_out(lesson(store), lose=("mar", "río"))
    asked = store, match.options.words.lists[0], date.today()
    assert sorted(at_a_glance(*asked).due) == ["mar", "río"]
    for _ in range(4):
        match, _ = play_out(match.rematch(), lose=("río",))
    whole = list_progress(*asked)
    assert (whole.share, whole.due) == (3 / 4, ("río",))
    assert at_a_glance(*asked) == whole._replace(hard=[], due=())


def test_every_word_of_a_list_gets_the_same_keyboard(store):
    match = lesson(store, ["smør", "hus", "blå", "ήλιος"])
    supply = match.word_supply(Secrets, "es")
    keyboards = {e.word: supply.as_move(e).alphabet for e in supply.whole_list.values()}
    assert keyboards == {"smør": "da", "hus": "da", "blå": "da", "ήλιος": "el"}


def test_our_words_come_with_their_topic_and_a_hint_in_the_other_language(store):
    words = {"categories": ["animals"], "only": ["vaca"], "translated_hints": True}
    match = Match.begin(store, "ahorcado", ("Ana",), {"moderator": "app", "words": words})
    move = next_secret(match, "en")
    assert (move.text, move.hint, move.topic, move.alphabet) == ("vaca", "cow", "animals", "es")


@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_a_topic_is_kept_at_any_difficulty(store, difficulty):
    for topic in builtin.categories("es"):
        options = {"moderator": "app", "words": {"categories": [topic], "difficulty": difficulty}}
        supply = Match.begin(store, "ahorcado", ("Ana",), options).word_supply(Secrets, "es")
        assert {supply.as_move(entry).topic for entry in supply.whole_list.values()} == {topic}


def stories(match):
    text.set_language("en")
    return {r.word: (told(r, text.tr), r.faults, r.missed) for r in report_of(match)}


def test_the_report_says_what_completed_a_figure(store):
    match = lesson(store, ["sol"], ("Rojos", "Azules"), variant="group")
    match.play(next_secret(match, "es"), Letter("Rojos", "s"), Solve("Rojos", "sal"))
    match.play(*(Letter(("Azules", "Rojos")[n % 2], key) for n, key in enumerate("BCDFGH")))
    match.play(Letter("Azules", "o"), Solve("Azules", "sol"))
    story = (
        "A wrong answer from Rojos. A sixth miss for Rojos. "
        "A hard one, solved in the end by Azules."
    )
    assert stories(match) == {"sol": (story, 7, True)}


def test_the_report_counts_vowels_and_tells_of_chips_running_out(store):
    match = lesson(store, ["sol"], variant="no-vowels")
    for move in (next_secret(match, "es"), *(Letter("Ana", key) for key in "AEIOUX")):
        match.play(move)
    assert (stories(match)["sol"], report_of(match)[0].vowels) == (
        ("Not solved.", 6, True),
        tuple("AEIOU"),
    )
    match = lesson(store, ["sol"], variant="betting")
    match.play(next_secret(match, "es"), *(Letter("Ana", key, 3) for key in "BCDF"))
    assert stories(match) == {"sol": ("Not solved: the chips ran out.", 4, True)}


@pytest.mark.parametrize("discard", [[Void()], [Solve("Ana", "sol"), Annul()]])
def test_a_discarded_word_keeps_its_miss_and_stays_secret_until_it_is_back(store, discard):
    match = lesson(store, ["sol"])
    match.play(next_secret(match, "es"), Letter("Ana", "x"), *discard)
    assert report_of(match) == []
    match.play(next_secret(match, "es"), Solve("Ana", "sol"))
    assert stories(match) == {"sol": ("Round voided. Solved by Ana.", 1, False)}
    assert hard_words(store, match.options.words.lists[0]) == [HardWord("sol", 1, 0, 1)]


def test_a_voided_word_that_never_came_back_is_to_go_over_again(store):
    match = lesson(store, ["sol"])
    match.play(next_secret(match, "es"), Letter("Ana", "x"), Void(), Finish())
    assert stories(match) == {"sol": ("Round voided.", 1, True)}


def test_the_awards_and_the_shared_file_agree_with_the_report_of_a_voided_word(store):
    options = {"moderator": "app", "words": {"only": ["sol"]}}
    match = Match.begin(store, "ahorcado", ("Ana",), options)
    match.play(next_secret(match, "es"), Letter("Ana", "x"), Void())
    match.play(next_secret(match, "es"), Solve("Ana", "sol"))
    assert [result.faults for result in report(match.shareable_record(), over=True)] == [1]
    assert not match.awards()
