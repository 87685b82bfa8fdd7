"""Every decision but a unit's action: set-up, initiative, who acts, orders and reactions."""

from math import dist

from app.games.afterglow.about import Chance, Declared
from app.games.afterglow.bot import threats
from app.games.afterglow.bot.actions import percent
from app.games.afterglow.bot.outlook import ACTION_POINT, Outlook
from app.games.afterglow.bot.prizes import Prizes
from app.games.afterglow.content.terms import Act, Deed, Role, Stat
from app.games.afterglow.formations import point_man
from app.games.afterglow.geometry.plane import gap, middle
from app.games.afterglow.rules import measures
from app.kernel import Advice, Option, Prompt, _

TOKENS_FOR_ORDERS = 3
CLOSE_QUARTERS = 9
EASY_DEEDS = (Deed.ORDERED, Deed.FINISHED, Deed.LOOTED)


def keep_missions(outlook: Outlook, prompt: Prompt) -> Advice:
    hardest = min(prompt.legal, key=lambda option: _ease(outlook, option.about))
    return Advice(hardest.id, _("It suits this band and scenario least."))


def reveal_missions(outlook: Outlook, prompt: Prompt) -> Advice:
    fragile = {
        held.id for held in outlook.us.missions if isinstance(outlook.content.mission[held.id].count, measures.Unhurt)
    }
    best = max(prompt.legal, key=lambda option: sum(-1 if id in fragile else 1 for id in option.about))
    return Advice(best.id, _("A revealed mission pays more, unless one wound can spoil it."))


def pick_zone(outlook: Outlook, prompt: Prompt) -> Advice:
    places = [marker.at for marker in outlook.view.markers] + [site.at for site in outlook.view.sites]
    best = min(
        prompt.legal,
        key=lambda option: sum(dist(middle(outlook.view.zones[option.about].corners), at) for at in places),
    )
    return Advice(best.id, _("It is nearer to what scores."))


def deploy(outlook: Outlook, prompt: Prompt) -> Advice:
    return Advice("auto", _("A line round the leader keeps everyone within reach of orders."))


def bid(outlook: Outlook, prompt: Prompt) -> Advice:
    if _in_contact(outlook):
        tokens = max(outlook.us.orders - TOKENS_FOR_ORDERS, min(outlook.us.orders, 1))
        return Advice(f"bid:{tokens}", _("The bands are close, and the first blow matters."))
    return Advice("bid:0", _("The tokens will do more as orders."))


def choose_starter(outlook: Outlook, prompt: Prompt) -> Advice:
    if _in_contact(outlook):
        return Advice("first", _("Strike before they do."))
    return Advice("second", _("Let them walk into view first."))


def choose_unit(outlook: Outlook, prompt: Prompt) -> Advice:
    if any(option.id == "quick-order" for option in prompt.legal):
        return Advice("quick-order", _("A quick order costs nothing."))
    best = max(
        (option for option in prompt.legal if option.group == "unit"), key=lambda each: _urgency(outlook, each.about)
    )
    return Advice(best.id, _("It has the most to gain from acting now."))


def give_order(outlook: Outlook, prompt: Prompt) -> Advice:
    def use(option: Option) -> float:
        unit = outlook.units[option.about]
        return (_urgency(outlook, unit.id) + outlook.worth(unit.id) / 10) / (1 + max(unit.ap - unit.full_ap, 0))

    return Advice(max(prompt.group("unit"), key=use).id, _("It can do the most with one more AP."))


def pick_foe(outlook: Outlook, prompt: Prompt) -> Advice:
    best = max(prompt.legal, key=lambda option: threats.attack_value(outlook, option.about, Deed.CUT_DOWN))
    return Advice(best.id, _("That blow does the most harm."))


def react(outlook: Outlook, prompt: Prompt) -> Advice:
    values = {option.id: _reaction_value(outlook, prompt.about, option.about) for option in prompt.group("reaction")}
    best = max(prompt.group("reaction"), key=lambda option: values[option.id])
    if values[best.id] <= 0:
        return Advice("decline", _("The AP is worth more in our own activation."))
    if best.about.attack:
        return Advice(best.id, _("It is the best moment to attack: {chance}% to wound.", chance=percent(best)))
    return Advice(best.id, _("It may spoil their attack, and is worth the AP."))


def _reaction_value(outlook: Outlook, declared: Declared, chance: Chance) -> float:
    unit, enemy = outlook.units[chance.unit], outlook.units[declared.unit]
    body, foe = point_man(outlook.scene, unit.id), point_man(outlook.scene, enemy.id)
    value = outlook.deeds[Deed.REACTED]
    if chance.act in (Act.SHOOT, Act.BLOW):
        assert chance.attack is not None
        sure = 1 if chance.first is None else 0.8 + chance.first / 2
        return value + sure * threats.attack_value(outlook, chance.attack, Deed.SHOT_DOWN) + 0.01
    value -= max(ACTION_POINT, threats.offence(outlook, unit, body))
    if chance.act == Act.CHARGE:
        assert chance.attack is not None and chance.attack.odds is not None
        riposte = threats.melee_value(outlook, enemy, body) * (1 - chance.attack.odds.down / enemy.standing)
        spoils = ACTION_POINT * (chance.first or 0)
        return value + spoils + threats.attack_value(outlook, chance.attack, Deed.CUT_DOWN) - 0.6 * riposte
    if chance.act == Act.HIDE and declared.target == unit.id:
        harm = (
            threats.shot_value(outlook, enemy, foe, body)
            if declared.act == Act.SHOOT
            else threats.melee_value(outlook, enemy, body)
        )
        return value + (chance.first or 0) * (2 * harm + ACTION_POINT)
    return value if chance.act == Act.HIDE else -1


def _urgency(outlook: Outlook, id: str) -> float:
    unit, body = outlook.units[id], point_man(outlook.scene, id)
    now = outlook.view.activation
    if unit.in_melee:
        fought = now is not None and id in now.fighters
        return -5 if fought else threats.offence(outlook, unit, body)
    orders = ACTION_POINT * min(outlook.us.orders, 1.5) if unit.role == Role.LEADER else 0
    return max(1.5 * threats.offence(outlook, unit, body), Prizes(outlook, unit, body).urge, orders)


def _in_contact(outlook: Outlook) -> bool:
    return any(gap(friend, enemy) < CLOSE_QUARTERS for friend in outlook.friends for enemy in outlook.enemies)


def _ease(outlook: Outlook, id: str) -> float:
    """A guess at the chance of a mission, from what the band is good at and what the scenario asks for anyway."""
    measure = outlook.content.mission[id].count
    brawlers = sum(unit.stats[Stat.MELEE] > unit.stats[Stat.SHOOTING] for unit in outlook.us.units) / len(
        outlook.us.units
    )
    if any(goal.count == measure for goal in outlook.scenario.goals):
        return 0.9
    if isinstance(measure, measures.Did):
        by_style = {Deed.CUT_DOWN: 0.2 + brawlers, Deed.SHOT_DOWN: 0.7 - brawlers}
        return 0.7 if measure.deed in EASY_DEEDS else by_style.get(measure.deed, 0.4)
    return 0.6 if isinstance(measure, measures.OnRoofs | measures.NearCentre) else 0.35
