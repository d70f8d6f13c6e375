"""`python -m tools.sounds` writes every take of every cue."""

import argparse
import wave
from pathlib import Path
from zlib import crc32

from boardgames.ui.sound.playback import RATE, SOUNDS
from tools.sounds.recipes import RECIPES
from tools.sounds.synthesis import Synthesiser


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for cue, recipe in RECIPES.items():
        for take in range(1, recipe.takes + 1):
            name = f"{cue.value}-{take}.wav"
            synthesiser = Synthesiser(crc32(name.encode()))
            with wave.open(str(folder / name), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(RATE)
                file.writeframes(
                    synthesiser.master(recipe.make(synthesiser), recipe.peak).tobytes()
                )


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.sounds", description="Synthesise the sounds."
    )
    parser.add_argument(
        "--into", type=Path, default=SOUNDS, metavar="DIR", help="default: assets/sounds"
    )
    write_sounds(parser.parse_args().into)


if __name__ == "__main__":
    main()
