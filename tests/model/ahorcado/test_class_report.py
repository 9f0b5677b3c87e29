"""The report of pupils by words, a pupil's words over all lessons, and what a list has due."""

from datetime import date, datetime, timedelta

import pytest

from gamehub.model.ahorcado.lesson import list_progress
from gamehub.model.ahorcado.moves import Secret, Solve, TimeUp
from gamehub.model.ahorcado.together.mistakes import Mistake, common_mistakes
from gamehub.model.ahorcado.together.pupils import has_lessons, saved_report, words_of
from gamehub.model.ahorcado.together.report import Answer, Mark, Tally
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Annul, Join
from gamehub.model.engine.record import Record
from gamehub.model.people import name_changes
from gamehub.model.words.entry import Entry, HardWord
from tests.classroom import PUPILS, TOGETHER
from tests.lessons import FAMILY, TIME_UP, by_chance, new_list, save, word

THREE = PUPILS[:3]
FIRST_DAY = datetime(2026, 3, 2, 10)


@pytest.fixture
def own(store):
    return new_list(store, ["sol", "abuelo", "mar"])


def report_of(store, number):
    return saved_report(store, store.history.get(number))


def marks(report):
    return {seat: [a.mark.value for a in answers] for seat, answers in report.answers.items()}


def test_only_a_word_that_was_tried_can_be_failed_and_robots_are_left_out(store, own):
    moves = [
        *word("sol", Ana="XZ sal sol", Beto="X", Robi="X"),
        TIME_UP,
        {"move": "join", "name": "Zoe", "after": "Ana"},
        {"move": "leave", "name": "Carla"},
        *word("mar", Ana="mar", Beto="mal", Zoe="mar"),
        TIME_UP,
    ]
    report = report_of(store, save(store, (*THREE, "Robi"), own, moves, computers={"Robi": 1}))
    assert marks(report) == {
        "Ana": ["solved", "solved"],
        "Zoe": ["absent", "solved"],
        "Beto": ["unsolved", "unsolved"],
        "Carla": ["untouched", "absent"],
    }
    assert report.answers["Ana"][0] == Answer(Mark.SOLVED, "XZ", ["sal"])
    assert report.by_word[0] == Tally(solved=1, unsolved=1, faults=4, untouched=1, absent=1)
    assert ([*report.to_teach_again], [*report.in_need_of_help]) == (["sol", "mar"], ["Beto"])


def test_a_moderator_did_not_play_and_a_forbidden_vowel_is_a_fault(store):
    match = Match.begin(store, "ahorcado", THREE, {"together": True, "variant": "no-vowels"})
    moves = map(match.state.read_move, word("sol", Beto="A sol")[1:])
    match.play(Secret("Ana", "sol"), *moves, TimeUp())
    report = report_of(store, match.number)
    assert marks(report) == {"Ana": ["absent"], "Beto": ["solved"], "Carla": ["untouched"]}
    assert (report.by_seat["Beto"].faults, has_lessons(store, "Beto")) == (1, False)


@pytest.mark.parametrize(
    ("solved", "unsolved", "again", "helped"),
    [(0, 0, 0, 0), (0, 1, 1, 0), (2, 1, 1, 0), (3, 1, 0, 0), (2, 2, 1, 1), (3, 2, 1, 0)],
)
def test_the_thresholds(solved, unsolved, again, helped):
    tally = Tally(solved, unsolved, untouched=2, absent=9)
    assert (tally.is_to_teach_again, tally.needs_help) == (again, helped)


def test_a_pupil_who_leaves_most_words_untouched_needs_a_look():
    assert Tally(solved=2, untouched=3).needs_help and not Tally(solved=3, untouched=3).needs_help
    assert not Tally(solved=2, untouched=9).is_to_teach_again


def test_mistakes_are_shared_answers_and_spellings_and_not_ways_of_guessing(store, own):
    moves = [
        *word("abuelo", Ana="VI avuelo", Beto="VI Avuélo", Carla="IV avuelo tío"),
        TIME_UP,
        *word("lápiz", Ana="SE", Beto="SE", Carla="E"),
        TIME_UP,
        *word("mar", Ana="SE", Beto="SE", Carla="VS"),
        TIME_UP,
        *word("oso", Ana="H", Beto="HZ"),
        TIME_UP,
    ]
    assert common_mistakes(report_of(store, save(store, THREE, own, moves))) == [
        Mistake("abuelo", "avuelo", 3),
        Mistake("abuelo", "V", 3, "B"),
        Mistake("oso", "H", 2, ""),
    ]


def test_the_saved_report_follows_a_live_match_and_holds_no_open_word(store):
    match = Match.begin(store, "ahorcado", THREE, TOGETHER)
    match.play(Secret(None, "sol"), Solve("Beto", "sol"), TimeUp())
    match.play(Secret(None, "mar"), Solve("Ana", "mar"), TimeUp())
    match.play(Annul())
    match.play(Join("Zoe", "Ana"))
    match.play(Secret(None, "luna"), Solve("Ana", "luna"))
    assert marks(report_of(store, match.number)) == {
        "Ana": ["untouched"],
        "Zoe": ["absent"],
        "Beto": ["solved"],
        "Carla": ["untouched"],
    }


def test_nothing_is_replayed_unless_the_saved_report_was_lost(store, monkeypatch):
    own = new_list(store, FAMILY)
    number = by_chance(store, PUPILS[:8], own)

    def read_all():
        tallies = report_of(store, number).by_seat
        tried = [(one.entry, one.answers[0].faults) for one in words_of(store, "Beto")]
        return tallies, tried, list_progress(store, own, date.today())

    with monkeypatch.context() as patch:
        patch.delattr(Record, "steps")
        saved = read_all()
    with store.database.transaction():
        store.database.write("DELETE FROM drafts")
    assert all(saved) and read_all() == saved


def tries(store, pupil):
    return {one.entry: [a.mark.value for a in one.answers] for one in words_of(store, pupil)}


def test_a_pupils_words_follow_a_rename_a_merge_and_a_removal_within_their_circle(store, own):
    save(store, THREE, own, [*word("sol", Ana="X"), TIME_UP, *word("mar", Ana="X"), TIME_UP])
    save(store, ("Beto", "Anita"), own, word("mar", Anita="mar", Beto="mar"))
    name_changes.rename(store, "Ana", "Alba")
    assert (tries(store, "Ana"), len(tries(store, "alba"))) == ({}, 2)
    name_changes.merge(store, "Anita", "Alba")
    assert [*tries(store, "Alba").items()] == [
        ("sol", ["unsolved"]),
        ("mar", ["solved", "unsolved"]),
    ]
    first = store.circles.current.id
    store.circles.choose(store.circles.called("2.º B"))
    assert not (has_lessons(store, "Alba") or list_progress(store, own, date.today()))
    store.circles.choose(first)
    name_changes.remove(store, "Alba", "Alguien")
    assert not has_lessons(store, "Alba") and tries(store, "Beto") == {"mar": ["solved"]}
    assert b"Alba" not in store.database.connection.serialize()


def test_a_word_is_due_at_once_if_it_went_badly_and_later_each_day_that_it_goes_well(store, own):
    def play(day, answer):
        moves = [*word("sol", Ana=answer, Beto=answer), *[TIME_UP] * (answer != "sol")]
        save(store, THREE[:2], own, moves, (FIRST_DAY + timedelta(day)).timestamp())

    def due_on(day):
        return list_progress(store, own, FIRST_DAY.date() + timedelta(day)).due

    play(0, "sal")
    assert due_on(0) == ("sol",)
    day = 1
    for wait in (3, 7, 14, 30, 30):
        play(day, "sol")
        play(day + 0.01, "sol")
        assert (due_on(day + wait - 1), due_on(day + wait)) == ((), ("sol",))
        day += wait
    play(day, "sal")
    play(day + 0.01, "sol")
    assert (due_on(day + 2), due_on(day + 3)) == ((), ("sol",))


def test_a_lists_last_result_and_hard_words_count_each_pupil(store, own):
    save(store, THREE, own, [*word("mar", Ana="X"), TIME_UP], FIRST_DAY.timestamp())
    moves = [*word("sol", Ana="sol", Beto="XZ", Carla="sol"), TIME_UP]
    number = save(store, THREE, own, [*moves, *word("abuelo", Ana="abuelo"), TIME_UP])
    progress = list_progress(store, own, date.today())
    assert (progress.words, progress.share, progress.report_of) == (2, 3 / 4, number)
    assert progress.hard == [HardWord("mar", 1, 1, 1), HardWord("sol", 3, 1, 2)]
    store.lists.remove(own, Entry("mar"))
    assert list_progress(store, own, date.today()).due == ("sol",)


def test_a_teams_words_are_each_members(store):
    moves = word("sol", **{"Ana + Beto": "X sol", "Carla": "sol"})
    teams = {"Ana + Beto": ["Ana", "Beto"]}
    number = save(store, ["Ana + Beto", "Carla"], new_list(store, ["sol"]), moves, teams=teams)
    assert [*saved_report(store, store.history.get(number)).answers] == ["Ana + Beto", "Carla"]
    faults = [words_of(store, name)[0].answers[0].faults for name in ("Ana", "Beto", "Carla")]
    assert faults == [1, 1, 0]
