"""The words and icons that only the page needs."""

from app.games.arkham.content.stories import MythosSort
from app.games.arkham.content.terms import Colour, Phase, Status, Stock, Symbol
from app.games.arkham.content.town import JAIL, LOST, OUTSKIRTS, SKY
from app.games.arkham.state import RuleSet
from app.kernel import _, pgettext

TURN = {
    Phase.UPKEEP: "I",
    Phase.MOVEMENT: "II",
    Phase.ENCOUNTERS: "III",
    Phase.OTHER_WORLDS: "IV",
    Phase.MYTHOS: "V",
}

RULE_SETS = {RuleSet.VARIANT: _("Variant rules"), RuleSet.PUBLISHED: _("Published rules")}

MYTHOS_SORTS = {
    MythosSort.HEADLINE: _("Headline"),
    MythosSort.ENVIRONMENT: _("Environment"),
    MythosSort.RUMOUR: _("Rumour"),
}

DECKS = {
    Stock.COMMON: _("Common item"),
    Stock.UNIQUE: _("Unique item"),
    Stock.SPELL: _("Spell"),
    Stock.SKILL: _("Skill"),
    Stock.ALLY: _("Ally"),
    Stock.DEPUTY: _("Deputy’s item"),
}

SYMBOLS = {
    Symbol.CIRCLE: _("circle"),
    Symbol.CROSS: _("cross"),
    Symbol.SQUARE: _("square"),
    Symbol.DIAMOND: _("diamond"),
    Symbol.TRIANGLE: _("triangle"),
    Symbol.STAR: _("star"),
    Symbol.MOON: _("moon"),
    Symbol.HEXAGON: _("hexagon"),
    Symbol.SLASH: _("slash"),
}

COLOURS = {Colour.RED: _("red"), Colour.GREEN: _("green"), Colour.BLUE: _("blue"), Colour.YELLOW: _("yellow")}

STATUS_ICONS = {
    Status.BLESSED: "angel-wings",
    Status.CURSED: "cursed-star",
    Status.RETAINER: "receive-money",
    Status.LOAN: "bank",
    Status.MEMBER: "all-seeing-eye",
    Status.DEPUTY: "police-badge",
}

STATUS_MEANINGS = {
    Status.BLESSED: _("Dice succeed on 4, 5 or 6. It ends on an upkeep roll of 1."),
    Status.CURSED: _("Dice succeed only on 6. It ends on an upkeep roll of 1."),
    Status.RETAINER: _("It pays $2 each upkeep, and ends on a roll of 1."),
    Status.LOAN: _("On an upkeep roll of 1 to 3, pay $1 or lose every item. $10 clears it."),
    Status.MEMBER: _("The Lodge gives its inner encounters."),
    Status.DEPUTY: _("It pays $1 each upkeep, and comes with a revolver and a patrol wagon."),
}

# What each place off the map is for, and its rule.
ELSEWHERE = {
    SKY: (_("Flying monsters wait here, and swoop on investigators in the streets. They count as in town."), "AH-37"),
    OUTSKIRTS: (_("Monsters come here when the town is full. One too many empties it, and terror rises."), "AH-40"),
    LOST: (_("The lost miss a turn, and then return to any open place in town."), "AH-20"),
    JAIL: (_("The arrested miss a turn here, out of every monster’s reach."), "AH-21"),
}

SKILL_USES = {
    "speed": pgettext("what a skill is for", "steps"),
    "sneak": pgettext("what a skill is for", "evading"),
    "fight": pgettext("what a skill is for", "combat"),
    "will": pgettext("what a skill is for", "horror"),
    "lore": pgettext("what a skill is for", "spells"),
    "luck": pgettext("what a skill is for", "encounters"),
}
