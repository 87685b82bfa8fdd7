"""RB-14, RB-15, RB-17: the rolls of a fight, and whom they hurt."""

from collections.abc import Iterator

from app.games.runebound import bonuses
from app.games.runebound.content.terms import Slot
from app.games.runebound.events.adventures import CombatRolled, TriedEscape
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.places import place_option, ways_out
from app.games.runebound.rules import harm
from app.games.runebound.rules.knock_out import withdraw
from app.games.runebound.rules.moments import SetOffInCombat
from app.games.runebound.state import Action
from app.kernel import D10, AfterRoll, Name, Option, Question, Roll, SeatDecision, Step, Words, _


def actions_of(game: Runebound, seat: int) -> list[Action]:
    """A hero attacks or defends. An ally only attacks."""
    return [Action(seat, True), Action(seat, False), *(Action(seat, True, ally) for ally in game.held(seat, Slot.ALLY))]


def can_take(game: Runebound, action: Action) -> bool:
    """Each hero and each ally attacks at most once a combat round."""
    present = game.in_combat(action.seat) and (action.ally is None or action.ally in game.hero(action.seat).cards)
    return present and not (action.attacks and action in game.fight.actions.values())


def roller(game: Runebound, action: Action) -> Name:
    return game.content.name(action.ally) if action.ally else game.name(action.seat)


def strike(game: Runebound, seat: int, damage: int) -> None:
    if damage:
        game.fight.wounds += damage
        game.fight.struck_last = seat


class TakeRoll(Step[Runebound], kind="runebound.take-roll"):
    action: Action

    def run(self, game: Runebound) -> None:
        assert game.fight.phase is not None
        game.fight.actions[game.fight.phase] = self.action
        game.then(Roll(2 * D10, ResolveRoll(self.action), self.action.seat, "combat"))


class ResolveRoll(AfterRoll[Runebound], kind="runebound.resolve-roll"):
    action: Action

    def occasion(self, game: Runebound) -> Words:
        assert game.fight.phase is not None
        needs = bonuses.stakes(game, self.action, game.fight.phase, game.enemy).check.needs
        text = _("{who} attacks, and needs {n}.") if self.action.attacks else _("{who} defends, and needs {n}.")
        return text.format(who=roller(game, self.action), n=needs)

    def rolled(self, game: Runebound, faces: tuple[int, ...]) -> None:
        action, phase = self.action, game.fight.phase
        assert phase is not None
        stakes = bonuses.stakes(game, action, phase, game.enemy)
        roll = CombatRolled(
            roller(game, action), faces, stakes.check, phase, action.attacks, stakes.damage, stakes.harm
        )
        game.world.last_roll = roll
        game.tell(roll, "RB-14")
        if roll.passed:
            strike(game, action.seat, stakes.damage)
        elif action.ally:
            harm.wound_ally(game, action.seat, action.ally, stakes.harm)
        elif stakes.harm:
            harm.wound(game, action.seat, stakes.harm, "RB-15")
            game.then(SetOffInCombat(action.seat, "wounded"))


class TryEscape(Step[Runebound], kind="runebound.try-escape"):
    seat: int

    def run(self, game: Runebound) -> None:
        game.fight.tried_to_escape.append(self.seat)
        game.then(Roll(2 * D10, ResolveEscape(self.seat), self.seat, "escape"))


class ResolveEscape(AfterRoll[Runebound], kind="runebound.resolve-escape"):
    seat: int

    def occasion(self, game: Runebound) -> Words:
        needs = bonuses.escape_check(game, self.seat, game.enemy).needs
        return _("{who} tries to escape, and needs {n}.", who=game.name(self.seat), n=needs)

    def rolled(self, game: Runebound, faces: tuple[int, ...]) -> None:
        roll = TriedEscape(game.name(self.seat), faces, bonuses.escape_check(game, self.seat, game.enemy))
        game.world.last_roll = roll
        game.tell(roll, "RB-17")
        if roll.passed:
            game.then(ChooseWayOut(self.seat))
        else:
            harm.wound(game, self.seat, 1, "RB-17")


class ChooseWayOut(SeatDecision[Runebound], kind="runebound.choose-way-out"):
    doing = _("choosing where to run")

    def question(self, game: Runebound, seat: int) -> Question:
        return Question(_("Where do you run?"), _("Pick a lit hex. Your allies come with you."), "RB-17")

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        for hex in ways_out(game, game.hero(seat).at):
            yield place_option(game, seat, "flee", hex, RunTo(seat, hex))


class RunTo(Step[Runebound], kind="runebound.run-to"):
    seat: int
    to: Hex

    def run(self, game: Runebound) -> None:
        withdraw(game, self.seat)
        hero = game.hero(self.seat)
        hero.at, hero.adventured = self.to, True  # RB-11: an adventure is where a move ended
