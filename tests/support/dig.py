"""Dig: the smallest game that uses the whole kernel.

Each day everyone, at once, digs (a d6 of gold), rests (2 gold) or searches (a secret card). Then the party decides
whether to go on. After the third day they win with 5 gold a head.
"""

from dataclasses import dataclass

from app.kernel import (
    D6,
    Advice,
    AfterRoll,
    Chapter,
    Correction,
    CorrectionGroup,
    Decision,
    Deck,
    Definition,
    Event,
    NumberField,
    Option,
    PickField,
    PickItem,
    Question,
    Roll,
    Rule,
    RuleBook,
    SeatDecision,
    Secret,
    Step,
    Together,
    Track,
    _,
)

DAYS = 3
GOLD_A_HEAD = 5


@dataclass
class World:
    day: int
    gold: list[int]
    hands: list[list[str]]
    finds: Deck


@dataclass
class View:
    day: int
    gold: list[int]
    hand: list[str]


class Gained(Event, kind="dig.gained"):
    seat: int
    total: int
    says = _("Digger {seat} now has {total} gold.")


class Found(Event, kind="dig.found"):
    card: str
    says = _("You find {card}.")


class WentHome(Event, kind="dig.went-home"):
    gold: int
    says = _("The diggers go home with {gold} gold.")


class Day(Step, kind="dig.day"):
    def run(self, game):
        game.world.day += 1
        game.then(Together({seat: (Work(seat), Sleep(seat)) for seat in game.seats}))
        game.then(GoOn() if game.world.day < DAYS else GoHome())


class Work(SeatDecision, kind="dig.work"):
    doing = _("choosing their work")

    def question(self, game, seat):
        return Question(_("What will you do today?"), rule="DIG-1")

    def options(self, game, seat):
        yield Option("dig", _("Dig"), then=(Roll(1 * D6, Dug(seat), seat),))
        yield Option("rest", _("Rest"), then=(Gain(seat, 2),))
        empty = None if game.world.finds else _("Nothing is left to find.")
        yield Option("search", _("Search"), then=(Search(seat),), barred=empty, rule="DIG-1")


class Sleep(SeatDecision, kind="dig.sleep"):
    doing = _("going to bed")

    def question(self, game, seat):
        return Question(_("Where will you sleep?"))

    def options(self, game, seat):
        yield Option("tent", _("In the tent"))
        yield Option("inn", _("At the inn"), then=(Gain(seat, -1),), barred=None if game.world.gold[seat] else "Broke.")


class Dug(AfterRoll, kind="dig.dug"):
    seat: int

    def rolled(self, game, faces):
        game.then(Gain(self.seat, faces[0]))


class Gain(Step, kind="dig.gain"):
    seat: int
    gold: int

    def run(self, game):
        game.world.gold[self.seat] += self.gold
        game.tell(Gained(self.seat, game.world.gold[self.seat]), "DIG-1")


class Search(Step, kind="dig.search"):
    seat: int

    def run(self, game):
        card = game.draw(game.world.finds, self.seat)
        game.world.hands[self.seat].append(card)
        game.tell(Found(card), audience=(self.seat,))


class GoOn(Decision, kind="dig.go-on"):
    doing = _("deciding whether to go on")
    party = True

    def seats(self, game):
        return tuple(game.seats)

    def question(self, game, seat):
        return Question(_("Another day?"))

    def options(self, game, seat):
        yield Option("stay", _("Stay"), then=(Day(),))
        yield Option("leave", _("Go home"), then=(GoHome(),))


class GoHome(Step, kind="dig.go-home"):
    def run(self, game):
        gold = sum(game.world.gold)
        game.end(WentHome(gold), game.seats if gold >= GOLD_A_HEAD * len(game.seats) else ())


class SetGold(Correction, kind="dig.correct.set-gold"):
    seat: int
    gold: int
    group = CorrectionGroup.VALUES
    label = _("Set a digger's gold")

    @classmethod
    def form(cls, content, view):
        diggers = [PickItem(str(seat), seat) for seat in range(len(view.gold))]
        return PickField("seat", _("Digger"), diggers), NumberField("gold", _("Gold"), 0, 20)

    def words(self, game):
        return _("Digger {seat} has {gold} gold.", seat=self.seat, gold=self.gold)

    def run(self, game):
        game.world.gold[self.seat] = self.gold


class Dig(Definition):
    id = "dig"
    title = _("Dig")
    tagline = _("Three days in the hills")
    blurb = _("Come home rich.")
    tags = ()
    icon = "two-coins"
    players = range(1, 4)
    usual_players = 2
    co_operative = True
    rule_book = RuleBook((), (Chapter(_("Work"), (Rule("DIG-1", _("A day"), _("Dig, rest or search.")),)),), {})
    world_type = World
    corrections = (SetGold,)

    def built_in_data(self):
        return {"finds": ["a map", "a lamp", "a rope"]}

    def new_world(self, content, setup):
        return World(0, [0] * setup.players, [[] for _seat in range(setup.players)], Deck("finds", [*content["finds"]]))

    def set_up(self, game, setup):
        game.shuffle(game.world.finds)
        game.then(Day())

    def view(self, game, seat):
        return View(game.world.day, [*game.world.gold], [] if seat is None else [*game.world.hands[seat]])

    def advise(self, content, view, prompt):
        return Advice(prompt.legal[0].id, _("It pays best."))

    def secrets(self, game):
        yield Secret("finds", _("what is left to find"), tuple(game.world.finds.cards))

    def tracks(self, content, view):
        return [Track("gold", _("Gold"), sum(view.gold))]

    def summary(self, content, view):
        return _("day {day}", day=view.day)


DIG = Dig()
