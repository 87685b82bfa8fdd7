"""Quarry: the smallest game that uses the whole table page.

Each round everyone, at once, steps to a neighbouring square, shouts a word or peeks at a secret. It ends when someone
leaves. Its words are quotes, as a pack's are, since Babel does not extract from tests.
"""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from app.kernel import (
    Advice,
    Chapter,
    Definition,
    Event,
    IllegalAnswer,
    Lesson,
    Name,
    Option,
    Question,
    Quote,
    Rule,
    RuleBook,
    SeatDecision,
    Step,
    Together,
    Weight,
    joined,
)
from app.web.rendering import renderer
from app.web.rendering.folders import TEMPLATE_FOLDERS

COLUMNS, ROWS = 16, 9
ROCK = "5-4"


@dataclass
class World:
    round: int
    at: list[str]


class Said(Event, kind="quarry.said"):
    text: str

    def words(self):
        return Quote(self.text)


class Dawned(Said, kind="quarry.dawned"):
    weight = Weight.HEADING


class Stepped(Said, kind="quarry.stepped"):
    weight = Weight.BEAT
    icon = "boots"


class Echoed(Said, kind="quarry.echoed"):
    weight = Weight.STORY
    milestone = True


class Tell(Step, kind="quarry.tell"):
    event: Event
    audience: tuple[int, ...] | None = None

    def run(self, game):
        game.tell(self.event, "Q-1", audience=self.audience)


class Round(Step, kind="quarry.round"):
    def run(self, game):
        game.world.round += 1
        game.tell(Dawned(f"Round {game.world.round}"))
        game.then(Together({seat: (Act(seat),) for seat in game.seats}), Round())


class Go(Step, kind="quarry.go"):
    seat: int
    to: str

    def run(self, game):
        game.world.at[self.seat] = self.to
        game.tell(Stepped(f"Walker {self.seat} steps to {self.to}."), "Q-1")


class Trip(Step, kind="quarry.trip"):
    def run(self, game):
        raise ValueError("a broken rule")


class Leave(Step, kind="quarry.leave"):
    seat: int

    def run(self, game):
        game.end(Said(f"Walker {self.seat} is out first."), [self.seat])


class Act(SeatDecision, kind="quarry.act"):
    doing = Quote("looking around")

    def question(self, game, seat):
        return Question(Quote(f"Walker {seat}, what now?"), rule="Q-1")

    def options(self, game, seat):
        column, row = map(int, game.world.at[seat].split("-"))
        for square in (f"{column + right}-{row + down}" for right in (-1, 0, 1) for down in (-1, 0, 1)):
            label = joined([Quote("Step to"), Name(square, f"square:{square}")], "space")
            barred = Quote("A rock is in the way.") if square == ROCK else None
            yield Option(f"go:{square}", label, (Go(seat, square),), place=square, barred=barred, rule="Q-1")
        yield Option("wait", Quote("Wait"), (Tell(Said(f"Walker {seat} waits.")),), odds=Fraction(1, 3))
        yield Option("shout", Quote("Shout"), (Tell(Echoed("The walls echo.")),), group="shout")
        yield Option("peek", Quote("Peek"), (Tell(Said(f"Secret of walker {seat}."), (seat,)),))
        yield Option("trip", Quote("Trip"), (Trip(),), aside=True)
        yield Option("leave", Quote("Leave"), (Leave(seat),), aside=True)

    def accept(self, game, seat, option, free_input):
        if option.id != "shout" or not isinstance(free_input, dict) or not free_input.get("word"):
            raise IllegalAnswer(Quote("Shout a word."), "Q-1")
        return (Tell(Echoed(f"The walls echo {free_input['word']}.")),)


class Quarry(Definition):
    id = "quarry"
    title = tagline = blurb = Quote("Quarry")
    tags = ()
    icon = "boots"
    players = range(1, 4)
    usual_players = 2
    rule_book = RuleBook(
        (),
        (Chapter(Quote("Walking"), (Rule("Q-1", Quote("A round"), Quote("Step, shout or peek.")),)),),
        {
            Act.kind: Lesson(Quote("Your round"), Quote("Pick a lit square."), rule="Q-1"),
            Echoed.kind: Lesson(Quote("Echoes"), Quote("Everyone hears a shout.")),
        },
    )
    world_type = World

    def built_in_data(self):
        return {"columns": COLUMNS, "rows": ROWS}

    def new_world(self, content, setup):
        return World(0, [f"{4 + 3 * seat}-4" for seat in range(setup.players)])

    def set_up(self, game, setup):
        game.then(Round())

    def view(self, game, seat):
        return World(game.world.round, [*game.world.at])

    def advise(self, content, view, prompt):
        return Advice(f"go:{view.at[prompt.seat]}", Quote("It is safe here."))

    def summary(self, content, view):
        return Quote(f"round {view.round}")


QUARRY = Quarry()

TEMPLATE_FOLDERS.append(Path(__file__).parent / "templates")
renderer.cache_clear()
