"""The sounds in the assets are those that the tool makes, and have no clicks."""

import numpy as np
import pytest

from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.playback import FULL_SCALE, RATE, SOUNDS, read, takes
from tools.sounds.__main__ import write_sounds

FILES = sorted(SOUNDS.iterdir())


def samples(file):
    return np.array(read(file), float)


def test_the_tool_makes_the_files_again_within_rounding(tmp_path):
    write_sounds(folder := tmp_path / "sounds")
    assert sorted(file.name for file in folder.iterdir()) == [file.name for file in FILES]
    for file in FILES:
        assert np.abs(samples(folder / file.name) - samples(file)).max() <= 1, file.name


def test_every_cue_has_takes_and_every_file_is_a_different_one():
    assert all(map(takes, Cue))
    assert sorted(file for cue in Cue for file in takes(cue)) == FILES
    assert len({file.read_bytes() for file in FILES}) == len(FILES)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_sound_neither_clips_nor_clicks_nor_hisses(file):
    wave = samples(file) / FULL_SCALE
    assert 0.1 < np.abs(wave).max() < 0.65
    assert wave[0] == wave[-1] == 0
    assert np.abs(wave[:4]).max() < 0.005
    assert np.abs(wave[-RATE // 200 :]).max() < 0.001
    assert abs(wave.mean()) < 0.005 * np.abs(wave).max()
    # A jump between two samples would spread over all pitches.
    power, pitches = np.abs(np.fft.rfft(wave)) ** 2, np.fft.rfftfreq(len(wave), 1 / RATE)
    assert power[pitches > 12_000].sum() < 0.001 * power.sum()
