"""How the drawing timer looks and sounds."""

from gamehub.session.countdown import Timer
from gamehub.session.events import Event, TimerChanged
from gamehub.ui.sound.sounds import Sound

_HURRY_SECONDS = 10


def face(timer: Timer) -> str:
    return f"{timer.left // 60}:{timer.left % 60:02}"


def is_short(timer: Timer) -> bool:
    return timer.left <= _HURRY_SECONDS


def ink(timer: Timer) -> str:
    return "wrong" if is_short(timer) else "ink"


def sound_of(event: Event) -> Sound | None:
    if not isinstance(event, TimerChanged) or event.left > _HURRY_SECONDS:
        return None
    return Sound.GO if not event.left else Sound.TICK if event.running else None
