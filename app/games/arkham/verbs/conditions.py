"""What cards can ask about."""

from typing import Literal

from app.games.arkham.content.ids import AreaId, FoeId, HoldingId
from app.games.arkham.content.terms import SKILLS, SORTS, VITALS, Skill, Status, Vital
from app.games.arkham.events.investigators import amounts
from app.games.arkham.game import Arkham
from app.games.arkham.rules.possessions import missing
from app.games.arkham.verbs.base import where
from app.games.arkham.verbs.belongings import counted
from app.games.arkham.verbs.upheavals import foe_word
from app.kernel import Amount, Condition, Count, Glossary, Scope, Words, _, ngettext

FACING = {
    "cultist": _("the monster is a cultist"),
    "undead": _("the monster is undead"),
    "beast": _("the monster is a beast"),
    "aquatic": _("the monster is aquatic"),
    "alien": _("the monster is an alien"),
    "flying": _("the monster flies"),
}


class Has(Condition[Arkham], kind="arkham.has"):
    money: Amount = 0
    clues: Amount = 0
    sanity: Amount = 0
    stamina: Amount = 0
    trophies: Amount = 0

    def holds(self, game: Arkham, scope: Scope) -> bool:
        you = game.investigator(scope.seat)
        return (
            you.money >= self.money
            and you.clues >= self.clues
            and you.points[Vital.SANITY] >= self.sanity
            and you.points[Vital.STAMINA] >= self.stamina
            and game.trophy_worth(scope.seat) >= self.trophies
        )

    def describe(self, terms: Glossary) -> Words:
        return _(
            "you have at least {what}", what=amounts(self.money, self.clues, self.sanity, self.stamina, self.trophies)
        )


class Holds(Condition[Arkham], kind="arkham.holds"):
    sort: HoldingId

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return bool(game.held(scope.seat, self.sort))

    def describe(self, terms: Glossary) -> Words:
        if self.sort in SORTS:
            return _("you have at least {what}", what=counted(self.sort))
        return _("you have {card}", card=terms.name(self.sort))


class Is(Condition[Arkham], kind="arkham.is"):
    status: Status

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return self.status in game.investigator(scope.seat).statuses

    def describe(self, terms: Glossary) -> Words:
        return {
            Status.BLESSED: _("you are blessed"),
            Status.CURSED: _("you are cursed"),
            Status.RETAINER: _("you have a retainer"),
            Status.LOAN: _("you have a loan"),
            Status.MEMBER: _("you are of the Lodge"),
            Status.DEPUTY: _("you are the deputy"),
        }[self.status]


class IsNot(Condition[Arkham], kind="arkham.is-not"):
    status: Status

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return self.status not in game.investigator(scope.seat).statuses

    def describe(self, terms: Glossary) -> Words:
        return {
            Status.BLESSED: _("you are not blessed"),
            Status.CURSED: _("you are not cursed"),
            Status.RETAINER: _("you have no retainer"),
            Status.LOAN: _("you have no loan"),
            Status.MEMBER: _("you are not of the Lodge"),
            Status.DEPUTY: _("you are not the deputy"),
        }[self.status]


class Hurt(Condition[Arkham], kind="arkham.hurt"):
    vital: Vital

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return bool(missing(game, scope.seat, self.vital))

    def describe(self, terms: Glossary) -> Words:
        return _("you have lost {vital}", vital=VITALS[self.vital])


class In(Condition[Arkham], kind="arkham.in"):
    area: AreaId

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return game.investigator(scope.seat).at in game.places(self.area, scope)

    def describe(self, terms: Glossary) -> Words:
        return _("you are {where}", where=where(terms, self.area))


class Alone(Condition[Arkham], kind="arkham.alone"):
    def holds(self, game: Arkham, scope: Scope) -> bool:
        return not game.company(scope.seat)

    def describe(self, terms: Glossary) -> Words:
        return _("you are alone")


class InCompany(Condition[Arkham], kind="arkham.in-company"):
    def holds(self, game: Arkham, scope: Scope) -> bool:
        return bool(game.company(scope.seat))

    def describe(self, terms: Glossary) -> Words:
        return _("another investigator is with you")


class Facing(Condition[Arkham], kind="arkham.facing"):
    sort: FoeId

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return scope.subject in game.content.monster and game.monster(scope.subject).is_a(self.sort)

    def describe(self, terms: Glossary) -> Words:
        return FACING.get(self.sort) or _("the monster is of the {sort} kind", sort=foe_word(terms, self.sort))


class Checking(Condition[Arkham], kind="arkham.checking"):
    skill: Skill | Literal["closing"]

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return self.skill in scope.tags

    def describe(self, terms: Glossary) -> Words:
        return _("the check uses {skill}", skill=SKILLS[self.skill])


class AtLeast(Condition[Arkham]):
    least: Amount

    def count(self, game: Arkham) -> int:
        raise NotImplementedError

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return self.count(game) >= self.least


class DoomAt(AtLeast, kind="arkham.doom"):
    def count(self, game: Arkham) -> int:
        return game.world.doom

    def describe(self, terms: Glossary) -> Words:
        return _("doom is {n} or more", n=self.least)


class TerrorAt(AtLeast, kind="arkham.terror"):
    def count(self, game: Arkham) -> int:
        return game.world.terror

    def describe(self, terms: Glossary) -> Words:
        return _("terror is {n} or more", n=self.least)


class GatesAt(AtLeast, kind="arkham.gates"):
    def count(self, game: Arkham) -> int:
        return len(game.world.gates)

    def describe(self, terms: Glossary) -> Words:
        return ngettext("at least {n} gate is open", "at least {n} gates are open", self.least)


class SealsAt(AtLeast, kind="arkham.seals"):
    def count(self, game: Arkham) -> int:
        return len(game.world.seals)

    def describe(self, terms: Glossary) -> Words:
        return ngettext("there is at least {n} seal", "there are at least {n} seals", self.least)


class ProgressAt(AtLeast, kind="arkham.progress"):
    def count(self, game: Arkham) -> int:
        return game.world.progress

    def describe(self, terms: Glossary) -> Words:
        return _("progress reaches {n}", n=self.least)


class OmensAt(AtLeast, kind="arkham.omens"):
    def count(self, game: Arkham) -> int:
        return game.world.omens

    def describe(self, terms: Glossary) -> Words:
        return _("omens reach {n}", n=self.least)


class GatesAtMost(Condition[Arkham], kind="arkham.gates-at-most"):
    most: Amount

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return len(game.world.gates) <= self.most

    def describe(self, terms: Glossary) -> Words:
        return ngettext("at most {n} gate is open", "at most {n} gates are open", self.most)


class MonstersIn(Condition[Arkham], kind="arkham.monsters"):
    area: AreaId
    count: Count = 1

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return len(game.monsters_in(self.area, scope)) >= self.count

    def describe(self, terms: Glossary) -> Words:
        text = ngettext("at least {n} monster is {where}", "at least {n} monsters are {where}", self.count)
        return text.format(where=where(terms, self.area))


class NoMonstersIn(Condition[Arkham], kind="arkham.no-monsters"):
    area: AreaId

    def holds(self, game: Arkham, scope: Scope) -> bool:
        return not game.monsters_in(self.area, scope)

    def describe(self, terms: Glossary) -> Words:
        return _("no monster is {where}", where=where(terms, self.area))


class InvestigatorsIn(Condition[Arkham], kind="arkham.investigators"):
    area: AreaId
    count: Count = 1

    def holds(self, game: Arkham, scope: Scope) -> bool:
        places = game.places(self.area, scope)
        return sum(you.at in places for you in game.world.investigators) >= self.count

    def describe(self, terms: Glossary) -> Words:
        text = ngettext("at least {n} investigator is {where}", "at least {n} investigators are {where}", self.count)
        return text.format(where=where(terms, self.area))
