"""The fields that several corrections share, and the moments at which play cannot be disturbed."""

from collections.abc import Iterable

from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import WORDS
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.rules.adventure import Join
from app.games.runebound.rules.combat import PickEnemy
from app.games.runebound.rules.combat_choices import ChooseRoller
from app.games.runebound.rules.knock_out import ChooseRefuge
from app.games.runebound.rules.siege import StandOrFlee
from app.games.runebound.views import View
from app.kernel import Name, PickField, PickItem, Words, _

# These remember who stands where.
GATHERINGS = (Join, StandOrFlee, PickEnemy, ChooseRefuge)

NOT_IN_A_FIGHT = _("It cannot be made during an adventure or a fight.")
LATER = _("Wait until this adventure or fight is over.")


def hero_field(view: View) -> PickField:
    return PickField("seat", _("Hero"), [PickItem(str(hero.seat), hero.name) for hero in view.heroes])


def hex_name(content: Content, hex: Hex) -> Words:
    if town := content.land.town_at.get(hex):
        return town.label
    return _("the {terrain} at {hex}", terrain=WORDS[content.land.terrain[hex]], hex=Name(hex, f"hex:{hex}"))


def hex_field(content: Content) -> PickField:
    land = content.land
    towns = [PickItem(town.at, town.label, _("Towns"), town.at) for town in land.towns]
    wilds = [PickItem(hex, hex_name(content, hex), _("Wilds"), hex) for hex in land.terrain if hex not in land.town_at]
    return PickField("to", _("To"), towns + wilds)


def gem_field(content: Content, gems: Iterable[Hex]) -> PickField:
    items = [PickItem(hex, hex_name(content, hex), WORDS[content.land.gem_at[hex]], hex) for hex in gems]
    return PickField("at", _("Gem"), items)


def gathering(game: Runebound) -> bool:
    return any(isinstance(step, GATHERINGS) for step in game.pending())


def calm(game: Runebound) -> bool:
    return game.world.fight is None and game.world.adventure is None and not gathering(game)


def engaged(game: Runebound, seat: int) -> bool:
    adventure = game.world.adventure
    return game.in_combat(seat) or (adventure is not None and seat in adventure.party) or gathering(game)


def between_rolls(game: Runebound) -> bool:
    """In a fight, with no roll proposed or under way."""
    return isinstance(game.state.main.steps[-1], ChooseRoller)
