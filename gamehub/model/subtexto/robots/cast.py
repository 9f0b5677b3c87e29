"""The robots: their names and looks."""

from collections.abc import Iterable

from gamehub.model.people.names import name_key

ROBOTS = ("Bip", "Tic", "Zum", "Pix", "Volt", "Chip")
FIRST_LOOK = 72  # In resources/characters.toml, the robots follow the players' characters.


def robot_names(people: Iterable[str]) -> dict[str, str]:
    """What each robot is called among these people: Bip gives way to a person called Bip."""
    taken = set(map(name_key, people))

    def free(name: str) -> str:
        return free(f"Robo{name.lower()}") if name_key(name) in taken else name

    return {robot: free(robot) for robot in ROBOTS}


def robot_looks(people: Iterable[str]) -> dict[str, int]:
    return {name: look for look, name in enumerate(robot_names(people).values(), FIRST_LOOK)}
