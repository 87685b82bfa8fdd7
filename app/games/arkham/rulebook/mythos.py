"""AH-32 to AH-45: the mythos, its limits, and the end."""

from app.kernel import Chapter, Rule, _

MYTHOS_CHAPTERS = (
    Chapter(
        _("Mythos"),
        (
            Rule(
                "AH-32",
                _("A gate opens"),
                _(
                    "The mythos card names a location. If it has neither a gate nor a seal, add one doom, put the top "
                    "gate there, and draw a monster blind to stand on it. Clues there are lost. Published: with five "
                    "or more investigators, two monsters come."
                ),
            ),
            Rule(
                "AH-33",
                _("A surge"),
                _(
                    "If a gate is open there already, no doom is added, but monsters pour from every gate: as many as "
                    "there are investigators or open gates, whichever is more. They are spread evenly, and the named "
                    "gate never gets fewer than another. The first player places the rest. Seven investigators and "
                    "three gates make 3, 2 and 2."
                ),
            ),
            Rule(
                "AH-34",
                _("Pulled through"),
                _("If a gate opens where you stand, you are pulled into its world and lose your next move."),
            ),
            Rule(
                "AH-35",
                _("A seal holds"),
                _("If the location is sealed, nothing appears there. The rest of the card still happens."),
            ),
            Rule(
                "AH-36",
                _("A clue appears"),
                _(
                    "A clue appears at the card’s clue location, unless a gate is open there. An investigator who is "
                    "there may take it."
                ),
            ),
            Rule(
                "AH-37",
                _("Monsters move"),
                _(
                    "A monster whose symbol is in the card’s white or black box follows that arrow. A fast one goes "
                    "two steps, but stops at an investigator. A stationary one never moves. A flier goes to an "
                    "adjacent street with an investigator, or else to the Sky. From the Sky it drops on the "
                    "investigator in a street who has the lowest Sneak, and waits if there is none. A few monsters "
                    "have a rule of their own. The first player decides ties."
                ),
                house=_("A flier with several adjacent streets to choose from also goes for the lowest Sneak."),
            ),
            Rule(
                "AH-38",
                _("Monsters stay with their prey"),
                _(
                    "A monster never leaves a street where there is an investigator. Published: nor does it leave a "
                    "location with one."
                ),
                house=_(
                    "In the variant, a monster does not leave a location with an investigator either, unless a gate "
                    "is open there. That lets an explorer wait for it to go (AH-29)."
                ),
            ),
            Rule(
                "AH-39",
                _("The card’s text"),
                _(
                    "A headline happens once. An environment lasts until the next one replaces it. A rumour stays "
                    "until it is passed or failed, and meanwhile the text of any new rumour is ignored."
                ),
                house=_(
                    "A deed that a card offers may be done once a turn, in phase III, before your encounter. "
                    "A card that picks out investigators, one or all, passes over the lost and those in the cell."
                ),
            ),
        ),
    ),
    Chapter(
        _("Limits and the end"),
        (
            Rule(
                "AH-40",
                _("The monster limit"),
                _(
                    "The town and the Sky together hold three more monsters than there are investigators. Any more "
                    "go, one at a time, to the Outskirts, which hold 8 less the number of investigators. One too many "
                    "there sends them all back to the pool and raises terror by 1. With three investigators, a full "
                    "town and 4 outside, 3 arrivals raise terror by 1 and leave 1 outside."
                ),
            ),
            Rule(
                "AH-41",
                _("Terror"),
                _(
                    "Each point of terror drives away one unclaimed ally. At 3 the General Store shuts, at 6 the "
                    "Curiosity Shop and at 9 the Magic Shop. Whoever is inside goes to the street, but a place with "
                    "an open gate is never shut. Reaching 10 adds one doom, empties the Outskirts and ends the "
                    "monster limit. After that, each point is one doom."
                ),
                house=_("If a card lowers terror, the shops and the monster limit follow it back down."),
            ),
            Rule(
                "AH-42",
                _("The Ancient One wakes"),
                _(
                    "It wakes at once when its doom track is full; when too many gates are open (8 for one or two "
                    "investigators, 7 for three or four, 6 for five or six, and 5 for seven or eight); when a gate or "
                    "a monster is needed and none is left; or when terror is 10 and the town holds twice its old "
                    "monster limit."
                ),
                house=_("Monsters in the Sky count as being in town for this."),
            ),
            Rule(
                "AH-43",
                _("The final battle"),
                _(
                    "The doom track fills, the turn stops, and delays, the environment and the rumour end. A "
                    "successor who is owed enters first. The lost are devoured, and those in jail or in other worlds "
                    "join the rest. Each round has upkeep and trading, one Combat check for each investigator, and "
                    "then the Ancient One’s attack. One doom is removed for as many successes as there were "
                    "investigators at the start, and leftovers carry: with four, 9 successes remove 2 doom and carry "
                    "1. At 0 sanity or stamina you are devoured, and nobody takes your place. If all are devoured, "
                    "the game is lost."
                ),
            ),
            Rule(
                "AH-44",
                _("Winning"),
                _(
                    "There are three ways to win. Close the last open gate while you hold, among you all and counting "
                    "that one, as many unspent gate trophies as there are investigators. Or have six seals on the "
                    "map. Or empty the doom track in the final battle."
                ),
            ),
            Rule(
                "AH-45",
                _("The score"),
                _(
                    "Start from the length of the doom track. Take off the terror, 1 for each unpaid loan and 1 for "
                    "each elder sign used. Add 1 for each gate trophy, 1 for every three monster trophies and 1 for "
                    "each survivor. A track of 14, terror 6, 2 loans, 3 signs, 8 gates, 17 monsters and 5 survivors "
                    "make 21."
                ),
                house=_(
                    "A loan is unpaid if it is still owed, was defaulted on, or went with a devoured investigator."
                ),
            ),
        ),
    ),
)
