"""A team plays as one player, and its members are the people of the match."""

import json

import pytest

from gamehub.model.ahorcado.moves import Secret, Solve
from gamehub.model.engine.game_file import game_file_bytes
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join, Leave
from gamehub.model.engine.record import Record
from gamehub.model.people import name_changes
from gamehub.model.people.names import NAME_LIMIT
from gamehub.model.people.team_names import team_name
from gamehub.model.storage.safety import audit, backups, notices, salvage
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Arrival, Records
from gamehub.model.storage.tables.rows import MATCHES
from tests.classroom import LONG_NAMES, PUPILS, TOGETHER
from tests.model.playing import NAMES, contents, refused
from tests.model.random_matches import SETUPS
from tests.model.stored import read_game

TEAMS = {"Rojos": ["Ana", "Beto"], "Azules": ["Carla"]}
GROUP = {"variant": "group", "moderator": "app"}


def won_by_the_second(store, teams=TEAMS):
    one, other = teams
    match = Match.begin(store, "ahorcado", (one, other), {"teams": teams})
    match.play(Secret(one.upper(), "sol"), Solve(other, "sol"), Finish())
    return match


def standings(store):
    return {row.player: (row.played, row.won) for row in store.players.standings()}


def test_the_standings_credit_each_member_and_never_the_team(store):
    match = won_by_the_second(store)
    assert match.view().winners == ("Azules",)
    assert standings(store) == {"Carla": (1, 1), "Ana": (1, 0), "Beto": (1, 0)}
    assert {*store.players.recent_first()} == {row.player for row in store.players.today()}
    assert len(store.history.of_player("Beto")) == 1 and not store.history.of_player("Rojos")
    audit.check(store.database.connection)


def test_every_game_and_variant_takes_teams():
    for game, seats, options in SETUPS.values():
        players = NAMES[:seats]
        teams = {"teams": {players[0].upper(): [" Xana", "Yago"]}}
        chosen = Record(game, players, options | teams).start().options
        assert chosen.people_in(players) == ("Xana", "Yago", *players[1:])
        assert chosen.to_json()["teams"] == {players[0]: ["Xana", "Yago"]}
        assert "teams" not in Record(game, players, options).start().options.to_json()


@pytest.mark.parametrize(
    ("teams", "reason"),
    [
        (["Rojos"], "field_not_object"),
        ({"Verdes": ["Ana"]}, "team_not_a_seat"),
        ({"Robot": ["Ana"]}, "team_not_a_seat"),
        ({"Rojos": ["Ana"], "ROJOS": ["Beto"]}, "team_twice"),
        ({"Rojos": []}, "team_empty"),
        ({"Rojos": "Ana"}, "field_not_list"),
        ({"Rojos": [7]}, "field_not_texts"),
        ({"Rojos": [" "]}, "name_empty"),
        ({"Rojos": ["a" * 21]}, "name_too_long"),
        ({"Rojos": ["Ana", "ana"]}, "in_a_team"),
        ({"Rojos": ["Ana"], "Azules": ["ANA"]}, "in_a_team"),
        ({"Rojos": ["azules"]}, "member_has_a_seat"),
        ({"Rojos": ["Rojos"]}, "member_has_a_seat"),
        ({"Rojos": [*PUPILS]}, "table_full"),
    ],
)
def test_bad_teams_are_refused(store, teams, reason):
    options = GROUP | {"teams": teams, "computers": {"Robot": 1}}
    with refused(reason):
        Match.begin(store, "ahorcado", ("Rojos", "Azules", "Robot"), options)
    assert not store.players.recent_first()


def test_a_member_cannot_join_and_sixty_is_the_most(store):
    match = Match.begin(store, "ahorcado", ("A", "B"), TOGETHER | {"teams": {"A": [*PUPILS[2:]]}})
    with refused("member_has_a_seat"):
        match.play(Join("carla"))
    match.play(Join("Ana"), Leave("A"), Join("a"))
    with refused("table_full"):
        match.play(Join("Beto"))
    assert {*store.players.recent_first()} == {"Ana", "B", *PUPILS[2:]}


def test_a_rematch_keeps_the_teams_that_stay(store):
    match = Match.begin(store, "ahorcado", (*TEAMS, "Diego"), GROUP | {"teams": TEAMS})
    match.play(Leave("Azules"), Finish())
    assert match.rematch().state.people == ("Diego", "Ana", "Beto")
    assert match.rematch(guests=["Azules"]).options.to_json()["teams"] == TEAMS


def test_a_file_carries_the_teams(store, tmp_path):
    file = game_file_bytes(won_by_the_second(store).shareable_record())
    assert json.loads(file)["options"] == {"teams": TEAMS}
    other = Store(tmp_path / "other")
    arrivals = [Records(other.database).add(read_game(file))[1] for _ in range(2)]
    assert arrivals == [Arrival.ADDED, Arrival.ALREADY_THERE]
    assert standings(other) == standings(store)


@pytest.mark.parametrize(
    ("members", "taken", "name"),
    [
        (["Ana", "Beto", "Carla"], [], "Ana + Beto + Carla"),
        (["Ana B.", "Ana M."], [], "Ana B. + Ana M."),
        (LONG_NAMES[:2], [], "María + Juan"),
        (LONG_NAMES[:2], ["maría + juan"], "María + Juan (2)"),
        (["Maximiliano", "Guadalupe", "Leo"], [], "Maximil+Guadalu+Leo"),
    ],
)
def test_a_team_is_named_after_its_members(members, taken, name):
    assert team_name(members, taken) == name and len(name) <= NAME_LIMIT


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Rojos", "Rojos"),
        ("Maximiliano + Beto", "Ana + Beto"),
        ("Maximiliano + Be (2)", "Ana + Beto"),
        ("Los de MAXIMILIANO", "Los de Ana"),
    ],
)
def test_a_new_name_reaches_the_team_and_its_drafts(store, before, after):
    match = won_by_the_second(store, {before: ["Maximiliano", "Beto"], "Azules": ["Carla"]})
    match.draft(before, "note").add("kept")
    name_changes.rename(store, "Maximiliano", "Ana")
    match = Match(store, match.number)
    assert match.options.members_of(after) == ("Ana", "Beto")
    assert match.draft(after, "note").steps() == ["kept"]
    assert [*store.history.newest(1)[0].scores] == [after, "Azules"]
    assert standings(store) == {"Carla": (1, 1), "Ana": (1, 0), "Beto": (1, 0)}
    assert "maxim" not in str(contents(store)).lower()
    audit.check(store.database.connection)


def test_merging_joins_histories_but_not_team_mates(store):
    won_by_the_second(store)
    won_by_the_second(store, {"Verdes": ["Zoe"], "Anita + Yago": ["Anita", "Yago"]})
    with refused("merge_shared"):
        name_changes.merge(store, "Ana", "Beto")
    with refused("name_taken"):
        name_changes.rename(store, "Ana", "azules")
    name_changes.merge(store, "Anita", "Ana")
    assert standings(store)["Ana"] == (2, 1)
    assert store.history.newest(1)[0].winners == ["Ana + Yago"]


def test_a_removed_member_leaves_no_trace_and_salvage_agrees(tmp_path):
    store, members = Store.opened(tmp_path), ["Maximiliano", "Guadalupe", "Leo"]
    won_by_the_second(store, {"Azules": ["Carla"], team_name(members): members})
    backups.rotate(tmp_path)
    name_changes.remove(store, "Maximiliano", "Persona")
    expected = {"Guadalupe": (1, 1), "Leo": (1, 1), "Carla": (1, 0)}
    assert standings(store) == expected
    store.database.close()
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert any(path.parent.name == "backups" for path in files)
    assert not any(b"maxim" in path.read_bytes().lower() for path in files)
    salvaged = Store(tmp_path)
    salvaged.database.use_copy(salvage.from_folder(tmp_path).connection)
    assert standings(salvaged) == expected


def test_a_notice_of_damage_names_the_members(store):
    won_by_the_second(store)
    [row] = store.database.read(MATCHES, "")
    assert notices.names_in(row) == "Ana, Beto, Carla"
    assert notices.names_in(row._replace(options="[")) == "Rojos, Azules"
