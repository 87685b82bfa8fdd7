"""AH-43: the Ancient One wakes, and the final battle."""

from app.games.arkham.content.terms import Phase
from app.games.arkham.content.town import LOST
from app.games.arkham.events.town import Attacked, Cause, RoundBegan, Woke
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act
from app.games.arkham.rules.arrivals import Replace
from app.games.arkham.rules.attacks import Attack
from app.games.arkham.rules.checks import Stakes
from app.games.arkham.rules.collapse import devour
from app.games.arkham.rules.ending import shift_doom
from app.games.arkham.rules.possessions import put_back
from app.games.arkham.rules.upkeep import UpkeepPhase, wear_off_boons
from app.kernel import Quote, Step, Together, applying


def wake(game: Arkham, cause: Cause) -> None:
    """AH-42: at once, whatever else was going on."""
    world, ancient = game.world, game.ancient_one
    if world.awake:
        return
    world.awake, world.phase, world.doom = True, Phase.BATTLE, ancient.doom
    game.tell(Woke(ancient.label, cause, Quote(ancient.waking_story)), "AH-42")
    game.reveal()
    _stop_the_turn(game)
    owed = Together({you.seat: (Replace(you.seat),) for you in world.investigators if you.devoured})
    game.break_off(owed, Muster(), *applying(ancient.wakes, game.table_scope(ancient.label)), BattleRound())


def _stop_the_turn(game: Arkham) -> None:
    world = game.world
    world.mythos_deck.put_under(*(card.id for card in game.lasting_mythos()))
    world.environment = world.rumour = None
    world.pool += world.lone_monsters
    world.lone_monsters = []
    for you in world.investigators:
        put_back(game, you.browsing)
        you.browsing, you.fighting, you.reading, you.movement = [], None, None, 0
        you.delayed = you.down = you.sitting_out = you.explored = False


class Muster(Step[Arkham], kind="arkham.muster"):
    """The lost are devoured, and those in jail or in other worlds join the battle."""

    def run(self, game: Arkham) -> None:
        for seat in game.in_order():
            if game.investigator(seat).at == LOST:
                devour(game, seat, "AH-43")
            elif not game.in_town(seat):
                game.put(seat, game.doorstep(game.sheet(seat).home))


class BattleRound(Step[Arkham], kind="arkham.battle-round"):
    """Upkeep and trading, one combat check each, then its attack."""

    def run(self, game: Arkham) -> None:
        game.world.battle_round += 1
        game.tell(RoundBegan(game.world.battle_round), "AH-43")
        game.then(UpkeepPhase(), *(Assail(seat) for seat in game.in_order()), Retaliate(), RoundEnds())


class Assail(Act, kind="arkham.assail"):
    def run(self, game: Arkham) -> None:
        if not game.investigator(self.seat).devoured:
            wound = (Wound(self.seat),)
            game.then(Attack(self.seat, "", Stakes(wound, wound, "AH-43")))


class Wound(Act, kind="arkham.wound"):
    """Every N successes remove one doom, and leftovers carry."""

    def run(self, game: Arkham) -> None:
        attempt = game.investigator(self.seat).attempt
        assert attempt is not None
        removed, game.world.carried = divmod(game.world.carried + attempt.successes, game.players)
        shift_doom(game, -removed, "AH-43")


class Retaliate(Step[Arkham], kind="arkham.retaliate"):
    def run(self, game: Arkham) -> None:
        ancient = game.ancient_one
        game.tell(Attacked(ancient.label, Quote(ancient.attack_story)), "AH-43")
        game.then(*applying(ancient.attack, game.table_scope(ancient.label)))


class RoundEnds(Step[Arkham], kind="arkham.round-ends"):
    def run(self, game: Arkham) -> None:
        wear_off_boons(game)
        game.world.first_player = (game.world.first_player + 1) % game.players
        game.then(BattleRound())
