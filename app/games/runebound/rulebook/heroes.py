"""RB-1 to RB-23: set-up, movement, market and adventure."""

from app.kernel import Chapter, Rule, _

HERO_CHAPTERS = (
    Chapter(
        _("Set-up"),
        (
            Rule(
                "RB-1",
                _("The land"),
                _(
                    "Tamalir lies in the middle of a map of road, plains, river, forest, swamp, hills and "
                    "mountains. Roads lead out to seven towns, each six to eight hexes away: Dawnsmoor, Forge, "
                    "Frostgate, Greyhaven, Nerekhall, Riverwatch and Vynelvale."
                ),
                house=_("The map is our own."),
            ),
            Rule(
                "RB-2",
                _("Gems and lairs"),
                _(
                    "The map has 20 green, 14 yellow and 9 blue gems, and each starts with an adventure "
                    "counter. Six red gems are the dragons’ lairs, each near a different outer town. A seventh "
                    "lies in the Thicket of Gloom."
                ),
                house=_("The number of gems and where they lie."),
            ),
            Rule(
                "RB-3",
                _("The start"),
                _(
                    "Every hero begins in Tamalir with 3 gold. Each of the other towns begins with one card for "
                    "sale. One person may play several heroes."
                ),
            ),
            Rule(
                "RB-4",
                _("A round"),
                _(
                    "Used cards are readied, and then come six phases: movement, market, adventure, "
                    "inevitability, dragons (once they are awake) and Margath (once a town has fallen). "
                    "Everyone moves and shops at the same time. Adventures are played one by one, in any order "
                    "that the players like."
                ),
                house=_("The order of the first three phases."),
            ),
        ),
    ),
    Chapter(
        _("Movement"),
        (
            Rule(
                "RB-5",
                _("Terrain dice"),
                _(
                    "Roll five terrain dice, or four if you have a wound, any fatigue or a wounded ally. Spend "
                    "them in any order: a die takes you into one hex of a terrain that it shows, and any die "
                    "takes you into a town. Nothing happens in the hexes that you pass through. You may stay "
                    "where you are."
                ),
                house=_(
                    "The faces: road, plains and hills twice; road, plains and river; river and forest; river "
                    "and swamp; hills and mountains."
                ),
            ),
            Rule(
                "RB-6",
                _("Resting"),
                _(
                    "For each die below four that you give up, you shed one fatigue. Rolling three dice sheds "
                    "one, and staying put without a roll sheds four."
                ),
                house=_("Dice that a card adds or takes away are counted after the ones that you give up."),
            ),
            Rule(
                "RB-7",
                _("A single step"),
                _("If you do not roll, you may step into any one hex beside yours, whatever its terrain."),
            ),
        ),
    ),
    Chapter(
        _("Market"),
        (
            Rule(
                "RB-8",
                _("In town"),
                _(
                    "When your move ends in a town, one more card is turned up for its market. Then buy, sell "
                    "and heal as you like. A sale brings half the price, rounded down, and the card joins that "
                    "market. The healer takes 1 gold for each wound, and 1 gold for all your fatigue. Market "
                    "cards that are discarded or lost go under their deck, and an empty deck turns up nothing."
                ),
                house=_("No discount takes a card below what it sells for, or below 1 gold."),
            ),
            Rule(
                "RB-9",
                _("What you can carry"),
                _(
                    "A hero holds at most two weapons, one armour and two allies, and any amount of gear. An "
                    "item is always on, or used once a round, or discarded when it is used: its text says "
                    "which. A hero’s own ability works in the same way, and is never discarded."
                ),
            ),
            Rule(
                "RB-10",
                _("Trading"),
                _("Outside combat, heroes on one hex may exchange gold, items and allies if both agree."),
                house=_("Experience can never be traded."),
            ),
        ),
    ),
    Chapter(
        _("Adventure"),
        (
            Rule(
                "RB-11",
                _("Drawing an adventure"),
                _(
                    "If your move ended on a gem with a counter, you may draw from the deck of its colour. Play "
                    "out each event and encounter, and go on drawing until a challenge comes. Beating it "
                    "removes the counter. Cards that are done with go under their deck. Each hero takes part in "
                    "one adventure a round."
                ),
                house=_("In a party, an encounter happens to the hero who began the adventure."),
            ),
            Rule(
                "RB-12",
                _("Events"),
                _(
                    "An event touches every hero, and puts a counter back on each empty gem that the map marks "
                    "for it. Green events have rank I, yellow II and blue III. One event is active at a time. A "
                    "new one replaces an event of its own rank or lower; otherwise it is discarded, but still "
                    "restocks the gems."
                ),
                house=_("Half the gems of each colour are marked."),
            ),
            Rule(
                "RB-13",
                _("Tests"),
                _(
                    "Roll two ten-sided dice, and add the attribute (Mind, Body or Spirit) and any bonus for "
                    "the skill named. You pass if that reaches the target."
                ),
            ),
            Rule(
                "RB-14",
                _("Combat"),
                _(
                    "Effects that come before combat happen once, to each hero. Then each combat round has a "
                    "chance to escape and three phases: ranged (Mind), melee (Body) and magic (Spirit). A phase "
                    "is one roll against the enemy’s number for it. An attack that passes deals the attacker’s "
                    "damage, and a defence that passes does nothing. Any roll that fails suffers the enemy’s "
                    "damage for that phase."
                ),
            ),
            Rule(
                "RB-15",
                _("Who rolls"),
                _(
                    "The damage falls on whoever made the roll. An ally may be picked to attack just as a hero "
                    "may, but never defends. Each hero and each ally attacks no more than once in a combat "
                    "round. If nobody attacks in a phase, a hero must defend."
                ),
            ),
            Rule(
                "RB-16",
                _("Fighting together"),
                _(
                    "Up to three willing heroes on the hex fight as a party. Your items help only you. An ally "
                    "fights with its own numbers, and is discarded when its wounds reach its life."
                ),
                house=_("The limit of three outside Tamalir. Heroes join before the first card is drawn."),
            ),
            Rule(
                "RB-17",
                _("Escape"),
                _(
                    "At the start of a combat round, each hero may test Mind against the enemy’s ranged number. "
                    "If you pass, you and your allies go to a hex of your choice beside the fight, but not "
                    "into a besieged town. If you fail, you take one wound."
                ),
                house=_("All of this rule."),
            ),
            Rule(
                "RB-18",
                _("Undefeated enemies"),
                _(
                    "When nobody is left fighting it, an enemy heals and waits on its hex, where the next "
                    "adventure meets it without drawing. The undefeated track has six slots, and a seventh "
                    "enemy pushes the oldest off."
                ),
            ),
            Rule(
                "RB-19",
                _("Rewards"),
                _(
                    "A challenge gives its gold, and experience by its colour: green 1, yellow 2, blue 3. A "
                    "party gets no more than a lone hero, and divides it as it likes. The table offers an even "
                    "split, with the remainder to whoever struck last."
                ),
            ),
            Rule(
                "RB-20",
                _("Wounds and fatigue"),
                _(
                    "Fatigue that your stamina cannot hold becomes wounds, and you may not choose to take it. "
                    "When your wounds reach your life, you are knocked out."
                ),
                house=_("You cannot sell or give away a card whose stamina is holding your fatigue."),
            ),
            Rule(
                "RB-21",
                _("Levels"),
                _(
                    "Outside combat you may spend 3 experience on a level, which also removes all your fatigue. "
                    "Take +2 Mind, Body, Spirit or stamina, or +1 life. Your first life bonus bars you from "
                    "green adventures, the second from yellow and the third from blue, even as another hero’s "
                    "companion."
                ),
            ),
            Rule(
                "RB-22",
                _("Knocked out"),
                _(
                    "You leave the fight with your allies, and come to, fully healed, in the nearest town that "
                    "is neither besieged nor razed. You choose between towns that are equally near."
                ),
                house=_("With no such town left, you come to on a free hex beside Tamalir."),
            ),
            Rule(
                "RB-23",
                _("What a knock-out costs"),
                _(
                    "You lose your dearest card and half your gold, rounding the loss down, so that 5 gold "
                    "becomes 3. You keep your experience. A dragon rune is always the dearest, and leaves the "
                    "game. Otherwise it is the item or ally with the highest price, and you break ties."
                ),
            ),
        ),
    ),
)
