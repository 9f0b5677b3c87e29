"""Names for teams that are made of their members' names, and so change with them."""

import re
from collections.abc import Collection, Sequence

from gamehub.model.people.names import NAME_LIMIT, distinct_name, name_key

_NUMBER = re.compile(r" \(\d+\)$")


def team_name(members: Sequence[str], taken: Collection[str] = ()) -> str:
    """Their names joined, as whole as they fit. It is the same in every language."""
    return distinct_name(_joined(members), (*taken, *members))


def _joined(members: Sequence[str]) -> str:
    first = [name.split()[0] for name in members]
    cut = ("+".join(name[:length] for name in first) for length in range(NAME_LIMIT, 0, -1))
    ways = [" + ".join(members), " + ".join(first), *cut]
    return next((way for way in ways if len(way) <= NAME_LIMIT), ways[-1])


def after_renaming(
    team: str, members: Sequence[str], old: str, new: str, taken: Collection[str]
) -> str:
    """What a team is called once the person `old` is `new`. `members` are as they were."""
    renamed = [new if name_key(name) == name_key(old) else name for name in members]
    if renamed == [*members]:
        return team
    if _is_made_of(team, members):
        return team_name(renamed, taken)
    wish = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, team, flags=re.IGNORECASE)
    if wish == team:
        return team
    return distinct_name(wish if len(wish) <= NAME_LIMIT else _joined(renamed), (*taken, *renamed))


def _is_made_of(team: str, members: Sequence[str]) -> bool:
    """One that was numbered, to tell it from another, may have been cut to make room."""
    made, stem = name_key(_joined(members)), name_key(_NUMBER.sub("", team))
    return made == name_key(team) or (stem != name_key(team) and made.startswith(stem))
