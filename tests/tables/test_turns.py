"""Computer turns and clocks. Time is moved on by hand, and so are the sweeps."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager
from functools import partial, wraps

import pytest
from sqlalchemy import select

from tulip_table.store.schema.tables import entries
from tulip_table.tables import lobby, moving, thinking
from tulip_table.tables.hall import Hall
from tulip_table.tables.refusals import NotNow, NotYours
from tulip_table.tables.setting import new_table
from tulip_table.tables.table import Place

ADA = Place("Ada", player="ada")
CLOCK = 30


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 60))

    return run


class Time:
    def __init__(self):
        self.now = time.time()

    async def run_on(self, seconds, hall):
        """Let time pass with the server up, or down for None."""
        for _ in range(seconds):
            self.now += 1
            if hall:
                await hall.turns.sweep()
                await hall.chores.finish()


@pytest.fixture
def clock(monkeypatch):
    clock = Time()
    for module in ("turns", "referee"):
        monkeypatch.setattr(
            f"tulip_table.tables.{module}.time", type("time", (), {"time": lambda: clock.now})
        )
    return clock


@pytest.fixture
def server(database, warm_up):
    @asynccontextmanager
    async def run():
        hall = Hall(database, warm_up, most_hints_queued=1)
        try:
            yield hall
        finally:
            await hall.stop()
            database.notices = type(database.notices)()

    return run


async def timed_table(hall):
    table = await hall.referee.create(new_table("ada", "tuck", {}, [ADA, Place()], clock=CLOCK))
    await hall.referee.change(table.id, partial(lobby.join, player="ben", name="Ben"))
    return await arrive(hall, table)


async def arrive(hall, table):
    hall.presence.connect(table.id, "ben")
    await hall.chores.finish()
    return await hall.referee.find(table.id)


async def stood_in(hall, table):
    return (await hall.referee.find(table.id)).seats[0].stand_in is not None


@on_a_loop
async def test_a_clock_that_runs_out_hands_the_seat_to_a_stand_in(server, clock, database):
    async with server() as hall:
        table = await timed_table(hall)
        await clock.run_on(CLOCK - 1, hall)
        assert not await stood_in(hall, table)
        await clock.run_on(1, hall)
        assert await stood_in(hall, table)
        assert (await hall.referee.find(table.id)).turn == 1
    makers = database.read_now(lambda connection: set(connection.scalars(select(entries.c.made_by))))
    assert makers == {"stand-in", "chance"}


@pytest.mark.parametrize("head_start", [0, 0.001, 0.003, 0.01])
@on_a_loop
async def test_a_clock_running_out_at_the_moment_of_a_click_makes_exactly_one_move(
    server, clock, database, head_start
):
    async with server() as hall:
        table = await timed_table(hall)
        await clock.run_on(CLOCK - 1, hall)
        click = partial(moving.person_moves, player="ada", version=table.version, move="throw 2")
        tick = asyncio.create_task(clock.run_on(1, hall))
        await asyncio.sleep(head_start)
        try:
            clicked = bool(await hall.referee.change(table.id, click))
        except (NotNow, NotYours):
            clicked = False
        await tick
        assert await stood_in(hall, table) != clicked
    query = select(entries.c.made_by).order_by(entries.c.position)
    makers = database.read_now(lambda connection: connection.scalars(query).all())
    assert makers == ["person", "chance"] if clicked else makers[0] == "stand-in" and "person" not in makers


@on_a_loop
async def test_a_table_with_nobody_present_pauses_until_someone_is_back(server, clock):
    async with server() as hall:
        table = await timed_table(hall)
        hall.presence.disconnect(table.id, "ben")
        await clock.run_on(2 * CLOCK, hall)
        assert not await stood_in(hall, table)
        resumed = await arrive(hall, table)
        assert (resumed.due_at, resumed.version) == (clock.now + CLOCK, table.version)


@on_a_loop
async def test_a_clock_survives_a_restart_and_the_downtime_does_not_count(server, clock):
    async with server() as hall:
        table = await timed_table(hall)
    await clock.run_on(1000, None)
    async with server() as hall:
        await arrive(hall, table)
        await clock.run_on(CLOCK - 1, hall)
        assert not await stood_in(hall, table)
        await clock.run_on(2, hall)
        assert await stood_in(hall, table)


@on_a_loop
async def test_time_without_the_database_does_not_count_against_a_clock(server, clock):
    async with server() as hall:
        table = await timed_table(hall)
        await clock.run_on(1000, None)
        await clock.run_on(CLOCK - 1, hall)
        assert not await stood_in(hall, table)
        await clock.run_on(3, hall)
        assert await stood_in(hall, table)


@on_a_loop
async def test_computer_players_carry_on_after_a_restart(server, clock):
    async with server() as hall:
        table = await hall.referee.create(new_table("ada", "tuck", {}, [Place(bot="easy"), ADA]))
    async with server() as hall:
        assert (await hall.referee.find(table.id)).turn == 0
        await clock.run_on(3, hall)
        assert (await hall.referee.find(table.id)).turn == 1


@on_a_loop
async def test_a_computer_move_still_being_worked_out_lands_in_no_other_game(server, monkeypatch):
    asked, answer = threading.Event(), threading.Event()

    def slow_move(*_arguments, **_options):
        asked.set()
        answer.wait()
        return "throw 2"

    monkeypatch.setattr(thinking, "computer_move", slow_move)
    async with server() as hall:
        old = await hall.referee.create(new_table("ada", "tuck", {}, [Place(bot="easy"), ADA]))
        await asyncio.to_thread(asked.wait)
        give_up = partial(moving.give_up, player="ada")
        new = await hall.referee.change_and_create(old.id, give_up, new_table("ada", "tuck", {}, [ADA]))
        answer.set()
        await hall.chores.finish()
        assert [(await hall.referee.find(table.id)).play.log for table in (old, new)] == [(), ()]


@on_a_loop
async def test_when_a_search_fails_it_is_logged_and_medium_moves(server, warm_up, monkeypatch, caplog):
    table = new_table("ada", "market", {}, [Place(bot="hard"), ADA])
    monkeypatch.setattr(warm_up, "ready", lambda game_id: True)
    monkeypatch.setattr(table.play.game, "engine", lambda: 1 / 0)
    async with server() as hall:
        await hall.referee.create(table)
        await hall.chores.finish()
        assert (await hall.referee.find(table.id)).turn == 1
    assert "ZeroDivisionError" in caplog.text
