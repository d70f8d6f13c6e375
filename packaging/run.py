"""Set up the app in this checkout and open it, or with `test` run every check.

    python3 packaging/run.py [arguments for boardgames]
    python3 packaging/run.py test [--quick] [arguments for pytest]
    python3 packaging/run.py bundle [--into DIR]
    python3 packaging/run.py benchmark [arguments for tools.benchmark]

This file keeps to syntax that any Python can read, so that an old one gets a plain answer.
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Boardgames needs Python 3.11 or newer. This is " + sys.version.split()[0] + ".")

    from launcher import main

    sys.exit(main(sys.argv[1:]))
