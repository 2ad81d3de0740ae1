"""What a device's routes work with."""

from dataclasses import dataclass

from tulip_table.device.exchange import Request
from tulip_table.device.referee import Referee
from tulip_table.device.results import Results
from tulip_table.device.reviews import Reviews
from tulip_table.words.editions import Edition, Editions


@dataclass(frozen=True)
class Services:
    referee: Referee
    results: Results
    reviews: Reviews
    editions: Editions
    release: str

    def edition_of(self, request: Request) -> Edition:
        return self.editions.choose(request.languages or "en", request.settings)
