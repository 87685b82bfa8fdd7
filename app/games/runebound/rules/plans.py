"""A plan is the three rolls of a combat round, played again and again until a round risks a knock-out."""

from typing import TypeAlias

from app.games.runebound import bonuses
from app.games.runebound.content.terms import PHASES, WORDS, Phase
from app.games.runebound.effects.verbs import worst_harm
from app.games.runebound.events.adventures import PlanStopped
from app.games.runebound.game import Runebound
from app.games.runebound.rules.combat_rolls import actions_of, can_take, roller
from app.games.runebound.state import Action
from app.games.runebound.tactics import Try, best_round
from app.kernel import Sentence, Words, _, joined

Plan: TypeAlias = dict[Phase, Action]

ROUNDS_UNASKED = 12  # so that a fight which neither side can win comes back to the players


def tries(game: Runebound, phase: Phase) -> tuple[Try, ...]:
    """Every roll that the party may still take in this phase."""
    found = []
    for seat in game.fight.fighting:
        for action in actions_of(game, seat):
            if can_take(game, action):
                stakes = bonuses.stakes(game, action, phase, game.enemy)
                life = game.ally_life_left(action.ally) if action.ally else game.life_left(seat)
                if stakes.damage or not action.attacks:
                    found.append(Try(action, stakes.check.chance, stakes.damage, stakes.harm, life))
    return tuple(found)


def best_plan(game: Runebound) -> Plan:
    chosen = best_round(tuple(tries(game, phase) for phase in PHASES), game.enemy_life_left)
    return {phase: each.action for phase, each in zip(PHASES, chosen, strict=True)}


def playable(game: Runebound, plan: Plan) -> bool:
    return len(plan) == len(Phase) and all(can_take(game, action) for action in plan.values())


def at_risk(game: Runebound, plan: Plan) -> list[int]:
    """The heroes whom these rolls, and what the enemy's card adds to them, could knock out."""
    return [seat for seat in game.fight.fighting if _worst_case(game, seat, plan) >= game.life_left(seat)]


def _worst_case(game: Runebound, seat: int, plan: Plan) -> int:
    own = {phase: action for phase, action in plan.items() if action.seat == seat and action.ally is None}
    blows = [bonuses.stakes(game, action, phase, game.enemy).harm for phase, action in own.items()]
    times = {"wounded": sum(blow > 0 for blow in blows), "combat-round-end": len(plan) == len(Phase)}
    wounds, fatigue = sum(blows), 0
    for _name, powers in bonuses.in_play(game, seat, game.enemy).sources:
        for trigger in powers.triggers:
            if times.get(trigger.at):
                more_wounds, more_fatigue = worst_harm(trigger.then)
                wounds += more_wounds * times[trigger.at]
                fatigue += more_fatigue * times[trigger.at]
    return wounds + max(fatigue - bonuses.spare_stamina(game, seat), 0)


def review_plan(game: Runebound) -> None:
    """At the start of a combat round."""
    fight = game.fight
    if fight.plan is None:
        return
    if not playable(game, fight.plan) or fight.round % ROUNDS_UNASKED == 0:
        fight.plan = None
    elif at_risk(game, fight.plan):
        fight.plan = None
        game.tell(PlanStopped(), "RB-14")


def plan_in_words(game: Runebound, plan: Plan) -> Words:
    rolls = []
    for phase, action in plan.items():
        text = _("{phase}: {who} attacks ({odds}%)") if action.attacks else _("{phase}: {who} defends ({odds}%)")
        odds = round(bonuses.stakes(game, action, phase, game.enemy).check.odds * 100)
        rolls.append(Sentence(text.format(phase=WORDS[phase], who=roller(game, action), odds=odds)))
    return joined(rolls, "space")
