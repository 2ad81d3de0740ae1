"""A table in memory, refereed by the test itself."""

from random import Random

from tulip_table.tables.settling import settle
from tulip_table.tables.steps import clocks, lobby, moving
from tulip_table.tables.steps.new_table import new_table
from tulip_table.tables.table import Place
from tulip_table.tables.views import shown


class Sitting:
    def __init__(self, table, present=()):
        self.now, self.chance, self.present = 1000.0, Random(7), set(present)
        self.table = settle(None, table, self.now, self.chance)

    @classmethod
    def among(cls, host, *friends, game="market", clock=None, bots=0):
        """Everyone is connected."""
        seats = [Place(host, player=host), *[Place()] * len(friends), *[Place(bot="easy")] * bots]
        sitting = cls(new_table("id", host, game, {}, seats, clock=clock), (host, *friends))
        for friend in friends:
            sitting.take(lobby.join, friend, friend)
        return sitting

    def take(self, step, *arguments):
        after = step(self.table, *arguments)
        if after is not self.table:
            self.table = settle(self.table, after, self.now, self.chance)
        return self.table

    def wait(self, seconds):
        self.now += seconds
        return self.take(clocks.fall_due, self.now, self.present, 0)

    def connected(self, *players):
        self.present = set(players)
        return self.take(clocks.company_changed, self.now, self.present, 0)

    def play_turn(self):
        """Whoever is to move, person or computer, makes first legal moves until the turn passes."""
        seat = self.table.turn
        while self.table.turn == seat:
            self.take(moving.make_move, self.table.play.state.legal[0])

    def seen_by(self, player):
        return shown(self.table, player)
