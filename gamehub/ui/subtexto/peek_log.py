"""Who peeked, changed a vote, asked for a new word or has no vote, so that none goes unseen."""

from collections import Counter

from gamehub.session.subtexto.scenes import SubtextoScene
from gamehub.text import isolated, listing, tr


def peek_log(scene: SubtextoScene) -> str:
    """The round's log as one line, empty if nobody asked for anything."""
    kinds = {
        "subtexto.trace_peeks": scene.peeks,
        "subtexto.trace_votes": scene.votes_changed,
        "subtexto.trace_words": scene.askers,
        "subtexto.trace_absent": scene.absent,
    }
    return " · ".join(tr(key, names=_counted(names)) for key, names in kinds.items() if names)


def _counted(names: tuple[str, ...]) -> str:
    return listing(
        [name if n == 1 else f"{isolated(name)} (×{n})" for name, n in Counter(names).items()]
    )
