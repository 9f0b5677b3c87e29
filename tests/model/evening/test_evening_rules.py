"""An evening's programme, points, teams and awards."""

from itertools import combinations, product

import pytest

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
        assert 0.85 <= sum(fixture.seconds for fixture in programme) / (60 * minutes) <= 1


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


def test_a_latecomer_gets_five_a_match_and_whoever_went_home_keeps_what_they_had():
    first, second = in_order("Ana", "Beto", "Carla"), in_order("Diego", "Ana")
    now = standings([first, second], ["Ana", "Diego", "Elena"])
    assert now.points == {"Ana": 12, "Diego": 15, "Elena": 10, "Beto": 6, "Carla": 2}
    assert now.leaders == ("Diego",)


def test_a_tie_break_chooses_among_the_leaders_and_gives_no_points():
    level = outcome(dict.fromkeys(FIVE[:3], 1) | {"Diego": 4})
    again = outcome({"Ana": 3, "Beto": 1, "Carla": 1}, weight=0)
    assert standings([level, again], FIVE[:4]).leaders == ("Beto", "Carla")
    last = standings([level, again, in_order("Carla", "Beto", weight=0)], FIVE[:4])
    assert (last.leaders, last.points) == (("Carla",), level.points)


@pytest.mark.parametrize(("people", "shown"), [(2, 2), (3, 1), (4, 2), (5, 3)])
def test_the_table_leaves_the_last_two_unranked(people, shown):
    rows = standings([in_order(*FIVE[:people])], FIVE[:people]).top(3)
    assert [name for row in rows for name in row.names] == [*FIVE[:shown]]


def test_four_people_have_each_partner_once_in_three_matches():
    earlier = []
    for match in range(3):
        earlier += draw_sides(FIVE[:4], 2, earlier, str(match))
    assert sorted(map(sorted, earlier)) == [*map(list, combinations(FIVE[:4], 2))]


def test_everybody_who_earned_an_award_gets_one_and_their_own_before_their_teams():
    duel = outcome({"Rojos": 1, "Azules": 2}, {"Rojos": FIVE[:2], "Azules": FIVE[2:]})
    each = in_order(*FIVE, number=2)
    own = [Remark("remark.spotted", {"name": name}) for name in ("Carla", "Carla", "Ana")]
    given = awards([duel, each], {1: [], 2: own}, ["Ana"])
    assert [(award.remark.text, award.people) for award in given] == [
        ("remark.spotted", ("Carla",)),
        ("evening.won", ("Ana", "Beto")),
        ("evening.most_wins", ("Ana",)),
    ]
