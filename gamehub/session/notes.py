"""What the flow must remember besides the moves, so that any phase resumes from the store."""

from gamehub.model.engine.match import Match
from gamehub.model.storage.tables.drafts import LASTING
from gamehub.session.seats import Controller

_TABLE = ""  # No player has an empty name.


# Somebody came in mid-round, and is to be seated before the next.
GUEST_EXPECTED = "guest"


class Notes:
    """Each seat's controller, and flags that hold until the next deal.

    Each change is saved before it shows. They are drafts, so no game file holds them.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._draft = match.draft(_TABLE, f"{LASTING}flags")
        deal, flags = next(iter(self._draft.steps()), (0, ()))
        self._deal: int = deal
        self._flags = frozenset[str](flags)
        self._controllers: dict[str, Controller] = {}
        self.revision = 0  # It changes with any seat's controller.

    def __contains__(self, flag: str) -> bool:
        return self._deal == self._match.deals and flag in self._flags

    def set(self, flag: str, on: bool = True) -> None:
        if on == (flag in self):
            return
        deal = self._match.deals
        flags = (self._flags if deal == self._deal else frozenset()) ^ {flag}
        self._draft.replace([deal, sorted(flags)])
        self._deal, self._flags = deal, flags

    def controller(self, name: str) -> Controller:
        if name not in self._controllers:
            kept = self._match.draft(name, f"{LASTING}controller").steps()
            self._controllers[name] = Controller(kept[-1]) if kept else Controller.LAPTOP
        return self._controllers[name]

    def set_controller(self, name: str, controller: Controller) -> None:
        if controller is not self.controller(name):
            self._match.draft(name, f"{LASTING}controller").replace(controller)
            self._controllers[name] = controller
            self.revision += 1
