"""The sound card, and the mixing of what it plays. Never used on the window's thread."""

import ctypes
import sys
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from operator import add
from threading import Lock

import miniaudio

from gamehub.ui.sound.instruments import RATE

_BUFFER_MILLISECONDS = 100  # Half of this stutters while Python is busy painting.
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")


class _Playback(miniaudio.PlaybackDevice):  # type: ignore[misc]
    """A playback device that is closed at once if it fails to open, not by the garbage collector.

    On Windows, closing ends that thread's use of COM, and the window's file chooser needs it.
    """

    def __init__(self, *arguments: object, **named: object) -> None:
        try:
            super().__init__(*arguments, **named)
        except miniaudio.MiniaudioError:
            self.close()
            raise


class Device:
    """The sound card, open until `close`. Making one raises where there is no card."""

    def __init__(self, gain: Callable[[], float]) -> None:
        self._gain = gain
        self._voices: list[array[float]] = []  # What is left of each sound.
        self._lock = Lock()
        _quieten_alsa()
        self._playback = _Playback(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MILLISECONDS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="GameHub",
        )

    def play(self, samples: "array[float]") -> None:
        with self._lock:
            self._voices.append(samples)
        if not self._playback.running:
            stream = self._stream()
            next(stream)
            self._playback.start(stream)

    def hush(self) -> None:
        with self._lock:
            self._voices = []

    def close(self) -> None:
        self._playback.close()

    def _stream(self) -> Generator["array[float]", int, None]:
        count = yield array("f")
        while True:
            count = yield self._mixed(count)

    def _mixed(self, count: int) -> "array[float]":
        with self._lock:
            voices = self._voices
            self._voices = [voice[count:] for voice in voices if len(voice) > count]
        if not voices:
            return array("f", bytes(4 * count))
        mixed, gain = [0.0] * count, self._gain()
        for voice in voices:
            mixed[: len(voice)] = map(add, mixed, voice)
        return array("f", [gain * sample for sample in mixed])  # The library clips it.


@cache
def _quieten_alsa() -> object:
    """Silences ALSA's many errors when there is no card. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
