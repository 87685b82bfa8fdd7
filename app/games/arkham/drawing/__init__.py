"""What the templates know as `draw`: the board's geometry and the game's fixed words. It holds no rule."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from app.games.arkham.bonuses import at_stop
from app.games.arkham.content import terms
from app.games.arkham.content.cards import Sheet
from app.games.arkham.content.foes import Monster
from app.games.arkham.content.pack import Content
from app.games.arkham.content.stories import Encounter, GateEntry, Mythos, MythosSort
from app.games.arkham.content.town import OtherWorld
from app.games.arkham.drawing import roads, words
from app.games.arkham.drawing.crowds import Crowds, arrange
from app.games.arkham.drawing.outline import Outliner
from app.games.arkham.drawing.plan import Plan, Point
from app.games.arkham.drawing.plates import plate
from app.games.arkham.drawing.scenery import Scenery, paint
from app.games.arkham.routes import Journey
from app.games.arkham.views import View, check_view
from app.kernel import Choose, Effects, Name, Quote, Sentence, Words, _, describe, joined

CARD_COVERS = 340  # of the board's width, when a card lies over one side
RUMOUR_COVERS = 450


class Drawing:
    terms = terms
    words = words
    plate = staticmethod(plate)
    check = staticmethod(check_view)

    def __init__(self, content: Content) -> None:
        self.content = content
        self.plan = Plan(content)
        self.roads = roads.main_roads(content, self.plan)
        self.lanes = roads.lanes(content, self.plan)
        ways = self.roads | self.lanes
        self._ways = ways | {(end, start): road.reversed() for (start, end), road in ways.items()}

    @cached_property
    def scenery(self) -> Scenery:
        return paint(self.content.board, self.plan, list(self.roads.values()), list(self.lanes.values()))

    @cached_property
    def arrows(self) -> list[tuple[str, roads.Mark]]:
        """Each arrow's colour, and where it leaves its place."""
        ring = [
            (arrow.value, self._ways[street, onward[street]].leaving(self.plaza(street) + 14, 38))
            for arrow, onward in self.content.town.arrows.items()
            for street in self.content.street
        ]
        homeward = [
            ("both", lane.reversed().leaving(self.plaza(to) + 10, 34)) for (_at, to), lane in self.lanes.items()
        ]
        return [*ring, *homeward]

    def plaza(self, street: str) -> int:
        """Half the width of a street's square, which fits its name."""
        return plate(self.content.street[street].name, 12.5).width // 2 + 10

    def centre(self, place: str) -> Point:
        plan = self.plan
        if place in plan.locations:
            return plan.locations[place].shifted(0, -18)
        if place in self.content.world:
            return self.corner(place).shifted(plan.WORLD_WIDTH / 2, plan.WORLD_HEIGHT / 2)
        return (plan.streets | plan.elsewhere)[place]

    def corner(self, world: str) -> Point:
        return self.plan.corner(world)

    def crowds(self, view: View) -> Crowds:
        return arrange(self.content, self.plan, view)

    def trail(self, start: str, journey: Journey) -> str:
        if journey.by_wagon:
            return roads.Road.bowed(self.centre(start), self.centre(journey.to), 60).path
        return "".join(self._ways[step].path for step in pairwise((start, *journey.path)))

    def clear_side(self, card: Mythos) -> Literal["left", "right", "middle"]:
        """Where a mythos card can lie without hiding its gate or its clue."""
        across = [self.plan.locations[place].x for place in (card.gate, card.clue) if place]
        covered = RUMOUR_COVERS if card.sort == MythosSort.RUMOUR else CARD_COVERS
        if all(x < Plan.WIDTH - covered for x in across):
            return "right"
        return "left" if all(x > covered for x in across) else "middle"

    def monster(self, view: View, id: str) -> Monster:
        """As this game's Ancient One has changed it."""
        return self.content.monsters_under[view.ancient_one][id]

    def scale(self, sheet: Sheet, skill: terms.Skill) -> list[int]:
        """A skill at each stop of its slider."""
        return [at_stop(sheet.tops[skill], skill, (stop, stop, stop)) for stop in range(terms.LAST_STOP + 1)]

    def trophies(self, ancient_one: str, ids: Iterable[str]) -> list[Monster]:
        return [self.content.monsters_under[ancient_one][id] for id in ids]

    def traits(self, monster: Monster) -> Words:
        return joined((terms.TRAITS[trait] for trait in monster.traits), "comma") if monster.traits else _("Monster")

    def setting(self, tale: str) -> str | None:
        """Where a tale is told, unless it suits any other world."""
        match self.content.tale[tale]:
            case Encounter(at=location):
                return location
            case GateEntry(world=world):
                return world
        return None

    def offers_choice(self, tale: str) -> bool:
        """Whether its rules are already on the buttons that answer it."""
        return all(isinstance(effect, Choose) for effect in self.content.tale[tale].then)

    def lasting_text(self, card: Mythos) -> list[Words]:
        """Its rules in brief: first what can be done about it, and nothing that happened only once."""
        deeds = [
            _("{deed} ({where}).", deed=Quote(deed.label), where=self.content.where(deed.at)) for deed in card.deeds
        ]
        return [*deeds, *replace(card, then=(), deeds=()).rules_text(self.content)]

    def outliner(self, battle_round: int = 0) -> Outliner:
        return Outliner(self.content, battle_round)

    def id_of(self, name: Name) -> str:
        return name.ref.partition(":")[2]

    def counters(self, progress: int, goal: int | None, omens: int, limit: int | None) -> Words:
        """How the rumour stands."""
        counters = (
            (_("Progress {n}/{end}"), progress, goal),
            (_("Omens {n}/{end}"), omens, limit),
        )
        return joined((text.format(n=count, end=end) for text, count, end in counters if end), "comma")

    def upshot(self, effects: Effects) -> Words:
        return Sentence(describe(effects, self.content))

    def colours(self, world: OtherWorld) -> Words:
        return joined(words.COLOURS[colour] for colour in world.colours)
