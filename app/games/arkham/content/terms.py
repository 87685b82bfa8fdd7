"""The game's fixed words: skills, decks, statuses, and what cards may modify or wait for."""

from enum import StrEnum

from app.kernel import Text, _, ngettext, pgettext


class Skill(StrEnum):
    """The six skills, then the four special checks that rest on them (AH-8)."""

    SPEED = "speed"
    SNEAK = "sneak"
    FIGHT = "fight"
    WILL = "will"
    LORE = "lore"
    LUCK = "luck"
    EVADE = "evade"
    HORROR = "horror"
    COMBAT = "combat"
    SPELL = "spell"


RESTS_ON = {Skill.EVADE: Skill.SNEAK, Skill.HORROR: Skill.WILL, Skill.COMBAT: Skill.FIGHT, Skill.SPELL: Skill.LORE}
SLIDERS = ((Skill.SPEED, Skill.SNEAK), (Skill.FIGHT, Skill.WILL), (Skill.LORE, Skill.LUCK))
SIX_SKILLS = tuple(skill for pair in SLIDERS for skill in pair)
LAST_STOP = 3


class Vital(StrEnum):
    SANITY = "sanity"
    STAMINA = "stamina"


class Stock(StrEnum):
    """The decks of possessions. The deputy's two cards are a deck that nobody draws from."""

    COMMON = "common"
    UNIQUE = "unique"
    SPELL = "spell"
    SKILL = "skill"
    ALLY = "ally"
    DEPUTY = "deputy"


ITEM_STOCKS = (Stock.COMMON, Stock.UNIQUE, Stock.SPELL, Stock.DEPUTY)  # AH-24


class Status(StrEnum):
    BLESSED = "blessed"
    CURSED = "cursed"
    RETAINER = "retainer"
    LOAN = "loan"
    MEMBER = "member"
    DEPUTY = "deputy"


class Symbol(StrEnum):
    CIRCLE = "circle"
    CROSS = "cross"
    SQUARE = "square"
    DIAMOND = "diamond"
    TRIANGLE = "triangle"
    STAR = "star"
    MOON = "moon"
    HEXAGON = "hexagon"
    SLASH = "slash"


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"


class Arrow(StrEnum):
    WHITE = "white"
    BLACK = "black"


class Gait(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    STATIONARY = "stationary"
    FLYING = "flying"
    STALKING = "stalking"


class Ability(StrEnum):
    AMBUSH = "ambush"
    ENDLESS = "endless"
    PHYSICAL_RESISTANCE = "physical-resistance"
    MAGICAL_RESISTANCE = "magical-resistance"
    PHYSICAL_IMMUNITY = "physical-immunity"
    MAGICAL_IMMUNITY = "magical-immunity"


class Phase(StrEnum):
    SET_UP = "set-up"
    UPKEEP = "upkeep"
    MOVEMENT = "movement"
    ENCOUNTERS = "encounters"
    OTHER_WORLDS = "other-worlds"
    MYTHOS = "mythos"
    BATTLE = "battle"


SKILLS: dict[str, Text] = {
    Skill.SPEED: _("Speed"),
    Skill.SNEAK: pgettext("skill", "Sneak"),
    Skill.FIGHT: pgettext("skill", "Fight"),
    Skill.WILL: _("Will"),
    Skill.LORE: pgettext("skill", "Lore"),
    Skill.LUCK: _("Luck"),
    Skill.EVADE: _("Evade"),
    Skill.HORROR: _("Horror"),
    Skill.COMBAT: pgettext("check", "Combat"),
    Skill.SPELL: _("Spell"),
    "closing": _("Gate-closing"),
}

VITALS = {Vital.SANITY: _("sanity"), Vital.STAMINA: pgettext("of an investigator", "stamina")}

PHASES = {
    Phase.SET_UP: _("Set-up"),
    Phase.UPKEEP: _("Upkeep"),
    Phase.MOVEMENT: _("Movement"),
    Phase.ENCOUNTERS: _("Arkham encounters"),
    Phase.OTHER_WORLDS: _("Other worlds"),
    Phase.MYTHOS: _("Mythos"),
    Phase.BATTLE: _("Final battle"),
}

STATUSES = {
    Status.BLESSED: _("Blessed"),
    Status.CURSED: _("Cursed"),
    Status.RETAINER: _("Retainer"),
    Status.LOAN: _("Bank loan"),
    Status.MEMBER: _("Lodge member"),
    Status.DEPUTY: _("Deputy"),
}

# Each takes its count through `.format(n=...)`.
SORTS: dict[str, Text] = {
    Stock.COMMON: ngettext("{n} common item", "{n} common items", 1),
    Stock.UNIQUE: ngettext("{n} unique item", "{n} unique items", 1),
    Stock.SPELL: ngettext("{n} spell", "{n} spells", 1),
    Stock.SKILL: ngettext("{n} skill", "{n} skills", 1),
    Stock.ALLY: ngettext("{n} ally", "{n} allies", 1),
    "item": ngettext("{n} item", "{n} items", 1),
    "weapon": ngettext("{n} weapon", "{n} weapons", 1),
    "tome": ngettext("{n} tome", "{n} tomes", 1),
}

TRAITS = {
    "cultist": _("cultist"),
    "undead": _("undead"),
    "beast": _("beast"),
    "aquatic": _("aquatic"),
    "alien": _("alien"),
    "flying": _("flying"),
}

GAITS = {
    Gait.FAST: _("Fast: it moves two steps, stopping at an investigator."),
    Gait.STATIONARY: _("Stationary: it never moves."),
    Gait.FLYING: _("Flying: it swoops on investigators in the streets, by way of the Sky."),
    Gait.STALKING: _("Stalking: it goes straight to the nearest investigator in any location but the two hospitals."),
}

ABILITIES = {
    Ability.AMBUSH: _("Ambush: once combat is on, you cannot flee."),
    Ability.ENDLESS: _("Endless: it leaves no trophy."),
    Ability.PHYSICAL_RESISTANCE: _("Physical resistance: each physical weapon gives half its bonus, rounded up."),
    Ability.MAGICAL_RESISTANCE: _("Magical resistance: each magical weapon or spell gives half its bonus, rounded up."),
    Ability.PHYSICAL_IMMUNITY: _("Physical immunity: physical weapons give no bonus."),
    Ability.MAGICAL_IMMUNITY: _("Magical immunity: magical weapons and spells give no bonus."),
}

# Each follows a noun or a verb: "every monster in the streets".
AREAS = {
    "here": _("here"),
    "town": _("in town"),
    "streets": _("in the streets"),
    "locations": _("at the town’s locations"),
    "unstable": _("at unstable locations"),
    "gates": _("at open gates"),
    "other-worlds": _("in other worlds"),
    "sky": _("in the Sky"),
    "outskirts": _("in the Outskirts"),
}

STATS = {
    "speed": _("{amount} Speed"),
    "sneak": _("{amount} Sneak"),
    "fight": _("{amount} Fight"),
    "will": _("{amount} Will"),
    "lore": _("{amount} Lore"),
    "luck": _("{amount} Luck"),
    "evade": _("{amount} to Evade checks"),
    "horror": _("{amount} to Horror checks"),
    "combat": _("{amount} to Combat checks"),
    "spell": _("{amount} to Spell checks"),
    "closing": _("{amount} to checks to close a gate"),
    "checks": _("{amount} to every check"),
    "physical": _("{amount} to the bonus of each physical weapon"),
    "magical": _("{amount} to the bonus of each magical weapon or spell"),
    "movement": _("{amount} movement"),
    "focus": _("{amount} Focus"),
    "max-sanity": _("{amount} maximum sanity"),
    "max-stamina": _("{amount} maximum stamina"),
    "sanity-loss": _("{amount} to each loss of sanity (never below 1)"),
    "stamina-loss": _("{amount} to each loss of stamina (never below 1)"),
    "spell-cost": _("{amount} to the sanity cost of spells"),
    "seal-cost": _("{amount} to the clues needed to seal a gate"),
    "price": _("{amount} to the price of each common or unique item that you buy"),
    "cards-seen": _("{amount} to the cards you look at when you buy or pick one"),
    "clue-dice": _("{amount} to the dice that each clue adds"),
    "toughness": _("{amount} to monsters’ toughness"),
    "monster-limit": _("{amount} to the town’s monster limit"),
    "surge": _("{amount} to the monsters in a surge"),
    "no-sealing": _("gates cannot be sealed with clues"),
    "no-spells": _("spells cannot be cast"),
    "no-clues": _("mythos cards leave no clue at their clue location"),
    "no-blessing": _("no blessing can be gained"),
    "monsters-stay": _("monsters do not move"),
    "no-curse": _("you cannot be cursed"),
    "no-arrest": _("you cannot be arrested"),
    "no-delay": _("no card or gate can delay you"),
    "pierce-physical": _("you ignore physical resistance"),
    "pierce-magical": _("you ignore magical resistance"),
}

MOMENTS = {
    "upkeep": _("in each upkeep"),
    "move-ended": _("when you end your move in town"),
    "monster-defeated": _("when you defeat a monster"),
    "monster-evaded": _("when you evade a monster"),
    "spell-cast": _("when a spell of yours works"),
    "gate-closed": _("when you close a gate"),
    "gate-sealed": _("when you seal a gate"),
    "entered-world": _("when you enter another world"),
    "returned": _("when you return from another world"),
    "collapsed": _("when you collapse"),
    "mythos-ends": _("at the end of each later mythos phase"),
    "gate-opened": _("when a gate opens"),
    "monsters-surged": _("after monsters surge"),
    "terror-rose": _("when terror rises"),
}
