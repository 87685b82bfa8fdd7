"""AG-41, AG-42: who can hit whom, at what target number, and with what odds. Changes nothing."""

from collections.abc import Iterable, Sequence
from operator import ge

from app.games.afterglow import odds
from app.games.afterglow.about import Attack, Line, Odds, Term, Trip
from app.games.afterglow.content.bands import Weapon
from app.games.afterglow.content.terms import STAT_NAMES, Fact, Stat, inches
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import Body, gap, in_front, within
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.terrain import Solid
from app.kernel import Name, Part, Words, _, added_up

SLIVER = 0.005  # less of a model than this, hidden, is rounding and no cover


def guns(game: Afterglow, model: str) -> list[Weapon]:
    """The ones that can fire now."""
    held = (game.content.weapon[arm.weapon] for arm in game.model(model).arms if arm.works)
    return [weapon for weapon in held if weapon.range]


def unit_guns(game: Afterglow, unit: str) -> list[Weapon]:
    return list({gun.id: gun for body in game.members(unit) for gun in guns(game, body.id)}.values())


def melee_weapons(game: Afterglow, body: Body, charging: bool) -> list[Weapon]:
    """Those worth striking with: no other is as good in dice, strength and speed. Of equals, one that needs no fuel."""
    held = (game.content.weapon[arm.weapon] for arm in game.model(body.id).arms if arm.works)
    weapons = sorted((weapon for weapon in held if not weapon.range), key=lambda it: (it.powered, -it.points))
    if len(weapons) < 2:
        return weapons
    by_merits: dict[tuple[int, int, bool], Weapon] = {}
    for weapon in weapons:
        by_merits.setdefault((*_dice_and_strength(game, body, weapon, charging), not weapon.two_handed), weapon)
    return [
        weapon
        for merits, weapon in by_merits.items()
        if not any(rival != merits and all(map(ge, rival, merits)) for rival in by_merits)
    ]


def melee_weapon(game: Afterglow, body: Body, charging: bool, picked: str | None = None) -> Weapon | None:
    """None for bare hands, which strike at Strength."""
    return game.content.weapon[picked] if picked else next(iter(melee_weapons(game, body, charging)), None)


def strongest_weapon(game: Afterglow, body: Body) -> str | None:
    """For a blow whose dice and order are fixed."""
    strengths = {it.id: _dice_and_strength(game, body, it, False)[1] for it in melee_weapons(game, body, False)}
    return max(strengths, key=strengths.__getitem__, default=None)


def save_target(game: Afterglow, model: str, strength: int) -> int:
    return odds.bounded(game.numbers.armour_target + strength - game.model(model).armour)


def shot(game: Afterglow, scene: Scene, unit: str, target: str, gun: str, focused: bool = False) -> list[Line]:
    """AG-27, AG-48: each member fires at the nearest member that it sees. One without this gun uses its first.

    A quarter turn brings any base into the front half, so facing never bars a shot.
    """
    lines = []
    for shooter in scene.members(unit):
        held = guns(game, shooter.id)
        if not held:
            continue
        weapon = next((each for each in held if each.id == gun), held[0])
        for victim in sorted(scene.members(target), key=lambda victim: gap(shooter, victim)):
            if within(gap(shooter, victim), weapon.range) and game.sees(scene, shooter, victim):
                lines.append(_shot_line(game, scene, shooter, victim, weapon, focused))
                break
    return lines


def why_unseen(game: Afterglow, unit: str, target: str) -> Words:
    pairs = ((viewer, victim) for viewer in game.members(unit) for victim in game.members(target))
    viewer, victim = min(pairs, key=lambda pair: gap(*pair))
    sight = game.scene.sight(viewer, victim)
    if sight.seen:
        return _("No sight: it is too dark beyond {range}.", range=inches(game.scenario.sight_limit or 0))
    if isinstance(sight.behind, Solid):
        text = _("No sight: {terrain}, {height} high, is in the way.")
        return text.format(terrain=Name(sight.behind.name), height=inches(sight.behind.height))
    assert sight.behind is not None
    return _("No sight: {model} is in the way.", model=game.model_name(sight.behind.id))


def blow(
    game: Afterglow,
    scene: Scene,
    attacker: Body,
    victim: Body,
    charging: bool,
    focused: bool,
    picked: str | None = None,
) -> Line:
    """One model's strike in melee, with the weapon that its player `picked`, or else its best."""
    weapon = melee_weapon(game, attacker, charging, picked)
    terms = _defence(game, attacker, victim, [], focused)
    if len(scene.foes_next_to(victim)) > max(len(scene.foes_next_to(attacker)), 1):
        terms.append(Term(_("outnumbered"), game.numbers.outnumbering))
    dice, strength = _dice_and_strength(game, attacker, weapon, charging)
    bonuses = game.parts(attacker.unit, Stat.MELEE, [Fact.CHARGING] if charging else [], weapon)
    return _line(game, attacker, victim, weapon, dice, bonuses, terms, strength)


def blows(game: Afterglow, scene: Scene, unit: str, charging: bool, focused: bool) -> list[Line]:
    """What a unit's members would strike, each at the first foe next to it."""
    pairs = ((body, scene.foes_next_to(body)) for body in scene.members(unit))
    return [blow(game, scene, body, foes[0], charging, focused) for body, foes in pairs if foes]


def attack(game: Afterglow, target: str, distance: float, lines: Sequence[Line], trips: Iterable[Trip] = ()) -> Attack:
    harms = [
        odds.harm(
            tuple((line.dice, line.target, line.save) for line in lines if line.victim == victim),
            game.model(victim).toughness,
        )
        for victim in dict.fromkeys(line.victim for line in lines)
    ]
    chances = Odds(
        hit=odds.any_of(1 - odds.successes(line.dice, line.target)[0] for line in lines),
        wound=odds.any_of(wound for wound, _down, _wounds in harms),
        down=odds.any_of(down for _wound, down, _wounds in harms),
        wounds=sum(wounds for _wound, _down, wounds in harms),
    )
    return Attack(target, distance, tuple(lines), chances, tuple(trips))


def _dice_and_strength(game: Afterglow, body: Body, weapon: Weapon | None, charging: bool) -> tuple[int, int]:
    tags = [Fact.CHARGING] if charging else []
    strength = game.stat(body.unit, Stat.STRENGTH, tags, weapon) + (weapon.strength if weapon else 0)
    return game.stat(body.unit, Stat.MELEE, tags, weapon), strength


def _shot_line(game: Afterglow, scene: Scene, shooter: Body, victim: Body, gun: Weapon, focused: bool) -> Line:
    numbers, hidden = game.numbers, scene.sight(shooter, victim).hidden
    far = not within(gap(shooter, victim), gun.range / 2)
    tags = [Fact.FAR if far else Fact.CLOSE]
    terms = _defence(game, shooter, victim, [Fact.IN_COVER] if hidden > SLIVER else [], focused)
    if hidden > SLIVER:
        label = _("cover, {share}% hidden", share=max(round(100 * hidden), 1))
        terms.append(Term(label, numbers.heavy_cover if hidden > 0.5 else numbers.cover))
    if far:
        terms.append(Term(_("over {range}", range=inches(gun.range / 2)), numbers.long_range))
    terms += [Term(part.source, part.amount) for part in game.parts(shooter.unit, Stat.AIM, tags, gun)]
    bonuses = game.parts(shooter.unit, Stat.SHOOTING, tags, gun)
    dice = game.profile(shooter.unit).shooting + added_up(bonuses)
    return _line(game, shooter, victim, gun, dice, bonuses, terms, gun.strength, hidden)


def _defence(game: Afterglow, attacker: Body, victim: Body, tags: list[Fact], focused: bool) -> list[Term]:
    terms = [Term(STAT_NAMES[Stat.DEFENCE], game.profile(victim.unit).defence)]
    terms += [Term(part.source, part.amount) for part in game.parts(victim.unit, Stat.DEFENCE, tags)]
    if not in_front(victim, attacker):
        terms.append(Term(_("from the rear"), game.numbers.from_the_rear))
    if focused:
        terms.append(Term(_("focus"), game.numbers.focus))
    return terms


def _line(
    game: Afterglow,
    attacker: Body,
    victim: Body,
    weapon: Weapon | None,
    dice: int,
    bonuses: list[Part],
    terms: list[Term],
    strength: int,
    hidden: float = 0,
) -> Line:
    return Line(
        attacker=attacker.id,
        victim=victim.id,
        start=attacker.at,
        end=victim.at,
        weapon=weapon.label if weapon else None,
        weapon_id=weapon.id if weapon else None,
        distance=gap(attacker, victim),
        hidden=hidden,
        dice=max(dice, 0),
        terms=tuple(terms),
        target=odds.bounded(sum(term.amount for term in terms)),
        strength=strength,
        armour=game.model(victim.id).armour,
        save=save_target(game, victim.id, strength),
        bonuses=tuple(bonuses),
    )
