"""RB-33, RB-34, RB-37, RB-43: a dragon's flight, its arrival, and the fall of a town."""

from collections.abc import Iterator

from app.games.runebound.events.doom import CapitalFell, DragonFlew, Fled, SiegeBegan, TownBurned, TownRazed
from app.games.runebound.game import PARTY_LIMIT, TOKENS_TO_RAZE, Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.places import Prospect, place_option, ways_out
from app.games.runebound.routes import route
from app.games.runebound.rules import harm
from app.games.runebound.rules.at_will import at_will
from app.games.runebound.rules.combat import PickEnemy
from app.kernel import Option, Question, SeatDecision, Step, _, joined


class Fly(Step[Runebound], kind="runebound.fly"):
    """One hex toward the target, for a dragon that is on the board and not there yet."""

    dragon: str
    rule: str

    def run(self, game: Runebound) -> None:
        dragon = game.dragon(self.dragon)
        if dragon is None or not (ahead := route(game, dragon)):
            return
        dragon.at = ahead[0]
        name, town = game.content.name(dragon.id), game.land.town[dragon.target]
        if dragon.at == town.at:
            game.tell(SiegeBegan(name, town.label), "RB-33")
            game.then(Alarm(town.at, tuple(game.heroes_at(town.at))))
        else:
            game.tell(DragonFlew(name, town.label, len(ahead) - 1), self.rule)


class Alarm(Step[Runebound], kind="runebound.alarm"):
    """Each hero in the town stands or flees, and then those who stand fight."""

    at: Hex
    unasked: tuple[int, ...]
    standing: tuple[int, ...] = ()

    def run(self, game: Runebound) -> None:
        if self.unasked:
            game.then(StandOrFlee(self.unasked[0], self))
        elif self.standing:
            game.then(PickEnemy(self.at, self.standing))


class StandOrFlee(SeatDecision[Runebound], kind="runebound.stand-or-flee"):
    alarm: Alarm
    doing = _("choosing to stand or flee")

    def question(self, game: Runebound, seat: int) -> Question:
        at = self.alarm.at
        dragons = tuple(dragon.id for dragon in game.dragons_at(at))
        title = _("{town} is attacked!", town=game.land.town_at[at].label)
        help = _(
            "Fight {enemy}, or flee to a lit hex and take one wound.",
            enemy=joined(map(game.content.name, dragons), "or"),
        )
        return Question(title, help, "RB-34", Prospect(at, None, dragons))

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        at, rest, standing = self.alarm.at, self.alarm.unasked[1:], self.alarm.standing
        yield Option(
            "stand",
            _("Stand and fight"),
            then=(Alarm(at, rest, (*standing, seat)),),
            detail=_("Beside {heroes}.", heroes=joined(map(game.name, standing))) if standing else None,
            barred=_("Three heroes already stand against it.") if len(standing) >= PARTY_LIMIT else None,
            rule="RB-34",
            icon="crossed-swords",
            about=standing,
        )
        for hex in ways_out(game, at):
            yield place_option(game, seat, "flee", hex, Flee(seat, hex), Alarm(at, rest, standing))
        yield from at_will(game, seat, self)


class Flee(Step[Runebound], kind="runebound.flee"):
    seat: int
    to: Hex

    def run(self, game: Runebound) -> None:
        hero = game.hero(self.seat)
        game.tell(Fled(game.name(self.seat), game.land.town_at[hero.at].label), "RB-34")
        hero.at, hero.adventured = self.to, True  # RB-11: an adventure is where a move ended
        harm.wound(game, self.seat, 1, "RB-34")


class Burn(Step[Runebound], kind="runebound.burn"):
    """One destruction token."""

    town: str
    rule: str

    def run(self, game: Runebound) -> None:
        town, state = game.land.town[self.town], game.world.towns[self.town]
        state.tokens += 1
        game.tell(TownBurned(town.label, state.tokens, TOKENS_TO_RAZE), self.rule)
        if game.standing(town):
            return
        if town is game.land.capital:
            game.end(CapitalFell(town.label), winners=[], rule="RB-43")
            return
        game.tell(TownRazed(town.label), "RB-37")
        game.world.market.put_under(*state.stock)
        state.stock.clear()
        for dragon in game.world.dragons:
            if dragon.target == town.id:
                dragon.target = game.land.capital.id
