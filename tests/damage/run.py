"""Damages a data folder at random, and checks that each fault is either survived or named."""

import io
import json
import shutil
from collections import Counter
from contextlib import closing, redirect_stderr, redirect_stdout
from random import Random
from unittest.mock import patch

from gamehub.cli import main
from gamehub.model.engine.game_file import read_game_file
from gamehub.model.storage.errors import Damaged, TooNew
from gamehub.model.storage.safety import backups, notices
from gamehub.model.storage.safety.notices import Harm
from gamehub.model.storage.store import Store
from gamehub.text import tr
from gamehub.ui.saving.recovery import worded
from tests.damage.truth import held, make
from tests.model.playing import won_by
from tests.ui.driver import Driver


def flip(path, chance):
    """Mostly where there is something: the rest of a page is zeros that nothing reads."""
    data = bytearray(path.read_bytes())
    near = [at for at in (chance.randrange(len(data)) for _ in range(50)) if data[at]]
    at = near[0] if near and chance.random() < 0.9 else chance.randrange(len(data))
    if chance.random() < 0.15:  # The head of a page, which holds its pointers.
        at = at // 4096 * 4096 + chance.randrange(108 if at < 4096 else 24)
    data[at % len(data)] ^= 1 << chance.randrange(8)
    path.write_bytes(data)


def truncate(path, chance):
    data = path.read_bytes()
    path.write_bytes(data[: chance.choice([0, *chance.sample(range(len(data)), 5)])])


def delete(path, chance):
    path.unlink()


def spoil(folder, chance):
    """One fault, and now and then two. Gives the files that they struck."""
    files = [folder / "gamehub.db"] * 6 + backups.newest_first(folder)[:2]
    files += [*folder.glob("*-wal")] * 5
    struck = set(chance.sample(files, chance.choice([1, 1, 1, 2])))
    for path in sorted(struck):
        chance.choice([flip] * 8 + [truncate, delete])(path, chance)
    return struck


def command(folder, *arguments):
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as error:
        status = main(["--lang", "en", "--data-dir", str(folder), *map(str, arguments)])
    assert "unexpected" not in error.getvalue(), error.getvalue()
    assert error.getvalue() or not status
    return output.getvalue(), error.getvalue()


def check_commands(folder, states):
    """Each on a copy of its own, as it may be the first to meet the fault."""
    copy, out = shutil.copytree(folder, folder.with_name("copy")), folder.with_name("out")
    printed, told = command(copy, "scores")
    right = [[row._asdict() | {"group": ""} for row in state.standings] for state in states]
    assert json.loads(printed) in (right if told else right[-1:]) if printed else told

    shutil.rmtree(copy)
    _, told = command(shutil.copytree(folder, copy), "export", "--whole", out)
    exported = {record.id: record for record in map(read_game_file, out.iterdir())}
    assert told or exported.keys() == states[-1].matches.keys()
    for identity, record in exported.items():
        right = [s.matches[identity][:2] for s in states if identity in s.matches]
        found = (record.game, record.players, record.options), record.moves
        assert found in (right if told else right[-1:])


def check_held(found, states, harms):
    """Nothing is wrong, and whatever is missing or older has been named."""
    last = states[-1]
    wide = bool(harms & {Harm.WENT_BACK, Harm.UNREADABLE, Damaged})
    for identity, match in found.matches.items():
        assert match in [state.matches.get(identity) for state in states]
    for key, steps in found.drafts.items():
        assert steps == last.drafts[key][: len(steps)]
    for identity, (name, entries) in found.lists.items():
        assert name in (last.lists[identity][0], identity)
        assert set(entries) <= set(last.lists[identity][1])
    assert all(value in (last.settings[key], "", []) for key, value in found.settings.items())
    named_by = {
        "matches": {Harm.MATCH},
        "drafts": {Harm.MATCH, Harm.DRAFT},
        "lists": {Harm.LIST},
        "standings": {Harm.MATCH, Harm.PLAYERS},
        "players": {Harm.PLAYERS},
        "settings": {Harm.SETTINGS},
    }
    for part, names in named_by.items():
        assert getattr(found, part) == getattr(last, part) or wide or harms & names, part


def open_the_window(folder):
    """Takes every offer of a backup. Gives what the store then holds, and what was named."""
    app, harms = Driver(folder, size=(800, 450)), set()
    try:
        while app.dialogs:
            title, body, news = app.text("title"), app.text("body"), notices.read(folder)
            if title == tr("store.too_new_title"):
                return None, {TooNew}
            if title in (tr("store.damaged_title"), tr("store.lost_title")):
                harms.add(Damaged)
            elif title != tr("store.recovered"):
                assert news and all(worded(told) in body for told in news[:4]), body
                harms |= {told.harm for told in news}
            app.click("store.use_backup" if app.has("store.use_backup") else "common.ok")
        assert (app.screen, app.window.saving_works) == ("Home", True)
        found = held(app.store)
        for summary in app.store.history.unfinished(2):
            app.window.go.open_match(summary.number)
            app.settle()
            assert app.session.number == summary.number and not app.dialogs
        return found, harms
    finally:
        app.close()


def check_backups(folder, states, good, whole):
    """Playing on pushes out no backup of what is missing, and no wrong one passes for good."""
    store = Store.opened(folder)
    # With room for one, a single backup does what a long time of play would.
    with closing(store.database), patch.multiple(backups, KEPT_ROTATING=1, OLDEST_KEPT=0):
        won_by(store, "Zoe", "Yago")
        backups.rotate(folder)
    assert whole or good.exists(), "The last good backup is lost"
    assert backups.newest_good(folder) == backups.newest_first(folder)[0] != good


def one_case(template, folder, states, chance):
    shutil.copytree(template, folder)
    struck = spoil(folder, chance)
    for path in struck & set(backups.newest_first(folder)):
        if backups.is_good(path):
            copy = Store(folder.with_name("restored"))
            with closing(copy.database):
                copy.database.restore(path)
                assert held(copy) in states, "A wrong backup passes for good"
    good = backups.newest_good(folder)
    assert good in struck or good == next(
        p for p in backups.newest_first(folder) if p not in struck
    )
    check_commands(folder, states)
    found, harms = open_the_window(folder)
    if found is None:
        return "taken for newer data, and left untouched"
    check_held(found, states, harms)
    check_backups(folder, states, good, whole=found == states[-1])
    if found == states[-1]:
        return "named, and all recovered" if harms else "harmless"
    return "named, and partly recovered"


def run(scratch, seeds):
    """Gives how many cases ended each way, and the seeds that failed with their errors."""
    closed, crashed, states = make(scratch)
    outcomes, failures, raised = Counter(), {}, []
    for seed in seeds:
        chance, place = Random(seed), scratch / "case"
        try:
            raised.clear()
            template = chance.choice([closed, closed, crashed])
            with patch("sys.excepthook", lambda kind, error, at: raised.append(error)):
                outcome = one_case(template, place / "data", states, chance)
            assert not raised, raised
            outcomes[outcome] += 1
        except Exception as error:
            failures[seed] = error
        shutil.rmtree(place)
    return outcomes, failures
