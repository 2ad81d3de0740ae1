import numpy as np
import pytest

from tests.games.market.decks import choices
from tulip_table.games.market.bots import medium
from tulip_table.games.market.engine.kernel.greedy import greedy_move
from tulip_table.games.market.engine.kernel.notation import decode, encode, starting_position
from tulip_table.games.market.engine.kernel.position import MOST_TURNS
from tulip_table.games.market.engine.kernel.rules import apply


class Undecided:
    """In place of a source of randomness: it hands back every move of a tie."""

    choice = staticmethod(set)


@pytest.mark.parametrize(("seats", "deck"), [(2, "usual"), (3, "idle actions"), (4, "usual"), (6, "usual")])
def test_the_compiled_medium_chooses_among_the_same_moves_as_medium(seats, deck):
    moves = np.zeros(MOST_TURNS, np.int64)
    for play in choices(seats, 1, deck) + choices(seats, 2, deck):
        position = starting_position(play.options["deck"], seats)
        for entry in play.log:
            apply(position, encode(entry))
        tied = medium(play.view(play.state.turn), Undecided)
        assert {decode(greedy_move(position, moves)) for _ in range(20 * len(tied))} == tied
