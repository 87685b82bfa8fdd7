"""What cards do to the town: its tracks, gates, monsters and clues."""

from app.games.arkham.content.ids import AreaId, FoeId, SiteId, SpotId
from app.games.arkham.content.pack import DISTRICT
from app.games.arkham.content.terms import AREAS, TRAITS, Arrow, Symbol
from app.games.arkham.events import town as told
from app.games.arkham.game import Arkham
from app.games.arkham.rules import gates, limits, mythos, picking
from app.games.arkham.rules.monsters import MoveMonsters
from app.games.arkham.verbs.base import Verb, where
from app.games.arkham.verbs.travels import Breed
from app.kernel import Count, Glossary, Scope, Shift, Words, _, ngettext


class OnTown(Verb):
    """The town no longer matters once the final battle is joined."""

    def apply(self, game: Arkham, scope: Scope) -> None:
        if not game.world.awake:
            self.shake(game, scope)

    def shake(self, game: Arkham, scope: Scope) -> None:
        raise NotImplementedError


class Doom(Verb, kind="arkham.doom"):
    by: Shift = 1

    def apply(self, game: Arkham, scope: Scope) -> None:
        game.then(limits.MoveDoom(self.by))

    def describe(self, terms: Glossary) -> Words:
        return (_("add {n} doom") if self.by > 0 else _("remove {n} doom")).format(n=abs(self.by))


class Terror(OnTown, kind="arkham.terror"):
    by: Shift = 1

    def shake(self, game: Arkham, scope: Scope) -> None:
        if self.by > 0:
            game.then(*[limits.RaiseTerror()] * self.by)
        elif calmed := min(-self.by, game.world.terror):
            game.world.terror -= calmed
            game.tell(told.TerrorMoved(-calmed, game.world.terror))

    def describe(self, terms: Glossary) -> Words:
        return (_("terror rises by {n}") if self.by > 0 else _("terror falls by {n}")).format(n=abs(self.by))


class OpenGate(OnTown, kind="arkham.open-gate"):
    at: SiteId = "here"

    def shake(self, game: Arkham, scope: Scope) -> None:
        (place,) = game.places(self.at, scope)
        if place in game.content.location:
            game.then(gates.OpenGate(place))

    def describe(self, terms: Glossary) -> Words:
        return _("a gate opens {where}", where=where(terms, self.at))


class Surge(OnTown, kind="arkham.surge"):
    def shake(self, game: Arkham, scope: Scope) -> None:
        game.then(gates.Surge())

    def describe(self, terms: Glossary) -> Words:
        return _("monsters pour from every open gate")


class Spawn(OnTown, kind="arkham.spawn"):
    at: SpotId = "here"
    count: Count = 1
    breed: Breed = None

    def shake(self, game: Arkham, scope: Scope) -> None:
        (place,) = game.places(self.at, scope)
        if place in game.content.town:
            game.then(*[limits.Spawn(place, breed=self.breed)] * self.count)

    def describe(self, terms: Glossary) -> Words:
        if self.breed is None:
            text = ngettext("{n} monster appears {where}", "{n} monsters appear {where}", self.count)
        else:
            text = ngettext("{n} monster ({kind}) appears {where}", "{n} monsters ({kind}) appear {where}", self.count)
            text = text.format(kind=terms.name(self.breed))
        # On a lasting card, "here" would seem to be the reader's place and not the gate's.
        return text.format(where=_("at that place") if self.at == "here" else where(terms, self.at))


def foe_word(terms: Glossary, sort: str) -> Words:
    return TRAITS.get(sort) or terms.name(sort)


class Banish(OnTown, kind="arkham.banish"):
    area: AreaId
    sort: FoeId | None = None

    def shake(self, game: Arkham, scope: Scope) -> None:
        there = game.monsters_in(self.area, scope)
        limits.banish(game, [id for id in there if self.sort is None or game.monster(id).is_a(self.sort)])

    def describe(self, terms: Glossary) -> Words:
        if self.sort is None:
            return _("every monster {where} returns to the pool", where=where(terms, self.area))
        sort = foe_word(terms, self.sort)
        return _("every {sort} monster {where} returns to the pool", sort=sort, where=where(terms, self.area))


class BanishOne(OnTown, kind="arkham.banish-one"):
    area: AreaId
    toughness: Count | None = None
    trophy: bool = False

    def targets(self, game: Arkham, scope: Scope) -> tuple[str, ...]:
        there = game.monsters_in(self.area, scope)
        return tuple(id for id in there if self.toughness is None or game.monster(id).toughness <= self.toughness)

    def shake(self, game: Arkham, scope: Scope) -> None:
        game.then(picking.PickMonster(scope.seat, self.targets(game, scope), self.trophy))

    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        return None if self.targets(game, scope) else _("There is no such monster.")

    def describe(self, terms: Glossary) -> Words:
        monster = _("one monster {where}", where=where(terms, self.area))
        if self.toughness:
            monster = _("{monster} of toughness {n} or less", monster=monster, n=self.toughness)
        phrase = _("take {monster} as a trophy") if self.trophy else _("return {monster} to the pool")
        return phrase.format(monster=monster)


class Stampede(OnTown, kind="arkham.move-monsters"):
    arrow: Arrow

    def shake(self, game: Arkham, scope: Scope) -> None:
        game.then(MoveMonsters(tuple(Symbol), ()) if self.arrow == Arrow.WHITE else MoveMonsters((), tuple(Symbol)))

    def describe(self, terms: Glossary) -> Words:
        if self.arrow == Arrow.WHITE:
            return _("every monster moves by the white arrows")
        return _("every monster moves by the black arrows")


class PlaceClues(OnTown, kind="arkham.place-clues"):
    area: AreaId
    count: Count = 1

    def shake(self, game: Arkham, scope: Scope) -> None:
        mythos.place_clues(game, game.places(self.area, scope), self.count)

    def describe(self, terms: Glossary) -> Words:
        text = ngettext("place {n} clue {where}", "place {n} clues {where}", self.count)
        appear = text.format(where=where(terms, self.area))
        return _("{appear}, in each place with no gate", appear=appear) if is_wide(self.area) else appear


def is_wide(area: str) -> bool:
    return area.startswith(DISTRICT) or (area in AREAS and area != "here")


class ClearClues(OnTown, kind="arkham.clear-clues"):
    area: AreaId

    def shake(self, game: Arkham, scope: Scope) -> None:
        if cleared := [place for place in game.places(self.area, scope) if game.world.clues.pop(place, 0)]:
            game.tell(told.CluesVanished(tuple(map(game.content.name, cleared))))

    def describe(self, terms: Glossary) -> Words:
        return _("all clues {where} are lost", where=where(terms, self.area))


class BreakSeal(OnTown, kind="arkham.break-seal"):
    def shake(self, game: Arkham, scope: Scope) -> None:
        game.then(picking.PickSeal(scope.seat))

    def describe(self, terms: Glossary) -> Words:
        return _("one seal of your choice breaks")


class VanishGate(OnTown, kind="arkham.vanish-gate"):
    def shake(self, game: Arkham, scope: Scope) -> None:
        game.then(picking.PickGate(scope.seat))

    def describe(self, terms: Glossary) -> Words:
        return _("one gate of your choice vanishes, leaving no trophy")


class EndEnvironment(OnTown, kind="arkham.end-environment"):
    def shake(self, game: Arkham, scope: Scope) -> None:
        mythos.end_environment(game)

    def describe(self, terms: Glossary) -> Words:
        return _("end the environment")


class Progress(OnTown, kind="arkham.progress"):
    by: Shift = 1

    def shake(self, game: Arkham, scope: Scope) -> None:
        mythos.move_rumour(game, progress=self.by)

    def describe(self, terms: Glossary) -> Words:
        return (_("make {n} progress") if self.by > 0 else _("lose {n} progress")).format(n=abs(self.by))


class Omen(OnTown, kind="arkham.omen"):
    by: Shift = 1

    def shake(self, game: Arkham, scope: Scope) -> None:
        mythos.move_rumour(game, omens=self.by)

    def describe(self, terms: Glossary) -> Words:
        if self.by > 0:
            return ngettext("add {n} omen", "add {n} omens", self.by)
        return ngettext("remove {n} omen", "remove {n} omens", -self.by)
