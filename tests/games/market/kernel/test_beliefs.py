import numpy as np
import pytest

from tests.games.market.decks import DECKS, GARDENS, choices, dealt
from tulip_table.games.market.engine.kernel.beliefs import imagine_hands, new_beliefs, watch
from tulip_table.games.market.engine.kernel.notation import encode, starting_position
from tulip_table.games.market.engine.kernel.position import MOST_TURNS, reseed
from tulip_table.games.market.options import CARDS, USUAL_DECK


def imagined(play, deals):
    view = play.view(play.state.turn)
    known, beliefs = starting_position(play.options["deck"], len(play.seats)), new_beliefs()
    log = np.array([encode(entry) for entry in view["log"]])
    watch(known, view["seat"], log, beliefs, np.zeros(MOST_TURNS, np.int64))
    positions = np.full(deals, known)
    for seed, position in enumerate(positions):
        reseed(position, seed)
        imagine_hands(position, view["seat"], beliefs)
    return positions


def mean_hand(play, seat):
    return dict(zip(CARDS, imagined(play, 3000)["hands"][:, seat].mean(axis=0), strict=True))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("seats", [2, 6])
def test_an_imagined_deal_fits_all_that_the_seat_knows(deck, seats):
    for play in choices(seats, 3, deck)[::-7]:
        state = play.state
        unplayed = [state.pile[card] + sum(hand.count(card) for hand in state.hands) for card in CARDS]
        for position in imagined(play, 5):
            hands = position["hands"][:seats]
            assert hands[state.turn].tolist() == [state.hands[state.turn].count(card) for card in CARDS]
            assert hands.sum(axis=1).tolist() == [len(hand) for hand in state.hands]
            assert (position["pile"] + hands.sum(axis=0)).tolist() == unplayed
            assert position["pile"].min() >= 0


def test_before_a_rival_has_played_their_hand_is_any_four_unseen_cards():
    play = dealt(GARDENS, ["red red red black", "pink pink pink pink"])
    unseen = {card: USUAL_DECK[card] - " ".join(GARDENS).split().count(card) for card in CARDS}
    unseen["red"] -= 3
    unseen["black"] -= 1
    expected = {card: 4 * count / 61 for card, count in unseen.items()}
    assert mean_hand(play, 1) == pytest.approx(expected, abs=0.04)


def test_a_rival_who_gains_nothing_by_their_card_probably_had_no_draw_to_play():
    start = dealt(GARDENS, ["black red red red", "black pink pink pink"])
    play = start.apply("play black", "deal red", "play black", "deal pink")
    before, after = mean_hand(start, 1), mean_hand(play, 1)
    assert after["draw"] < 0.6 * before["draw"]
    assert after["pink"] > 1.3 * before["pink"]
