"""Sets up what a task needs, the first time, and runs it: python3 packaging/bootstrap.py TASK

play [ARGUMENTS]     the app, or one of its commands
test [ARGUMENTS]     the tests; the arguments go to pytest
quick [ARGUMENTS]    the tests that need no window or browser, in about a minute
check                lint, format, types and import layers
build                this system's double-click packages, in dist/
prove [ARGUMENTS]    installs and plays the .deb on a bare Debian; as root
prove install        installs with pip, from a wheel and from git, and tries both
windows              test, build and prove for Windows, under Wine; on Linux, as root
windows TASK         only one of those three
floors [ARGUMENTS]   the tests, on the oldest dependencies allowed
pin [ARGUMENTS]      renews packaging/pins/; the arguments go to uv
"""

import sys

# Any Python, however old, must be able to parse this file and get this far.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("GameHub needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from tasks import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], usage=__doc__))
