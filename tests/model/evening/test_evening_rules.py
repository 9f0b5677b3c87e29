"""An evening's programme, points, teams and awards."""

import tomllib
from collections import Counter, defaultdict
from itertools import combinations, pairwise, product

import pytest

from gamehub.locations import RESOURCES
from gamehub.model.engine.awards import Remark
from gamehub.model.engine.offers import Company
from gamehub.model.engine.record import Record
from gamehub.model.evening.awards import awards
from gamehub.model.evening.points import Outcome, standings
from gamehub.model.evening.programme import Item, fixture_for, on_offer, propose, tie_break
from gamehub.model.evening.sides import draw_sides

FIVE = ("Ana", "Beto", "Carla", "Diego", "Elena")


def outcome(places, teams=(), *, weight=1, ranked=True, number=1):
    seats = {name: seat for seat in places for name in dict(teams).get(seat, [seat])}
    return Outcome(number, "game", "", places, seats, ranked, weight)


def in_order(*names, **more):
    return outcome({name: place for place, name in enumerate(names, 1)}, **more)


@pytest.mark.parametrize("on_phones", [False, True])
def test_every_offer_seats_its_whole_company_at_every_length(on_phones):
    for people in (2, 3, 5, 12, 13, 60):
        company = Company(people, on_phones)
        for game, offer, _, _ in (*on_offer(company), tie_break(company)):
            seats = tuple(f"P{n}" for n in range(offer.sides or people))
            for rounds in (offer.rounds[0], offer.rounds[-1]):
                options = offer.options.to_json() | {"rounds": rounds, "any_size": True}
                assert Record(game, seats, options).start().rounds == rounds


def test_a_programme_has_both_games_in_turn_and_fills_the_time():
    for people, on_phones, minutes in product((3, 5, 12), (False, True), (20, 40, 60, 90, 120)):
        programme = propose(Company(people, on_phones), minutes)
        games = [fixture.game for fixture in programme]
        assert games == (["ahorcado", "subtexto"] * 3)[: len(games)] and games[1:]
        shortest = all(fixture.rounds == fixture.offer.rounds[0] for fixture in programme)
        share = sum(fixture.seconds for fixture in programme) / (60 * minutes)
        assert 0.7 <= share <= (1.25 if shortest else 1), (people, on_phones, minutes)


@pytest.mark.parametrize("on_phones", [False, True])
def test_in_group_every_seat_opens_as_many_rounds_and_the_hint_is_earned(on_phones):
    for people in range(2, 13 if on_phones else 61):
        offer = fixture_for(Item("ahorcado", "group", 1), Company(people, on_phones)).offer
        assert offer.sides in ((3, 4) if people >= 5 and not on_phones else (0,))
        assert {rounds % (offer.sides or people) for rounds in offer.rounds} == {0}
        assert (offer.way, offer.options.hint_rule) == ("group", "after-misses")


def test_a_tie_break_gives_nobody_a_start():
    for company, seconds in (
        (Company(2), None),
        (Company(3, True), 60),
        (Company(3, True, 2), None),
    ):
        options = tie_break(company).offer.options
        assert (options.together, options.bonus, options.seconds) == (True, False, seconds)


def test_a_match_that_no_longer_fits_becomes_one_that_does():
    assert fixture_for(Item("subtexto", "paper", 3), Company(5, True)).item[1:] == ("easy", 3)
    assert fixture_for(Item("subtexto", "easy", 3), Company(13)).game == "ahorcado"
    assert fixture_for(Item("ahorcado", "betting", 3), Company(2)).rounds == 4


def test_points_run_from_ten_to_two_and_a_team_shares_its_own():
    assert [*in_order(*FIVE).points.values()] == [10, 8, 6, 4, 2]
    teams = {"Rojos": FIVE[:3], "Azules": FIVE[3:]}
    assert [*outcome({"Rojos": 2, "Azules": 1}, teams).points.values()] == [2, 2, 2, 10, 10]
    assert outcome({"Ana": 1, "Beto": 1, "Carla": 3}).points == {"Ana": 8, "Beto": 8, "Carla": 2}
    assert [*in_order(*map(str, range(40))).points.values()].count(10) == 1
    assert in_order("Ana", "Beto", weight=2).points == {"Ana": 20, "Beto": 4}
    assert in_order("Ana", "Beto", ranked=False).points == {"Ana": 6, "Beto": 6}


def test_a_latecomer_gets_the_least_of_a_match_and_whoever_went_home_keeps_what_they_had():
    first, second = in_order("Ana", "Beto", "Carla"), in_order("Diego", "Ana")
    now = standings([first, second], ["Ana", "Diego", "Elena"])
    assert now.points == {"Ana": 12, "Diego": 12, "Elena": 4, "Beto": 6, "Carla": 2}
    assert (now.by_match["Beto"], now.by_match["Diego"]) == ((6, None), (2, 10))
    assert now.gone == {"Beto", "Carla"}
    assert standings([in_order("Ana", "Beto", ranked=False)], FIVE).points["Elena"] == 6


def test_a_tie_break_chooses_among_the_leaders_and_gives_no_points():
    level = outcome(dict.fromkeys(FIVE[:3], 1) | {"Diego": 4})
    again = outcome({"Ana": 3, "Beto": 1, "Carla": 1}, weight=0)
    assert standings([level, again], FIVE[:4]).leaders == ("Beto", "Carla")
    last = standings([level, again, in_order("Carla", "Beto", weight=0)], FIVE[:4])
    assert (last.leaders, last.points) == (("Carla",), level.points)


@pytest.mark.parametrize(("people", "shown"), [(2, 2), (3, 3), (4, 3), (5, 3)])
def test_the_table_shows_the_first_three_places(people, shown):
    rows = standings([in_order(*FIVE[:people])], FIVE[:people]).top
    assert [name for row in rows for name in row.names] == [*FIVE[:shown]]


def test_four_people_have_each_partner_once_in_three_matches():
    earlier = []
    for match in range(3):
        earlier += draw_sides(FIVE[:4], 2, earlier, str(match))
    assert sorted(map(sorted, earlier)) == [*map(list, combinations(FIVE[:4], 2))]


def test_no_shuffle_puts_the_leaders_together():
    places = {name: place for place, name in enumerate(FIVE)}
    draws = [draw_sides(FIVE, 2, [], "seed", places, shuffles) for shuffles in range(12)]
    assert not [team for teams in draws for team in teams if {"Ana", "Beto"} <= {*team}]
    assert all(sorted(one) != sorted(other) for one, other in pairwise(draws))


def given_for(outcomes, remarks):
    found = awards(outcomes, defaultdict(list, remarks), standings(outcomes, FIVE))
    return {award.people: award.kind for award in found}


def test_everybody_gets_a_true_award_and_their_own_before_their_teams():
    duel = outcome({"Rojos": 1, "Azules": 2}, {"Rojos": FIVE[:2], "Azules": FIVE[2:]})
    each = in_order("Ana", "Elena", "Carla", "Diego", "Beto", number=2)
    assert given_for([duel, each], {2: [Remark("remark.spotted", {"name": "Carla"})]}) == {
        ("Ana",): "most_wins",
        ("Ana", "Beto"): "won_as_team",
        ("Carla",): "spotted",
        ("Elena",): "second",
        ("Diego",): "stayed",
    }


def test_the_best_comeback_is_told_and_no_kind_is_given_three_times():
    matches = [in_order(*FIVE), in_order(*FIVE[::-1], number=2, weight=2)]
    given = given_for(matches, {1: [Remark("remark.spotted", {"name": name}) for name in FIVE]})
    assert given["Elena",] == "climb" and max(Counter(given.values()).values()) <= 2
    assert {name for people in given for name in people} == {*FIVE}


def test_every_kind_of_remark_has_a_title_and_a_reason():
    def keys(topic):
        path = RESOURCES / "text" / "es" / f"{topic}.toml"
        return tomllib.loads(path.read_text(encoding="utf-8")).keys()

    assert {kind + end for kind in keys("remark") for end in ("", "_why")} <= keys("evening_awards")
