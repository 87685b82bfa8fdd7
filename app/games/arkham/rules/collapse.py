"""AH-19 to AH-26: collapsing, being lost, arrested or devoured."""

from app.games.arkham import bonuses
from app.games.arkham.content.terms import Status, Vital
from app.games.arkham.content.town import ASYLUM, HOSPITAL, JAIL, LOST
from app.games.arkham.events import investigators as told
from app.games.arkham.events.travel import Delayed
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Happens, interrupt
from app.games.arkham.rules.ending import lose_if_nobody_is_left
from app.games.arkham.rules.possessions import deduct, discard_half_the_items, keep_within_maximums, put_back
from app.games.arkham.rules.statuses import cease, shrugs_off
from app.games.arkham.state import Investigator
from app.kernel import Step

REFUGE = {Vital.SANITY: ASYLUM, Vital.STAMINA: HOSPITAL}


class Suffer(Act, kind="arkham.suffer"):
    sanity: int = 0
    stamina: int = 0
    monster: str = ""
    rule: str = ""

    def losses(self, game: Arkham) -> tuple[int, int]:
        """The sanity and the stamina that get past the investigator's protections."""
        return (
            bonuses.loss(game, self.seat, Vital.SANITY, self.sanity, self.monster),
            bonuses.loss(game, self.seat, Vital.STAMINA, self.stamina, self.monster),
        )

    def run(self, game: Arkham) -> None:
        sanity, stamina = self.losses(game)
        deduct(game, self.seat, told.Lost, sanity=sanity, stamina=stamina, rule=self.rule)
        game.then(Reckon(self.seat))


class Reckon(Step[Arkham], kind="arkham.reckon"):
    """What becomes of an investigator whose sanity, stamina or maximums have changed."""

    seat: int

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if you.devoured:
            return
        keep_within_maximums(game, self.seat)
        spent = [vital for vital in Vital if not you.points[vital]]
        if len(spent) == len(Vital) or not all(bonuses.maximum(game, self.seat, vital) for vital in Vital):
            devour(game, self.seat, "AH-26")
        elif spent and game.world.awake:
            devour(game, self.seat, "AH-43")
        elif spent and (game.in_other_world(self.seat) or you.at == LOST):
            be_lost(game, self.seat)
        elif spent:
            collapse(game, self.seat, spent[0])


def collapse(game: Arkham, seat: int, vital: Vital) -> None:
    """AH-19, AH-22: at 0 sanity or stamina in town."""
    you = game.investigator(seat)
    interrupt(game, seat)
    game.put(seat, REFUGE[vital])
    you.points[vital] = 1
    you.down = game.variant
    game.tell(told.Collapsed(game.name(seat), vital, game.content.name(REFUGE[vital])), "AH-19")
    _pay_the_toll(game, seat)
    game.then(Happens(seat, "collapsed"))


def be_lost(game: Arkham, seat: int, *, stranded: bool = False) -> None:
    """AH-20, AH-23: in the published set, having no gate to return by costs nothing."""
    you = game.investigator(seat)
    collapsed = not all(you.points.values())
    interrupt(game, seat)
    game.put(seat, LOST)
    you.points = {vital: max(points, 1) for vital, points in you.points.items()}
    you.down = True
    game.tell(told.LostInTime(game.name(seat)), "AH-20")
    if game.variant or not stranded:
        _pay_the_toll(game, seat)
    if collapsed:
        game.then(Happens(seat, "collapsed"))


def _pay_the_toll(game: Arkham, seat: int) -> None:
    """AH-23: half the items and half the clues, each loss rounded down, and the retainer."""
    deduct(game, seat, told.Lost, clues=game.investigator(seat).clues // 2, rule="AH-23")
    cease(game, seat, Status.RETAINER, "AH-23")
    discard_half_the_items(game, seat, "AH-23")


def arrest(game: Arkham, seat: int) -> None:
    """AH-21, AH-25."""
    you = game.investigator(seat)
    if shrugs_off(game, seat, "no-arrest"):
        return
    interrupt(game, seat)
    game.put(seat, JAIL)
    you.down = True
    game.tell(told.Arrested(game.name(seat)), "AH-21")
    deduct(game, seat, told.Lost, money=you.money // 2, rule="AH-25")
    if game.variant:
        cease(game, seat, Status.RETAINER, "AH-25")
        discard_half_the_items(game, seat, "AH-25")


def delay(game: Arkham, seat: int, rule: str = "AH-22") -> None:
    """AH-22: a delay from a gate or a card costs only the move."""
    if not shrugs_off(game, seat, "no-delay"):
        game.investigator(seat).delayed = True
        game.tell(Delayed(game.name(seat)), rule)


def devour(game: Arkham, seat: int, rule: str) -> None:
    """AH-26: unused cards are shuffled into their decks, and used ones discarded. Trophies stay with the player."""
    you = game.investigator(seat)
    interrupt(game, seat)
    game.tell(told.Devoured(game.name(seat)), rule)
    used = [card for card in you.cards if card in game.world.exhausted]
    unused = [card for card in (*you.cards, *you.browsing) if card not in used]
    put_back(game, unused)
    for stock in dict.fromkeys(game.content.card[card].deck for card in unused):
        game.shuffle(game.world.stocks[stock])
    put_back(game, used)
    game.world.bad_loans += Status.LOAN in you.statuses
    game.world.investigators[seat] = Investigator(
        seat,
        you.sheet,
        points=dict.fromkeys(Vital, 0),
        monster_trophies=you.monster_trophies,
        gate_trophies=you.gate_trophies,
        thrifty=you.thrifty,
        devoured=True,
    )
    lose_if_nobody_is_left(game)
