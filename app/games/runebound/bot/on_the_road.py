"""Answers about moving."""

from app.games.runebound.bot.outlook import Outlook
from app.games.runebound.hexes import distance
from app.kernel import Advice, Prompt, _


def set_out(outlook: Outlook, prompt: Prompt) -> Advice:
    hero, offered = outlook.hero, [option.id for option in prompt.legal]
    if not outlook.goals:
        safe = hero.at not in outlook.sieges and hero.fatigue
        return Advice("stay" if safe else "roll", _("Nothing in reach is worth the risk."))

    # A roll is likely to land on a goal that is two or three hexes off, but a step is certain.
    def promise(goal_at: str, worth: float) -> float:
        return worth * {0: 1, 1: 1, 2: 0.85, 3: 0.75}.get(distance(hero.at, goal_at), 0)

    best = max(
        outlook.goals, key=lambda goal: max(promise(goal.at, goal.worth), goal.seen_from(hero.at) / goal.patience)
    )
    if best.at == hero.at:
        return Advice("stay", best.why)
    if f"step:{best.at}" in offered:
        return Advice(f"step:{best.at}", best.why)
    if distance(hero.at, best.at) <= 4 and hero.fatigue >= max(hero.stamina - 1, 1) and "rest:1" in offered:
        return Advice("rest:1", _("The way is short enough to rest as you go."))
    return Advice("roll", best.why)


def choose_place(outlook: Outlook, prompt: Prompt) -> Advice:
    places = {option.id: option.place or outlook.hero.at for option in prompt.legal if not option.aside}
    appeals = {id: outlook.appeal(hex) for id, hex in places.items()}
    best = max(appeals, key=lambda id: appeals[id][0])
    return Advice(best, appeals[best][1])
