"""Pearl Divers, as the services and the web see it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from app.games.folder_definition import FolderDefinition
from app.games.pearls.corrections import MoveDiver
from app.games.pearls.rulebook import RULE_BOOK
from app.games.pearls.rules import Round
from app.games.pearls.state import Content, Diver, Pearls, World
from app.games.pearls.views import View, view_of
from app.kernel import Advice, Character, Deck, Name, Prompt, Secret, Setup, Track, Words, _


class PearlsDefinition(FolderDefinition[Pearls, Content, View]):
    id = "pearls"
    title = _("Pearl Divers")
    tagline = _("One more ledge?")
    blurb = _("Dive for shells, and come up before your breath runs out.")
    icon = "pearl-necklace"
    players = range(2, 5)
    usual_players = 3
    open_prompts = True
    rule_book = RULE_BOOK
    world_type = World
    content_type = Content
    game_type = Pearls
    corrections = (MoveDiver,)
    built_in_folder = Path(__file__).parent / "content"

    def new_world(self, content: Content, setup: Setup) -> World:
        spare = (animal.id for animal in content.animals if animal.id not in setup.characters)
        divers = [Diver(picked or next(spare), bag=[]) for picked in setup.characters]
        return World(divers, Deck("bed", [shell.id for shell in content.shells for _copy in range(shell.copies)]))

    def set_up(self, game: Pearls, setup: Setup) -> None:
        game.shuffle(game.world.bed)
        game.then(Round())

    def view(self, game: Pearls, seat: int | None) -> View:
        return view_of(game, seat)

    def advise(self, content: Content, view: View, prompt: Prompt) -> Advice:
        here, *below = content.ledges[view.divers[prompt.seat].depth :]
        for option in prompt.legal:
            if option.odds and option.odds * min(below[0].shells, view.shells_left) > here.shells:
                return Advice(option.id, _("On average, the next ledge gives more."))
        return Advice("gather", _("Going deeper is not worth the risk."))

    def summary(self, content: Content, view: View) -> Words:
        return _("shells left: {count}", count=view.shells_left)

    def characters(self, content: Content) -> tuple[Character, ...]:
        return tuple(Character(animal.id, Name(animal.name), animal.icon) for animal in content.animals)

    def cast(self, view: View) -> Sequence[str]:
        return [diver.animal for diver in view.divers]

    def tracks(self, content: Content, view: View) -> Sequence[Track]:
        bed = Track("bed", _("The bed"), view.shells_left, sum(shell.copies for shell in content.shells), "sea-star")
        return [
            bed,
            *(Track(f"bag:{d.seat}", _("Shells"), d.shells, icon="swap-bag", seat=d.seat) for d in view.divers),
        ]

    def secrets(self, game: Pearls) -> Iterator[Secret]:
        shells = (Name(game.content.shell(id).name) for id in game.world.bed.cards)
        yield Secret("bed", _("the bed, from the top"), tuple(shells))


DEFINITION = PearlsDefinition()
