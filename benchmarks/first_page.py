"""Time from `tulip serve` to the first page, on a first start and on later ones."""

import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from benchmarks.rig import fill_the_cache, folder_on_disk, heading, row
from tests.servers import TulipServer

STARTS = 9


def seconds_to_the_home_page(folder: Path, **env: str) -> float:
    began = time.perf_counter()
    with TulipServer(folder, env=env) as server, build_opener(ProxyHandler({})).open(server.url) as page:
        page.read()
        return time.perf_counter() - began


def main() -> None:
    fill_the_cache()
    with folder_on_disk() as folder:
        places = [folder / str(start) for start in range(STARTS)]
        first = [
            seconds_to_the_home_page(place / "games", TULIP_CACHE=str(place / "cache")) for place in places
        ]
        later = [seconds_to_the_home_page(place / "games") for place in places]
    heading("Start", "Median, s", "Slowest, s")
    for name, times in [("With no database and an empty cache", first), ("With both", later)]:
        row(name, f"{median(times):.2f}", f"{max(times):.2f}")


if __name__ == "__main__":
    main()
