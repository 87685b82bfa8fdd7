"""Corrections to the dragons, the track, the towns and the gems."""

from app.games.runebound.content.pack import Content
from app.games.runebound.corrections.common import (
    LATER,
    NOT_IN_A_FIGHT,
    between_rolls,
    calm,
    gem_field,
    hex_field,
    hex_name,
)
from app.games.runebound.events.doom import SiegeBegan
from app.games.runebound.game import TOKENS_TO_RAZE, Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.rules.marker import MoveMarker
from app.games.runebound.rules.siege import Alarm, Burn
from app.games.runebound.rules.track import ResolveResets
from app.games.runebound.views import View
from app.kernel import Correction, CorrectionGroup, FormField, NumberField, PickField, PickItem, Words, _


class MoveDragon(Correction[Runebound], kind="runebound.correct.move-dragon"):
    dragon: str
    to: Hex
    group = CorrectionGroup.PIECES
    label = _("Move a dragon")
    help = _("In a standing town, it begins a siege.")
    timing = NOT_IN_A_FIGHT

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        flying = [PickItem(each.id, each.name) for each in (*view.dragons, view.margath) if each.awake]
        return PickField("dragon", _("Dragon"), flying), hex_field(content)

    def obstacle(self, game: Runebound) -> Words | None:
        margath, town = game.content.margath, game.land.town_at.get(self.to)
        if any(dragon.id == self.dragon for dragon in game.dragons_at(self.to)):
            return _("{dragon} is there already.", dragon=game.content.name(self.dragon))
        if self.dragon == margath.id and town and town is not game.land.capital and game.standing(town):
            return _("{dragon} besieges only {town}.", dragon=margath.label, town=game.land.capital.label)
        return None if calm(game) else LATER

    def words(self, game: Runebound) -> Words:
        dragon, place = game.content.name(self.dragon), hex_name(game.content, self.to)
        return _("{dragon} moves to {place}.", dragon=dragon, place=place)

    def run(self, game: Runebound) -> None:
        dragon, town = game.dragon(self.dragon), game.land.town_at.get(self.to)
        assert dragon is not None
        dragon.at = self.to
        if town and game.standing(town):
            dragon.target = town.id
            game.tell(SiegeBegan(game.content.name(dragon.id), town.label), "RB-33")
            game.then(Alarm(town.at, tuple(game.heroes_at(town.at))))


class SetEnemyWounds(Correction[Runebound], kind="runebound.correct.set-enemy-wounds"):
    enemy: str
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set the enemy's wounds")
    help = _("Wounds equal to its life win the fight.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        fight = view.fight
        if fight is None:
            return (PickField("enemy", _("Enemy"), []),)
        enemy = PickField("enemy", _("Enemy"), [PickItem(fight.enemy, content.name(fight.enemy))])
        return enemy, NumberField("to", _("Wounds"), 0, fight.life, now=fight.life - fight.life_left)

    def obstacle(self, game: Runebound) -> Words | None:
        return None if between_rolls(game) else _("Wait until the party chooses its next roll.")

    def words(self, game: Runebound) -> Words:
        text = _("Wounds of {enemy}: from {before} to {after}.")
        return text.format(enemy=game.enemy.label, before=game.fight.wounds, after=self.to)

    def run(self, game: Runebound) -> None:
        game.fight.wounds = self.to


class SetMarker(Correction[Runebound], kind="runebound.correct.set-marker"):
    cell: int
    group = CorrectionGroup.VALUES
    label = _("Set the inevitability marker")
    help = _("Past the last cell, the track resets: the dragons wake, or fly on.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        cells = [PickItem(str(cell), town.label) for cell, town in enumerate(content.land.towns)]
        return (PickField("cell", _("Cell"), [*cells, PickItem(str(len(cells)), _("Past the last cell"))]),)

    def words(self, game: Runebound) -> Words:
        if self.cell == len(game.land.towns):
            return _("The inevitability marker moves past the last cell.")
        return _("The inevitability marker moves to {town}.", town=game.land.towns[self.cell].label)

    def run(self, game: Runebound) -> None:
        last = len(game.land.towns) - 1
        game.world.marker = min(self.cell, last)
        if self.cell > last:
            game.then(MoveMarker("RB-26"))
            if calm(game):  # RB-26: otherwise the reset waits, as any does
                game.then(ResolveResets())


class SetDestruction(Correction[Runebound], kind="runebound.correct.set-destruction"):
    town: str
    to: int
    group = CorrectionGroup.MARKERS
    label = _("Set a town's destruction tokens")
    help = _("The fourth token razes the town.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        standing = [PickItem(town.id, town.name, place=town.at) for town in view.towns if not town.razed]
        return PickField("town", _("Town"), standing), NumberField("to", _("Tokens"), 0, TOKENS_TO_RAZE)

    def obstacle(self, game: Runebound) -> Words | None:
        return LATER if self.to == TOKENS_TO_RAZE and not calm(game) else None

    def words(self, game: Runebound) -> Words:
        town, before = game.land.town[self.town].label, game.world.towns[self.town].tokens
        return _("Destruction tokens on {town}: from {before} to {after}.", town=town, before=before, after=self.to)

    def run(self, game: Runebound) -> None:
        game.world.towns[self.town].tokens = min(self.to, TOKENS_TO_RAZE - 1)
        if self.to == TOKENS_TO_RAZE:
            game.then(Burn(self.town, "RB-37"))


class AddCounter(Correction[Runebound], kind="runebound.correct.add-counter"):
    at: Hex
    group = CorrectionGroup.MARKERS
    label = _("Put an adventure counter on a gem")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (gem_field(content, (hex for hex in content.land.gem_at if hex not in view.counters)),)

    def words(self, game: Runebound) -> Words:
        return _("An adventure counter goes on {place}.", place=hex_name(game.content, self.at))

    def run(self, game: Runebound) -> None:
        game.world.counters.append(self.at)


class RemoveCounter(Correction[Runebound], kind="runebound.correct.remove-counter"):
    at: Hex
    group = CorrectionGroup.MARKERS
    label = _("Take an adventure counter off a gem")
    help = _("An undefeated enemy there goes under its deck.")
    timing = NOT_IN_A_FIGHT

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (gem_field(content, (hex for hex in content.land.gem_at if hex in view.counters)),)

    def obstacle(self, game: Runebound) -> Words | None:
        return None if calm(game) else LATER

    def words(self, game: Runebound) -> Words:
        return _("The adventure counter leaves {place}.", place=hex_name(game.content, self.at))

    def run(self, game: Runebound) -> None:
        world = game.world
        world.counters.remove(self.at)
        for waiting in [each for each in world.undefeated if each.at == self.at]:
            world.undefeated.remove(waiting)
            world.decks[game.land.gem_at[self.at]].put_under(waiting.enemy)
