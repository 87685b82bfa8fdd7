"""Services, cards' choices, shopping, trades, and the first player's small decisions."""

from app.games.arkham.bot.mind import DOLLAR, Mind, best, gate_cards
from app.games.arkham.bot.plans import ENCOUNTER
from app.games.arkham.bot.worth import card_worth, firepower, worth
from app.games.arkham.rules.possessions import Ware
from app.games.arkham.rules.trading import Offer
from app.games.arkham.views import InvestigatorView
from app.kernel import Advice, Option, Prompt, _

GOODWILL = 1.0  # what the bot will lose on a trade, since both are on one side


def visit(mind: Mind, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return worth(mind, option.about.then) if option.about else ENCOUNTER * (option.id == "encounter")

    return best(prompt.legal, merit, _("It does the most good, for what it costs."))


def branch(mind: Mind, prompt: Prompt) -> Advice:
    return best(prompt.legal, lambda option: worth(mind, option.about.then), _("It turns out best on average."))


def _ware_worth(mind: Mind, ware: Ware, *, held: bool) -> float:
    """The card's worth, less its price."""
    return card_worth(mind, mind.content.card[ware.card], held=held) - DOLLAR * (ware.price or 0)


def buy(mind: Mind, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return _ware_worth(mind, option.about, held=False) if option.about else 0

    return best(prompt.legal, merit, _("It adds the most to what I have."))


def sell(mind: Mind, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return -_ware_worth(mind, option.about, held=True) if option.about else 0

    return best(prompt.legal, merit, _("I sell only what is worth less to me than its price."))


def discard(mind: Mind, prompt: Prompt) -> Advice:
    return best(prompt.legal, lambda option: -_ware_worth(mind, option.about, held=True), _("I shall miss it least."))


def spend_trophies(mind: Mind, prompt: Prompt) -> Advice:
    return best(prompt.legal, lambda option: -option.about, _("Gate trophies can win the game, so they go last."))


def trade(mind: Mind, prompt: Prompt) -> Advice:
    return Advice("cancel", _("I can do without a trade."))


def agree(mind: Mind, prompt: Prompt) -> Advice:
    offer: Offer = prompt.about
    gained = sum(_ware_worth(mind, Ware(card), held=False) for card in offer.gives) + DOLLAR * offer.money
    given = sum(_ware_worth(mind, Ware(card), held=True) for card in offer.takes)
    if gained + GOODWILL >= given:
        return Advice("agree", _("It is a fair trade."))
    return Advice("refuse", _("I need that more than what I would get."))


def successor(mind: Mind, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        sheet = mind.content.sheet[option.about]
        return sheet.clues + firepower(mind, [mind.content.card[card] for card in sheet.cards]) / 2

    return best(prompt.legal, merit, _("They bring the most clues and the best weapon."))


def claim_clue(mind: Mind, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        finder: InvestigatorView = mind.view.investigators[option.about]
        return finder.clues if finder.clues < finder.seal_cost else -finder.clues

    return best(prompt.legal, merit, _("It brings them nearest to a seal."))


def pick_one(mind: Mind, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        return worth(Mind(mind.content, mind.view, option.about), prompt.about)

    return best(prompt.legal, merit, _("It helps them most, or hurts them least."))


def pick_monster(mind: Mind, prompt: Prompt) -> Advice:
    on_gates = [monster.id for monster in mind.view.monsters if monster.at in mind.view.gates]

    def merit(option: Option) -> float:
        return mind.monster(option.about).toughness + 2 * (option.about in on_gates)

    return best(prompt.legal, merit, _("It is the most in the way."))


def least_missed(mind: Mind, prompt: Prompt) -> Advice:
    """The gate or the seal that matters least: nobody is counting on it, and few cards name it."""

    def merit(option: Option) -> float:
        gate = mind.view.gates.get(option.place)
        counting_on_it = gate and any(each.at in (gate.at, gate.world) for each in mind.view.investigators)
        return -gate_cards(mind.content)[option.place] - 20 * bool(counting_on_it)

    return best(prompt.legal, merit, _("We are counting on that place least."))


def lure(mind: Mind, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        there = [
            Mind(mind.content, mind.view, each.seat) for each in mind.view.investigators if each.at == option.place
        ]
        return max((firepower(each, each.cards) + each.me.stamina for each in there), default=0)

    return best(prompt.legal, merit, _("They are best able to deal with it."))
