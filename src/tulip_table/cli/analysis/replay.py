"""`tulip replay`."""

from tulip_table.cli.analysis.records import RecordFiles, read_file
from tulip_table.cli.output import JsonFlag, print_json
from tulip_table.games.play import Play
from tulip_table.words import either, listed


def replay(files: RecordFiles, json: JsonFlag = False) -> None:
    """Check records, and show where each game stands."""
    for path in files:
        play = read_file(path)
        if json:
            print_json(play.game.face_up(play.state))
        else:
            print(f"{path}: {play.game.title}, {len(play.log)} entries. {_state_of(play)}")
            for seat, score in enumerate(play.final_scores):
                print(f"{'-' if seat in play.unscored else score:>6}  {play.names[seat]}")


def _state_of(play: Play) -> str:
    state = play.state
    if state.turn is None:
        names = [play.names[seat] for seat in state.winners]
        if len(play.seats) == 1:
            return "The game is over."
        return f"{names[0]} wins." if len(names) == 1 else f"{listed(names)} share the win."
    name = play.names[state.turn]
    return f"{name} may {either(state.legal)}." if state.legal else f"Chance is due, in {name}'s turn."
