"""AH-32, AH-36, AH-39: phase V."""

from collections.abc import Iterator, Sequence

from app.games.arkham import bonuses
from app.games.arkham.content.stories import Mythos, MythosSort
from app.games.arkham.events import town as told
from app.games.arkham.events.travel import CluesTaken
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, HappensInTown, seat_option
from app.games.arkham.rules.collapse import Reckon
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.limits import turn_out_of_shut_places
from app.games.arkham.rules.monsters import MoveMonsters
from app.games.arkham.rules.upkeep import wear_off_boons
from app.kernel import Decision, Option, Question, Quote, Step, _, applying


class DrawMythos(Step[Arkham], kind="arkham.draw-mythos"):
    """A gate, a clue, the monsters' moves, and then the card's text."""

    opening: bool = False  # AH-3: redraw a rumour or a card without a gate

    def run(self, game: Arkham) -> None:
        card = self._draw(game)
        game.world.mythos = card.id
        wear_off_boons(game)
        game.tell(told.MythosDrawn(card.label, card.id, card.sort, Quote(card.story)), "AH-32")
        if card.gate:
            game.then(OpenGate(card.gate))
        if card.clue:
            game.then(LeaveClue(card.clue))
        game.then(MoveMonsters(card.white, card.black), ReadMythos(card.id), HappensInTown("mythos-ends"))

    def _draw(self, game: Arkham) -> Mythos:
        deck = game.world.mythos_deck
        for id in list(deck.cards):
            game.draw(deck)
            deck.put_under(id)
            card = game.content.mythos_card[id]
            if not self.opening or (card.gate and card.sort != MythosSort.RUMOUR):
                return card
        raise LookupError("the mythos deck has no card that can be drawn")


def place_clues(game: Arkham, places: Sequence[str], each: int = 1, rule: str = "") -> None:
    """AH-36: never at an open gate."""
    free = [place for place in places if place in game.content.town and place not in game.world.gates]
    for place in free:
        game.world.clues[place] = game.world.clues.get(place, 0) + each
    if free:
        game.tell(told.CluesAppeared(tuple(map(game.content.name, free)), each), rule)


class LeaveClue(Step[Arkham], kind="arkham.leave-clue"):
    location: str

    def run(self, game: Arkham) -> None:
        if self.location not in game.world.gates and not bonuses.town_bonus(game, "no-clues"):
            place_clues(game, [self.location], rule="AH-36")
            game.then(ClaimClue(self.location))


class ClaimClue(Decision[Arkham], kind="arkham.claim-clue"):
    """AH-36: someone there may take it."""

    location: str
    doing = _("deciding who takes a clue")
    party = True

    def seats(self, game: Arkham) -> tuple[int, ...]:
        return tuple(game.seats_at(self.location))

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Who takes the clue at {place}?", place=game.content.name(self.location)), rule="AH-36")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for finder in self.seats(game):
            yield seat_option(game, finder, PocketClue(finder, self.location))


class PocketClue(Act, kind="arkham.pocket-clue"):
    location: str

    def run(self, game: Arkham) -> None:
        if left := game.world.clues.pop(self.location) - 1:
            game.world.clues[self.location] = left
        game.investigator(self.seat).clues += 1
        game.tell(CluesTaken(game.name(self.seat), game.content.name(self.location), 1), "AH-36")


class ReadMythos(Step[Arkham], kind="arkham.read-mythos"):
    """AH-39: an environment replaces the last. While a rumour stays, a new one's text is ignored."""

    card: str

    def run(self, game: Arkham) -> None:
        world, card = game.world, game.content.mythos_card[self.card]
        if card.sort == MythosSort.RUMOUR and world.rumour:
            game.tell(told.RumourIgnored(card.label), "AH-39")
            return
        if card.sort == MythosSort.ENVIRONMENT:
            end_environment(game)
            world.environment = card.id
        elif card.sort == MythosSort.RUMOUR:
            world.rumour, world.progress, world.omens = card.id, 0, 0
        if card.sort != MythosSort.HEADLINE:
            world.mythos_deck.cards.remove(card.id)
            turn_out_of_shut_places(game)
            game.then(*map(Reckon, game.in_order()))
        game.then(*applying(card.then, game.table_scope(card.label)))


def end_environment(game: Arkham) -> None:
    if game.world.environment:
        game.tell(told.EnvironmentEnded(game.content.mythos_card[game.world.environment].label), "AH-39")
        game.world.mythos_deck.put_under(game.world.environment)
        game.world.environment = None


def move_rumour(game: Arkham, *, progress: int = 0, omens: int = 0) -> None:
    world = game.world
    if world.rumour:
        world.progress, world.omens = max(world.progress + progress, 0), max(world.omens + omens, 0)
        game.tell(told.RumourMoved(game.content.mythos_card[world.rumour].label, world.progress, world.omens), "AH-39")
        game.then(WeighRumour())


class WeighRumour(Step[Arkham], kind="arkham.weigh-rumour"):
    """AH-39: whenever a counter changes and at the end of every phase, passing first."""

    def run(self, game: Arkham) -> None:
        world = game.world
        if world.rumour is None:
            return
        card = game.content.mythos_card[world.rumour]
        scope = game.table_scope(card.label)
        for passed, when, effects in ((True, card.pass_when, card.passed), (False, card.fail_when, card.failed)):
            if when is not None and when.holds(game, scope):
                game.tell(told.RumourEnded(card.label, passed), "AH-39")
                world.mythos_deck.put_under(card.id)
                world.rumour, world.progress, world.omens = None, 0, 0
                game.then(*applying(effects, scope))
                return
