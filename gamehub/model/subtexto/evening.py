"""The matches that Subtexto brings to an evening."""

from dataclasses import replace

from gamehub.model.engine.offers import Company, Offer
from gamehub.model.subtexto.options import ANY_SIZE, Mode, SubtextoOptions
from gamehub.model.subtexto.robots import options as robots
from gamehub.model.subtexto.robots.options import RobotOptions

_LENGTHS = range(1, 13)
_RULES = "rules.subtexto"
_SIX = range(robots.ROUNDS, robots.ROUNDS + 1)


def offers(company: Company) -> list[Offer]:
    if company.people in robots.SEATS:
        return [
            Offer(
                way,
                RobotOptions(level),
                f"evening.robots_{level}",
                "robots.rules",
                _SIX,
                has_winner=False,
            )
            for level, way in enumerate(("easy", "harder"), 1)
        ]
    if company.people not in ANY_SIZE:
        return []
    usual = SubtextoOptions(mode=Mode.SCREEN if company.on_phones else Mode.OPEN_VOTE, timer=60)
    easy = Offer("easy", usual, "evening.drawing", _RULES, _LENGTHS)
    harder = Offer("harder", replace(usual, level=2), "evening.harder", _RULES, _LENGTHS)
    harder = harder._replace(title="evening.title_harder")
    if company.on_phones:
        return [easy, harder]
    paper = replace(usual, mode=Mode.PAPER)
    on_paper = [
        Offer(
            way,
            options,
            note,
            _RULES,
            _LENGTHS,
            title=f"evening.title_{way}",
            on_paper=True,
            twin=twin,
        )
        for way, options, note, twin in (
            ("paper", paper, "evening.paper", "easy"),
            ("paper_harder", replace(paper, level=2), "evening.harder", "harder"),
        )
    ]
    ways = easy._replace(twin="paper"), harder._replace(twin="paper_harder"), *on_paper
    return [one._replace(proposed=one.on_paper == company.with_paper) for one in ways]
