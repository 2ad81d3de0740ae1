"""A table: one game, and who sits where. It never changes; every step makes a new one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tulip_table.games.play import Play, Seat
from tulip_table.games.protocol import Event, Level
from tulip_table.tables.refusals import NotNow, NotYours, Unplayable
from tulip_table.words import Message

Status = Literal["waiting", "playing", "over", "abandoned", "cancelled"]
Mode = Literal["solo", "computer", "pass", "friends"]

UNFINISHED: tuple[Status, ...] = ("waiting", "playing")
STAND_IN: Level = "medium"


@dataclass(frozen=True, slots=True)
class Place:
    """A seat and whoever has it. The columns of `store.schema.tables.seats` say what each field means."""

    name: str | None = None
    bot: Level | None = None
    player: str | None = None
    stand_in: Level | None = None
    hinted: bool = False
    link_hash: str | None = None
    claimant: str | None = None

    @property
    def open(self) -> bool:
        return self.name is None

    @property
    def level(self) -> Level | None:
        """The computer player that moves for this seat, if one does. One minds a seat that lost its owner."""
        return self.bot or self.stand_in or (None if self.player else STAND_IN)

    @property
    def seating(self) -> tuple[str | None, ...]:
        """What a table's version follows."""
        return self.name, self.bot, self.player, self.stand_in

    def in_record(self) -> Seat:
        return Seat(self.name or "Open seat", self.bot)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    play: Play
    seats: tuple[Place, ...]
    host: str | None
    friends: bool
    hints: bool
    clock: int | None
    created_at: float = 0
    moved_at: float = 0
    status: Status = "waiting"
    version: int = 0
    revision: int = 0
    due_at: float | None = None
    rematch: str | None = None
    events: tuple[Event, ...] = field(default=(), repr=False)
    """`play.events`, kept so that each is worked out once."""

    @property
    def stamp(self) -> int:
        """Grows with every change of any kind."""
        return self.version + self.revision

    @property
    def unfinished(self) -> bool:
        return self.status in UNFINISHED

    @property
    def mode(self) -> Mode:
        if self.friends:
            return "friends"
        if sum(place.bot is None for place in self.seats) > 1:
            return "pass"
        return "computer" if any(place.bot for place in self.seats) else "solo"

    @property
    def players(self) -> set[str]:
        return {place.player for place in self.seats if place.player}

    @property
    def turn(self) -> int | None:
        """The seat that the table is waiting for."""
        return self.play.state.turn if self.status == "playing" else None

    @property
    def level_to_move(self) -> Level | None:
        """The computer player that the table is waiting for, if it is one."""
        return None if self.turn is None else self.seats[self.turn].level

    @property
    def hints_allowed(self) -> bool:
        return self.hints or not self.friends

    def seats_of(self, player: str) -> list[int]:
        return [seat for seat, place in enumerate(self.seats) if place.player == player]

    def place(self, seat: int) -> Place:
        if seat not in range(len(self.seats)):
            raise Unplayable(Message("This table has no seat {seat}.", seat=str(seat)))
        return self.seats[seat]

    def check_seated(self, player: str) -> None:
        if not self.seats_of(player):
            raise NotYours(Message("You have no seat at this table."))

    def check_unfinished(self) -> None:
        if not self.unfinished:
            raise NotNow(Message("This game has ended."))

    def with_play(self, play: Play) -> Table:
        """The table with a longer log."""
        return replace(self, play=play, events=(*self.events, *play.events_since(len(self.play.log))))

    def with_seats(self, seats: tuple[Place, ...]) -> Table:
        return replace(self, seats=seats, play=replace(self.play, seats=tuple(s.in_record() for s in seats)))

    def with_place(self, seat: int, **changes: Any) -> Table:
        changed = replace(self.seats[seat], **changes)
        return self.with_seats((*self.seats[:seat], changed, *self.seats[seat + 1 :]))
