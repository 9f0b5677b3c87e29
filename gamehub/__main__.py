import sys

from gamehub.cli import main

sys.exit(main())
