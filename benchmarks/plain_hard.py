"""The card game's Hard as the plain engine plays it, as a bot for `tulip arena`."""

from random import Random

from tulip_table.games import GAMES
from tulip_table.games.protocol import View


def move(view: View, legal: list[str]) -> str:
    return GAMES["market"].plain_engine().best_move(view, Random())
