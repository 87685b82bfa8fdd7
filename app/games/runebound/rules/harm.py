"""RB-16, RB-20: wounds and fatigue, taken and shed."""

from app.games.runebound import bonuses
from app.games.runebound.events.heroes import AllyFell, Healed, Recovered, Tired, Wounded
from app.games.runebound.game import Runebound
from app.games.runebound.rules.knock_out import KnockOut


def wound(game: Runebound, seat: int, wounds: int, rule: str = "RB-20") -> None:
    if wounds:
        game.hero(seat).wounds += min(wounds, game.life_left(seat))
        game.tell(Wounded(game.name(seat), wounds), rule)
        if not game.life_left(seat):
            game.then(KnockOut(seat))


def tire(game: Runebound, seat: int, fatigue: int) -> None:
    """Fatigue beyond stamina becomes wounds."""
    if borne := min(fatigue, bonuses.spare_stamina(game, seat)):
        game.hero(seat).fatigue += borne
        game.tell(Tired(game.name(seat), borne), "RB-20")
    wound(game, seat, fatigue - borne)


def heal(game: Runebound, seat: int, wounds: int, rule: str = "") -> None:
    hero = game.hero(seat)
    if healed := min(wounds, hero.wounds):
        hero.wounds -= healed
        game.tell(Healed(game.name(seat), healed), rule)


def recover(game: Runebound, seat: int, fatigue: int, rule: str = "") -> None:
    hero = game.hero(seat)
    if shed := min(fatigue, hero.fatigue):
        hero.fatigue -= shed
        game.tell(Recovered(game.name(seat), shed), rule)


def wound_ally(game: Runebound, seat: int, ally: str, wounds: int) -> None:
    if not wounds:
        return
    ally_wounds = game.world.ally_wounds
    ally_wounds[ally] = ally_wounds.get(ally, 0) + wounds
    game.tell(Wounded(game.content.name(ally), wounds), "RB-15")
    if game.ally_life_left(ally) <= 0:
        game.discard(seat, ally)
        game.tell(AllyFell(game.content.name(ally)), "RB-16")


def heal_ally(game: Runebound, ally: str, wounds: int, rule: str = "") -> None:
    had = game.world.ally_wounds.pop(ally)
    if had > wounds:
        game.world.ally_wounds[ally] = had - wounds
    game.tell(Healed(game.content.name(ally), min(had, wounds)), rule)
