"""The first of our code that the stand-alone app runs, in the window and in every worker."""

import multiprocessing
import os
import sys
from collections.abc import MutableMapping


def restore_environment(variables: MutableMapping[str, str]) -> None:
    """On Linux, keep our libraries from programs that we start, such as the file manager.

    This process is not affected, because the loader has already read its search path.
    """
    variables.pop("LD_LIBRARY_PATH", None)
    if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
        variables["LD_LIBRARY_PATH"] = original
    variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a worker sets the path up for itself
    variables.pop("QT_PLUGIN_PATH", None)  # plug-ins made for the desktop's Qt may crash ours


if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker does not return from here
    if sys.platform == "linux":
        restore_environment(os.environ)

    from boardgames.cli import main

    sys.exit(main())
