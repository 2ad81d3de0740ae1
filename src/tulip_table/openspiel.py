"""Importing this module registers every game with OpenSpiel, as `tulip_` and the game's id.

The parameters are `players` and the game's options; one that is a map, such as `deck`, gives `deck_red` and
so on. A player's return is its win share.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('OpenSpiel is not installed: add it with pip install ".[openspiel]"') from error

from tulip_table.games import GAMES
from tulip_table.games.play import Play, Seat
from tulip_table.games.protocol import BadOptions, Game, Options
from tulip_table.games.record import LONGEST_LOG

FEWEST_PLAYERS = 2
"""Someone who plays alone always has the whole win."""

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    rules: Game

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        game = self.rules
        params = _usual_parameters(game) | dict(params or {})
        players = params["players"]
        if players < FEWEST_PLAYERS or players not in game.seat_counts:
            raise BadOptions(
                f"players must be from {FEWEST_PLAYERS} to {game.seat_counts[-1]}, not {players}"
            )
        start = Play.start(game, _options(game, params), [Seat(f"Seat {seat}") for seat in range(players)])
        moves, outcomes = game.all_entries(start.options, players)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(moves),
            max_chance_outcomes=len(outcomes),
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=LONGEST_LOG,
        )
        super().__init__(_game_type(game), info, params)
        actions = {entry: action for entries in (moves, outcomes) for action, entry in enumerate(entries)}
        self._start = _Position(start, moves, outcomes, actions)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._start)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> _Observer:
        if params:
            raise ValueError(f"Observations take no parameters, but were given {params}.")
        return _Observer(kind if isinstance(kind, pyspiel.IIGObservationType) else None)


@dataclass(frozen=True)
class _Position:
    """A game so far, and the numbers that OpenSpiel knows its entries by."""

    play: Play
    moves: tuple[str, ...]
    outcomes: tuple[str, ...]
    actions: Mapping[str, int]

    def __deepcopy__(self, memo: object) -> _Position:
        """OpenSpiel clones a state by deep copy, and nothing in here ever changes."""
        return self

    def after(self, entry: str) -> _Position:
        return _Position(self.play.apply(entry), self.moves, self.outcomes, self.actions)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, position: _Position) -> None:
        super().__init__(game)
        self._reach(position)

    def _reach(self, position: _Position) -> None:
        state = position.play.state
        self._position = position
        self._player = _TERMINAL if state.turn is None else _CHANCE if state.chances else state.turn

    @property
    def play(self) -> Play:
        """The game in this package's own terms, for views, advice and records."""
        return self._position.play

    def action_of(self, entry: str) -> int:
        return self._position.actions[entry]

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.action_of, self.play.state.legal))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chances = self.play.state.chances
        total = sum(chances.values())
        return sorted((self.action_of(entry), weight / total) for entry, weight in chances.items())

    def _action_to_string(self, player: int, action: int) -> str:
        return (self._position.outcomes if player == _CHANCE else self._position.moves)[action]

    def _apply_action(self, action: int) -> None:
        self._reach(self._position.after(self._action_to_string(self._player, action)))

    def returns(self) -> list[float]:
        winners = self.play.state.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(len(self.play.seats))]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that the player cannot tell from this one, made from its view alone."""
        state: SpielState = self.get_game().new_initial_state()
        for entry in self.play.game.guess_log(self.play.view(player), Random(sampler())):
            state.apply_action(self.action_of(entry))
        return state

    def __str__(self) -> str:
        return ", ".join(self.play.log)


class _Observer:
    """With perfect recall, the log as a seat saw it; without, the rest of its view, as JSON."""

    tensor = None

    def __init__(self, kind: Any) -> None:
        self.dict: dict[str, Any] = {}
        self.perfect_recall = bool(kind and kind.perfect_recall)
        self.onlooker = bool(kind and kind.private_info == pyspiel.PrivateInfoType.NONE)

    def set_from(self, state: SpielState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: SpielState, player: int) -> str:
        seat = None if self.onlooker else player
        if self.perfect_recall:
            return f"seat {seat}: {', '.join(state.play.view(seat)['log'])}"
        return json.dumps(state.play.game.seen_by(state.play.state, seat) | {"seat": seat})


def _usual_parameters(game: Game) -> dict[str, Any]:
    parameters: dict[str, Any] = {"players": FEWEST_PLAYERS}
    for name, usual in game.spell_out({}).items():
        parameters |= (
            {f"{name}_{k}": v for k, v in usual.items()} if isinstance(usual, dict) else {name: usual}
        )
    return parameters


def _options(game: Game, parameters: Mapping[str, Any]) -> Options:
    return {
        name: {key: parameters[f"{name}_{key}"] for key in usual}
        if isinstance(usual, dict)
        else parameters[name]
        for name, usual in game.spell_out({}).items()
    }


def _game_type(game: Game) -> Any:
    return pyspiel.GameType(
        short_name=f"tulip_{game.id}",
        long_name=game.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        # Even for a game with no secrets, which is a special case: ISMCTS refuses any other kind.
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=game.seat_counts[-1],
        min_num_players=FEWEST_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification=_usual_parameters(game),
    )


for _game in GAMES.values():
    # OpenSpiel lets go of this after Python has shut down, which a class survives and a function does not.
    pyspiel.register_game(_game_type(_game), type("SpielGame", (SpielGame,), {"rules": _game}))
