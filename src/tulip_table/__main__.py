"""`python -m tulip_table` is the `tulip` command."""

import sys

from tulip_table.cli import main

if __name__ == "__main__":
    sys.exit(main())
