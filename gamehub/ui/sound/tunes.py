"""How each sound goes. All are in C, so that two which overlap still agree."""

from array import array
from collections.abc import Callable, Iterator
from functools import cache
from typing import assert_never

from gamehub.ui.sound.instruments import Wave, bell, block, bubble, drum, horn, marimba, together
from gamehub.ui.sound.sounds import Sound

_Notes = list[tuple[float, Wave]]
_PEAK = 0.6
# What is heard again and again is softer than what happens once.
_SOFTER = {Sound.VOTE: 0.5, Sound.TICK: 0.6, Sound.HIT: 0.7, Sound.MISS: 0.7, Sound.DRUM_ROLL: 0.6}


@cache
def samples(sound: Sound) -> "array[float]":
    wave = together(_notes(sound))
    gain = _PEAK * _SOFTER.get(sound, 1) / max(map(abs, wave))
    return array("f", [gain * sample for sample in wave])


def _run(instrument: Callable[[float], Wave], gap: float, *pitches: int, at: float = 0) -> _Notes:
    return [(at + gap * n, instrument(pitch)) for n, pitch in enumerate(pitches)]


def _horns(at: float, length: float, *pitches: int) -> _Notes:
    return [(at, horn(pitch, length)) for pitch in pitches]


def _roll(strokes: int) -> Iterator[tuple[float, Wave]]:
    for n in range(strokes):
        yield 0.045 * n, drum(round(0.25 + 0.75 * (n / strokes) ** 2 - 0.08 * (n % 2), 2))


def _notes(sound: Sound) -> _Notes:
    match sound:
        case Sound.HIT:
            return _run(marimba, 0.07, 76, 84)
        case Sound.MISS:
            return _run(marimba, 0.11, 60, 55)
        case Sound.WIN:
            return _run(marimba, 0.08, 72, 76, 79) + _run(bell, 0.03, 76, 79, 84, at=0.26)
        case Sound.LOSS:
            return [*_run(marimba, 0.2, 67, 64, 62), (0.6, bell(60, 0.8))]
        case Sound.VOTE:
            return [(0, bubble(72))]
        case Sound.TICK:
            return [(0, block(79))]
        case Sound.GO:
            return _run(bell, 0, 79, 84, 88)
        case Sound.VOTES_LAND:
            return _run(bubble, 0.15, 60, 64, 67, 69, 72, 76)
        case Sound.WORD:
            return _run(marimba, 0.05, 67, 72, 76) + _run(bell, 0.02, 79, 86, at=0.15)
        case Sound.DRUM_ROLL:
            return list(_roll(34))
        case Sound.DECOY:
            return [(0, drum(0.9)), (0, horn(58, 0.16)), (0.19, horn(55, 0.45, slide=-3))]
        case Sound.PAIR_FOUND:
            call = _horns(0, 0.12, 64, 67) + _horns(0.15, 0.8, 64, 67, 72)
            return call + _run(bell, 0.07, 84, 88, 91, 96, at=0.2)
        case Sound.PAIR_MISSED:
            sighs = [(0.3 * n, horn(58 - n, 0.27, slide=-0.4)) for n in range(3)]
            return [*sighs, (0.9, horn(55, 0.8, slide=-1, wobble=0.45))]
        case Sound.POINTS:
            return [*_run(marimba, 0.08, 72, 74, 76, 79, 81, 84, 86), (0.58, bell(88))]
        case Sound.PODIUM:
            call = [(0.13 * n, horn(pitch, 0.11)) for n, pitch in enumerate((60, 64, 67))]
            rise = _horns(0.39, 0.3, 65, 69) + _horns(0.72, 0.16, 67, 71)
            return call + rise + _horns(0.9, 0.9, 64, 67, 72) + _run(bell, 0.08, 84, 88, 91, at=0.9)
        case _:
            assert_never(sound)
