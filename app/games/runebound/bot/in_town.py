"""Answers about gold and cards."""

from app.games.runebound.bot.growth import WORTH_A_GOLD
from app.games.runebound.bot.outlook import Outlook
from app.games.runebound.rules.levels import LEVEL_COST
from app.games.runebound.rules.rewards import Share
from app.games.runebound.rules.trade import Deal
from app.kernel import Advice, Prompt, _


def shop(outlook: Outlook, prompt: Prompt) -> Advice:
    hero, offered = outlook.hero, [option.id for option in prompt.legal]
    heal = f"heal:{min(hero.wounds, hero.gold)}"
    if hero.wounds > 1 and heal in offered:
        return Advice(heal, _("Wounds lose fights, and the healer is cheap."))

    wares = [(outlook.prospects.of_buying(each.about.card, each.about.gold), each) for each in prompt.group("buy")]
    if wares:
        (gain, sold), option = max(wares, key=lambda each: each[0][0])
        card = outlook.content.name(option.about.card)
        if gain > 0 and sold:
            return Advice(f"sell:{sold}", _("It makes room for {card}, which is better.", card=card))
        if gain > 0:
            return Advice(option.id, _("{card} does the most for your fights at its price.", card=card))

    for option in prompt.group("heal"):
        if option.barred is None and (option.id != "recover" or hero.fatigue > 1):
            return Advice(option.id, _("Wounds and fatigue cost a terrain die, and worse in a fight."))
    return Advice("done", _("Nothing else here is worth its price."))


def lose_card(outlook: Outlook, prompt: Prompt) -> Advice:
    least = max(prompt.legal, key=lambda option: outlook.prospects.of_cards(lost=(option.about,)))
    return Advice(least.id, _("It is the one that you will miss least."))


def consider_trade(outlook: Outlook, prompt: Prompt) -> Advice:
    """Fair by the cards' prices, or good for this hero's fights."""
    deal: Deal = prompt.about
    ware = outlook.content.ware
    balance = deal.gold + sum(ware[card].price for card in deal.give) - sum(ware[card].price for card in deal.take)
    gain = outlook.prospects.of_cards(deal.give, deal.take) + 2 * WORTH_A_GOLD * deal.gold
    if (balance >= 0 or gain >= 0) and any(option.id == "accept" for option in prompt.legal):
        return Advice("accept", _("It is a fair trade."))
    return Advice("refuse", _("You would give more than you get."))


def share_reward(outlook: Outlook, prompt: Prompt) -> Advice:
    """Moves a point of experience only where it completes a level and spoils none."""
    shares: tuple[Share, ...] = prompt.about
    spare = {each.seat: (outlook.view.heroes[each.seat].experience + each.experience) % LEVEL_COST for each in shares}
    for option in prompt.group("shift"):
        shift = option.about
        if shift.spoil == "experience" and spare[shift.giver] and spare[shift.taker] == LEVEL_COST - 1:
            return Advice(option.id, _("It completes a level."))
    return Advice("accept", _("No other split gives more levels."))


def walk_away(outlook: Outlook, prompt: Prompt) -> Advice:
    return Advice(
        "done" if prompt.kind == "runebound.meet" else "cancel", _("There is nothing that you need to trade.")
    )
