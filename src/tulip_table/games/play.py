"""A game is its log: options, seats and entries, with every state that they lead through."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from tulip_table.games.protocol import (
    BadOptions,
    Event,
    Game,
    IllegalEntry,
    Level,
    Options,
    Previews,
    State,
    View,
)
from tulip_table.games.trail import Trail
from tulip_table.words import plural
from tulip_table.words.names import shown_names


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    bot: Level | None = None


@dataclass(frozen=True)
class Play:
    """One game, from its start to its latest entry. It never changes: `apply` returns a new one."""

    game: Game
    options: Options
    seats: tuple[Seat, ...]
    steps: Trail[tuple[str, State]]
    """Each entry with the state that it leads to, after a blank one that leads to the start."""
    given_up: bool = False
    """Only a table knows this. A record that is not over merely stops."""
    same_dice: bool = False
    """Whether it is a box of a challenge, which giving up never leaves unscored. Only a table knows this."""

    @classmethod
    def start(cls, game: Game, options: Mapping[str, Any], seats: Iterable[Seat]) -> Play:
        """Raises BadOptions."""
        seats = tuple(seats)
        check_seat_count(game, len(seats))
        spelled_out = game.spell_out(options)
        return cls(game, spelled_out, seats, Trail.of(("", game.start(spelled_out, len(seats)))))

    def __repr__(self) -> str:
        return f"Play(game={self.game.id!r}, options={self.options}, seats={self.seats}, log={self.log})"

    @cached_property
    def log(self) -> tuple[str, ...]:
        return tuple([entry for entry, _ in self.steps][1:])

    @cached_property
    def states(self) -> tuple[State, ...]:
        """`states[i]` is the state before entry `i`, and the last is the state now."""
        return tuple([state for _, state in self.steps])

    @property
    def state(self) -> State:
        return self.steps.last[1]

    @property
    def names(self) -> tuple[str, ...]:
        """The seats' names as they are shown."""
        return _names_of(self.seats)

    @property
    def levels(self) -> tuple[Level | None, ...]:
        """Each seat's computer player, or None for a person."""
        return tuple(seat.bot for seat in self.seats)

    @property
    def final_scores(self) -> tuple[int, ...]:
        """What each seat has where the log ends. Those in `unscored` have 0."""
        if self.given_up and self.same_dice:
            return self.game.scorebook.forfeit(self)
        return self.state.scores_if_abandoned if self.given_up else self.state.scores

    @property
    def unscored(self) -> tuple[int, ...]:
        """The seats that have no score to show."""
        return () if self.given_up and self.same_dice else self.state.unscored(self.given_up)

    @property
    def counts_nowhere(self) -> bool:
        """A game alone that was given up with no score leaves no result at all."""
        return self.given_up and len(self.seats) == 1 and bool(self.unscored)

    def apply(self, *entries: str) -> Play:
        """The game after these moves or chance outcomes, however they are typed. Raises IllegalEntry."""
        steps, state = self.steps, self.state
        for typed in entries:
            entry = self.game.tidy(" ".join(typed.lower().split()))
            try:
                state = state.apply(entry)
            except IllegalEntry as error:
                error.position = len(steps) - 1
                raise
            steps = steps.then((entry, state))
        return Play(self.game, self.options, self.seats, steps)

    def roll(self, rng: Random) -> Play:
        """The game after the chance outcomes that are due."""
        play = self
        while chances := play.state.chances:
            play = play.apply(rng.choices(list(chances), list(chances.values()))[0])
        return play

    def until(self, length: int) -> Play:
        """The game as it stood after this many entries."""
        kept = len(self.log[:length])
        return Play(self.game, self.options, self.seats, self.steps.until(kept))

    def view(self, seat: int | None) -> View:
        """The game as a seat may know it, or an onlooker for None."""
        return self.game.seen_by(self.state, seat) | {"seat": seat, "log": self._log_seen_by(seat)}

    def _log_seen_by(self, seat: int | None) -> list[str]:
        if self.state.over or not self.game.has_secrets:
            return list(self.log)
        seen = []
        for before, entry in zip(self.states, self.log, strict=False):
            secret = before.secret(entry)
            seen.append(entry if secret is None or secret[0] == seat else secret[1])
        return seen

    def previews(self) -> Previews:
        """What the seat in turn can foresee of each legal move."""
        return self.game.previews(self.state)

    @property
    def events(self) -> list[Event]:
        return self.events_since(0)

    def events_since(self, since: int) -> list[Event]:
        """What the entries from this index on brought about."""
        return [
            event | {"entry": index}
            for index in range(since, len(self.log))
            for event in self.game.events(self.states[index], self.log[index], self.states[index + 1])
        ]

    def frames(self, seat: int | None, since: int = 0, face_up: bool = False) -> list[dict[str, Any]]:
        """What was to be seen after each entry from this index on. Index -1 is the start."""
        show = self.game.face_up if face_up else lambda state: self.game.seen_by(state, seat)
        return [
            {"entry": index, "state": show(state) | {"seat": seat, "legal": []}}
            for index, state in enumerate(self.states[since + 1 :], since)
        ]


# Every view of a table asks for these.
@lru_cache(maxsize=2048)
def _names_of(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    return shown_names([seat.name for seat in seats], [seat.bot for seat in seats])


def check_seat_count(game: Game, count: int) -> None:
    if count not in game.seat_counts:
        fewest, most = game.seat_counts[0], game.seat_counts[-1]
        raise BadOptions(
            plural(
                "{game} is played with {fewest} to {count} seat, not {given}",
                "{game} is played with {fewest} to {count} seats, not {given}",
                most,
                game=game.title,
                fewest=fewest,
                given=str(count),
            )
        )


def computer_move(game: Game, level: Level, view: View, rng: Random) -> str:
    """A computer player gets its seat's view and nothing else."""
    if level == "hard":
        return game.engine().best_move(view, rng)
    return game.simple_move(level, view, rng)
