from random import Random

import numpy as np
import pytest

from tests.games.market.decks import DECKS, GARDENS, choices, dealt
from tests.games.plays import begin
from tulip_table.games import GAMES
from tulip_table.games.market.engine.kernel.beliefs import imagine_hands, new_beliefs, watch
from tulip_table.games.market.engine.kernel.evaluation import new_workspace
from tulip_table.games.market.engine.kernel.notation import encode, starting_position
from tulip_table.games.market.engine.kernel.position import reseed
from tulip_table.games.market.engine.network import trained_weights
from tulip_table.games.market.options import CARDS, USUAL_DECK


def imagining(play, seat, deals):
    """The imagined positions, and the greedy seats of each."""
    known, beliefs = starting_position(play.options["deck"], len(play.seats)), new_beliefs()
    log = np.array([encode(entry) for entry in play.view(seat)["log"]])
    watch(known, seat, log, beliefs, new_workspace(trained_weights(len(play.seats))))
    positions, greedy = np.full(deals, known), []
    for seed, position in enumerate(positions):
        reseed(position, seed)
        greedy.append(imagine_hands(position, seat, beliefs))
    return positions, np.array(greedy)


def imagined(play, deals):
    return imagining(play, play.state.turn, deals)[0]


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


def test_a_greedy_rival_who_gains_nothing_by_their_card_probably_had_no_draw_to_play():
    start = dealt(GARDENS, ["black red red red", "black pink pink pink"])
    play = start.apply("play black", "deal red", "play black", "deal pink")
    positions, greedy = imagining(play, 0, 6000)
    before = mean_hand(start, 1)
    after = dict(zip(CARDS, positions["hands"][greedy > 0, 1].mean(axis=0), strict=True))
    assert after["draw"] < 0.6 * before["draw"]
    assert after["pink"] > 1.3 * before["pink"]


def test_mediums_play_gives_it_away_and_a_good_players_does_not():
    game, taken_for_greedy = GAMES["market"], []
    for seed in range(8):
        rng = Random(seed)
        play = begin("market", 2).roll(rng)
        while not play.state.over:
            last, view = play, play.view(play.state.turn)
            move = (
                game.plain_engine().best_move(view, rng)
                if view["seat"]
                else game.simple_move("medium", view, rng)
            )
            play = play.apply(move).roll(rng)
        taken_for_greedy.append([(imagining(last, 1 - seat, 40)[1] >> seat).mean() for seat in (0, 1)])
    medium, good = np.mean(taken_for_greedy, axis=0)
    assert medium > 0.7
    assert good < 0.15
