"""Plays sounds without ever holding up its caller, and stays silent where it cannot."""

import atexit
import time
from collections import deque
from threading import Condition, Thread

from gamehub.ui.sound.sounds import Sound

_LINGER = 4.0  # Seconds of no new sound after which the device is let go. No sound is as long.
_RETRY = 20.0  # Seconds before looking again for a device that was not there.


class Speaker:
    """Plays sounds at a `volume` from 0 to 1, which like `muted` acts on those sounding too.

    A thread, and the device, exist only from a sound until shortly after the last one.
    """

    def __init__(self, volume: float = 1.0, muted: bool = False) -> None:
        self.volume = volume
        self.muted = muted
        self._waiting: deque[Sound] = deque()
        self._changed = Condition()
        self._thread: Thread | None = None
        self._closed = False
        self._retry_at = 0.0

    def play(self, sound: Sound) -> None:
        with self._changed:
            if self._closed or not self._gain() or time.monotonic() < self._retry_at:
                return
            self._waiting.append(sound)
            self._changed.notify()
            if self._thread is None:
                self._thread = Thread(target=self._run, name="sound", daemon=True)
                self._thread.start()
                # The device must not call into an interpreter that is shutting down.
                atexit.unregister(self.close)
                atexit.register(self.close)

    def close(self) -> None:
        """Lets the device go, for good."""
        with self._changed:
            self._closed, thread = True, self._thread
            self._changed.notify()
        if thread is not None:
            thread.join(2)

    def _gain(self) -> float:
        """The volume squared, since the ear hears loudness in ratios."""
        return 0 if self.muted else min(max(self.volume, 0), 1) ** 2

    def _run(self) -> None:
        try:
            while True:
                self._play_until_silent()
                with self._changed:
                    if self._closed or not self._waiting:
                        self._thread = None
                        return
        except Exception:  # No library, no device, or one that was unplugged: play goes on.
            with self._changed:
                self._waiting.clear()
                self._thread, self._retry_at = None, time.monotonic() + _RETRY

    def _play_until_silent(self) -> None:
        from gamehub.ui.sound.device import Device
        from gamehub.ui.sound.tunes import samples

        device, last = Device(self._gain), None
        try:
            while True:
                with self._changed:
                    self._changed.wait_for(lambda: self._waiting or self._closed, _LINGER)
                    if self._closed or not self._waiting:
                        return
                    sound = self._waiting.popleft()
                if last is Sound.DRUM_ROLL:  # What it led up to has come, perhaps early.
                    device.hush()
                device.play(samples(last := sound))
        finally:
            device.close()
