"""Synthesised instruments. Pitches are MIDI numbers (60 is middle C), and lengths are seconds."""

from collections.abc import Iterable
from functools import cache
from math import exp, sin, tau
from operator import add
from random import Random

RATE = 24_000
Wave = list[float]


def _hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def _faded(wave: Wave, attack: float = 0.003, release: float = 0.03) -> Wave:
    """Fades a wave in and out, since one that starts or stops at once is heard as a click."""
    rise, fall = int(attack * RATE), int(release * RATE)
    for n in range(rise):
        wave[n] *= n / rise
    for n in range(fall):
        wave[-1 - n] *= n / fall
    return wave


def _struck(pitch: float, length: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck note. Each partial is a multiple of the pitch, a strength, and a rate of decay."""
    count = int(length * RATE)
    wave = [0.0] * count
    for multiple, strength, damping in partials:
        turn, decay = tau * _hertz(pitch) * multiple / RATE, -damping / count
        if turn < tau / 2:
            wave = [at + strength * exp(decay * n) * sin(turn * n) for n, at in enumerate(wave)]
    return _faded(wave)


def marimba(pitch: float, length: float = 0.35) -> Wave:
    return _struck(pitch, length, ((1, 1, 5), (4, 0.3, 16)))


def bell(pitch: float, length: float = 0.7) -> Wave:
    return _struck(pitch, length, ((1, 0.8, 4.5), (2, 0.25, 7), (3.01, 0.12, 11)))


def block(pitch: float) -> Wave:
    return _struck(pitch, 0.1, ((1, 1, 7), (2.6, 0.4, 12)))


def bubble(pitch: float) -> Wave:
    """A short pop that rises by a fifth."""
    count, turn = int(0.1 * RATE), tau * _hertz(pitch) / RATE
    return _faded([exp(-4 * n / count) * sin(turn * n * (1 + n / count / 4)) for n in range(count)])


def horn(pitch: float, length: float, slide: float = 0, wobble: float = 0.05) -> Wave:
    """A note like a muted trumpet's. `slide` and `wobble` are in semitones."""
    count, phase, wave = int(length * RATE), 0.0, []
    for n in range(count):
        along = n / count
        phase += tau * _hertz(pitch + slide * along**2 + wobble * sin(tau * 6 * n / RATE)) / RATE
        brightness = 0.6 + 1.9 * min(n / (0.06 * RATE), 1) * (1 - 0.7 * along)
        wave.append(0.6 * (1 - 0.4 * along) * sin(phase + brightness * sin(phase)))
    return _faded(wave, 0.015, min(0.12, length / 3))


@cache
def drum(strength: float) -> Wave:
    count, noise, hiss, wave = int(0.11 * RATE), Random(round(strength * 1000)), 0.0, []
    for n in range(count):
        hiss += 0.55 * (noise.uniform(-1, 1) - hiss)
        wave.append(strength * exp(-5 * n / count) * (hiss + 0.35 * sin(tau * 185 * n / RATE)))
    return _faded(wave, 0.001)


def together(notes: Iterable[tuple[float, Wave]]) -> Wave:
    """Mixes the waves, each starting at its time."""
    mixed: Wave = []
    for seconds, wave in notes:
        start = int(seconds * RATE)
        end = start + len(wave)
        mixed += [0.0] * (end - len(mixed))
        mixed[start:end] = map(add, mixed[start:end], wave)
    return mixed
