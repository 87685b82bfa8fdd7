"""RB-24 to RB-44: the track, the dragons and the end."""

from app.kernel import Chapter, Rule, _

DRAGON_CHAPTERS = (
    Chapter(
        _("The inevitability track"),
        (
            Rule(
                "RB-24",
                _("The marker"),
                _("When all heroes have acted, the marker moves one cell toward Frostgate."),
                house=_(
                    "The track has a cell for each town, from Tamalir to Frostgate, so it runs out every eight moves."
                ),
            ),
            Rule(
                "RB-25",
                _("What hurries it"),
                _(
                    "The marker also moves one cell for every knock-out, and for every event that is drawn, "
                    "even one that is discarded."
                ),
            ),
            Rule(
                "RB-26",
                _("A reset"),
                _(
                    "A move from Frostgate puts the marker back on the first cell. At once the dragons wake "
                    "(RB-27) or, if they are awake, press on (RB-28)."
                ),
                house=_("During an adventure, a fight or a dragon’s move, “at once” means as soon as that is over."),
            ),
            Rule(
                "RB-27",
                _("The dragons wake"),
                _(
                    "A dragon appears on each of the six lairs, and none in the Thicket of Gloom. They do not "
                    "move for this reset. From this round on there is a dragon phase."
                ),
            ),
            Rule(
                "RB-28",
                _("The dragons press on"),
                _(
                    "Every dragon that is not besieging a town flies one hex toward its target, and so does "
                    "Margath, on top of their other moves. Then every standing town with a dragon or Margath in "
                    "it gets one destruction token."
                ),
            ),
        ),
    ),
    Chapter(
        _("Dragons"),
        (
            Rule(
                "RB-29",
                _("The dragon dice"),
                _(
                    "In the dragon phase, roll a ten-sided die for each hero in the game, and take them from "
                    "low to high. Each 1 to 6 moves the dragon of that number one hex toward the nearest town, "
                    "so a double moves it twice. A 7 to 10 does nothing."
                ),
            ),
            Rule(
                "RB-30",
                _("Routes"),
                _(
                    "The nearest town is the standing one that is fewest hexes away, whatever the terrain. A "
                    "tie goes to the earlier town on the track, but Tamalir comes last. Dragons and Margath fly "
                    "round every standing town except their target. The board shows their routes."
                ),
            ),
            Rule(
                "RB-31",
                _("A dead dragon’s number"),
                _(
                    "It moves no red dragon. If Margath is on the board it moves him one hex instead, and does "
                    "nothing once he is in Tamalir."
                ),
            ),
            Rule(
                "RB-32",
                _("Hunting a dragon"),
                _(
                    "End your move on the hex of a dragon or Margath, and you may fight it as your adventure "
                    "for the round. Outside a town it never forces a fight. It heals when a fight ends, and "
                    "never goes on the undefeated track."
                ),
                house=_("Red gems give no other adventure."),
            ),
            Rule(
                "RB-33",
                _("A siege"),
                _(
                    "A dragon that reaches a town besieges it. Its market turns face down, and nobody shops or "
                    "heals there. The arrival itself adds no token in the dragon phase."
                ),
            ),
            Rule(
                "RB-34",
                _("Stand or flee"),
                _(
                    "When a dragon arrives, each hero in the town must at once attack it, or flee to a hex "
                    "beside the town and take one wound. No more than three fight, and the rest flee. This "
                    "fight does not count as an adventure."
                ),
            ),
            Rule(
                "RB-35",
                _("Entering a siege"),
                _(
                    "You may enter a besieged town only to fight: your move ends there, and you cannot decline. "
                    "No fourth hero may enter. If there are several dragons, the party picks one for the whole "
                    "fight. Heroes who are still there in the next round must fight again or leave."
                ),
            ),
            Rule(
                "RB-36",
                _("The town burns"),
                _("When the number of a besieging dragon is rolled, its town gets one destruction token."),
            ),
            Rule(
                "RB-37",
                _("Razed"),
                _(
                    "The fourth token razes a town, and it offers nothing from then on. A dragon there flies "
                    "toward Tamalir from its next move."
                ),
                house=_(
                    "Dragons that were bound for the ruin also turn toward Tamalir. Its market cards go under the deck."
                ),
            ),
            Rule(
                "RB-38",
                _("A slain dragon"),
                _("It gives 4 experience and one dragon rune, which the heroes who fought divide as they like."),
                house=_("A rune gives +1 to attack and defend against dragons, and cannot be sold."),
            ),
            Rule(
                "RB-39",
                _("The siege is lifted"),
                _(
                    "When the last dragon in a town dies, the same market cards turn face up again. The "
                    "destruction tokens stay."
                ),
            ),
        ),
    ),
    Chapter(
        _("Margath and the end"),
        (
            Rule(
                "RB-40",
                _("Margath wakes"),
                _(
                    "In the last phase of the round in which the first town is razed, Margath wakes on the "
                    "top-left hex."
                ),
            ),
            Rule(
                "RB-41",
                _("Margath’s march"),
                _(
                    "In each later round he flies one hex toward Tamalir, with no roll. Once he is there, "
                    "Tamalir gets a destruction token at the end of every round, the round of his arrival "
                    "included."
                ),
                house=_("He besieges Tamalir as a dragon would."),
            ),
            Rule("RB-42", _("Margath’s life"), _("He has one more life for each red dragon that still lives.")),
            Rule(
                "RB-43", _("Defeat"), _("Any number of dragons may gather in Tamalir. If it is razed, the heroes lose.")
            ),
            Rule(
                "RB-44",
                _("Victory"),
                _(
                    "The heroes win by slaying Margath, or all six dragons before he wakes. In a short game "
                    "they also win by holding three runes at once between them. Dragons and Margath have one "
                    "life less on easy, and one more on hard."
                ),
                house=_("All of this rule."),
            ),
        ),
    ),
)
