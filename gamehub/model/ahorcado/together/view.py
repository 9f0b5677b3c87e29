"""What is seen of a match played together. Only a player's own view has their letters."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gamehub.model.ahorcado.round import Progress
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.engine.view import UNPRINTED


@dataclass(frozen=True, kw_only=True)
class TogetherView(AhorcadoView):
    """`latest` is the reader's own board, or else a blank one.

    `worth` is what each solved board of the latest round scores, the first to be solved first.
    """

    boards: Mapping[str, Progress]
    worth: Mapping[str, int] = field(metadata=UNPRINTED)
