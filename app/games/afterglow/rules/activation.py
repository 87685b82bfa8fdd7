"""AG-16, AG-17, AG-20, AG-36, AG-50: activations of three actions."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.afterglow.content.terms import Stat
from app.games.afterglow.events.actions import Focused
from app.games.afterglow.events.battle import ActivationBegan, StoppedEarly
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.odds import passing
from app.games.afterglow.rules.actions.base import Action, Actor
from app.games.afterglow.rules.actions.command import OrderGiven, why_no_order
from app.games.afterglow.rules.actions.menu import ActionDecision, Taking, sources
from app.games.afterglow.rules.actions.moving import Withdraw
from app.games.afterglow.rules.dice import AfterContest, Contest, RollTest, trial
from app.games.afterglow.rules.melee import FightMelees
from app.games.afterglow.rules.reactions import OfferReaction, standing_answers
from app.games.afterglow.state import Activation, Phase, Taken, Throw, Unit
from app.kernel import Option, Question, SeatDecision, Step, Words, _, ngettext

ACTIONS = 3  # AG-16
FOCUS_COST = 2  # AG-50


def has_ap(game: Afterglow, seat: int) -> bool:
    return any(unit.ap for unit in game.units_of(seat))


class Activate(Step[Afterglow], kind="afterglow.activate"):
    """AG-16: players alternate until all AP are spent. When one side has none left, the other goes on."""

    seat: int

    def run(self, game: Afterglow) -> None:
        game.world.phase, game.world.activation = Phase.ACTIVATIONS, None
        seat = next((seat for seat in (self.seat, other(self.seat)) if has_ap(game, seat)), None)
        if seat is None:
            return
        side = game.side(seat)
        game.world.activation = Activation(seat, quick_order=not side.activations)
        side.activations += 1
        game.tell(ActivationBegan(game.band(seat)), "AG-16")
        game.then(NextAction(), FightMelees(), Activate(other(seat)))


class NextAction(Step[Afterglow], kind="afterglow.next-action"):
    def run(self, game: Afterglow) -> None:
        now = game.activation
        if len(now.taken) < ACTIONS and has_ap(game, now.seat):
            game.then(ChooseUnit(now.seat))


class ChooseUnit(SeatDecision[Afterglow], kind="afterglow.choose-unit"):
    doing = _("choosing who acts")

    def question(self, game: Afterglow, seat: int) -> Question:
        title = _("Action {number} of {total}: who acts?", number=len(game.activation.taken) + 1, total=ACTIONS)
        return Question(title, _("Any unit with AP may act, and the same one may act again."), "AG-16")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        yield from _units(game, seat)
        yield from _for_the_band(game, seat)
        yield from standing_answers(game, seat, self)


class ChooseAction(ActionDecision, kind="afterglow.choose-action"):
    focused: bool = False
    doing = _("choosing an action")

    def question(self, game: Afterglow, seat: int) -> Question:
        title = _("{unit}: what to do with focus?") if self.focused else _("{unit}: what to do?")
        help = ngettext("{n} AP left.", "{n} AP left.", game.unit(self.unit).ap)
        return Question(title.format(unit=game.name(self.unit)), help, "AG-16", self.acting(game, self.focused))

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        # The cheap options come first, so that the kernel can tell that this is a real question without any geometry.
        yield from (option for option in _units(game, seat) if option.about != self.unit)
        yield from _for_the_band(game, seat)
        yield from standing_answers(game, seat, self)
        if game.world.advanced:
            yield self._focus(game)
        may_combine = game.world.advanced and not game.unit(self.unit).combined
        actor = Actor(game, self.unit, self.focused, may_combine)
        yield from self.actions(actor, sources(actor))

    def taking(self, action: Action) -> tuple[Taking, Step[Afterglow]]:
        return Declare(action), NextAction()

    def _focus(self, game: Afterglow) -> Option:
        then = (replace(self, focused=not self.focused),)
        if self.focused:
            return Option("unfocus", _("Act without focus"), then, icon="crosshair", group="activation")
        return Option(
            "focus",
            _("Focus"),
            then,
            detail=_(
                "The action costs {cost} AP, and its TN is {easier} lower.", cost=FOCUS_COST, easier=-game.numbers.focus
            ),
            rule="AG-50",
            barred=_("It takes {cost} AP.", cost=FOCUS_COST) if game.unit(self.unit).ap < FOCUS_COST else None,
            icon="crosshair",
            group="activation",
        )


class Declare(Taking, kind="afterglow.declare"):
    """The action is paid for and announced. AG-20: a complex one takes all that its unit has left."""

    def run(self, game: Afterglow) -> None:
        action, now = self.action.planned(game), game.activation
        unit = game.unit(action.unit)
        unit.ap = 0 if action.is_complex else unit.ap - action.cost(game)
        unit.done = action.is_complex
        if not now.taken:
            game.world.trails = {}
        now.taken.append(Taken(game.name(unit.id), action.act))
        now.quick_order, game.world.tray_is_stale = False, True
        if action.focused:
            game.tell(Focused(game.name(unit.id)), "AG-50")
        if isinstance(action, Withdraw):
            game.then(Contest(*action.trials(game), BreakAway(action)))
        else:
            action.begin(game)
            game.then(OfferReaction(action))


class BreakAway(AfterContest, kind="afterglow.break-away"):
    """AG-30: a withdrawal begins only after its test, so one that fails has not moved."""

    action: Withdraw

    def contested(self, game: Afterglow, first: Throw, second: Throw) -> None:
        action = self.action.decided(game, first, second)
        action.begin(game)
        game.then(OfferReaction(action))


class QuickOrder(Step[Afterglow], kind="afterglow.quick-order"):
    """AG-36: an order that costs no AP and no action, first thing in a player's first activation."""

    leader: str

    def run(self, game: Afterglow) -> None:
        game.activation.quick_order, game.world.tray_is_stale = False, True
        game.then(RollTest(trial(game, self.leader, Stat.WILL), OrderGiven(self.leader, quick=True), counted=True))


class StopEarly(Step[Afterglow], kind="afterglow.stop-early"):
    """AG-17: taking fewer than three actions costs an order token."""

    def run(self, game: Afterglow) -> None:
        game.side(game.activation.seat).orders -= 1
        game.tell(StoppedEarly(game.band(game.activation.seat)), "AG-17")


def _units(game: Afterglow, seat: int) -> Iterator[Option]:
    for unit in game.standing_units(seat):
        barred, rule = _why_idle(unit)
        yield Option(
            f"unit:{unit.id}",
            game.name(unit.id),
            then=(ChooseAction(seat, unit.id),),
            detail=_("{ap} AP", ap=unit.ap),
            rule=rule,
            barred=barred,
            icon=game.profile(unit.id).icon,
            group="unit",
            place=f"unit:{unit.id}",
            about=unit.id,
        )


def _why_idle(unit: Unit) -> tuple[Words | None, str]:
    if unit.panicked:
        return _("It is panicked, and has no AP."), "AG-46"
    if unit.done:
        return _("It took a complex action, and does nothing more this turn."), "AG-20"
    return (None, "") if unit.ap else (_("It has no AP left."), "AG-16")


def _for_the_band(game: Afterglow, seat: int) -> Iterator[Option]:
    leader = game.leader(seat)
    if leader and game.activation.quick_order:
        barred, test = why_no_order(game, leader.id), trial(game, leader.id, Stat.WILL)
        if leader.panicked or game.scene.in_melee(leader.id):
            barred = _("A leader who is panicked or in melee gives no orders.")
        yield Option(
            "quick-order",
            _("Give a quick order"),
            then=(QuickOrder(leader.id), NextAction()),
            detail=_("Each success gives a unit 1 more AP. Free, but only before your first action of the turn."),
            rule="AG-36",
            barred=barred,
            odds=passing(test.dice, test.target),
            icon="rank-3",
            group="activation",
        )
    yield Option(
        "end",
        _("End the activation"),
        then=(StopEarly(),),
        detail=_("Costs an order token."),
        rule="AG-17",
        barred=None if game.side(seat).orders else _("Stopping early costs an order token, and you have none."),
        icon="sands-of-time",
        group="activation",
    )
