"""Levels and card uses, which the bot looks at before it answers any question."""

from app.games.runebound.bot.fighting import Battle, wants_out
from app.games.runebound.bot.outlook import Outlook
from app.games.runebound.content.cards import Use
from app.games.runebound.effects import verbs
from app.games.runebound.hexes import distance
from app.kernel import Advice, Prompt, Words, _


def at_will(outlook: Outlook, prompt: Prompt) -> Advice | None:
    if levels := prompt.group("level"):
        best = max(levels, key=lambda option: outlook.prospects.of_level(option.about))
        return Advice(best.id, _("This level does the most against the enemies ahead."))
    for option in prompt.group("use"):
        use = (outlook.content.ware.get(option.about) or outlook.content.sheet[option.about]).use
        if option.barred is None and use and (why := _reason_to_use(outlook, prompt, use)):
            return Advice(option.id, why)
    return None


def _reason_to_use(outlook: Outlook, prompt: Prompt, use: Use) -> Words | None:
    hero, view = outlook.hero, outlook.view
    battle = Battle(outlook) if view.fight else None
    close = battle is not None and battle.chance < (0.85 if use.discard else 0.98)
    hurt_companion = any(each.wounds for each in view.heroes if each.at == hero.at and each is not hero)
    match use.then[0]:
        case verbs.HealCompany() if hurt_companion:
            return _("A companion here is wounded.")
        case verbs.Heal(wounds) | verbs.HealCompany(wounds) if hero.wounds:
            healer_here = prompt.kind == "runebound.shop" and hero.gold
            if (close and hero.wounds >= wounds - 1) or (hero.wounds >= wounds and not healer_here):
                return _("Wounds lose fights.")
        case verbs.HealAllies():
            return _("A wounded ally slows you and may fall.")
        case verbs.Recover() if hero.fatigue >= hero.stamina:
            return _("More fatigue would turn to wounds.")
        case verbs.MarkerBack() if view.marker:
            return _("It holds the dragons back.")
        case verbs.Transport() if outlook.goals:
            goal = outlook.goals[0].at
            nearest = min(
                (distance(town.at, goal) for town in view.towns if not town.besieged and not town.razed), default=99
            )
            if distance(hero.at, goal) - nearest >= 4:
                return _("It saves more than a round of travel.")
        case verbs.Lend(stat="escape"):
            if battle and wants_out(battle, prompt) and not any(each.modifier.stat == "escape" for each in hero.boosts):
                return _("This fight is going badly, and it will get you out.")
        case verbs.Strike(damage) if battle and damage >= battle.fight.life_left and not use.discard:
            return _("It ends the fight.")
        case verbs.Strike() | verbs.Lend() if close and battle and battle.chance > 0.05:
            return _("This fight is close enough to need it.")
    return None
