"""Services, cards' choices, shopping, trades, and the first player's small decisions."""

from app.games.arkham.bot.outlook import DOLLAR, Outlook, best, gate_cards
from app.games.arkham.bot.plans import ENCOUNTER
from app.games.arkham.bot.worth import card_worth, firepower, worth
from app.games.arkham.rules.possessions import Ware
from app.games.arkham.rules.trading import Offer
from app.games.arkham.views import InvestigatorView
from app.kernel import Advice, Option, Prompt, _

GOODWILL = 1.0  # what the bot will lose on a trade, since both are on one side


def visit(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return worth(outlook, option.about.then) if option.about else ENCOUNTER * (option.id == "encounter")

    return best(prompt.legal, merit, _("It does the most good, for what it costs."))


def branch(outlook: Outlook, prompt: Prompt) -> Advice:
    return best(prompt.legal, lambda option: worth(outlook, option.about.then), _("It turns out best on average."))


def _ware_worth(outlook: Outlook, ware: Ware, *, held: bool) -> float:
    """The card's worth, less its price."""
    return card_worth(outlook, outlook.content.card[ware.card], held=held) - DOLLAR * (ware.price or 0)


def buy(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return _ware_worth(outlook, option.about, held=False) if option.about else 0

    return best(prompt.legal, merit, _("It adds the most to what I have."))


def sell(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return -_ware_worth(outlook, option.about, held=True) if option.about else 0

    return best(prompt.legal, merit, _("I sell only what is worth less to me than its price."))


def discard(outlook: Outlook, prompt: Prompt) -> Advice:
    return best(
        prompt.legal, lambda option: -_ware_worth(outlook, option.about, held=True), _("I shall miss it least.")
    )


def spend_trophies(outlook: Outlook, prompt: Prompt) -> Advice:
    return best(prompt.legal, lambda option: -option.about, _("Gate trophies can win the game, so they go last."))


def trade(outlook: Outlook, prompt: Prompt) -> Advice:
    return Advice("cancel", _("I can do without a trade."))


def agree(outlook: Outlook, prompt: Prompt) -> Advice:
    offer: Offer = prompt.about
    gained = sum(_ware_worth(outlook, Ware(card), held=False) for card in offer.gives) + DOLLAR * offer.money
    given = sum(_ware_worth(outlook, Ware(card), held=True) for card in offer.takes)
    if gained + GOODWILL >= given:
        return Advice("agree", _("It is a fair trade."))
    return Advice("refuse", _("I need that more than what I would get."))


def successor(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        sheet = outlook.content.sheet[option.about]
        return sheet.clues + firepower(outlook, [outlook.content.card[card] for card in sheet.cards]) / 2

    return best(prompt.legal, merit, _("They bring the most clues and the best weapon."))


def claim_clue(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        finder: InvestigatorView = outlook.view.investigators[option.about]
        return finder.clues if finder.clues < finder.seal_cost else -finder.clues

    return best(prompt.legal, merit, _("It brings them nearest to a seal."))


def pick_one(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return worth(Outlook(outlook.content, outlook.view, option.about), prompt.about)

    return best(prompt.legal, merit, _("It helps them most, or hurts them least."))


def pick_monster(outlook: Outlook, prompt: Prompt) -> Advice:
    on_gates = [monster.id for monster in outlook.view.monsters if monster.at in outlook.view.gates]

    def merit(option: Option) -> float:
        return outlook.monster(option.about).toughness + 2 * (option.about in on_gates)

    return best(prompt.legal, merit, _("It is the most in the way."))


def least_missed(outlook: Outlook, prompt: Prompt) -> Advice:
    """The gate or the seal that matters least: nobody is counting on it, and few cards name it."""

    def merit(option: Option) -> float:
        gate = outlook.view.gates.get(option.place)
        counting_on_it = gate and any(each.at in (gate.at, gate.world) for each in outlook.view.investigators)
        return -gate_cards(outlook.content)[option.place] - 20 * bool(counting_on_it)

    return best(prompt.legal, merit, _("We are counting on that place least."))


def lure(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        there = [
            Outlook(outlook.content, outlook.view, each.seat)
            for each in outlook.view.investigators
            if each.at == option.place
        ]
        return max((firepower(each, each.cards) + each.me.stamina for each in there), default=0)

    return best(prompt.legal, merit, _("They are best able to deal with it."))
