"""What tests put into the app in place of the operating system's chance and a warm-up at every start."""

from collections import deque
from random import Random

from tulip_table.live.warm_up import WarmUp


class ScriptedChance(Random):
    """Gives the outcomes that a test names, in order, and seeded ones after those."""

    def __init__(self):
        super().__init__(1637)
        self.script = deque()

    def next(self, *outcomes):
        self.script.extend(outcomes)

    def choices(self, population, weights=None, **options):
        if not self.script:
            return super().choices(population, weights, **options)
        assert self.script[0] in population, f"{self.script[0]} cannot happen now"
        return [self.script.popleft()]


class WarmUpOnDemand(WarmUp):
    """One warm-up for a whole test run, begun when a test first needs an engine."""

    begun = False

    def start(self):
        pass

    def stop(self):
        pass

    def ready(self, game_id):
        if not self.begun:
            self.begun = True
            super().start()
        return super().ready(game_id)

    def _build_tables(self, game_id, cached):
        """Live tables play on estimates meanwhile, and the solver's own tests build what they need."""

    def end(self):
        super().stop()
