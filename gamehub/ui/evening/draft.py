"""An evening as its set-up has it so far."""

from gamehub.model.engine.offers import Company
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.model.evening.programme import Fixture, Item, fixture_for, on_offer, propose
from gamehub.session.evening.session import FEWEST_PEOPLE, EveningSession
from gamehub.session.preparation import Preparation
from gamehub.ui.setup.seats import Seats
from gamehub.ui.shell.app import App

LENGTHS = (20, 40, 60, 90, 120)  # Minutes.
_USUAL_LENGTH = 60
_USUAL_TABLE = 4  # Whom the programme is for, until there are names.


class Draft:
    """It outlives its screen, for a visit to the lobby. With a `session`, it changes that one.

    The programme follows the people and the `minutes`, until the table changes it by hand.
    """

    def __init__(self, app: App, evening_id: str = "") -> None:
        in_the_room = app.phones.expected() if app.phones else None
        self.session = EveningSession(app.store, evening_id) if evening_id else None
        self.offered = tuple(in_the_room or ())
        self.minutes = _USUAL_LENGTH
        self.played = 0
        self._with_paper = False
        self._by_hand: list[Item] | None = None
        if self.session:
            evening = self.session.evening
            names, self.on_phones = [*evening.people], evening.on_phones
            self._by_hand = [*evening.programme]
            self.played = sum(bool(one.weight) for one in self.session.outcomes())
        else:
            names = Preparation(app.store, "evening", "evening").last_table(FEWEST_PEOPLE)
            self.on_phones = in_the_room is not None
        self.seats = Seats(app.store.players, names, MOST_IN_A_ROOM)
        self.last_table = [*self.seats.names]
        if not self.session and (there := in_the_room or app.go.typed_table):
            self.seats.become(there)

    @property
    def company(self) -> Company:
        people = len(self.seats.names)
        people = people if people >= FEWEST_PEOPLE else _USUAL_TABLE
        return Company(people, self.on_phones, with_paper=self._with_paper)

    @property
    def programme(self) -> list[Fixture]:
        if self._by_hand is None:
            return propose(self.company, self.minutes)
        return [fixture_for(item, self.company) for item in self._by_hand]

    @property
    def items(self) -> list[Item]:
        """The matches as planned, even one that those who are there now cannot play."""
        return [one.item for one in self.programme] if self._by_hand is None else [*self._by_hand]

    def use_paper(self, on: bool) -> None:
        """Puts every match that can be on paper, or takes them off it."""
        self._with_paper = on
        if self._by_hand is not None:
            self._by_hand = [
                one.with_paper(on).item if one.offer.twin else item
                for item, one in zip(self._by_hand, self.programme, strict=True)
            ]

    @property
    def chosen_minutes(self) -> int:
        """0 once the programme is the table's own."""
        return self.minutes if self._by_hand is None else 0

    def last(self, minutes: int) -> None:
        self.minutes, self._by_hand = minutes, None

    def put(self, at: int, fixture: Fixture | None) -> None:
        """Replaces that match, or with None takes it out."""
        items = self.items
        items[at : at + 1] = [fixture.item] if fixture else []
        self._by_hand = items

    def add(self) -> None:
        """Adds the match that is least in the programme, about as long as the last."""
        programme = self.programme
        ways, last = [one.item[:2] for one in programme], programme[-1]
        fresh = min(
            (one for one in on_offer(self.company) if one.offer.proposed),
            key=lambda one: (ways.count(one.item[:2]), one.game == last.game),
        )
        self.put(len(programme), fresh.lasting(last.seconds))
