"""Where an investigator goes, and what they meet."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from pydantic import AliasChoices, Field

from app.games.arkham.content.ids import MonsterId, PlaceId, WorldId
from app.games.arkham.events.travel import DrivenBack, Hurried, TurnedOut
from app.games.arkham.game import Arkham
from app.games.arkham.rules import collapse, worlds
from app.games.arkham.rules.combat import MeetLoneMonster
from app.games.arkham.rules.encounters import LookAround, OtherWorldEncounter
from app.games.arkham.rules.movement import BeTaken, GoAnywhere
from app.games.arkham.verbs.base import WhileItSleeps
from app.kernel import Count, Effects, Glossary, Scope, Words, _, applying, describe

# A pack writes `kind`, a name that every record has taken already.
Breed: TypeAlias = Annotated[MonsterId | None, Field(validation_alias=AliasChoices("kind", "breed"))]


class Meet(WhileItSleeps, kind="arkham.monster"):
    breed: Breed = None
    won: Effects = ()

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.then(MeetLoneMonster(seat, self.breed, applying(self.won, scope)))

    def inner(self) -> Iterable[Effects]:
        return (self.won,)

    def describe(self, terms: Glossary) -> Words:
        meet = _("face a monster ({monster})", monster=terms.name(self.breed)) if self.breed else _("face a monster")
        return _("{meet} and, if you defeat it, {won}", meet=meet, won=describe(self.won, terms)) if self.won else meet


class Delay(WhileItSleeps, kind="arkham.delay"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        collapse.delay(game, seat)

    def describe(self, terms: Glossary) -> Words:
        return _("lose your next move")


class Arrest(WhileItSleeps, kind="arkham.arrest"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        collapse.arrest(game, seat)

    def describe(self, terms: Glossary) -> Words:
        return _("be arrested")


class BeLost(WhileItSleeps, kind="arkham.lost"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        collapse.be_lost(game, seat)

    def describe(self, terms: Glossary) -> Words:
        return _("be lost in time and space")


class Go(WhileItSleeps, kind="arkham.go"):
    place: PlaceId
    encounter: bool = False

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.then(BeTaken(seat, self.place))
        if self.encounter:
            game.then(LookAround(seat, services=False))

    def describe(self, terms: Glossary) -> Words:
        phrase = _("go to {place} and have an encounter there") if self.encounter else _("go to {place}")
        return phrase.format(place=terms.name(self.place))


class Anywhere(WhileItSleeps, kind="arkham.go-anywhere"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.then(GoAnywhere(seat))

    def describe(self, terms: Glossary) -> Words:
        return _("go to any open place in town")


class ThrownOut(WhileItSleeps, kind="arkham.thrown-out"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        if location := game.content.location.get(game.investigator(seat).at):
            game.put(seat, location.street)
            game.tell(TurnedOut(game.name(seat), game.content.name(location.street)))

    def describe(self, terms: Glossary) -> Words:
        return _("go out to the street")


class AnotherEncounter(WhileItSleeps, kind="arkham.another-encounter"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.then(OtherWorldEncounter(seat) if game.in_other_world(seat) else LookAround(seat, services=False))

    def describe(self, terms: Glossary) -> Words:
        return _("have another encounter")


class EnterWorld(WhileItSleeps, kind="arkham.enter-world"):
    world: WorldId

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        worlds.enter_world(game, seat, self.world, "")

    def describe(self, terms: Glossary) -> Words:
        return _("go to the first area of {world}", world=terms.name(self.world))


class Onward(WhileItSleeps, kind="arkham.onward"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        if game.in_other_world(seat):
            game.then(worlds.PressOnward(seat))

    def describe(self, terms: Glossary) -> Words:
        return _("advance one area (from the second, return to town)")


class Back(WhileItSleeps, kind="arkham.back"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        you = game.investigator(seat)
        if you.area > 1:
            you.area = 1
            game.tell(DrivenBack(game.name(seat), game.content.name(you.at)))

    def describe(self, terms: Glossary) -> Words:
        return _("go back to the first area")


class ReturnHome(WhileItSleeps, kind="arkham.return-home"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        if game.in_other_world(seat):
            game.then(worlds.GoHome(seat))

    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        return None if game.gates_to(game.investigator(scope.seat).at) else _("There is no gate to return by.")

    def describe(self, terms: Glossary) -> Words:
        return _("return to town at once, with the gate explored")


class Hurry(WhileItSleeps, kind="arkham.hurry"):
    points: Count

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.investigator(seat).movement += self.points
        game.tell(Hurried(game.name(seat), self.points))

    def describe(self, terms: Glossary) -> Words:
        return _("gain {n} movement", n=self.points)
