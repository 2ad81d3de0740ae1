"""The rules of the card game: the deal, the turn and the end. What cards do is in `board`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from tulip_table.games.market.board import Board, Cards, with_seat, without
from tulip_table.games.market.options import CARDS, COLOURS, HAND_SIZE, STARTING_TULIPS
from tulip_table.games.protocol import IllegalEntry
from tulip_table.words import Message, either

Action = Literal["exchange", "variation", "draw"]
Phase = Literal["plant", "deal", "play", "taken", "over"] | Action

HIDDEN = "?"
_ACTION_PHASES: dict[str, Action] = {"exchange": "exchange", "variation": "variation", "draw": "draw"}


@dataclass(frozen=True, slots=True)
class MarketState:
    deck: Mapping[str, int]
    board: Board
    hands: tuple[Cards, ...]
    pile: Mapping[str, int]
    """How many of each card are left. The pile has no order: a card is chosen as it is drawn."""
    seat: int = 0
    phase: Phase = "plant"
    """What is due. An action's name stands for its follow-up."""
    receiver: int = 0
    """Who gets the card that is due to be planted or dealt."""
    victim: int = 0
    """Whose hand the card that is due to be taken comes from."""
    begun: bool = False
    """Whether the set-up is done."""

    @classmethod
    def start(cls, deck: Mapping[str, int], seats: int) -> MarketState:
        return cls(deck, Board.empty(seats), hands=((),) * seats, pile=deck)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def turn(self) -> int | None:
        return None if self.over else self.seat

    @property
    def ended(self) -> Literal["crashes", "black", "pile"] | None:
        return (self.board.ended or "pile") if self.over else None

    @property
    def scores(self) -> tuple[int, ...]:
        """Hands join their gardens, with no effect on prices, and each garden is counted."""
        return tuple(
            self.board.count(garden + hand)
            for garden, hand in zip(self.board.gardens, self.hands, strict=True)
        )

    @property
    def scores_if_abandoned(self) -> tuple[int, ...]:
        return self.scores

    def unscored(self, given_up: bool) -> tuple[int, ...]:
        """A garden and a hand are worth something from the start."""
        return ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The highest score wins, and a tie is shared."""
        if not self.over:
            return ()
        scores = self.scores
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    @property
    def follow_up_due(self) -> bool:
        return self.phase in _ACTION_PHASES

    @property
    def legal(self) -> tuple[str, ...]:
        if self.phase == "play":
            return tuple(f"play {card}" for card in CARDS if card in self.hands[self.seat])
        return self.follow_ups(self.phase)

    def follow_ups(self, card: str) -> tuple[str, ...]:
        """The ways in which the seat in turn can carry out an action."""
        return self.board.follow_ups(card, self.seat, [len(hand) for hand in self.hands])

    @property
    def chances(self) -> Mapping[str, int]:
        if self.phase == "plant":
            return {f"plant {c}": 1 for c in COLOURS if self.pile[c] and not self.board.prices[c]}
        if self.phase == "deal":
            return {f"deal {card}": count for card, count in self.pile.items() if count}
        if self.phase == "taken":
            return {f"taken {card}": count for card, count in Counter(self.hands[self.victim]).items()}
        return {}

    def apply(self, entry: str) -> MarketState:
        if entry not in (self.chances or self.legal):
            raise IllegalEntry(self._objection(entry))
        verb, rest = entry.split(" ", 1)
        match verb:
            case "plant":
                return self._plant(rest)
            case "deal":
                return self._deal(rest)
            case "play":
                return self._play(rest, from_hand=self.seat)
            case "take":
                return replace(self, phase="taken", victim=int(rest))
            case "taken":
                return self._play(rest, from_hand=self.victim)
        return replace(self, board=self.board.carry_out(entry))._finish_turn()

    def _after(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def _pile_without(self, card: str) -> Mapping[str, int]:
        return {**self.pile, card: self.pile[card] - 1}

    def _plant(self, colour: str) -> MarketState:
        board = self.board.play(self.receiver, colour)
        all_planted = len(board.gardens[-1]) == STARTING_TULIPS[len(self.hands)]
        return replace(
            self,
            board=board,
            pile=self._pile_without(colour),
            receiver=self._after(self.receiver),
            phase="deal" if all_planted else "plant",
        )

    def _deal(self, card: str) -> MarketState:
        hand = (*self.hands[self.receiver], card)
        dealt = replace(self, hands=with_seat(self.hands, self.receiver, hand), pile=self._pile_without(card))
        if not any(dealt.pile.values()):
            return replace(dealt, phase="over")
        if self.begun:
            return (
                dealt if len(hand) < HAND_SIZE else replace(dealt, phase="play", seat=self._after(self.seat))
            )
        if len(dealt.hands[-1]) < HAND_SIZE:
            return replace(dealt, receiver=self._after(self.receiver))
        return replace(dealt, phase="play", begun=True)

    def _play(self, card: str, from_hand: int) -> MarketState:
        """An action must be carried out if it can be. If it cannot, the card is still played."""
        hands = with_seat(self.hands, from_hand, without(self.hands[from_hand], card))
        played = replace(self, hands=hands, board=self.board.play(self.seat, card))
        if played.follow_ups(card):
            return replace(played, phase=_ACTION_PHASES[card])
        return played._finish_turn()

    def _finish_turn(self) -> MarketState:
        """After the fourth crash or the fourth black tulip, the player does not draw."""
        if self.board.ended:
            return replace(self, phase="over")
        return replace(self, phase="deal", receiver=self.seat)

    def _objection(self, entry: str) -> Message:
        """Entries and cards are spelt as in a record, since that is what has to be put right."""
        due = either(self.chances or self.legal)
        match self.phase:
            case "over":
                return Message("the game is already over")
            case "plant":
                return Message("a starting tulip of a new colour is due: {entries}", entries=due)
            case "deal" if entry.removeprefix("deal ") in CARDS and entry.startswith("deal "):
                # Translators: the card is spelt as in a game’s record, such as red.
                return Message("the pile has no {card} card left", card=entry.removeprefix("deal "))
            case "deal":
                return Message(
                    'seat {seat} is due to be dealt a card, such as "{entry}"',
                    seat=self.receiver,
                    entry="deal red",
                )
            case "taken":
                return Message(
                    "a card from seat {seat}'s hand is due: {entries}", seat=self.victim, entries=due
                )
            case "play":
                return Message(
                    "seat {seat} must play a card that it holds: {entries}", seat=self.seat, entries=due
                )
            case "exchange":
                return Message(
                    'the Exchange must swap coloured tulips in two gardens, such as "{entry}"',
                    entry=self.legal[0],
                )
            case "variation":
                return Message("the Variation must be carried out: {entries}", entries=due)
            case "draw":
                return Message("the Draw must be carried out: {entries}", entries=due)

    def secret(self, entry: str) -> tuple[int, str] | None:
        return (self.receiver, f"deal {HIDDEN}") if self.phase == "deal" else None
