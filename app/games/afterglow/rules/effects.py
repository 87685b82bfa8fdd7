"""Afterglow's words in the effect language, for abilities and the scavenging table. A scope's subject is a unit."""

from app.games.afterglow.content.fields import Inches, WeaponId
from app.games.afterglow.content.terms import FACTS, Deed, Fact, inches
from app.games.afterglow.events.actions import Armed, Disarmed, Hid, Plated
from app.games.afterglow.events.combat import Mended, Rallied
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.plane import within
from app.games.afterglow.rules.combat import Hits, Volley
from app.games.afterglow.rules.nerve import CheckNerve
from app.games.afterglow.rules.scoring import award
from app.games.afterglow.state import Arm, Hidden, Model, Unit
from app.kernel import Amount, Condition, Count, Effect, Glossary, Scope, Shift, Words, _, ngettext


class Is(Condition[Afterglow], kind="afterglow.is"):
    fact: Fact

    def holds(self, game: Afterglow, scope: Scope) -> bool:
        unit = scope.subject
        match self.fact:
            case Fact.STILL | Fact.MOVED:
                return game.unit(unit).moved == (self.fact == Fact.MOVED)
            case Fact.WOUNDED:
                return any(model.toughness < game.profile(unit).toughness for model in _standing(game, scope))
            case Fact.CARRYING:
                return bool(game.carried(unit))
            case Fact.HIGH:
                return any(body.z > 0 for body in game.members(unit))
            case Fact.SHELTERED:
                return game.sheltered(unit)
            case _:
                return self.fact in scope.tags

    def describe(self, terms: Glossary) -> Words:
        return FACTS[self.fact]


class AreaEffect(Effect[Afterglow]):
    """Works on the units around its user. An ability that would touch none is not offered."""

    range: Inches

    def touched(self, game: Afterglow, scope: Scope) -> list[Unit]:
        raise NotImplementedError

    def _near(self, game: Afterglow, scope: Scope, seat: int) -> list[Unit]:
        return [unit for unit in game.standing_units(seat) if within(game.between(scope.subject, unit.id), self.range)]


class Rally(AreaEffect, kind="afterglow.rally"):
    def touched(self, game: Afterglow, scope: Scope) -> list[Unit]:
        return [unit for unit in self._near(game, scope, scope.seat) if unit.panicked]

    def apply(self, game: Afterglow, scope: Scope) -> None:
        for unit in self.touched(game, scope):
            unit.panicked = False
            game.tell(Rallied(game.name(unit.id)), "AG-37")

    def describe(self, terms: Glossary) -> Words:
        return _("friends within {range} lose their panic markers", range=inches(self.range))


class Terrify(AreaEffect, kind="afterglow.terrify"):
    def touched(self, game: Afterglow, scope: Scope) -> list[Unit]:
        calm = [unit for unit in self._near(game, scope, other(scope.seat)) if not unit.panicked]
        return sorted(calm, key=lambda unit: game.between(scope.subject, unit.id))[:1]

    def apply(self, game: Afterglow, scope: Scope) -> None:
        game.then(*(CheckNerve(unit.id) for unit in self.touched(game, scope)))

    def describe(self, terms: Glossary) -> Words:
        return _("the nearest calm enemy unit within {range} tests its nerve", range=inches(self.range))


class Scorch(AreaEffect, kind="afterglow.scorch"):
    strength: Amount

    def touched(self, game: Afterglow, scope: Scope) -> list[Unit]:
        return [unit for unit in self._near(game, scope, other(scope.seat)) if not unit.hidden]

    def apply(self, game: Afterglow, scope: Scope) -> None:
        bodies = (body for unit in self.touched(game, scope) for body in game.members(unit.id))
        near = [body for body in bodies if within(game.distance(scope.subject, body), self.range)]
        hits = tuple(Hits(body.id, 1, self.strength, scope.subject) for body in near)
        game.then(Volley(hits=hits, deed=Deed.FELLED))

    def describe(self, terms: Glossary) -> Words:
        text = _("every standing enemy model within {range} that is not hidden takes a strength {strength} hit")
        return text.format(range=inches(self.range), strength=self.strength)


class Mend(Effect[Afterglow], kind="afterglow.mend"):
    wounds: Count

    def apply(self, game: Afterglow, scope: Scope) -> None:
        full = game.profile(scope.subject).toughness
        for model in _standing(game, scope):
            if model.toughness < full:
                model.toughness = min(model.toughness + self.wounds, full)
                game.tell(Mended(game.model_name(model.id), model.toughness), "AG-37")

    def describe(self, terms: Glossary) -> Words:
        return _("each standing model regains up to {n} Toughness", n=self.wounds)


class Vanish(Effect[Afterglow], kind="afterglow.vanish"):
    def apply(self, game: Afterglow, scope: Scope) -> None:
        unit = game.unit(scope.subject)
        if not unit.hidden:
            unit.hidden = Hidden.SNEAKING
            game.tell(Hid(game.name(unit.id), sneaking=True), "AG-37")

    def describe(self, terms: Glossary) -> Words:
        return _("it takes a hidden marker, as if it had sneaked")


class Hurt(Effect[Afterglow], kind="afterglow.hurt"):
    hits: Count
    strength: Amount

    def apply(self, game: Afterglow, scope: Scope) -> None:
        game.then(Volley(hits=tuple(Hits(model.id, self.hits, self.strength) for model in _finder(game, scope))))

    def describe(self, terms: Glossary) -> Words:
        text = ngettext("take {n} hit of strength {strength}", "take {n} hits of strength {strength}", self.hits)
        return text.format(strength=self.strength)


class ScorePoints(Effect[Afterglow], kind="afterglow.score"):
    points: Shift

    def apply(self, game: Afterglow, scope: Scope) -> None:
        award(game, scope.seat, self.points, scope.source, "AG-33")

    def describe(self, terms: Glossary) -> Words:
        return _("gain {n} VP", n=self.points) if self.points > 0 else _("lose {n} VP", n=-self.points)


class FindWeapon(Effect[Afterglow], kind="afterglow.find"):
    weapon: WeaponId

    def apply(self, game: Afterglow, scope: Scope) -> None:
        weapon = game.content.weapon[self.weapon]
        for model in _finder(game, scope):
            model.arms.append(Arm(weapon.id, weapon.shots))
            game.tell(Armed(game.model_name(model.id), weapon.label), "AG-33")

    def describe(self, terms: Glossary) -> Words:
        return _("gain a weapon: {weapon}", weapon=terms.name(self.weapon))


class DropWeapon(Effect[Afterglow], kind="afterglow.drop-weapon"):
    def apply(self, game: Afterglow, scope: Scope) -> None:
        for model in _finder(game, scope):
            if held := game.equipment(model.id):
                model.arms = [arm for arm in model.arms if arm is not held[-1]]
                game.tell(Disarmed(game.model_name(model.id), game.content.name(held[-1].weapon)), "AG-33")

    def describe(self, terms: Glossary) -> Words:
        return _("lose the last weapon on the model’s list that is not natural")


class Plate(Effect[Afterglow], kind="afterglow.plate"):
    armour: Count

    def apply(self, game: Afterglow, scope: Scope) -> None:
        for model in _finder(game, scope):
            model.armour = min(model.armour + self.armour, game.numbers.best_armour)
            game.tell(Plated(game.model_name(model.id), model.armour), "AG-33")

    def describe(self, terms: Glossary) -> Words:
        return _("gain {n} armour, unless it has the best already", n=self.armour)


def _standing(game: Afterglow, scope: Scope) -> list[Model]:
    return [game.model(body.id) for body in game.members(scope.subject)]


def _finder(game: Afterglow, scope: Scope) -> list[Model]:
    """The one model that a find falls to, if it still stands: the one that the scope is tagged with, or the first."""
    return sorted(_standing(game, scope), key=lambda model: model.id not in scope.tags)[:1]
