"""AG-41 to AG-44: hits, armour, wounds, and weapons that fail."""

from dataclasses import dataclass, field, replace

from app.games.afterglow.about import Line
from app.games.afterglow.attacks import save_target
from app.games.afterglow.content.terms import Deed, Stat
from app.games.afterglow.events.combat import (
    ArmourTested,
    Jammed,
    Killed,
    KnockedOut,
    OutOfAmmunition,
    OutOfFuel,
    Shot,
    Struck,
    Wounded,
)
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.rules.dice import AfterTest, RollTest, Trial
from app.games.afterglow.rules.nerve import CountLosses, take_out
from app.games.afterglow.state import Status, Throw
from app.kernel import Part, Step


@dataclass(frozen=True, slots=True)
class Blow:
    """One model's attack roll."""

    attacker: str
    victim: str
    weapon: str | None
    dice: int
    target: int
    strength: int
    bonuses: tuple[Part, ...] = ()

    @classmethod
    def of(cls, line: Line) -> "Blow":
        return cls(line.attacker, line.victim, line.weapon_id, line.dice, line.target, line.strength, line.bonuses)


@dataclass(frozen=True, slots=True)
class Hits:
    victim: str
    count: int
    strength: int
    by: str | None = None  # the enemy unit that dealt them


class Volley(Step[Afterglow], kind="afterglow.volley"):
    """Attack rolls, each followed by its armour test. AG-43: all their wounds land together, at the end."""

    blows: tuple[Blow, ...] = ()
    hits: tuple[Hits, ...] = ()  # a fall or a storm brings its own
    deed: Deed | None = None  # what felling a model this way counts as, for its enemy
    wounds: dict[str, int] = field(default_factory=dict)
    wounded_by: dict[str, str | None] = field(default_factory=dict)  # the last unit to wound each victim

    def run(self, game: Afterglow) -> None:
        if self.hits:
            hits = self.hits[0]
            armour = _trial(game, hits.victim, "armour", hits.count, save_target(game, hits.victim, hits.strength))
            game.then(RollTest(armour, ArmourRolled(self), counted=True))
        elif self.blows:
            blow, stat = self.blows[0], Stat.SHOOTING if self.deed == Deed.SHOT_DOWN else Stat.MELEE
            attack = _trial(game, blow.attacker, stat, blow.dice, blow.target)
            attack = replace(attack, against=game.model_name(blow.victim), bonuses=blow.bonuses)
            game.then(RollTest(attack, AttackRolled(self), counted=True))
        elif self.wounds:
            for victim, wounds in self.wounds.items():
                self._wound(game, victim, wounds)
            game.then(CountLosses(tuple(id for id in self.wounds if game.model(id).status == Status.DEAD)))

    def _wound(self, game: Afterglow, victim: str, wounds: int) -> None:
        """AG-43: at 0 a model lies unconscious, and below 0 it is dead."""
        model, name = game.model(victim), game.model_name(victim)
        unit = game.unit(model.unit)
        model.toughness -= wounds
        unit.overwatch = False
        if model.toughness > 0:
            game.tell(Wounded(name, model.toughness), "AG-43")
            return
        game.tell(KnockedOut(name) if model.toughness == 0 else Killed(name), "AG-43")
        take_out(game, victim, Status.UNCONSCIOUS if model.toughness == 0 else Status.DEAD)
        if feller := self.wounded_by.get(victim):
            game.unit(feller).felled += 1
        if self.deed:
            for deed in dict.fromkeys((Deed.FELLED, self.deed)):
                game.record(other(unit.seat), deed)


class AttackRolled(AfterTest, kind="afterglow.attack-rolled"):
    """AG-42: each success is a hit."""

    volley: Volley

    def tested(self, game: Afterglow, throw: Throw) -> None:
        blow, *rest = self.volley.blows
        victim, models = game.model_name(blow.victim), (blow.attacker, blow.victim)
        if blow.weapon and game.content.weapon[blow.weapon].range:
            game.tell(Shot(throw, victim, game.content.name(blow.weapon), models), "AG-41")
        else:
            game.tell(Struck(throw, victim, models), "AG-41")
        if blow.weapon:
            _wear(game, blow.attacker, blow.weapon, throw)
        by = game.model(blow.attacker).unit
        hits = (Hits(blow.victim, throw.successes, blow.strength, by),) if throw.successes else ()
        game.then(replace(self.volley, blows=tuple(rest), hits=hits))


class ArmourRolled(AfterTest, kind="afterglow.armour-rolled"):
    """AG-42: each success cancels one wound."""

    volley: Volley

    def tested(self, game: Afterglow, throw: Throw) -> None:
        hits, *rest = self.volley.hits
        through, wounds = max(hits.count - throw.successes, 0), dict(self.volley.wounds)
        game.tell(ArmourTested(throw, through), "AG-42")
        wounded_by = dict(self.volley.wounded_by)
        if through:
            wounds[hits.victim] = wounds.get(hits.victim, 0) + through
            wounded_by[hits.victim] = hits.by
        game.then(replace(self.volley, hits=tuple(rest), wounds=wounds, wounded_by=wounded_by))


def _trial(game: Afterglow, model: str, stat: str, dice: int, target: int) -> Trial:
    return Trial(game.unit(game.model(model).unit).seat, game.model_name(model), stat, dice, target)


def _wear(game: Afterglow, model: str, id: str, throw: Throw) -> None:
    """AG-44: a first roll with enough 1s, and more 1s than successes, jams a gun or empties a tank."""
    weapon, name = game.content.weapon[id], game.model_name(model)
    arm = next(arm for arm in game.model(model).arms if arm.weapon == id and arm.works)
    ones = throw.faces.count(1)
    fumbled = ones >= game.numbers.jam_ones and ones > sum(face >= throw.target for face in throw.faces)
    if arm.shots is not None:
        arm.shots -= 1
    if arm.shots == 0:
        game.tell(OutOfAmmunition(name, weapon.label), "AG-44")
    elif fumbled and weapon.range and not weapon.reliable:
        arm.jammed = True
        game.tell(Jammed(name, weapon.label), "AG-44")
    elif fumbled and weapon.powered:
        arm.dry = True
        game.tell(OutOfFuel(name, weapon.label), "AG-44")
