"""RB-5 to RB-7: rolling terrain dice, resting and stepping."""

from collections.abc import Iterator

from app.games.runebound import bonuses
from app.games.runebound.content.land import Terrain
from app.games.runebound.events.travel import Moved, Rested, Stayed
from app.games.runebound.game import PARTY_LIMIT, TERRAIN_DIE, Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.places import place_option, prospect
from app.games.runebound.reach import Reach
from app.games.runebound.rules.at_will import at_will
from app.kernel import AfterRoll, Die, Option, Question, Roll, SeatDecision, Step, Words, _, ngettext

FRESH_DICE = 5
WEARY_DICE = 4
STRIDES = {f"stride-{terrain}": terrain for terrain in Terrain}


def weary(game: Runebound, seat: int) -> bool:
    hero = game.hero(seat)
    return bool(hero.fatigue or hero.wounds or game.wounded_allies(seat))


def entry_barred(game: Runebound, seat: int, hex: Hex) -> Words | None:
    """RB-35: no fourth hero may enter a besieged town."""
    if game.besieged(hex) and len(game.heroes_at(hex)) >= PARTY_LIMIT and game.hero(seat).at != hex:
        return _("Three heroes already face the siege there.")
    return None


class SetOut(SeatDecision[Runebound], kind="runebound.set-out"):
    doing = _("setting out")

    def question(self, game: Runebound, seat: int) -> Question:
        help = _("Roll the terrain dice, or step to a lit hex without rolling.")
        if game.besieged(game.hero(seat).at):
            help = _("This town is under siege. Leave, or you must fight.")
        return Question(_("Set out"), help, "RB-5")

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        hero = game.hero(seat)
        extra = bonuses.total(game, seat, "terrain-dice")
        is_weary = weary(game, seat)
        dice = max((WEARY_DICE if is_weary else FRESH_DICE) + extra, 1)
        yield Option(
            "roll",
            ngettext("Roll {n} terrain die", "Roll {n} terrain dice", dice),
            then=(RollTerrain(seat, dice),),
            detail=_("One die fewer for wounds or fatigue.") if is_weary else None,
            rule="RB-5",
            icon="boots",
        )
        for given_up in range(1, min(hero.fatigue, WEARY_DICE - 1) + 1):
            if (kept := dice - given_up) > 0:
                yield Option(
                    f"rest:{given_up}",
                    ngettext("Rest, and roll {n} die", "Rest, and roll {n} dice", kept),
                    then=(Rest(seat, given_up), RollTerrain(seat, kept)),
                    detail=_("Sheds {n} fatigue.", n=given_up),
                    rule="RB-6",
                    icon="camping-tent",
                    group="rest",
                )
        yield Option(
            "stay",
            _("Stay and rest") if hero.fatigue else _("Stay put"),
            then=(Rest(seat, WEARY_DICE), Move(seat, ())),
            detail=_("Sheds {n} fatigue.", n=min(hero.fatigue, WEARY_DICE)) if hero.fatigue else None,
            rule="RB-6",
            icon="camping-tent",
        )
        for hex in game.land.neighbours[hero.at]:
            option = place_option(game, seat, "step", hex, Move(seat, (hex,), "RB-7"))
            option.barred = entry_barred(game, seat, hex)
            option.rule = "RB-35" if option.barred else "RB-7"
            yield option
        yield from at_will(game, seat, self, before_moving=True)


class Rest(Step[Runebound], kind="runebound.rest"):
    """RB-6: one fatigue for each die given up."""

    seat: int
    dice: int

    def run(self, game: Runebound) -> None:
        hero = game.hero(self.seat)
        if shed := min(hero.fatigue, self.dice):
            hero.fatigue -= shed
            game.tell(Rested(game.name(self.seat), shed), "RB-6")


class RollTerrain(Step[Runebound], kind="runebound.roll-terrain"):
    seat: int
    dice: int

    def run(self, game: Runebound) -> None:
        die = Die(TERRAIN_DIE, len(game.content.terrain_die))
        game.then(Roll(self.dice * die, TerrainRolled(self.seat), self.seat, "terrain"))


class TerrainRolled(AfterRoll[Runebound], kind="runebound.terrain-rolled"):
    seat: int

    def occasion(self, game: Runebound) -> Words:
        return _("The terrain dice of {hero}.", hero=game.name(self.seat))

    def rolled(self, game: Runebound, faces: tuple[int, ...]) -> None:
        game.hero(self.seat).dice = faces
        game.then(ChooseDestination(self.seat))


def reach_of(game: Runebound, seat: int) -> Reach:
    hero = game.hero(seat)
    strides = {part.stat for part in bonuses.modifiers(game, seat, *STRIDES)}
    return Reach(
        hero.at,
        hero.dice,
        strides=tuple(terrain for stat, terrain in STRIDES.items() if stat in strides),
        sieges=game.sieges(),
    )


class ChooseDestination(SeatDecision[Runebound], kind="runebound.choose-destination"):
    """The question is `about` the hero's `Reach`, which knows the path to each hex."""

    doing = _("choosing where to go")

    def question(self, game: Runebound, seat: int) -> Question:
        help = _("Each die pays for one hex of a terrain that it shows. Any die pays for a town.")
        return Question(_("Choose where to go"), help, "RB-5", about=reach_of(game, seat))

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        start = game.hero(seat).at
        yield Option("stay", _("Stay put"), then=(Move(seat, ()),), rule="RB-5", icon="camping-tent")
        for hex in reach_of(game, seat).hexes(game.content):
            if hex != start:
                option = place_option(game, seat, "go", hex, Travel(seat, hex))
                option.barred = entry_barred(game, seat, hex)
                option.rule = "RB-35" if option.barred else "RB-5"
                yield option
        yield from at_will(game, seat, self)


class Travel(Step[Runebound], kind="runebound.travel-by-dice"):
    seat: int
    to: Hex

    def run(self, game: Runebound) -> None:
        legs = reach_of(game, self.seat).path(game.content, self.to)
        game.then(Move(self.seat, tuple(leg.to for leg in legs)))


class Move(Step[Runebound], kind="runebound.move"):
    """Only the last hex counts."""

    seat: int
    path: tuple[Hex, ...]
    rule: str = "RB-5"

    def run(self, game: Runebound) -> None:
        hero, name = game.hero(self.seat), game.name(self.seat)
        hero.moved, hero.came_from = True, hero.at
        if not self.path:
            game.tell(Stayed(name), self.rule)
            return
        hero.at = self.path[-1]
        town = game.land.town_at.get(hero.at)
        game.tell(Moved(name, self.path, game.land.terrain[hero.at], town.label if town else None), self.rule)


class Meet(SeatDecision[Runebound], kind="runebound.meet"):
    """RB-10: a chance to trade on arriving beside a companion, where no market or adventure will give one."""

    doing = _("meeting a companion")
    always_ask = True

    def question(self, game: Runebound, seat: int) -> Question:
        return Question(_("You meet a companion"), _("Heroes on one hex may trade gold, items and allies."), "RB-10")

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        at = game.hero(seat).at
        met = any(game.hero(other).moved for other in game.heroes_at(at) if other != seat)
        if met and not game.has_market(at) and prospect(game, seat, at) is None:
            yield Option("done", _("Carry on"), icon="boots")
            yield from at_will(game, seat, self)
