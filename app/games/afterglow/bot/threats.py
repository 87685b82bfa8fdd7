"""What a unit could do to the enemy from a spot, and what the enemy could do to it there."""

from dataclasses import dataclass
from math import dist, inf

from app.games.afterglow import odds
from app.games.afterglow.about import Attack
from app.games.afterglow.bot.outlook import Outlook
from app.games.afterglow.content.terms import Deed, Stat
from app.games.afterglow.geometry.plane import Body, gap
from app.games.afterglow.geometry.sight import look
from app.games.afterglow.views import UnitView

FOES_WEIGHED = 3


@dataclass(frozen=True, slots=True)
class Prospect:
    offence: float  # the best attack that one AP would buy
    danger: float


def attack_value(outlook: Outlook, attack: Attack, how: Deed) -> float:
    assert attack.odds is not None
    return _damage(outlook, attack.unit, attack.odds.down, attack.odds.wounds, how)


def melee_value(outlook: Outlook, attacker: UnitView, victim: Body) -> float:
    """A rough guess at one round of blows."""
    kit = outlook.kit(attacker)
    return _guess(outlook, kit.melee_dice * min(attacker.standing, 3), 0, kit.strength, victim, Deed.CUT_DOWN)


def shot_value(outlook: Outlook, attacker: UnitView, shooter: Body, victim: Body) -> float:
    """A rough guess, which leaves out models in the way and modifiers that depend on the moment."""
    distance, numbers = gap(shooter, victim), outlook.content.numbers
    gun, dice = next(((gun, dice) for gun, dice in outlook.kit(attacker).guns if gun.range >= distance), (None, 0))
    if gun is None or distance > (outlook.scenario.sight_limit or distance):
        return 0
    sight = look(outlook.scene.terrain, Body(*shooter[:4]), Body(*victim[:4]))
    if not sight.seen:
        return 0
    cover = numbers.heavy_cover if sight.hidden > 0.5 else numbers.cover if sight.hidden else 0
    harder = cover + numbers.long_range * (distance > gun.range / 2)
    return _guess(outlook, dice * attacker.standing, harder, gun.strength, victim, Deed.SHOT_DOWN)


def offence(outlook: Outlook, unit: UnitView, body: Body) -> float:
    best, reach = 0.0, unit.stats[Stat.MOVE] + outlook.content.numbers.charge_bonus
    for foe in _nearest_foes(outlook, body):
        enemy = outlook.units[foe.unit]
        if not enemy.hidden and not enemy.in_melee:
            best = max(best, shot_value(outlook, unit, body, foe))
        if not enemy.hidden and gap(body, foe) < reach - 0.5 and foe.z == body.z:
            best = max(best, melee_value(outlook, unit, foe) - melee_value(outlook, enemy, body) / 2)
    return best


def danger(outlook: Outlook, body: Body) -> float:
    total = 0.0
    for foe in _nearest_foes(outlook, body):
        enemy = outlook.units[foe.unit]
        if not enemy.panicked and not enemy.in_melee:
            reach = enemy.stats[Stat.MOVE] + outlook.content.numbers.charge_bonus
            blows = melee_value(outlook, enemy, body) if gap(body, foe) < reach and foe.z == body.z else 0
            ready = 1 if enemy.ap or enemy.overwatch else 0.6 if outlook.turns_left else 0
            total += ready * max(blows, shot_value(outlook, enemy, foe, body))
    return total


def prospect(outlook: Outlook, unit: UnitView, body: Body) -> Prospect:
    return Prospect(offence(outlook, unit, body), danger(outlook, body))


def fighting_range(outlook: Outlook, unit: UnitView) -> float:
    """How near it likes to be."""
    kit = outlook.kit(unit)
    if not kit.guns or kit.melee_dice > kit.guns[0][1] + 1:
        return 2
    return min(kit.guns[0][0].range, outlook.scenario.sight_limit or inf) / 2


def _nearest_foes(outlook: Outlook, body: Body) -> list[Body]:
    nearest: dict[str, Body] = {}
    for foe in sorted(outlook.scene.enemies(body.seat), key=lambda foe: dist(body.at, foe.at)):
        nearest.setdefault(foe.unit, foe)
    return list(nearest.values())[:FOES_WEIGHED]


def _guess(outlook: Outlook, dice: int, harder: int, strength: int, victim: Body, how: Deed) -> float:
    model = outlook.models[victim.id]
    target = odds.bounded(outlook.units[victim.unit].stats[Stat.DEFENCE] + harder)
    save = odds.bounded(outlook.content.numbers.armour_target + strength - model.armour)
    _wound, down, wounds = odds.harm(((dice, target, save),), model.toughness)
    return _damage(outlook, victim.unit, down, wounds, how)


def _damage(outlook: Outlook, unit: str, down: float, wounds: float, how: Deed) -> float:
    prize, toughness = (
        1.3 * outlook.worth(unit) + outlook.bounty(unit, how),
        outlook.units[unit].models[0].full_toughness,
    )
    return prize * (0.55 * wounds / toughness + 0.45 * down)
