"""Sets up what a task needs, the first time, and runs it.

python3 packaging/bootstrap.py play [ARGUMENTS]   the app, or one of its commands
python3 packaging/bootstrap.py test [ARGUMENTS]   the tests; the arguments go to pytest
python3 packaging/bootstrap.py check              lint, format, types and import layers
python3 packaging/bootstrap.py build              this system's double-click packages, in dist/
python3 packaging/bootstrap.py windows            test, then build, for Windows: on Linux, as root
                               windows test [ARGUMENTS] | windows build   only one of the two
python3 packaging/bootstrap.py floors [ARGUMENTS] the tests, on the oldest dependencies allowed
python3 packaging/bootstrap.py pin [ARGUMENTS]    renews packaging/pins/; the arguments go to uv
"""

import sys

# Any Python, however old, must be able to parse this file and get this far.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("GameHub needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from tasks import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], usage=__doc__))
