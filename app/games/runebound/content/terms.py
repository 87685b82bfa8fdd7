"""The game's fixed words: attributes, phases of combat, skills, and what cards may modify or wait for."""

from enum import StrEnum

from app.games.runebound.content.land import Colour, Terrain
from app.kernel import Text, _, ngettext


class Attribute(StrEnum):
    MIND = "mind"
    BODY = "body"
    SPIRIT = "spirit"


class Phase(StrEnum):
    """RB-14: a phase of a combat round."""

    RANGED = "ranged"
    MELEE = "melee"
    MAGIC = "magic"


class Skill(StrEnum):
    CLIMB = "climb"
    SWIM = "swim"
    STEALTH = "stealth"
    LORE = "lore"
    DIPLOMACY = "diplomacy"
    RESOLVE = "resolve"


class Family(StrEnum):
    BEAST = "beast"
    OUTLAW = "outlaw"
    UNDEAD = "undead"
    HORROR = "horror"
    DRAGON = "dragon"


class Slot(StrEnum):
    """RB-9: what kind of card a hero holds."""

    WEAPON = "weapon"
    ARMOUR = "armour"
    ALLY = "ally"
    GEAR = "gear"
    RUNE = "rune"


class Gain(StrEnum):
    """RB-21: what a level can give."""

    MIND = "mind"
    BODY = "body"
    SPIRIT = "spirit"
    STAMINA = "stamina"
    LIFE = "life"


PHASES = tuple(Phase)
ATTRIBUTE_OF = dict(zip(Phase, Attribute, strict=True))

# The members are strings, so Attribute.MIND and Gain.MIND share an entry.
WORDS: dict[str, Text] = {
    Attribute.MIND: _("Mind"),
    Attribute.BODY: _("Body"),
    Attribute.SPIRIT: _("Spirit"),
    Gain.STAMINA: _("stamina"),
    Gain.LIFE: _("life"),
    Phase.RANGED: _("ranged"),
    Phase.MELEE: _("melee"),
    Phase.MAGIC: _("magic"),
    Skill.CLIMB: _("Climb"),
    Skill.SWIM: _("Swim"),
    Skill.STEALTH: _("Stealth"),
    Skill.LORE: _("Lore"),
    Skill.DIPLOMACY: _("Diplomacy"),
    Skill.RESOLVE: _("Resolve"),
    Family.BEAST: _("beast"),
    Family.OUTLAW: _("outlaw"),
    Family.UNDEAD: _("undead"),
    Family.HORROR: _("horror"),
    Family.DRAGON: _("dragon"),
    Slot.WEAPON: _("weapon"),
    Slot.ARMOUR: _("armour"),
    Slot.ALLY: _("ally"),
    Slot.GEAR: _("gear"),
    Slot.RUNE: _("rune"),
    Colour.GREEN: _("green"),
    Colour.YELLOW: _("yellow"),
    Colour.BLUE: _("blue"),
    Terrain.ROAD: _("road"),
    Terrain.PLAINS: _("plains"),
    Terrain.RIVER: _("river"),
    Terrain.FOREST: _("forest"),
    Terrain.SWAMP: _("swamp"),
    Terrain.HILLS: _("hills"),
    Terrain.MOUNTAINS: _("mountains"),
    Terrain.TOWN: _("town"),
}

STATS: dict[str, Text] = {
    "combat": _("{amount} to attack and defend"),
    "attack": _("{amount} to attack"),
    "defence": _("{amount} to defend"),
    "damage": _("{amount} damage"),
    "ward": ngettext("a failed combat roll costs {n} wound less", "a failed combat roll costs {n} wounds less", 1),
    **{f"{phase}": _("{amount} to {phase} rolls", phase=WORDS[phase]) for phase in Phase},
    **{f"{phase}-damage": _("{amount} {phase} damage", phase=WORDS[phase]) for phase in Phase},
    **{
        f"{phase}-ward": ngettext(
            "a failed {phase} roll costs {n} wound less",
            "a failed {phase} roll costs {n} wounds less",
            1,
            phase=WORDS[phase],
        )
        for phase in Phase
    },
    "ally-attack": _("your allies get {amount} to attack"),
    "escape": _("{amount} to escape"),
    "tests": _("{amount} to the tests that cards call for"),
    **{f"{skill}": _("{skill} {amount}", skill=WORDS[skill]) for skill in Skill},
    "stamina": _("{amount} stamina"),
    "terrain-dice": ngettext("{amount} terrain die", "{amount} terrain dice", 1),
    **{f"stride-{terrain}": _("any die pays for {terrain}", terrain=WORDS[terrain]) for terrain in Terrain},
    "price": _("{amount} gold to market prices"),
}

# These phrases are whole clauses. The rest are things that a hero gets.
CLAUSES = (
    "ward",
    "ally-attack",
    "price",
    *(f"{phase}-ward" for phase in Phase),
    *(f"stride-{terrain}" for terrain in Terrain),
)

MOMENTS: dict[str, Text] = {
    "round-start": _("at the start of each round"),
    "market": _("on coming to market"),
    "before-combat": _("before combat"),
    "wounded": _("when a failed combat roll wounds you"),
    "combat-round-end": _("after each combat round"),
    "victory": _("when you win a fight"),
}

TERRAIN_ICONS = {
    Terrain.ROAD: "road",
    Terrain.PLAINS: "grass",
    Terrain.RIVER: "river",
    Terrain.FOREST: "forest",
    Terrain.SWAMP: "swamp",
    Terrain.HILLS: "hills",
    Terrain.MOUNTAINS: "mountains",
    Terrain.TOWN: "castle",
}
