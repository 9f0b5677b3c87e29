"""Why something was not done, as a value that the window or a command puts into words."""


class Refusal(Exception):
    """A refused action. `reason` is a key in resources/text, and `details` fill its blanks."""

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Malformed(Refusal):
    """Not a move, setup or file at all, or one past a stated limit."""


class Illegal(Refusal):
    """Well formed, but the rules forbid it."""
