from app.kernel import Step, Together
from tests.support.dig import DIG, Gain, GoOn, Work
from tests.support.table import Table


class CaveIn(Step, kind="test.cave-in"):
    def run(self, game):
        game.break_off(Gain(0, 1), GoOn())


def test_breaking_off_ends_a_simultaneous_phase_and_all_that_waited_on_it():
    table = Table(DIG, 2)
    table.stage(Together({0: (Work(0),), 1: (CaveIn(), Gain(1, 5))}), Gain(1, 7))
    assert table.world.gold == [1, 0]
    assert [wait.seats for wait in table.match.waits()] == [(0, 1)]
    assert table.offered() == ["stay", "leave"]
