"""Fits what a table chose to how many they are, so that nobody is sent away."""

from dataclasses import replace

from gamehub.model.ahorcado.options import ROUNDS_TOGETHER, AhorcadoOptions, Moderator, Variant

USUAL_CLOCK = 60
_WORDS_ALONE, _ROUNDS_FOR_TWO = 5, 6
_USUAL_TEAMS, _MOST_TEAMS = 4, 6


def together(options: AhorcadoOptions) -> AhorcadoOptions:
    """The options as they are when the table first chooses to guess at once."""
    if options.together:
        return options
    variant = Variant.CLASSIC if options.variant is Variant.GROUP else options.variant
    usual = replace(options, variant=variant, moderator=Moderator.APP, seconds=USUAL_CLOCK)
    return replace(usual, together=True, bonus=not options.is_lesson, rounds=None)


def by_turns(options: AhorcadoOptions) -> AhorcadoOptions:
    if not options.together:
        return options
    moderator = Moderator.APP if options.is_lesson else Moderator.PLAYER
    plain = replace(options, together=False, bonus=True, seconds=None, rounds=None)
    return replace(plain, moderator=moderator)


def for_so_few(options: AhorcadoOptions, players: int) -> AhorcadoOptions:
    """With too few for one of them to set the words, the app does. One alone has no turns."""
    if players == 1:
        variant = Variant.CLASSIC if options.variant is Variant.GROUP else options.variant
        return replace(by_turns(options), variant=variant, moderator=Moderator.APP)
    return replace(options, moderator=Moderator.APP) if 0 < players < options.seats[0] else options


def team_counts(options: AhorcadoOptions, people: int, robots: int) -> list[int]:
    """How many sides the people can form on one laptop, where 0 is each for themselves."""
    seats = options.seats
    if options.together:
        return [0]
    sides = range(max(1, seats[0] - robots), min(seats[-1] - robots, people - 1, _MOST_TEAMS) + 1)
    return [*[0] * (people + robots <= seats[-1] or not sides), *sides]


def usual_team_count(counts: list[int]) -> int:
    return 0 if 0 in counts else min(counts, key=lambda count: abs(count - _USUAL_TEAMS))


def round_step(options: AhorcadoOptions) -> int:
    """Two sides play pairs of rounds, so that both guess as often."""
    return 2 if options.seats[-1] == 2 else 1


def usual_rounds(options: AhorcadoOptions, seats: int) -> int:
    if not options.has_rounds:
        return _WORDS_ALONE if options.alone else _ROUNDS_FOR_TWO
    if options.together and options.app_moderates:
        return ROUNDS_TOGETHER
    return max(seats, options.seats[0])


def rounds_to_play(options: AhorcadoOptions, seats: int) -> int:
    rounds = options.rounds or usual_rounds(options, seats)
    return rounds + rounds % round_step(options)
