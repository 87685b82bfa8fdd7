"""The words that a pack may use, and how a player reads them."""

from enum import StrEnum

from app.kernel import Text, _, ngettext


class Stat(StrEnum):
    """A profile's numbers, and the other things that a modifier can change."""

    SHOOTING = "shooting"
    MELEE = "melee"
    AGILITY = "agility"
    STRENGTH = "strength"
    TOUGHNESS = "toughness"
    WILL = "will"
    AP = "ap"
    DEFENCE = "defence"
    MOVE = "move"
    AIM = "aim"
    NERVE = "nerve"
    CLIMBING = "climbing"
    SCAVENGING = "scavenging"
    INITIATIVE = "initiative"
    WATCH = "watch"


class Role(StrEnum):
    LEADER = "leader"
    SQUAD = "squad"
    SCOUT = "scout"
    SKIRMISHER = "skirmisher"
    MEDIC = "medic"
    HEAVY = "heavy"
    TROOPER = "trooper"


class Knack(StrEnum):
    """What an ability allows, where a rule of the book does the rest."""

    SCOUT = "scout"
    SKIRMISHER = "skirmisher"
    HEAL = "heal"


class Fact(StrEnum):
    """What a modifier or a trigger may depend on."""

    CHARGING = "charging"
    IN_COVER = "in-cover"
    CLOSE = "close"
    FAR = "far"
    STILL = "still"
    MOVED = "moved"
    WOUNDED = "wounded"
    CARRYING = "carrying"
    HIGH = "high"
    SHELTERED = "sheltered"


class Moment(StrEnum):
    TURN_START = "turn-start"
    TURN_END = "turn-end"


class Deed(StrEnum):
    """What a band's record counts."""

    FELLED = "felled"
    SHOT_DOWN = "shot-down"
    CUT_DOWN = "cut-down"
    FINISHED = "finished"
    LOOTED = "looted"
    SCAVENGED = "scavenged"
    HEALED = "healed"
    PANICKED = "panicked"
    ORDERED = "ordered"
    REACTED = "reacted"
    CHARGED = "charged"
    DELIVERED = "delivered"
    ESCAPED = "escaped"
    WRECKED = "wrecked"


class Act(StrEnum):
    """The actions, which also name the groups of a unit's options."""

    MOVE = "move"
    SNEAK = "sneak"
    JUMP = "jump"
    CLIMB = "climb"
    HIDE = "hide"
    SPOT = "spot"
    SHOOT = "shoot"
    CHARGE = "charge"
    FIGHT = "fight"
    WITHDRAW = "withdraw"
    FINISH = "finish"
    LOOT = "loot"
    SCAVENGE = "scavenge"
    OVERWATCH = "overwatch"
    ORDER = "order"
    HEAL = "heal"
    ABILITY = "ability"
    UNJAM = "unjam"
    PICK_UP = "pick-up"
    WORK = "work"
    CARRY = "carry"
    BLOW = "blow"
    WAIT = "wait"


STAT_NAMES: dict[str, Text] = {
    Stat.SHOOTING: _("Shooting"),
    Stat.MELEE: _("Melee"),
    Stat.AGILITY: _("Agility"),
    Stat.STRENGTH: _("Strength"),
    Stat.TOUGHNESS: _("Toughness"),
    Stat.WILL: _("Will"),
    Stat.AP: _("AP"),
    Stat.DEFENCE: _("Defence"),
    Stat.MOVE: _("Move"),
    Stat.NERVE: _("Nerve"),
    "armour": _("Armour"),
}

MODIFIERS: dict[str, Text] = {
    Stat.SHOOTING: _("{amount} Shooting"),
    Stat.MELEE: _("{amount} Melee"),
    Stat.AGILITY: _("{amount} Agility"),
    Stat.STRENGTH: _("{amount} Strength"),
    Stat.WILL: _("{amount} Will"),
    Stat.DEFENCE: _("{amount} Defence"),
    Stat.MOVE: _("{amount}″ to Move"),
    Stat.AIM: _("{amount} TN on its shots"),
    Stat.NERVE: _("{amount} Will in nerve tests"),
    Stat.CLIMBING: _("{amount} Agility when climbing or jumping"),
    Stat.SCAVENGING: _("{amount} Agility when scavenging"),
    Stat.INITIATIVE: _("{amount} Will for initiative"),
    Stat.WATCH: _("{amount}″ to the range of reactions and spotting"),
}

FACTS: dict[Fact, Text] = {
    Fact.CHARGING: _("it charged"),
    Fact.IN_COVER: _("it is shot at in cover"),
    Fact.CLOSE: _("the target is within half range"),
    Fact.FAR: _("the target is beyond half range"),
    Fact.STILL: _("it has not moved this turn"),
    Fact.MOVED: _("it has moved this turn"),
    Fact.WOUNDED: _("it is wounded"),
    Fact.CARRYING: _("it carries loot"),
    Fact.HIGH: _("it stands above the ground"),
    Fact.SHELTERED: _("it is by terrain and not in melee"),
}

MOMENTS: dict[str, Text] = {
    Moment.TURN_START: _("at the start of each turn"),
    Moment.TURN_END: _("at the end of each turn"),
}

ROLES: dict[Role, Text] = {
    Role.LEADER: _("Leader"),
    Role.SQUAD: _("Squad"),
    Role.SCOUT: _("Scout"),
    Role.SKIRMISHER: _("Skirmisher"),
    Role.MEDIC: _("Medic"),
    Role.HEAVY: _("Heavy"),
    Role.TROOPER: _("Trooper"),
}

KNACKS: dict[Knack, Text] = {
    Knack.SCOUT: _("Deploys last, anywhere at least 15″ from the enemy."),
    Knack.SKIRMISHER: _("Takes two free movement actions before the first turn."),
    Knack.HEAL: _("1 AP: tests Will to put an unconscious friend next to it back on their feet."),
}

# Plural as they stand; `format(n=1)` makes them singular.
DEEDS: dict[Deed, Text] = {
    Deed.FELLED: ngettext("enemy model felled", "enemy models felled", 2),
    Deed.SHOT_DOWN: ngettext("enemy model felled by shooting", "enemy models felled by shooting", 2),
    Deed.CUT_DOWN: ngettext("enemy model felled in melee", "enemy models felled in melee", 2),
    Deed.FINISHED: ngettext("unconscious enemy finished off", "unconscious enemies finished off", 2),
    Deed.LOOTED: ngettext("fallen enemy looted", "fallen enemies looted", 2),
    Deed.SCAVENGED: ngettext("site scavenged", "sites scavenged", 2),
    Deed.HEALED: ngettext("friend healed", "friends healed", 2),
    Deed.PANICKED: ngettext("panic marker taken by the enemy", "panic markers taken by the enemy", 2),
    Deed.ORDERED: ngettext("order token given as AP", "order tokens given as AP", 2),
    Deed.REACTED: ngettext("reaction made", "reactions made", 2),
    Deed.CHARGED: ngettext("charge made", "charges made", 2),
    Deed.DELIVERED: ngettext("loot token brought home", "loot tokens brought home", 2),
    Deed.ESCAPED: ngettext("model that left through the enemy’s zone", "models that left through the enemy’s zone", 2),
    Deed.WRECKED: ngettext("enemy cache wrecked", "enemy caches wrecked", 2),
}

ACTS: dict[Act, Text] = {
    Act.MOVE: _("Move"),
    Act.SNEAK: _("Sneak"),
    Act.JUMP: _("Jump"),
    Act.CLIMB: _("Climb"),
    Act.HIDE: _("Hide"),
    Act.SPOT: _("Spot"),
    Act.SHOOT: _("Shoot"),
    Act.CHARGE: _("Charge"),
    Act.FIGHT: _("Fight"),
    Act.WITHDRAW: _("Withdraw"),
    Act.FINISH: _("Finish off"),
    Act.LOOT: _("Loot"),
    Act.SCAVENGE: _("Scavenge"),
    Act.OVERWATCH: _("Overwatch"),
    Act.ORDER: _("Order"),
    Act.HEAL: _("Heal"),
    Act.ABILITY: _("Ability"),
    Act.UNJAM: _("Clear the jam"),
    Act.PICK_UP: _("Pick up"),
    Act.WORK: _("Work"),
    Act.CARRY: _("Carry"),
    Act.BLOW: _("Passing blow"),
    Act.WAIT: _("Do nothing"),
}

ICONS: dict[Act, str] = {
    Act.MOVE: "boot-prints",
    Act.SNEAK: "footsteps",
    Act.JUMP: "jump-across",
    Act.CLIMB: "mountain-climbing",
    Act.HIDE: "sight-disabled",
    Act.SPOT: "binoculars",
    Act.SHOOT: "crosshair",
    Act.CHARGE: "sprint",
    Act.FIGHT: "crossed-swords",
    Act.WITHDRAW: "run",
    Act.FINISH: "death-skull",
    Act.LOOT: "swap-bag",
    Act.SCAVENGE: "open-chest",
    Act.OVERWATCH: "eye-target",
    Act.ORDER: "rank-3",
    Act.HEAL: "first-aid-kit",
    Act.ABILITY: "radioactive",
    Act.UNJAM: "spanner",
    Act.PICK_UP: "swap-bag",
    Act.WORK: "lever",
    Act.CARRY: "life-support",
    Act.BLOW: "punch",
    Act.WAIT: "sands-of-time",
}


def inches(distance: float) -> Text:
    """A distance as a player reads it, to a tenth."""
    return _("{inches}″", inches=round(float(distance), 1))
