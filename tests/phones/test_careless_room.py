from collections import Counter
from contextlib import closing

from tests.phones.careless_room import CarelessRoom


def test_a_careless_room_plays_on(tmp_path):
    seen = Counter()
    for seed in (2, 3):
        with closing(CarelessRoom(tmp_path / str(seed), seed)) as room:
            room.run(900)
        seen += room.seen
    wanted = {"subtexto", "ahorcado", "restarts", "cleared", "naps", "paced", "GoOnWithout"}
    wanted |= {"teams", "mates"}
    assert wanted | {"other_phone", "new_seat", "granted", "secrets shown", "own letters"} <= {
        *seen
    }
