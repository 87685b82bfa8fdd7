"""The table as the rules see it, and the plain questions that they ask of it."""

from collections.abc import Sequence
from functools import lru_cache

from app.games.arkham.content.cards import Possession, Sheet
from app.games.arkham.content.foes import AncientOne, Monster
from app.games.arkham.content.pack import Content
from app.games.arkham.content.stories import Mythos
from app.games.arkham.content.terms import Status, Stock
from app.games.arkham.content.town import JAIL, LOST, OUTSKIRTS, OtherWorld
from app.games.arkham.state import Investigator, RuleSet, World
from app.kernel import Game, Name, Scope

FOR_THE_TABLE = "table"  # tags a scope whose card speaks to nobody in particular
TOUGHNESS_PER_TROPHY = 5
FULL_TERROR = 10
SEALS_TO_WIN = 6


@lru_cache(maxsize=256)
def _name(short_name: str, seat: int) -> Name:
    return Name(short_name, f"seat:{seat}", seat)


class Arkham(Game[World, Content]):
    @property
    def players(self) -> int:
        """The rules' N."""
        return self.state.players

    @property
    def variant(self) -> bool:
        return self.world.rule_set == RuleSet.VARIANT

    @property
    def ancient_one(self) -> AncientOne:
        return self.content.ancient_one[self.world.ancient_one]

    def investigator(self, seat: int) -> Investigator:
        return self.world.investigators[seat]

    def sheet(self, seat: int) -> Sheet:
        return self.content.sheet[self.investigator(seat).sheet]

    def name(self, seat: int) -> Name:
        return _name(self.sheet(seat).short_name, seat)

    def in_order(self) -> list[int]:
        """The seats of the living, from the first player."""
        everyone, first = self.world.investigators, self.world.first_player
        return [you.seat for you in everyone[first:] + everyone[:first] if not you.devoured]

    def within_reach(self) -> list[int]:
        """Those whom the town's troubles can touch: neither lost nor in the cell."""
        return [seat for seat in self.in_order() if self.investigator(seat).at not in (LOST, JAIL)]

    def seats_at(self, place: str) -> list[int]:
        return [seat for seat in self.in_order() if self.investigator(seat).at == place]

    def company(self, seat: int) -> list[int]:
        """The others in the same space. In the final battle, everyone stands together."""
        you = self.investigator(seat)
        return [
            other.seat
            for other in self.world.investigators
            if other is not you and not other.devoured
            if self.world.awake or (other.at, other.area) == (you.at, you.area)
        ]

    def in_town(self, seat: int) -> bool:
        return self.investigator(seat).at in self.content.town

    def in_other_world(self, seat: int) -> bool:
        return self.investigator(seat).at in self.content.world

    def put(self, seat: int, place: str, area: int = 0) -> None:
        """AH-28: whoever leaves an explored gate must cross its world again."""
        you = self.investigator(seat)
        you.explored = you.explored and place == you.at
        you.at, you.area = place, area

    def held(self, seat: int, sort: str) -> list[str]:
        return [card for card in self.investigator(seat).cards if self.content.card[card].is_a(sort)]

    def having(self, seat: int) -> list[tuple[str, Possession]]:
        return [(card, self.content.card[card]) for card in self.investigator(seat).cards]

    def assets(self, seat: int) -> list[str]:
        """The sheet and the cards."""
        you = self.investigator(seat)
        return [you.sheet, *you.cards]

    def stock(self, stock: Stock) -> list[str]:
        return self.world.stocks[stock].cards

    def deputy(self) -> int | None:
        return next((you.seat for you in self.world.investigators if Status.DEPUTY in you.statuses), None)

    def trophy_worth(self, seat: int) -> int:
        """AH-15: a gate, or 5 toughness of monsters, counts as one."""
        you = self.investigator(seat)
        toughness = sum(self.monster(monster).toughness for monster in you.monster_trophies)
        return len(you.gate_trophies) + toughness // TOUGHNESS_PER_TROPHY

    def monster(self, id: str) -> Monster:
        return self.content.monsters_under[self.world.ancient_one][id]

    def monsters_at(self, place: str) -> list[str]:
        return [monster for monster, at in self.world.monsters.items() if at == place]

    def monsters_abroad(self) -> list[str]:
        """AH-40: those in town and in the Sky."""
        return [monster for monster, at in self.world.monsters.items() if at != OUTSKIRTS]

    def return_to_pool(self, monster: str) -> None:
        del self.world.monsters[monster]
        self.world.pool.append(monster)

    def world_behind(self, location: str) -> OtherWorld:
        return self.content.gate[self.world.gates[location]]

    def gates_to(self, world: str) -> list[str]:
        return [location for location in self.world.gates if self.world_behind(location).id == world]

    @property
    def gate_limit(self) -> int:
        """AH-42: 8, 7, 6 or 5 open gates wake it."""
        return 8 - (self.players - 1) // 2

    @property
    def monsters_per_gate(self) -> int:
        """AH-32, published: two, from five investigators up."""
        return 2 if self.players >= 5 and not self.variant else 1

    @property
    def outskirts_limit(self) -> int:
        return 8 - self.players

    @property
    def overrun_at(self) -> int:
        """AH-42: the monsters in town that wake it at full terror."""
        return 2 * (self.players + 3)

    def lasting_mythos(self) -> list[Mythos]:
        return [self.content.mythos_card[id] for id in (self.world.environment, self.world.rumour) if id]

    def shut_locations(self) -> list[str]:
        """AH-41: an open gate overrides a closure."""
        by_terror = [shop.id for shop in self.content.locations if shop.shuts_at and self.world.terror >= shop.shuts_at]
        by_mythos = [location for card in self.lasting_mythos() for location in card.shuts]
        return [location for location in dict.fromkeys(by_terror + by_mythos) if location not in self.world.gates]

    def doorstep(self, place: str) -> str:
        """The place itself, or its street if it is shut."""
        return self.content.location[place].street if place in self.shut_locations() else place

    def open_places(self) -> list[str]:
        shut = self.shut_locations()
        return [place for place in self.content.town.neighbours if place not in shut]

    def here(self, scope: Scope) -> str:
        return scope.subject if scope.subject in self.content.place else self.investigator(scope.seat).at

    def places(self, area: str, scope: Scope) -> Sequence[str]:
        if area == "here":
            return [self.here(scope)]
        return list(self.world.gates) if area == "gates" else self.content.fixed_areas[area]

    def monsters_in(self, area: str, scope: Scope) -> list[str]:
        places = self.places(area, scope)
        return [monster for monster, at in self.world.monsters.items() if at in places]

    def table_scope(self, source: Name, subject: str = "") -> Scope:
        return Scope(self.world.first_player, source, subject, (FOR_THE_TABLE,))
