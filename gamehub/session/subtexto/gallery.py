"""A match's drawings, and the table's favourite among them."""

from functools import cached_property

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Illegal
from gamehub.model.storage.tables.drafts import LASTING
from gamehub.model.subtexto.view import SubtextoView
from gamehub.session.subtexto.scenes import Exhibit


class Gallery:
    """The drawings of the rounds that the table has seen, cached because they take a replay."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._favourite = match.draft("", f"{LASTING}favourite")

    @cached_property
    def exhibits(self) -> tuple[Exhibit, ...]:
        found = []
        for view in self._match.rounds_seen():
            now = view.latest if isinstance(view, SubtextoView) else None
            if now and now.layout and now.reveal:
                reveal, dealer, drawings = now.reveal, now.dealer, now.layout.lettered
                found.append(
                    Exhibit(view.round, dealer, reveal.words[dealer], now.layout.dealer, 0)
                )
                for at, name in reveal.authors.items():
                    votes = len(reveal.voters_for(at))
                    found.append(Exhibit(view.round, name, reveal.word_at(at), drawings[at], votes))
        seats = self._match.state.table.roster  # A robot has none.
        return tuple(one for one in found if one.author in seats and not one.drawing.is_blank)

    @property
    def favourite(self) -> int | None:
        return next((at for at in self._favourite.steps() if at < len(self.exhibits)), None)

    def pick(self, exhibit: int) -> None:
        if not 0 <= exhibit < len(self.exhibits):
            raise Illegal("session.no_such_drawing")
        self._favourite.replace(exhibit)
