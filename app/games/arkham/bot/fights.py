"""Monsters, checks and gates."""

from app.games.arkham.arms import Arming
from app.games.arkham.bot.outlook import TURN, Outlook, best
from app.games.arkham.bot.worth import worth
from app.games.arkham.content.terms import Skill
from app.games.arkham.dice import Trial
from app.games.arkham.routes import Threat
from app.games.arkham.rules.attacks import Armoury
from app.games.arkham.rules.checks import Shortfall
from app.games.arkham.state import RuleSet
from app.games.arkham.verbs.turns_of_fate import checks_in
from app.kernel import Advice, Effects, Option, Prompt, _

ONE_USE = 0.8


def prize(outlook: Outlook, threat: Threat) -> float:
    """What being rid of it is worth."""
    view, me = outlook.view, outlook.me
    crowded = view.monster_limit is not None and view.monsters_abroad >= view.monster_limit - 1
    reward = 0.25 * threat.toughness + worth(outlook, outlook.monster(threat.monster).defeated)
    ancient = outlook.content.ancient_one[view.ancient_one]
    reward += sum(
        worth(outlook, each.then) * (0.4 if each.when else 1)
        for each in ancient.triggers
        if each.at == "monster-defeated"
    )
    if view.rule_set == RuleSet.VARIANT and threat.at in view.gates:
        reward += 6 if me.explored and me.at == threat.at else 1.2
    return reward + (0.4 + 0.4 * crowded if threat.at else 0)


def slugging(outlook: Outlook, threat: Threat, odds: float, stamina_lost: int = 0) -> float:
    """The worth of fighting on, round after round, with these odds."""
    foe, total, reached = outlook.monster(threat.monster), 0.0, 1.0
    reward = prize(outlook, threat)
    while stamina_lost < outlook.me.stamina:
        total += reached * odds * (reward - outlook.harm(stamina=stamina_lost + foe.overwhelming))
        reached *= 1 - odds
        stamina_lost += threat.stamina_loss
    return total - reached * outlook.harm(stamina=stamina_lost)


def fleeing(outlook: Outlook, threat: Threat, stamina_lost: int = 0) -> float:
    odds, total, reached = float(threat.evade.odds), 0.0, 1.0
    while stamina_lost < outlook.me.stamina:
        total -= reached * odds * outlook.harm(stamina=stamina_lost)
        reached *= 1 - odds
        stamina_lost += threat.stamina_loss
    return total - reached * outlook.harm(stamina=stamina_lost)


def fighting(outlook: Outlook, threat: Threat, stamina_lost: int = 0) -> float:
    """From the horror check on. Clues in hand make the odds a little better than they look."""
    odds = float(threat.combat_odds)
    odds += (1 - odds) * 0.08 * min(outlook.me.clues, 3) * bool(odds)
    outcome = max(slugging(outlook, threat, odds, stamina_lost), fleeing(outlook, threat, stamina_lost))
    if threat.horror is None:
        return outcome
    steady = float(threat.horror.odds)
    shaken = -outlook.harm(sanity=threat.sanity_loss) + (outcome if threat.sanity_loss < outlook.me.sanity else 0)
    return steady * (outcome - outlook.harm(sanity=outlook.monster(threat.monster).nightmarish)) + (1 - steady) * shaken


def evading(outlook: Outlook, threat: Threat) -> float:
    return float(1 - threat.evade.odds) * fighting(outlook, threat, threat.stamina_loss)


def confront(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        if option.about is None:
            return 0
        if option.id.startswith("evade:"):
            return evading(outlook, option.about) + float(option.about.evade.odds) * TURN / 2 * outlook.me.under_way
        return fighting(outlook, option.about)

    choice = max(prompt.legal, key=merit)
    if choice.id.startswith("fight:"):
        return Advice(choice.id, _("The fight is worth its risk."))
    return Advice(choice.id, _("A fight would cost more than it gains."))


def attack(outlook: Outlook, prompt: Prompt) -> Advice:
    armoury: Armoury = prompt.about
    threat = armoury.threat

    def merit(option: Option) -> float:
        if threat and option.id == "flee":
            return fleeing(outlook, threat)
        arming: Arming = option.about
        if threat is None:
            return float(arming.dice) - 2.5 * arming.sanity
        cost = outlook.harm(sanity=arming.sanity) + ONE_USE * sum(arm.once for arm in arming.arms)
        return slugging(outlook, threat, float(arming.odds)) - cost

    choice = max(prompt.legal, key=merit)
    if choice.id == "flee":
        return Advice(choice.id, _("I am likelier to get away than to win."))
    return Advice(choice.id, _("It gives the best chance for what it costs."))


def _card_effects(outlook: Outlook, trial: Trial) -> Effects:
    """The effects of the card that called for a check, as far as the table can read them."""
    sort, _colon, id = trial.against.ref.partition(":")
    content = outlook.content
    if sort == "tale":
        return content.tale[id].then
    if sort == "mythos":
        card = content.mythos_card[id]
        lists = (card.then, card.failed, *(deed.then for deed in card.deeds), *(each.then for each in card.triggers))
        return tuple(effect for effects in lists for effect in effects)
    if sort == "ancient":
        ancient = content.ancient_one[id]
        return (*ancient.attack, *(effect for trigger in ancient.triggers for effect in trigger.then))
    use = content.asset[id].use if id in content.asset else None
    return use.then if use else ()


def stakes(outlook: Outlook, trial: Trial) -> float:
    """The difference between passing and failing."""
    if trial.closing:
        return TURN + (6 if outlook.view.perils or len(outlook.view.gates) == 1 else 0.5)
    if trial.monster:
        foe = outlook.monster(trial.monster)
        if trial.skill == Skill.HORROR and foe.horror:
            return outlook.harm(sanity=foe.horror[1]) - outlook.harm(sanity=foe.nightmarish)
        return outlook.harm(stamina=foe.combat[1]) + 0.8
    checks = [check for check in checks_in(_card_effects(outlook, trial)) if check.skill == trial.skill]
    return worth(outlook, checks[0].passed) - worth(outlook, checks[0].failed) if checks else 1


def press_on(outlook: Outlook, prompt: Prompt) -> Advice:
    shortfall: Shortfall = prompt.about
    trial = shortfall.attempt.pool.trial
    at_stake = 10 if trial.open_ended else stakes(outlook, trial)
    for aid in prompt.group("aid"):
        risks_successes = trial.open_ended and not aid.about.dice and (aid.odds or 0) < 0.5
        if not risks_successes and float(aid.odds or 0) * at_stake > ONE_USE * (aid.about.spend == "discard"):
            return Advice(aid.id, _("It is cheaper than a clue."))
    if trial.open_ended and shortfall.clues:
        return Advice("clues" if shortfall.clues > 1 else "clue", _("There is nothing left to save clues for."))
    for spent, odds in enumerate(shortfall.ladder, 1):
        cost = outlook.clue if spent == 1 else outlook.clues_lost(spent) * 0.85
        if float(odds) * at_stake > cost:
            return Advice("clue", _("Passing is worth more than the clue."))
    return Advice("accept", _("My clues are worth more than this check."))


def close_gate(outlook: Outlook, prompt: Prompt) -> Advice:
    me = outlook.me
    frail = [points for points in (me.sanity, me.stamina) if points == 1]
    wins = len(outlook.view.seals) + 1 >= outlook.view.seals_to_win
    if outlook.has_sign and (wins or not frail or (len(frail) == 1 and me.clues < me.seal_cost)):
        return Advice("elder-sign", _("The sign seals it for certain, and turns back doom."))
    checks = [option for option in prompt.legal if option.id.startswith("close:")]
    return best(checks, lambda option: option.about.dice, _("It is my better skill."))


def seal(outlook: Outlook, prompt: Prompt) -> Advice:
    return Advice("seal", _("Six seals win the game."))
