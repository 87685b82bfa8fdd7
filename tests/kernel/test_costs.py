from app.kernel import Branch, Choose, Effect, Name, Scope, applying
from tests.support.dig import DIG
from tests.support.table import Table


class Fare(Effect, kind="test.fare"):
    gold: int

    def obstacle(self, game, scope):
        return "Too dear." if game.world.gold[scope.seat] < self.gold else None

    def describe(self, terms):
        return "pay"


def test_a_cost_that_cannot_be_paid_bars_its_branch():
    table = Table(DIG)
    table.world.gold[0] = 2
    ferry = Choose((Branch("Swim"), Branch("Deck", (Fare(2),)), Branch("Cabin", (Fare(3),))))
    table.stage(*applying((ferry,), Scope(0, Name("Ferry"))))
    assert table.offered() == ["branch:0", "branch:1"]
    assert table.option("branch:2").barred == "Too dear."
