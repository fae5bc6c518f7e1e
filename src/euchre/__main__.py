"""`python -m euchre` is the `euchre` command."""

import sys

from euchre.cli.main import main

sys.exit(main())
