"""How to play on one screen, and a first game's hints."""

from app.kernel import Lesson, _

HOW_TO_PLAY = (
    Lesson(
        _("Win together"),
        _(
            "Six dragons will wake and fly at the towns. Slay all six before a town falls, or else slay "
            "Margath, who wakes when one does. If Tamalir is razed, everyone loses."
        ),
        "laurels-trophy",
        "RB-44",
    ),
    Lesson(
        _("Move"),
        _(
            "Roll the terrain dice and pick a lit hex, or step one hex without rolling. Everyone moves at the "
            "same time."
        ),
        "boots",
        "RB-5",
    ),
    Lesson(
        _("Shop"), _("End in a town to buy weapons, armour and allies, and to heal for 1 gold a wound."), "shop", "RB-8"
    ),
    Lesson(
        _("Adventure"),
        _(
            "End on a gem to fight for gold and experience. Green is easy, yellow is harder and blue is deadly. "
            "Every 3 experience buys a level."
        ),
        "cut-diamond",
        "RB-11",
    ),
    Lesson(
        _("Fight"),
        _(
            "A combat round is three rolls: ranged, melee and magic. You attack in one and defend in the "
            "others. Allies and other heroes can attack in your weak phases, so hunt dragons as a party."
        ),
        "crossed-swords",
        "RB-14",
    ),
    Lesson(
        _("Watch the track"),
        _(
            "The marker moves every round, and for each event and knock-out. The first time that it runs out, "
            "the dragons wake. After that it drives them on and burns the towns that they besiege."
        ),
        "sands-of-time",
        "RB-26",
    ),
)

HINTS = {
    "runebound.set-out": Lesson(
        _("Movement"),
        _(
            "Roll the dice to see how far you get. A green gem is a good first goal: it holds an enemy that a "
            "new hero can beat."
        ),
        "boots",
        "RB-5",
    ),
    "runebound.choose-destination": Lesson(
        _("Pick a hex"),
        _(
            "The lit hexes are those that your dice can pay for. End on a gem for an adventure, or in a town "
            "for its market."
        ),
        "position-marker",
        "RB-5",
    ),
    "runebound.shop": Lesson(
        _("The market"),
        _(
            "A weapon for your best attribute, or an ally for your worst, is gold well spent. Keep a coin or "
            "two for the healer."
        ),
        "shop",
        "RB-8",
    ),
    "runebound.who-goes-next": Lesson(
        _("Adventure"),
        _(
            "Draw until an enemy comes, and beat it for gold and experience. If you are badly hurt, it is no "
            "shame to wait: a knock-out hurries the dragons."
        ),
        "cut-diamond",
        "RB-11",
    ),
    "runebound.choose-roller": Lesson(
        _("Combat"),
        _(
            "You attack once in each combat round, and defend in the other two phases. “Fight on the best odds” "
            "plays the rolls for you, and stops before a round that could knock you out."
        ),
        "crossed-swords",
        "RB-14",
    ),
    "runebound.join": Lesson(
        _("A party"),
        _("Together you cover each other’s weak phases, but the reward is no larger."),
        "crossed-swords",
        "RB-16",
    ),
    "runebound.rewarded": Lesson(
        _("Levels"),
        _(
            "With 3 experience you may take a level as you move, shop or begin an adventure. Extra life is "
            "tempting, but it bars you from the easier gems."
        ),
        "upgrade",
        "RB-21",
    ),
    "runebound.marker-moved": Lesson(
        _("The inevitability track"),
        _("The marker moves one cell a round. When it runs off the end, the dragons wake."),
        "sands-of-time",
        "RB-24",
    ),
    "runebound.dragon-dice-rolled": Lesson(
        _("The dragon phase"),
        _(
            "One die is rolled for each hero. A dragon whose number comes up flies one hex or, if it is in a "
            "town, burns it. Four tokens raze a town."
        ),
        "dragon-orb",
        "RB-29",
    ),
    "runebound.stand-or-flee": Lesson(
        _("A siege"),
        _("Fleeing costs one wound. Standing is a full fight with a dragon, so tap it and read its numbers first."),
        "spiked-dragon-head",
        "RB-34",
    ),
    "runebound.margath-woke": Lesson(
        _("Margath"),
        _(
            "Now only his death wins the game. Each red dragon that you slay takes one life from him, but its "
            "number then hurries him on."
        ),
        "wyvern",
        "RB-42",
    ),
}
