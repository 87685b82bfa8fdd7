"""What a referee may put right."""

from app.games.pearls.rules import Dive
from app.games.pearls.state import Content, Pearls
from app.games.pearls.views import View
from app.kernel import Correction, CorrectionGroup, FormField, Name, PickField, PickItem, Words, _


class MoveDiver(Correction[Pearls], kind="pearls.correct.move-diver"):
    seat: int
    depth: int
    group = CorrectionGroup.PIECES
    label = _("Move a diver")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        divers = [PickItem(str(diver.seat), diver.name) for diver in view.divers]
        ledges = [PickItem(str(depth), Name(each.name), place=each.id) for depth, each in enumerate(content.ledges)]
        return PickField("seat", _("Diver"), divers), PickField("depth", _("Ledge"), ledges)

    def obstacle(self, game: Pearls) -> Words | None:
        return None if game.pending()[-1] == Dive(self.seat) else _("Wait until that diver is choosing.")

    def words(self, game: Pearls) -> Words:
        ledge = Name(game.content.ledges[self.depth].name)
        return _("{diver} is moved: {ledge}.", diver=game.name(self.seat), ledge=ledge)

    def run(self, game: Pearls) -> None:
        game.world.divers[self.seat].depth = self.depth
