"""What a device's routes work with."""

from dataclasses import dataclass

from tulip_table.device.referee import Referee
from tulip_table.device.results import Results
from tulip_table.device.reviews import Reviews
from tulip_table.words import Language


@dataclass(frozen=True)
class Services:
    referee: Referee
    results: Results
    reviews: Reviews
    language: Language
    release: str
