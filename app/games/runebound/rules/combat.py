"""RB-14: the course of a fight."""

from collections.abc import Iterator

from app.games.runebound.content.terms import Phase
from app.games.runebound.events.adventures import FightBegan
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.rules.aftermath import EndFight
from app.games.runebound.rules.combat_choices import ChooseRoller
from app.games.runebound.rules.combat_rolls import TakeRoll, can_take
from app.games.runebound.rules.moments import SetOffInCombat, expire_boosts
from app.games.runebound.rules.plans import review_plan
from app.games.runebound.state import Fight, Lasts
from app.kernel import Decision, Option, Question, Step, _


class PickEnemy(Decision[Runebound], kind="runebound.pick-enemy"):
    """RB-35: with several dragons there, the party picks one for the whole fight."""

    at: Hex
    heroes: tuple[int, ...]
    doing = _("picking a dragon")
    party = True

    def seats(self, game: Runebound) -> tuple[int, ...]:
        return self.heroes

    def question(self, game: Runebound, seat: int) -> Question:
        return Question(_("Which one do you fight?"), _("The choice holds for the whole fight."), "RB-35", self.heroes)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        for dragon in game.dragons_at(self.at):
            enemy = game.content.enemy[dragon.id]
            start = StartFight(enemy.id, self.at, self.heroes, "RB-32")
            yield Option(
                f"fight:{enemy.id}",
                enemy.label,
                then=(start,),
                detail=enemy.summary(game.full_life(enemy)),
                icon=enemy.icon,
                group="enemy",
                about=enemy.id,
            )


class StartFight(Step[Runebound], kind="runebound.start-fight"):
    enemy: str
    at: Hex
    party: tuple[int, ...]
    rule: str = "RB-14"

    def run(self, game: Runebound) -> None:
        game.world.fight = Fight(self.enemy, self.at, list(self.party), list(self.party), struck_last=self.party[0])
        game.world.last_roll = None
        game.tell(FightBegan(tuple(map(game.name, self.party)), game.enemy.label), self.rule)
        game.then(*(SetOffInCombat(seat, "before-combat") for seat in self.party), CombatRound(), EndFight())


class CombatRound(Step[Runebound], kind="runebound.combat-round"):
    def run(self, game: Runebound) -> None:
        if not game.fight_goes_on:
            return
        fight = game.fight
        if fight.round:
            expire_boosts(game, Lasts.COMBAT_ROUND)
        fight.round += 1
        fight.last_actions, fight.actions = fight.actions, {}
        fight.tried_to_escape.clear()
        review_plan(game)
        game.then(
            *(CombatPhase(phase) for phase in Phase),
            *(SetOffInCombat(seat, "combat-round-end") for seat in fight.fighting),
            self,
        )


class CombatPhase(Step[Runebound], kind="runebound.combat-phase"):
    phase: Phase

    def run(self, game: Runebound) -> None:
        if not game.fight_goes_on:
            return
        fight = game.fight
        fight.phase = self.phase
        fight.refused.clear()
        if fight.plan and can_take(game, fight.plan[self.phase]):
            game.then(TakeRoll(fight.plan[self.phase]))
        else:
            fight.plan = None
            game.then(ChooseRoller())
