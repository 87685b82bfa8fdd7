"""What a card can ask about the hero that it acts on."""

from app.games.runebound import bonuses
from app.games.runebound.content.land import Terrain
from app.games.runebound.content.terms import WORDS, Family
from app.games.runebound.game import Runebound
from app.kernel import Condition, Count, Glossary, Scope, Words, _, joined

AGAINST = {
    Family.BEAST: _("the enemy is a beast"),
    Family.OUTLAW: _("the enemy is an outlaw"),
    Family.UNDEAD: _("the enemy is undead"),
    Family.HORROR: _("the enemy is a horror"),
    Family.DRAGON: _("the enemy is a dragon"),
}


class Against(Condition[Runebound], kind="runebound.against"):
    family: Family

    def holds(self, game: Runebound, scope: Scope) -> bool:
        enemy = game.content.enemy.get(scope.subject)
        return enemy is not None and enemy.family == self.family

    def describe(self, terms: Glossary) -> Words:
        return AGAINST[self.family]


class IsWounded(Condition[Runebound], kind="runebound.wounded"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.hero(scope.seat).wounds > 0

    def describe(self, terms: Glossary) -> Words:
        return _("you are wounded")


class IsUnhurt(Condition[Runebound], kind="runebound.unhurt"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.hero(scope.seat).wounds == 0

    def describe(self, terms: Glossary) -> Words:
        return _("you have no wounds")


class IsFatigued(Condition[Runebound], kind="runebound.fatigued"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.hero(scope.seat).fatigue > 0

    def describe(self, terms: Glossary) -> Words:
        return _("you have fatigue")


class HasWoundedAlly(Condition[Runebound], kind="runebound.wounded-ally"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return bool(game.wounded_allies(scope.seat))

    def describe(self, terms: Glossary) -> Words:
        return _("you have a wounded ally")


class HasGold(Condition[Runebound], kind="runebound.has-gold"):
    gold: Count

    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.hero(scope.seat).gold >= self.gold

    def describe(self, terms: Glossary) -> Words:
        return _("you have {n} gold", n=self.gold)


class HasStamina(Condition[Runebound], kind="runebound.has-stamina"):
    """RB-20: a branch that costs fatigue asks this first."""

    stamina: Count

    def holds(self, game: Runebound, scope: Scope) -> bool:
        return bonuses.spare_stamina(game, scope.seat) >= self.stamina

    def describe(self, terms: Glossary) -> Words:
        return _("you have {n} stamina to spare", n=self.stamina)


class InParty(Condition[Runebound], kind="runebound.in-party"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.in_combat(scope.seat) and len(game.fight.fighting) > 1

    def describe(self, terms: Glossary) -> Words:
        return _("another hero fights beside you")


class Alone(Condition[Runebound], kind="runebound.alone"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return not InParty().holds(game, scope)

    def describe(self, terms: Glossary) -> Words:
        return _("no other hero fights beside you")


class FirstRound(Condition[Runebound], kind="runebound.first-round"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.in_combat(scope.seat) and game.fight.round <= 1

    def describe(self, terms: Glossary) -> Words:
        return _("it is the first combat round")


class EnemyWounded(Condition[Runebound], kind="runebound.enemy-wounded"):
    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.in_combat(scope.seat) and game.fight.wounds > 0

    def describe(self, terms: Glossary) -> Words:
        return _("the enemy is wounded")


class On(Condition[Runebound], kind="runebound.terrain"):
    terrain: tuple[Terrain, ...]

    def holds(self, game: Runebound, scope: Scope) -> bool:
        return game.land.terrain[game.hero(scope.seat).at] in self.terrain

    def describe(self, terms: Glossary) -> Words:
        return _("your hex is {terrain}", terrain=joined((WORDS[each] for each in self.terrain), "or"))
