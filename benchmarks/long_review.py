"""Peak memory of a review as its log grows: a Tuck match for two, in which every box is shut."""

import resource
import subprocess
import sys
import time
from itertools import cycle, islice

import tulip_table as tulip

# Only such a match gets this long: the largest card game stops near 2,000 entries.
LENGTHS = (2_000, 10_000, 20_000)
SHUT = [
    *("throw 2", "dice 6 6", "tuck 3 9"),
    *("throw 2", "dice 6 6", "tuck 4 8"),
    *("throw 2", "dice 6 6", "tuck 5 7"),
    *("throw 2", "dice 4 5", "tuck 1 2 6"),
]


def measure(length: int) -> None:
    began = time.process_time()
    tulip.review(tulip.start("tuck", 2, match=True).apply(*islice(cycle(SHUT), length)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"| {length:,} | {peak:.0f} | {time.process_time() - began:.1f} |")


def in_own_process(length: int) -> str:
    command = [sys.executable, "-m", "benchmarks.long_review", str(length)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def main() -> None:
    in_own_process(len(SHUT))  # This builds whatever the cache lacks.
    print("| Entries | Peak memory, MB | Processor time, s |")
    print("|--:|--:|--:|")
    for length in LENGTHS:
        print(in_own_process(length), flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(int(sys.argv[1]))
    else:
        main()
