from app.kernel import Branch, Choose, Effect, Name, Scope, applying
from tests.support.dig import DIG
from tests.support.table import Table


class Fare(Effect, kind="test.fare"):
    is_cost = True

    gold: int

    def obstacle(self, game, scope):
        return "Too dear." if game.world.gold[scope.seat] < self.gold else None

    def describe(self, terms):
        return "pay"


class Passage(Effect, kind="test.passage"):
    sails: bool

    def futile(self, game, scope):
        return None if self.sails else "It is not sailing."

    def describe(self, terms):
        return "cross"


def test_a_branch_that_pays_for_nothing_is_barred():
    table = Table(DIG)
    table.world.gold[0] = 2
    moored, sailing = Passage(sails=False), Passage(sails=True)
    ways = [(Fare(1), moored), (Fare(1), moored, sailing), (moored,), (Fare(1),)]
    table.stage(*applying((Choose(tuple(Branch("Board", way) for way in ways)),), Scope(0, Name("Ferry"))))
    assert table.offered() == ["branch:1", "branch:2", "branch:3"]
    assert table.option("branch:0").barred == "It is not sailing."


def test_a_cost_that_cannot_be_paid_bars_its_branch():
    table = Table(DIG)
    table.world.gold[0] = 2
    ferry = Choose((Branch("Swim"), Branch("Deck", (Fare(2),)), Branch("Cabin", (Fare(3),))))
    table.stage(*applying((ferry,), Scope(0, Name("Ferry"))))
    assert table.offered() == ["branch:0", "branch:1"]
    assert table.option("branch:2").barred == "Too dear."
