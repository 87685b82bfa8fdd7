"""Corrections to the monsters on the map."""

from app.games.arkham.content.pack import Content
from app.games.arkham.corrections.common import Disturbance, place_field
from app.games.arkham.game import Arkham
from app.games.arkham.rules.limits import Spawn
from app.games.arkham.views import View
from app.kernel import CorrectionGroup, FormField, PickField, PickItem, Words, _


def _on_the_map(content: Content, view: View) -> PickField:
    in_order = sorted(view.monsters, key=lambda monster: monster.at)
    items = [PickItem(each.id, each.name, content.name(each.at), f"monster:{each.id}") for each in in_order]
    return PickField("monster", _("Monster"), [] if view.awake else items)


def _haunts(content: Content, view: View) -> PickField:
    places = content.fixed_areas["town"]
    return place_field(content, view, (place for place in places if place not in (*view.shut, *view.seals)))


class MoveMonster(Disturbance, kind="arkham.correct.move-monster"):
    monster: str
    at: str
    group = CorrectionGroup.PIECES
    label = _("Move a monster")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return _on_the_map(content, view), _haunts(content, view)

    def words(self, game: Arkham) -> Words:
        return _("{who} moves to {place}.", who=game.content.name(self.monster), place=game.content.name(self.at))

    def disturb(self, game: Arkham) -> None:
        game.world.monsters[self.monster] = self.at


class AddMonster(Disturbance, kind="arkham.correct.add-monster"):
    breed: str
    at: str
    group = CorrectionGroup.MARKERS
    label = _("Add a monster")
    help = _("Past the monster limit, it goes to the Outskirts.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        breeds = [PickItem(each.id, each.label) for each in sorted(content.monsters, key=lambda each: each.name)]
        return PickField("breed", _("Monster"), breeds), _haunts(content, view)

    def obstacle(self, game: Arkham) -> Words | None:
        if self._token(game) is None:
            return _("No {monster} is left in the pool.", monster=game.content.name(self.breed))
        return super().obstacle(game)

    def words(self, game: Arkham) -> Words:
        return _("A monster is added: {monster}.", monster=game.content.name(self.breed))

    def disturb(self, game: Arkham) -> None:
        token = self._token(game)
        assert token is not None
        game.world.pool.remove(token)
        Spawn(self.at).bring(game, token)

    def _token(self, game: Arkham) -> str | None:
        return next((token for token in game.world.pool if game.monster(token).id == self.breed), None)


class RemoveMonster(Disturbance, kind="arkham.correct.remove-monster"):
    monster: str
    group = CorrectionGroup.MARKERS
    label = _("Return a monster to the pool")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (_on_the_map(content, view),)

    def words(self, game: Arkham) -> Words:
        monster, place = game.content.name(self.monster), game.content.name(game.world.monsters[self.monster])
        return _("{monster} leaves {place} for the pool.", monster=monster, place=place)

    def disturb(self, game: Arkham) -> None:
        game.return_to_pool(self.monster)
