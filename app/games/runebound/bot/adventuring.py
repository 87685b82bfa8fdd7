"""Answers about which risks to take."""

from dataclasses import replace

from app.games.runebound.bot import hunts
from app.games.runebound.bot.on_the_road import choose_place
from app.games.runebound.bot.outlook import GOLD, WOUND, Outlook, percent
from app.games.runebound.effects import verbs
from app.games.runebound.game import PARTY_LIMIT
from app.games.runebound.places import Prospect
from app.games.runebound.views import DragonView, HeroView
from app.kernel import Advice, Effects, Prompt, _

BOLD = 0.85  # of the chance that a hunt wants: the party is here, and waiting has its cost too


def _best_fight(outlook: Outlook, enemies: tuple[str, ...], party: list[HeroView]) -> tuple[float, DragonView]:
    """The chance against the dragon that is most worth fighting, and that dragon."""
    view = outlook.view
    odds = [
        (hunts.chance(outlook.content, view, party, each), each)
        for each in hunts.on_the_wing(view)
        if each.id in enemies
    ]
    return max(odds, key=lambda each: each[0] - hunts.chance_needed(view, each[1]) + 0.3 * (each[1] is view.margath))


def go_or_pass(outlook: Outlook, prompt: Prompt) -> Advice:
    view, offered = outlook.view, [option.id for option in prompt.legal]
    reason = _("There is nothing here for you.")
    for option in prompt.legal:
        if not isinstance(option.about, Prospect):
            continue
        here = option.about
        if here.colour is None:
            others = [
                each for each in view.heroes if each.at == here.at and not each.adventured and each is not outlook.hero
            ]
            chance, dragon = _best_fight(outlook, here.enemies, [outlook.hero, *others][:PARTY_LIMIT])
            worthwhile = chance >= BOLD * hunts.chance_needed(view, dragon) or "pass" not in offered
        else:
            worth, odds = outlook.adventure(here.colour, here.enemies, (outlook.seat,))
            chance, worthwhile = odds.win, worth > 0
        if worthwhile:
            return Advice(option.id, _("You would win about {odds}% of the time.", odds=percent(chance)))
        reason = _("You would win only about {odds}% of the time.", odds=percent(chance))
    return Advice("pass", reason)


def join(outlook: Outlook, prompt: Prompt) -> Advice:
    return Advice("join", _("A companion covers the weak phases, and there is no other adventure for you here."))


def pick_enemy(outlook: Outlook, prompt: Prompt) -> Advice:
    party = [outlook.view.heroes[seat] for seat in prompt.about]
    chance, dragon = _best_fight(outlook, tuple(option.about for option in prompt.legal), party)
    return Advice(f"fight:{dragon.id}", _("You would win about {odds}% of the time.", odds=percent(chance)))


def stand_or_flee(outlook: Outlook, prompt: Prompt) -> Advice:
    view, hero, stand = outlook.view, outlook.hero, prompt.options[0]
    here = [each for each in view.heroes if each.at == hero.at and (each.seat in stand.about or each.seat >= hero.seat)]
    chance, dragon = _best_fight(outlook, prompt.about.enemies, here[:PARTY_LIMIT])
    cornered = hero.life - hero.wounds == 1
    if stand.barred is None and (cornered or stand.about or chance >= BOLD * hunts.chance_needed(view, dragon)):
        return Advice("stand", _("You would win about {odds}% of the time.", odds=percent(chance)))
    prompt = replace(prompt, options=prompt.options[1:])
    return Advice(
        choose_place(outlook, prompt).option, _("You would win only about {odds}% of the time.", odds=percent(chance))
    )


def choose_branch(outlook: Outlook, prompt: Prompt) -> Advice:
    best = max(prompt.legal, key=lambda option: _worth(outlook, option.about.then, float(option.odds or 0)))
    return Advice(best.id, _("It is likely to do you the most good."))


def _worth(outlook: Outlook, effects: Effects, odds: float) -> float:
    hero, worth = outlook.hero, 0.0
    for effect in effects:
        match effect:
            case verbs.Test():
                worth += odds * _worth(outlook, effect.passed, odds) + (1 - odds) * _worth(outlook, effect.failed, odds)
            case verbs.Gold():
                worth += GOLD * effect.by
            case verbs.Experience():
                worth += effect.points
            case verbs.Wounds():
                # A fight comes next, so the last wounds cost far more than the first.
                worth -= 3 * effect.wounds / max(hero.life - hero.wounds - effect.wounds, 0.3)
            case verbs.Fatigue():
                worth -= 0.15 * effect.fatigue
            case verbs.Heal():
                worth += 2 * WOUND * min(effect.wounds, hero.wounds)
            case verbs.Recover():
                worth += 0.15 * min(effect.fatigue, hero.fatigue)
            case verbs.Lend():
                worth += 0.15 * effect.by
            case verbs.Find():
                worth += 1.3
            case verbs.MarkerBack():
                worth += 1.5 * bool(outlook.view.marker)
    return worth
