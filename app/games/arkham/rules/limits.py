"""AH-40 to AH-42: the monster limit, terror, and what wakes the Ancient One."""

from collections.abc import Sequence

from app.games.arkham import bonuses
from app.games.arkham.content.terms import Stock
from app.games.arkham.content.town import OUTSKIRTS
from app.games.arkham.events import town as told
from app.games.arkham.events.travel import TurnedOut
from app.games.arkham.game import FULL_TERROR, Arkham
from app.games.arkham.rules.acts import HappensInTown
from app.games.arkham.rules.battle import wake
from app.games.arkham.rules.ending import shift_doom
from app.kernel import Step


class MoveDoom(Step[Arkham], kind="arkham.move-doom"):
    by: int
    rule: str = ""

    def run(self, game: Arkham) -> None:
        shift_doom(game, self.by, self.rule)
        if game.world.doom >= game.ancient_one.doom:
            wake(game, "doom")


def draw_monster(game: Arkham, breed: str | None = None) -> str | None:
    """Blind, unless one of the kind asked for is in the pool. With none left, the Ancient One wakes."""
    pool = game.world.pool
    if not pool:
        wake(game, "no-monster")
        return None
    wanted = [monster for monster in pool if breed and game.monster(monster).id == breed]
    monster = game.pick(wanted or pool, "monster")
    pool.remove(monster)
    return monster


def room_in_town(game: Arkham) -> int | None:
    limit = bonuses.monster_limit(game)
    return None if limit is None else max(limit - len(game.monsters_abroad()), 0)


def banish(game: Arkham, monsters: Sequence[str], rule: str = "") -> None:
    for monster in monsters:
        game.return_to_pool(monster)
    if monsters:
        game.tell(told.Banished(tuple(map(game.content.name, monsters))), rule)


class Spawn(Step[Arkham], kind="arkham.spawn-monster"):
    """AH-40: one monster. One too many for the town goes to the Outskirts, and one too many there empties them."""

    at: str
    rule: str = ""
    breed: str | None = None

    def run(self, game: Arkham) -> None:
        if self.at in game.world.seals:
            game.tell(told.SealHeld(game.content.name(self.at)), "AH-30")
        elif monster := draw_monster(game, self.breed):
            self.bring(game, monster)

    def bring(self, game: Arkham, monster: str) -> None:
        """For a monster that has left the pool."""
        if room_in_town(game) == 0:
            self._crowd_out(game, monster)
        else:
            place = game.world.monsters[monster] = game.doorstep(self.at)
            game.tell(told.Appeared(game.content.name(monster), game.content.name(place)), self.rule)
            _wake_if_overrun(game)

    def _crowd_out(self, game: Arkham, monster: str) -> None:
        game.world.monsters[monster] = OUTSKIRTS
        game.tell(told.CrowdedOut(game.content.name(monster)), "AH-40")
        if len(game.monsters_at(OUTSKIRTS)) > game.outskirts_limit:
            _empty_the_outskirts(game, "AH-40")
            game.then(RaiseTerror("AH-40"))


def _empty_the_outskirts(game: Arkham, rule: str) -> None:
    if monsters := game.monsters_at(OUTSKIRTS):
        for monster in monsters:
            game.return_to_pool(monster)
        game.tell(told.OutskirtsEmptied(), rule)


def _wake_if_overrun(game: Arkham) -> None:
    if game.world.terror >= FULL_TERROR and len(game.monsters_abroad()) >= game.overrun_at:
        wake(game, "overrun")


class RaiseTerror(Step[Arkham], kind="arkham.raise-terror"):
    """AH-41: one point. Past 10, each is a doom token."""

    rule: str = "AH-41"

    def run(self, game: Arkham) -> None:
        world = game.world
        if world.terror >= FULL_TERROR:
            game.then(MoveDoom(1, "AH-41"))
            return
        world.terror += 1
        game.tell(told.TerrorMoved(1, world.terror), self.rule)
        if ally := game.draw(world.stocks[Stock.ALLY]):
            world.gone.append(ally)
            game.tell(told.AllyFled(game.content.name(ally)), "AH-41")
        for shop in game.content.locations:
            if shop.shuts_at == world.terror:
                game.tell(told.ShopShut(shop.label), "AH-41")
        turn_out_of_shut_places(game)
        if world.terror == FULL_TERROR:
            _empty_the_outskirts(game, "AH-41")
            game.then(MoveDoom(1, "AH-41"))
        game.then(HappensInTown("terror-rose"))
        _wake_if_overrun(game)


def turn_out_of_shut_places(game: Arkham) -> None:
    """AH-41: occupants go to the street."""
    for place in game.shut_locations():
        street = game.content.location[place].street
        for seat in game.seats_at(place):
            game.put(seat, street)
            game.tell(TurnedOut(game.name(seat), game.content.name(street)), "AH-41")
        for monster in game.monsters_at(place):
            game.world.monsters[monster] = street
            game.tell(told.Prowled(game.content.name(monster), game.content.name(street)), "AH-41")
