"""The content, which never changes, and the world, which is saved after every answer."""

from dataclasses import dataclass

from app.kernel import Amount, Count, Deck, Game, Name, Strict


@dataclass(frozen=True)
class Ledge(Strict):
    id: str
    name: str
    needs: Count  # on a die, to get down to it
    shells: Count


@dataclass(frozen=True)
class Shell(Strict):
    id: str
    name: str
    pearls: Amount
    copies: Count


@dataclass(frozen=True)
class Animal(Strict):
    id: str
    name: str
    icon: str


@dataclass(frozen=True)
class Content(Strict):
    ledges: tuple[Ledge, ...]  # from the top
    shells: tuple[Shell, ...]
    animals: tuple[Animal, ...]

    def shell(self, id: str) -> Shell:
        return next(shell for shell in self.shells if shell.id == id)

    def animal(self, id: str) -> Animal:
        return next(animal for animal in self.animals if animal.id == id)


@dataclass
class Diver:
    animal: str
    bag: list[str]
    depth: int = 0  # an index into the ledges


@dataclass
class World:
    divers: list[Diver]  # by seat
    bed: Deck


class Pearls(Game[World, Content]):
    def name(self, seat: int) -> Name:
        return Name(self.content.animal(self.world.divers[seat].animal).name, seat=seat)

    def pearls(self, seat: int) -> int:
        return sum(self.content.shell(id).pearls for id in self.world.divers[seat].bag)
