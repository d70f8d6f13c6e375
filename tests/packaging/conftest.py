import sys
from pathlib import Path

# The launcher's modules import each other as neighbours of the script that is run.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
