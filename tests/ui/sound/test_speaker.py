import os
import shutil
import subprocess
import sys
import threading
from functools import partial

import pytest

from gamehub.ui.sound import speaker as speakers
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.sound.speaker import Speaker
from gamehub.ui.sound.tunes import samples
from tests.ui.sound.room import RATE, pitch, recording, sound_server, wait_for


@pytest.fixture(scope="module")
def server():
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("Needs PulseAudio")
    with sound_server() as environment:
        yield environment


@pytest.fixture
def tape(server, monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", server["PULSE_SERVER"])
    with recording(tmp_path / "tape") as tape:
        yield tape


@pytest.fixture
def speaker(tape):
    speaker = Speaker()
    yield speaker
    speaker.close()


def is_running():
    return any(thread.name == "sound" for thread in threading.enumerate())


def test_every_sound_is_short_different_and_free_of_clicks_and_clipping():
    waves = [samples(sound) for sound in Sound]
    assert len({wave.tobytes() for wave in waves}) == len(Sound)
    for wave in waves:
        assert 0.05 < len(wave) / RATE <= 2
        assert 0.2 < max(map(abs, wave)) < 0.7
        assert abs(wave[0]) + abs(wave[-1]) < 0.001


def test_a_hit_is_heard_rising_and_a_miss_falling(speaker, tape):
    for sound, notes in ((Sound.HIT, [76, 84]), (Sound.MISS, [60, 55])):
        heard = tape.hear(partial(speaker.play, sound))
        assert [pitch(heard[:1500]), pitch(heard[3500:6000])] == notes


def test_the_volume_and_the_mute_are_heard(speaker, tape):
    loud = max(tape.hear(partial(speaker.play, Sound.GO)))
    speaker.volume = 0.5
    assert max(tape.hear(partial(speaker.play, Sound.GO))) / loud == pytest.approx(0.25, abs=0.03)
    speaker.muted, start = True, len(tape.samples)
    speaker.play(Sound.GO)
    tape.let_pass(0.8)
    assert not any(tape.samples[start:])


def test_a_drum_roll_gives_way_to_the_next_sound(speaker, tape):
    def roll_and_skip():
        speaker.play(Sound.DRUM_ROLL)
        speaker.play(Sound.TICK)

    assert sum(map(bool, tape.hear(roll_and_skip))) < 0.6 * len(samples(Sound.DRUM_ROLL))


def test_silence_lets_go_of_the_device_and_the_next_sound_takes_it(speaker, tape, monkeypatch):
    monkeypatch.setattr(speakers, "_LINGER", 1)
    for _ in range(2):
        assert pitch(tape.hear(partial(speaker.play, Sound.GO))[:2000]) in (79, 84, 88)
        wait_for(lambda: not is_running())
        assert subprocess.check_output(["pactl", "list", "short", "sink-inputs"]) == b""


def run(script, **environment):
    start = "from gamehub.ui.sound.speaker import Sound, Speaker\nimport sys, threading, time\n"
    command = [sys.executable, "-c", start + script]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, timeout=60)
    return done.returncode, done.stdout, done.stderr


def nowhere(folder):
    (folder / "alsa.conf").touch()
    return {"PULSE_SERVER": f"unix:{folder}/none", "ALSA_CONFIG_PATH": f"{folder}/alsa.conf"}


@pytest.mark.skipif(sys.platform != "linux", reason="Hides the devices in Linux's way")
def test_with_no_device_there_is_no_error_and_no_noise(tmp_path):
    script = """
speaker = Speaker()
assert "miniaudio" not in sys.modules and threading.active_count() == 1
speaker.play(Sound.HIT)
while threading.active_count() > 1:
    time.sleep(0.02)
speaker.play(Sound.HIT)
assert "miniaudio" in sys.modules and threading.active_count() == 1
"""
    assert run(script, **nowhere(tmp_path)) == (0, b"", b"")


def test_a_device_that_fails_leaves_nothing_for_another_thread_to_close(tmp_path):
    """On Windows, closing it there would end that thread's COM, which the file chooser needs."""
    script = """
import ctypes, gc, miniaudio
windows, kinds = sys.platform == "win32", (ctypes.byref(ctypes.c_int()) for _ in "ab")
if windows:
    ctypes.windll.ole32.OleInitialize(None)
gc.disable()
Speaker(0.01).play(Sound.HIT)
while threading.active_count() > 1:
    time.sleep(0.02)
tried = [found for found in gc.get_objects() if isinstance(found, miniaudio.PlaybackDevice)]
still_open, count = any(device._context for device in tried), len(tried)
del tried
gc.collect()
print(count, still_open, windows and ctypes.windll.ole32.CoGetApartmentType(*kinds) < 0)
"""
    assert run(script, **nowhere(tmp_path))[1].split() == [b"1", b"False", b"False"]


def test_quitting_in_the_middle_of_a_sound_is_clean(server):
    assert run("Speaker().play(Sound.PODIUM); time.sleep(1)", **server) == (0, b"", b"")
