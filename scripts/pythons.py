"""The Pythons for which constraints.txt has wheels. As a script, it fails on any other."""

import platform
import sys

OLDEST, NEWEST = (3, 11), (3, 15)
# Numba has stopped making wheels for these.
NEWEST_ON_AN_INTEL_MAC = (3, 13)


def fits(version: tuple[int, int], system: str, machine: str) -> bool:
    newest = NEWEST_ON_AN_INTEL_MAC if (system, machine) == ("darwin", "x86_64") else NEWEST
    return OLDEST <= version <= newest


if __name__ == "__main__":
    sys.exit(not fits(sys.version_info[:2], sys.platform, platform.machine()))
