"""What a team is called until the table names it."""

from collections.abc import Collection, Sequence

from gamehub.model.people.names import NAME_LIMIT, distinct_name
from gamehub.model.people.team_names import team_name
from gamehub.text import tr
from gamehub.ui.kit.tokens import look_name


def usual_team_name(members: Sequence[str], look: int, taken: Collection[str]) -> str:
    """A pair goes by its names, and a larger team by the character that stands for it."""
    if len(members) <= 2:
        return team_name(members, taken)
    title = tr("setup.team_of", character=look_name(look))
    return distinct_name(title if len(title) <= NAME_LIMIT else look_name(look), (*taken, *members))
