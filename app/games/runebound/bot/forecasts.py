"""How a fight is likely to go."""

from functools import lru_cache
from typing import NamedTuple

from app.games.runebound.bot.kits import Fighter, throws
from app.games.runebound.content.cards import Enemy
from app.games.runebound.content.land import Colour
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import PHASES, Phase
from app.games.runebound.state import Action
from app.games.runebound.tactics import Try, best_round

SAMPLE = 3  # challenges that stand for a whole deck


class Forecast(NamedTuple):
    win: float
    wounds: float


def tries(content: Content, party: tuple[Fighter, ...], enemy: Enemy, phase: Phase) -> tuple[Try, ...]:
    found = []
    for fighter in party:
        for throw in throws(content, fighter.kit, enemy, len(party) > 1)[phase]:
            life = fighter.life
            if throw.ally and (numbers := content.ware[throw.ally].numbers):
                life = numbers.life - dict(fighter.ally_wounds).get(throw.ally, 0)
            found.append(
                Try(Action(fighter.seat, throw.attacks, throw.ally), throw.odds, throw.damage, throw.harm, life)
            )
    return tuple(found)


def usual_round(content: Content, party: tuple[Fighter, ...], enemy: Enemy, life: int) -> tuple[Try, ...]:
    return best_round(tuple(tries(content, party, enemy, phase) for phase in PHASES), life)


@lru_cache(maxsize=8192)
def forecast(content: Content, party: tuple[Fighter, ...], enemy: Enemy, life: int) -> Forecast:
    """Plays the best round over and over, with the life of all who roll in one pool."""
    rolls = usual_round(content, party, enemy, life)
    dealt = sum(roll.odds * roll.damage for roll in rolls)
    if not dealt:
        return Forecast(0, sum(fighter.life for fighter in party))
    rounds = life / dealt + 0.3
    # Life that is spread over several bodies cannot all be spent: somebody drops out early.
    strongest = max(fighter.life for fighter in party)
    pool = strongest + 0.7 * (sum(fighter.life for fighter in party) - strongest)
    pool += sum(min(roll.life, rounds * (1 - roll.odds) * roll.harm) for roll in rolls if roll.action.ally)
    wounds = rounds * sum((1 - roll.odds) * roll.harm for roll in rolls if not roll.action.ally)
    return Forecast(_chance_to_outlast(rolls, life, round(pool)), min(wounds, pool))


def _chance_to_outlast(rolls: tuple[Try, ...], enemy_life: int, pool: int) -> float:
    """`wins[phase][e][h]` is the chance from that phase with `e` and `h` life left, filled in from the end."""
    wins = [[[float(e == 0)] * (pool + 1) for e in range(enemy_life + 1)] for _roll in rolls]
    stay = [roll.odds * (not roll.damage) + (1 - roll.odds) * (not roll.harm) for roll in rolls]
    leaves_round = 1 - stay[0] * stay[1] * stay[2]
    for e in range(1, enemy_life + 1):
        for h in range(1, pool + 1):
            moved = [
                (roll.odds * onward[max(e - roll.damage, 0)][h] if roll.damage else 0)
                + ((1 - roll.odds) * onward[e][max(h - roll.harm, 0)] if roll.harm else 0)
                for roll, onward in zip(rolls, (wins[1], wins[2], wins[0]), strict=True)
            ]
            wins[0][e][h] = (moved[0] + stay[0] * (moved[1] + stay[1] * moved[2])) / leaves_round
            wins[2][e][h] = moved[2] + stay[2] * wins[0][e][h]
            wins[1][e][h] = moved[1] + stay[1] * wins[2][e][h]
    return wins[0][enemy_life][pool]


@lru_cache(maxsize=128)
def sample(content: Content, colour: Colour) -> tuple[Enemy, ...]:
    """An easy, a middling and a hard challenge of the colour."""

    def menace(enemy: Enemy) -> int:
        return enemy.life * sum(target * harm for target, harm in zip(enemy.targets, enemy.damage, strict=True))

    deck = sorted((enemy for enemy in content.challenges if enemy.colour == colour), key=menace)
    return tuple(deck[len(deck) * (2 * n + 1) // (2 * SAMPLE)] for n in range(SAMPLE))


@lru_cache(maxsize=2048)
def deck_forecast(content: Content, party: tuple[Fighter, ...], colour: Colour) -> Forecast:
    each = [forecast(content, party, enemy, enemy.life) for enemy in sample(content, colour)]
    return Forecast(sum(one.win for one in each) / SAMPLE, sum(one.wounds for one in each) / SAMPLE)
