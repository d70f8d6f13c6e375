"""A cue becomes the samples that a device is given. No real device is opened."""

import multiprocessing
import sys
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from boardgames.ui.sound import playback
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.playback import FULL_SCALE, RATE, Mixer, read, takes
from boardgames.ui.sound.speaker import Request, Speaker

PAUSE = object()


class Device:
    def __init__(self, mixer):
        self.mixer, self.running = mixer, True

    def close(self):
        self.running = False


class Receiver:
    """A pipe that follows a script of requests, long pauses and callbacks, and then closes."""

    def __init__(self, *script):
        self.script = list(script)

    def poll(self, _timeout):
        while self.script and callable(self.script[0]):
            self.script.pop(0)()
        return not (self.script[:1] == [PAUSE] and self.script.pop(0))

    def recv(self):
        if not self.script:
            raise EOFError
        return self.script.pop(0)


@pytest.fixture
def devices(monkeypatch):
    opened = []
    monkeypatch.setattr(playback, "open_device", lambda m: opened.append(Device(m)) or opened[-1])
    return opened


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(time, "monotonic", lambda: clock.now)
    return clock


def serve(*script):
    with pytest.raises(EOFError):
        playback.play_requests(Receiver(*script))


def first_take(cue):
    return read(takes(cue)[0])


def test_a_sound_comes_out_whole_at_its_volume_and_then_there_is_silence():
    mixer = Mixer()
    next(stream := mixer.stream())
    mixer.add(Cue.WOOD, 0.5)
    heard = [sample for _period in range(100) for sample in stream.send(480)]
    assert heard == [round(sample / 2) for sample in first_take(Cue.WOOD)]


def test_a_repeat_is_another_take():
    mixer, heard = Mixer(), []
    for _take in takes(Cue.WOOD):
        mixer.add(Cue.WOOD, 1.0)
        heard.append(mixer.mix(RATE))
    assert heard == [read(file) for file in takes(Cue.WOOD)]


def test_many_sounds_at_once_stay_within_the_scale():
    mixer = Mixer()
    for _n in range(50):
        mixer.add(Cue.THUD, 1.0)
    assert max(map(abs, mixer.mix(RATE))) == FULL_SCALE


def test_a_late_request_is_dropped(devices, clock):
    serve(Request(Cue.THUD, 1.0, clock.now - 5), Request(Cue.COIN, 1.0, clock.now))
    [device] = devices
    assert (device.mixer.mix(RATE), device.running) == (first_take(Cue.COIN), False)


@pytest.mark.parametrize("why", ["idle", "unplugged", "stalled"])
def test_a_device_is_opened_again(devices, clock, why):
    causes = {
        "idle": PAUSE,
        "unplugged": lambda: devices[0].close(),
        "stalled": lambda: setattr(clock, "now", clock.now + 10),
    }
    serve(causes[why], Request(Cue.COIN, 1.0, clock.now + 10))
    assert [len(device.mixer.mix(RATE)) for device in devices] == [0, len(first_take(Cue.COIN))]


def test_without_the_library_the_process_ends_at_once(monkeypatch, clock):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    playback.play_requests(receiver := Receiver(Request(Cue.COIN, 1.0, clock.now)))
    assert receiver.script


@pytest.mark.parametrize(("percent", "gains"), [(0, []), (-5, []), (50, [0.25]), (300, [1])])
def test_the_volume_sets_the_gain(percent, gains):
    speaker, sent = Speaker(), []
    speaker._send = sent.append
    speaker.set_volume(percent)
    speaker.play(Cue.WOOD)
    assert [request.gain for request in sent] == gains


def test_cues_that_crowd_each_other_are_left_out(clock):
    speaker, sent = Speaker(), []
    speaker._send = sent.append
    speaker.set_volume(100)
    for _round in range(2):
        speaker.play(Cue.WOOD)
        speaker.play(Cue.WOOD)
        speaker.play_if_quiet(Cue.COIN)
        clock.now += 1
    speaker.play_if_quiet(Cue.STONE)
    assert [request.cue for request in sent] == [Cue.WOOD, Cue.WOOD, Cue.STONE]


def test_the_environment_can_forbid_sound():
    speaker, before = Speaker(), multiprocessing.active_children()
    speaker.set_volume(100)
    speaker.play(Cue.WOOD)
    assert (speaker._sender, multiprocessing.active_children()) == (None, before)


@pytest.mark.parametrize(("statuses", "started"), [([0], 1), ([-11, 0], 2), ([-11] * 9, 3)])
def test_a_crashed_process_is_replaced_a_few_times(monkeypatch, statuses, started):
    speaker, processes = Speaker(), []

    def dead_process(**_details):
        processes.append(process := Mock(exitcode=statuses[len(processes)]))
        speaker._requests.put(Request(Cue.WOOD, 1.0, 0))  # Sending it finds the pipe broken.
        return process

    monkeypatch.setattr("boardgames.core.processes.SPAWN.Process", dead_process)
    speaker._run_processes()
    assert len(processes) == started
