"""The matches that Subtexto brings to an evening."""

from dataclasses import replace

from gamehub.model.engine.offers import Company, Offer
from gamehub.model.subtexto.options import ANY_SIZE, Mode, SubtextoOptions
from gamehub.model.subtexto.robots import options as robots
from gamehub.model.subtexto.robots.options import RobotOptions

_LENGTHS = range(1, 13)
_SIX = range(robots.ROUNDS, robots.ROUNDS + 1)


def offers(company: Company) -> list[Offer]:
    if company.people in robots.SEATS:
        return [
            Offer(way, RobotOptions(level), f"evening.robots_{level}", _SIX, has_winner=False)
            for level, way in enumerate(("easy", "harder"), 1)
        ]
    if company.people not in ANY_SIZE:
        return []
    usual = SubtextoOptions(mode=Mode.SCREEN if company.on_phones else Mode.OPEN_VOTE, timer=60)
    easy = Offer("easy", usual, "evening.drawing", _LENGTHS)
    harder = Offer(
        "harder", replace(usual, level=2), "evening.harder", _LENGTHS, title="evening.title_harder"
    )
    if company.on_phones:
        return [easy, harder]
    on_paper = replace(usual, mode=Mode.PAPER)
    paper = Offer("paper", on_paper, "evening.paper", _LENGTHS, title="evening.title_paper")
    return [easy, harder, paper._replace(proposed=False)]
