"""AG-29, AG-45: the melees of an activation, fought at its end in three steps."""

from collections.abc import Iterator
from dataclasses import field, replace
from enum import IntEnum
from fractions import Fraction

from app.games.afterglow import attacks
from app.games.afterglow.about import Attack
from app.games.afterglow.content.terms import Deed
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import Body
from app.games.afterglow.rules.combat import Blow, Volley
from app.kernel import Option, Question, SeatDecision, Step, _


class Beat(IntEnum):
    FIRST = 1
    TOGETHER = 2
    LAST = 3


WEAPON_IN_BEAT = {
    Beat.FIRST: _("{weapon}, striking first"),
    Beat.TOGETHER: _("{weapon}, in the usual order"),
    Beat.LAST: _("{weapon}, striking last"),
}


def foes(game: Afterglow, body: Body) -> list[Body]:
    """AG-26: those next to it that can be attacked."""
    return [foe for foe in game.scene.foes_next_to(body) if not game.unit(foe.unit).hidden]


def beat_of(game: Afterglow, body: Body, picked: str | None) -> Beat:
    """AG-45: a charger strikes first, and a two-handed weapon last, or simultaneously when it charges."""
    charged = body.unit in game.activation.chargers
    weapon = attacks.melee_weapon(game, body, charged, picked)
    return Beat(Beat.TOGETHER - charged + bool(weapon and weapon.two_handed))


def _attack(game: Afterglow, body: Body, foe: Body, picked: str | None) -> Attack:
    now = game.activation
    line = attacks.blow(game, game.scene, body, foe, body.unit in now.chargers, body.unit in now.focused, picked)
    return attacks.attack(game, foe.unit, 0, [line])


class FightMelees(Step[Afterglow], kind="afterglow.fight-melees"):
    """AG-29: those who charged or fought strike once, and the units that they touch strike back free."""

    picked: dict[str, str] = field(default_factory=dict)  # the weapon of each model that had a choice

    def run(self, game: Afterglow) -> None:
        starters = game.activation.fighters
        defenders = [foe.unit for unit in starters for body in game.members(unit) for foe in foes(game, body)]
        if not defenders:
            return
        bodies = [body for unit in dict.fromkeys([*starters, *defenders]) for body in game.members(unit)]
        for body in bodies:
            weapons = attacks.melee_weapons(game, body, body.unit in game.activation.chargers)
            if len(weapons) > 1 and body.id not in self.picked and foes(game, body):
                game.then(PickWeapon(body.seat, body.id, self))
                return
        game.world.tray_is_stale = True
        for beat in Beat:
            strikers = tuple(body.id for body in bodies if beat_of(game, body, self.picked.get(body.id)) == beat)
            game.then(Exchange(strikers, picked=self.picked))


class PickWeapon(SeatDecision[Afterglow], kind="afterglow.pick-weapon"):
    """AG-45: asked before any blow, since the weapon decides when the model strikes."""

    model: str
    rest: FightMelees
    doing = _("picking a weapon")

    def question(self, game: Afterglow, seat: int) -> Question:
        title = _("What does {model} strike with?", model=game.model_name(self.model))
        return Question(title, _("A model that falls before its turn to strike loses its blow."), rule="AG-45")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        body = game.body(self.model)
        for weapon in attacks.melee_weapons(game, body, body.unit in game.activation.chargers):
            attack = _attack(game, body, foes(game, body)[0], weapon.id)
            yield Option(
                f"weapon:{weapon.id}",
                WEAPON_IN_BEAT[beat_of(game, body, weapon.id)].format(weapon=weapon.label),
                then=(FightMelees(self.rest.picked | {self.model: weapon.id}),),
                odds=Fraction(attack.odds.wound) if attack.odds else None,
                icon=weapon.icon,
                group="fight",
                about=attack,
            )


class Exchange(Step[Afterglow], kind="afterglow.exchange"):
    """Each of these models picks a foe. Then they all strike, and the wounds land."""

    strikers: tuple[str, ...]
    blows: tuple[Blow, ...] = ()
    picked: dict[str, str] = field(default_factory=dict)

    def run(self, game: Afterglow) -> None:
        for index, id in enumerate(self.strikers):
            body = game.body(id)
            if body.standing and foes(game, body):
                game.then(PickFoe(body.seat, id, replace(self, strikers=self.strikers[index + 1 :])))
                return
        game.then(Volley(self.blows, deed=Deed.CUT_DOWN))


class PickFoe(SeatDecision[Afterglow], kind="afterglow.pick-foe"):
    model: str
    rest: Exchange
    doing = _("picking a foe to strike")

    def question(self, game: Afterglow, seat: int) -> Question:
        return Question(_("Whom does {model} strike?", model=game.model_name(self.model)), rule="AG-29")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        body = game.body(self.model)
        for foe in foes(game, body):
            attack = _attack(game, body, foe, self.rest.picked.get(self.model))
            line = attack.lines[0]
            yield Option(
                f"model:{foe.id}",
                game.model_name(foe.id),
                then=(replace(self.rest, blows=(*self.rest.blows, Blow.of(line))),),
                detail=_("{dice}d10 at TN {target}", dice=line.dice, target=line.target),
                odds=Fraction(attack.odds.wound) if attack.odds else None,
                icon="crossed-swords",
                group="fight",
                place=f"model:{foe.id}",
                about=attack,
            )
