"""What cards and effects are worth to this investigator now."""

from collections.abc import Iterable
from typing import Any

from app.games.arkham.arms import HANDS
from app.games.arkham.bot.outlook import DOLLAR, TURN, Outlook
from app.games.arkham.content.cards import Possession
from app.games.arkham.content.terms import Skill, Status, Stock, Vital
from app.games.arkham.verbs import belongings, fortunes, travels, upheavals
from app.games.arkham.verbs import turns_of_fate as fate
from app.kernel import Choose, Effect, Effects, If, Modifier

ELDER_SIGN = 8.0
TROPHY = 1.2  # a gate, or 5 toughness of monsters
BLIND_DRAW = {Stock.COMMON: 1.0, Stock.UNIQUE: 2.2, Stock.SPELL: 1.0, Stock.SKILL: 1.6, Stock.ALLY: 2.4}
STATUS = {
    Status.BLESSED: 3.2,
    Status.CURSED: -3.5,
    Status.RETAINER: 2.0,
    Status.LOAN: 0.0,
    Status.MEMBER: 0.5,
    Status.DEPUTY: 4.5,
}
LOWER_IS_BETTER = ("sanity-loss", "stamina-loss", "spell-cost", "seal-cost", "price", "toughness")
FLAT: dict[type[Effect[Any]], float] = {
    fortunes.Devour: -14.0,
    belongings.Recruit: 3.0,
    belongings.Trophy: 0.5,
    belongings.Sell: 0.2,
    travels.Delay: -TURN,
    travels.Arrest: -2 * TURN,
    travels.Anywhere: 1.2,
    travels.Back: -TURN / 2,
    travels.Onward: TURN,
    travels.EnterWorld: -2 * TURN,
    travels.AnotherEncounter: 0.2,
    upheavals.OpenGate: -4.0,
    upheavals.Surge: -2.5,
    upheavals.Spawn: -0.8,
    upheavals.Banish: 0.8,
    upheavals.BanishOne: 1.0,
    upheavals.PlaceClues: 0.8,
    upheavals.ClearClues: -1.5,
    upheavals.BreakSeal: -8.0,
    upheavals.VanishGate: 3.0,
}


def firepower(outlook: Outlook, cards: Iterable[Possession]) -> float:
    """The bonus that two hands can count on."""
    hands: dict[int, list[float]] = {1: [], HANDS: []}
    for card in cards:
        if card.weapon and not card.weapon.once:
            cast = outlook.odds(Skill.SPELL, card.casting.modifier) / (1 + card.casting.sanity) if card.casting else 1
            hands[card.weapon.hands].append(card.weapon.bonus * cast * (1.15 if card.weapon.magical else 1))
    return max(sum(sorted(hands[1])[-HANDS:]), max(hands[HANDS], default=0))


def card_worth(outlook: Outlook, card: Possession, *, held: bool = False) -> float:
    if card.elder_sign:
        return 0 if outlook.view.awake else ELDER_SIGN
    others = list(outlook.cards)
    if held:
        others.remove(card)
    worth = 0.3 + 1.1 * modifiers_worth(card.modifiers) + 1.5 * len(card.triggers) + 2.5 * card.vehicle
    if card.weapon:
        worth += 0.8 if card.weapon.once else 0.6 * (firepower(outlook, [*others, card]) - firepower(outlook, others))
    if card.aid:
        worth += 0.6 if card.aid.spend == "discard" else 1.0
    if card.use:
        worth += 0.7 if card.use.spend == "discard" else 1.8 * outlook.odds(Skill.LORE, -1)
    return worth


def modifiers_worth(modifiers: Iterable[Modifier]) -> float:
    return sum(
        each.by * (-1.5 if each.stat in LOWER_IS_BETTER else 1) * (0.7 if each.when else 1) for each in modifiers
    )


def affordable(outlook: Outlook, effects: Effects) -> bool:
    me = outlook.me
    for effect in effects:
        if isinstance(effect, belongings.GiveUp) and not any(card.is_a(effect.sort) for card in outlook.cards):
            return False
        if isinstance(effect, fortunes.Pay) and (
            effect.money > me.money or effect.clues > me.clues or effect.trophies > me.trophy_worth
        ):
            return False
    return True


def worth(outlook: Outlook, effects: Effects) -> float:
    return sum(FLAT[type(each)] if type(each) in FLAT else _worth(outlook, each) for each in effects)


def _worth(outlook: Outlook, effect: Effect[Any]) -> float:
    match effect:
        case fate.Check():
            odds = outlook.odds(effect.skill, effect.modifier, effect.successes)
            return odds * worth(outlook, effect.passed) + (1 - odds) * worth(outlook, effect.failed)
        case fate.RollOn():
            return sum(len(faces) * worth(outlook, row.then) for faces, row in effect.spans()) / 6
        case Choose():
            return max(
                (worth(outlook, each.then) for each in effect.branches if affordable(outlook, each.then)), default=0
            )
        case If():
            return (worth(outlook, effect.then) + worth(outlook, effect.otherwise)) / 2
        case fate.Each():
            return worth(outlook, effect.then) * (0.5 if effect.when else 1) * len(outlook.view.investigators)
        case fate.One() | fate.PerRound():
            return worth(outlook, effect.then)
        case upheavals.Doom():
            return -2.5 * effect.by
        case upheavals.Terror():
            return -1.0 * effect.by
        case upheavals.Progress():
            return effect.by * _rumour_stakes(outlook) / (outlook.view.progress_goal or 1)
        case upheavals.Omen():
            return -effect.by * _rumour_stakes(outlook) / (outlook.view.omens_limit or 1) / 2
    return _fortune(outlook, effect) + _belonging(outlook, effect) + _travel(outlook, effect)


def _rumour_stakes(outlook: Outlook) -> float:
    if outlook.view.rumour is None:
        return 0
    rumour = outlook.content.mythos_card[outlook.view.rumour]
    return 0.7 * (worth(outlook, rumour.passed) - worth(outlook, rumour.failed))


def _fortune(outlook: Outlook, effect: Effect[Any]) -> float:
    me = outlook.me
    match effect:
        case fortunes.Gain():
            return DOLLAR * effect.money + effect.clues + outlook.healing(effect.sanity, effect.stamina)
        case fortunes.Lose() | fortunes.Pay():
            trophies = effect.trophies if isinstance(effect, fortunes.Pay) else 0
            purse = DOLLAR * min(effect.money, me.money) + outlook.clues_lost(effect.clues) + TROPHY * trophies
            return -purse - outlook.harm(effect.sanity, effect.stamina)
        case fortunes.Restore():
            return (
                outlook.healing(sanity=me.max_sanity)
                if effect.vital == Vital.SANITY
                else outlook.healing(stamina=me.max_stamina)
            )
        case fortunes.LoseHalf() | fortunes.LoseAll():
            share = 2 if isinstance(effect, fortunes.LoseHalf) else 1
            losses = {"money": DOLLAR * (me.money // share), "clues": outlook.clues_lost(me.clues // share)}
            return -losses.get(effect.of, len(me.cards) // share)
        case fortunes.Maim():
            return -2.0 * (effect.sanity + effect.stamina)
        case fortunes.Become():
            taken = effect.status == Status.DEPUTY and any(Status.DEPUTY in other.statuses for other in outlook.others)
            return 0 if effect.status in me.statuses or taken else STATUS[effect.status]
        case fortunes.Cease():
            return -STATUS[effect.status] if effect.status in me.statuses else 0
        case fortunes.Grant():
            return 0.15 * modifiers_worth(effect.modifiers)
    return 0


def _belonging(outlook: Outlook, effect: Effect[Any]) -> float:
    match effect:
        case belongings.Draw():
            return BLIND_DRAW.get(effect.deck, 0) * effect.count
        case belongings.Browse():
            return BLIND_DRAW.get(effect.deck, 0) * 1.3
        case belongings.Take():
            return card_worth(outlook, outlook.content.card[effect.card])
        case belongings.Shop():
            return _shopping(outlook, effect)
        case belongings.Discard() | belongings.GiveUp():
            held = sorted(card_worth(outlook, card, held=True) for card in outlook.cards if card.is_a(effect.sort))
            return -sum(held[: effect.count if isinstance(effect, belongings.Discard) else 1])
    return 0


def _shopping(outlook: Outlook, shop: belongings.Shop) -> float:
    purse = outlook.me.money - shop.markup
    if shop.deck == Stock.UNIQUE:
        return 2.6 if purse >= 5 else 0.3 * (purse >= 4)
    return max(3.0 - 0.45 * firepower(outlook, outlook.cards), 0.2) if purse >= 4 else 0


def _travel(outlook: Outlook, effect: Effect[Any]) -> float:
    match effect:
        case travels.Meet():
            armed = min(firepower(outlook, outlook.cards), 6) / 6
            return armed * (0.8 + worth(outlook, effect.won)) - 0.6 * outlook.harm(sanity=1, stamina=1) - 0.4
        case travels.BeLost():
            return -outlook.collapse
        case travels.ReturnHome():
            return TURN + 1 if outlook.me.area == 1 else 0
    return 0
