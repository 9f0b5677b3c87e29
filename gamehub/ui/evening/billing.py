"""The title of a match that is one of an evening's."""

from gamehub.model.evening.billing import Billing
from gamehub.text import tr


def billed(billing: Billing | None, title: str = "") -> str:
    """A match's title, with its place in the evening if it has one."""
    if billing is None:
        return title
    if billing.is_tie_break:
        return tr("evening.tie_break")
    key = "evening.billing_double" if billing.is_double else "evening.billing"
    return " · ".join(filter(None, (title, tr(key, number=billing.number, count=billing.matches))))
