"""AG-14, AG-15, AG-18: the start of a turn, initiative, and the end of a turn."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from app.games.afterglow.content.terms import Deed, Moment, Stat
from app.games.afterglow.events.battle import (
    BidsShown,
    Delivered,
    Escaped,
    HeldBack,
    InitiativeRolled,
    StormStruck,
    TurnBegan,
)
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.plane import within
from app.games.afterglow.rules.activation import Activate
from app.games.afterglow.rules.combat import Hits, Volley
from app.games.afterglow.rules.dice import AfterContest, Contest, Trial, trial
from app.games.afterglow.rules.measures import in_zone
from app.games.afterglow.rules.nerve import CountLosses, Flee, Regroup, take_out
from app.games.afterglow.rules.scoring import ScoreTurn
from app.games.afterglow.state import Phase, Status, Throw
from app.kernel import Option, Question, SeatDecision, Step, Together, _, ngettext, triggered


class StartTurn(Step[Afterglow], kind="afterglow.start-turn"):
    """AG-14: effects, AP, order tokens and flight. What was left over from the last turn is lost."""

    def run(self, game: Afterglow) -> None:
        world = game.world
        world.turn, world.phase = world.turn + 1, Phase.START
        world.trails = {}
        game.tell(TurnBegan(world.turn, game.scenario.turns), "AG-14")
        for unit in world.units.values():
            unit.done = unit.moved = unit.combined = False
            unit.used = []
            unit.ap = game.profile(unit.id).ap if game.can_act(unit.id) else 0
        for side in world.sides:
            leader = game.leader(side.seat)
            side.orders, side.activations = game.stat(leader.id, Stat.WILL) if leader else 0, 0
        game.then(*_triggers(game, Moment.TURN_START))
        game.then(*(Flee(unit.id) for unit in world.units.values() if unit.panicked))
        game.then(CallForBids(), EndTurn())


class CallForBids(Step[Afterglow], kind="afterglow.call-for-bids"):
    def run(self, game: Afterglow) -> None:
        game.world.phase = Phase.INITIATIVE
        game.then(Together({seat: (Bid(seat),) for seat in game.seats}), ShowBids())


class Bid(SeatDecision[Afterglow], kind="afterglow.bid"):
    """AG-15: both secretly bid order tokens."""

    doing = _("bidding for initiative")

    def question(self, game: Afterglow, seat: int) -> Question:
        text = _("You roll {dice}d10 and the enemy {rival}d10. Each token adds a success, and is spent, win or lose.")
        help = text.format(dice=_initiative(game, seat).dice, rival=_initiative(game, other(seat)).dice)
        return Question(_("How many order tokens do you bid for initiative?"), help, "AG-15")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        for tokens in range(game.side(seat).orders + 1):
            label = ngettext("Bid {n} token", "Bid {n} tokens", tokens) if tokens else _("Bid nothing")
            yield Option(f"bid:{tokens}", label, (PlaceBid(seat, tokens),), icon="rank-3", about=tokens)


class PlaceBid(Step[Afterglow], kind="afterglow.place-bid"):
    seat: int
    tokens: int

    def run(self, game: Afterglow) -> None:
        game.side(self.seat).bid = self.tokens


class ShowBids(Step[Afterglow], kind="afterglow.show-bids"):
    """AG-15: both bids are spent."""

    def run(self, game: Afterglow) -> None:
        first, second = game.world.sides
        bids = first.bid or 0, second.bid or 0
        for side in game.world.sides:
            side.orders, side.bid = side.orders - bids[side.seat], None
        game.reveal()
        game.tell(BidsShown((game.band(0), game.band(1)), bids), "AG-15")
        game.then(RollInitiative(bids))


class RollInitiative(AfterContest, kind="afterglow.roll-initiative"):
    """AG-15: successes plus bid win. A tie rerolls the dice and keeps the bids."""

    bids: tuple[int, int]

    def run(self, game: Afterglow) -> None:
        game.world.tray_is_stale = True
        game.then(Contest(_initiative(game, 0), _initiative(game, 1), self))

    def contested(self, game: Afterglow, first: Throw, second: Throw) -> None:
        totals = first.successes + self.bids[0], second.successes + self.bids[1]
        winner = None if totals[0] == totals[1] else totals.index(max(totals))
        game.tell(InitiativeRolled(None if winner is None else game.band(winner), totals, (first, second)), "AG-15")
        game.then(self if winner is None else ChooseStarter(winner))


class ChooseStarter(SeatDecision[Afterglow], kind="afterglow.choose-starter"):
    doing = _("choosing who starts")

    def question(self, game: Afterglow, seat: int) -> Question:
        return Question(_("You have the initiative. Who starts?"), rule="AG-15")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        yield Option("first", _("We start"), (Activate(seat),), detail=_("Strike before they do."), icon="sprint")
        detail = _("See what they do, with your AP ready for reactions.")
        yield Option("second", _("They start"), (LetThemStart(seat),), detail=detail, icon="sands-of-time")


class LetThemStart(Step[Afterglow], kind="afterglow.let-them-start"):
    seat: int

    def run(self, game: Afterglow) -> None:
        game.tell(HeldBack(game.band(self.seat)), "AG-15")
        game.then(Activate(other(self.seat)))


class EndTurn(Step[Afterglow], kind="afterglow.end-turn"):
    """AG-18: scenario and ability effects, tests to lose panic, then scoring."""

    def run(self, game: Afterglow) -> None:
        world, last = game.world, game.world.turn >= game.scenario.turns
        world.phase, world.tray_is_stale = Phase.END, True
        for unit in world.units.values():
            unit.overwatch = False
        if game.scenario.loot_goes_home:
            self._deliver(game)
        if game.scenario.exits:
            self._leave(game)
        game.then(*self._storm(game), CountLosses(), EndEffects(), ScoreTurn(last), StartTurn())

    def _deliver(self, game: Afterglow) -> None:
        for marker in game.world.markers.values():
            if marker.carrier and in_zone(game, carrier := game.body(marker.carrier), carrier.seat):
                marker.carrier, marker.gone = None, True
                game.record(carrier.seat, Deed.DELIVERED)
                game.tell(Delivered(game.model_name(carrier.id), game.marker_name(marker.id)), "AG-18")

    def _leave(self, game: Afterglow) -> None:
        for unit in game.world.units.values():
            members = game.members(unit.id)
            through = members and all(in_zone(game, body, other(unit.seat)) for body in members)
            if through and not unit.panicked and not game.scene.in_melee(unit.id):
                game.tell(Escaped(game.name(unit.id)), "AG-18")
                game.record(unit.seat, Deed.ESCAPED, len(members))
                for body in members:
                    take_out(game, body.id, Status.ESCAPED)

    def _storm(self, game: Afterglow) -> Iterator[Step[Afterglow]]:
        storm = game.scenario.storm
        if storm is None:
            return
        standing, radius = (body for body in game.scene.bodies.values() if body.standing), storm.radius(game.world.turn)
        caught = [body.id for body in standing if not within(dist(body.at, storm.centre) - body.radius, radius)]
        if caught:
            game.tell(StormStruck(tuple(map(game.model_name, caught))), "AG-18")
            yield Volley(hits=tuple(Hits(model, 1, storm.strength) for model in caught))


class EndEffects(Step[Afterglow], kind="afterglow.end-effects"):
    def run(self, game: Afterglow) -> None:
        game.then(
            *_triggers(game, Moment.TURN_END),
            *(Regroup(unit.id) for unit in game.world.units.values() if unit.panicked),
        )


def _triggers(game: Afterglow, moment: Moment) -> Iterator[Step[Afterglow]]:
    for seat in game.seats:
        for unit in game.standing_units(seat):
            yield from triggered(game, game.powers(unit.id), moment, game.scope(unit.id))


def _initiative(game: Afterglow, seat: int) -> Trial:
    """AG-47: a band without a conscious leader uses its best Will."""
    unit = game.leader(seat) or max(game.standing_units(seat), key=lambda unit: game.stat(unit.id, Stat.WILL))
    test = trial(game, unit.id, Stat.WILL, Stat.INITIATIVE)
    return replace(test, dice=max(test.dice, 1))
