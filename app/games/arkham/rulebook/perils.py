"""AH-19 to AH-31: collapsing, and closing gates."""

from app.kernel import Chapter, Rule, _

PERIL_CHAPTERS = (
    Chapter(
        _("Collapse"),
        (
            Rule(
                "AH-19",
                _("Collapsing in town"),
                _(
                    "With no stamina left you go to St. Mary’s Hospital, and with no sanity left to Arkham Asylum. "
                    "That value becomes 1, and you have no more encounters this turn. See AH-22 and AH-23 for the "
                    "cost."
                ),
            ),
            Rule(
                "AH-20",
                _("Lost in time and space"),
                _(
                    "You are lost if either value reaches 0 in another world, or if no gate is open for you to return "
                    "by. A value of 0 becomes 1. You miss a turn, and in the upkeep after it you come back to any "
                    "open space in town."
                ),
            ),
            Rule(
                "AH-21",
                _("Arrest"),
                _(
                    "You go to the cell at the Police Station, where no monster or encounter can reach you. You miss "
                    "a turn, and at its end you move to the station itself."
                ),
            ),
            Rule(
                "AH-22",
                _("Missing a turn"),
                _(
                    "Variant: after either collapse, being lost or an arrest, your figure lies down. On your next "
                    "turn it stands up in place of moving, and you miss that turn. Published: only the lost and the "
                    "arrested miss a turn. In both sets, a missed turn is phases II to IV, and a delay from a gate or "
                    "a card costs only the move."
                ),
            ),
            Rule(
                "AH-23",
                _("The cost of a collapse"),
                _(
                    "When you collapse or are lost, at once discard half of your items and half of your clues, and "
                    "any retainer. Each loss is rounded down, and you pick the items: with 5 items and 3 clues, you "
                    "lose 2 and 1. For an arrest, see AH-25. Published: being stranded with no gate costs nothing."
                ),
            ),
            Rule(
                "AH-24",
                _("What counts as an item"),
                _(
                    "Common items, unique items, spells, the patrol wagon and the deputy’s revolver are items. "
                    "Allies, skills and all other cards are not."
                ),
            ),
            Rule(
                "AH-25",
                _("The cost of an arrest"),
                _(
                    "Variant: you lose half of your money, half of your items and any retainer, but no clues. "
                    "Published: you lose only half of your money."
                ),
            ),
            Rule(
                "AH-26",
                _("Devoured"),
                _(
                    "You are devoured if your sanity and stamina reach 0 together, or if either maximum does. Your "
                    "used cards are discarded, the others go back into their decks, and your sheet rejoins the pool. "
                    "You keep your trophies, and a new investigator enters in the next phase I. Variant: you pick "
                    "who. Published: it is left to chance."
                ),
            ),
        ),
    ),
    Chapter(
        _("Closing gates"),
        (
            Rule(
                "AH-27",
                _("Closing a gate"),
                _(
                    "In the first phase III after you return, you may try to close the gate with a Lore or a Fight "
                    "check at the gate’s modifier. Weapons do not help. If you pass, the gate is your trophy."
                ),
            ),
            Rule(
                "AH-28",
                _("Trying again"),
                _(
                    "If you fail, you may try again in each phase III for as long as you stay. If you leave, you must "
                    "cross the other world again."
                ),
            ),
            Rule(
                "AH-29",
                _("Monsters on a gate"),
                _(
                    "Variant: a gate cannot be closed while a monster stands on it. You must beat the monster or wait "
                    "for it to walk away, and you are offered the fight as you return. Published: monsters are no "
                    "bar."
                ),
            ),
            Rule(
                "AH-30",
                _("Sealing"),
                _(
                    "Straight after closing a gate you may spend 5 clues to seal its location. Doom does not change. "
                    "No gate or monster appears there again. In place of the check of AH-27, and subject to AH-29, "
                    "you may use an elder sign. It closes and seals the gate, gives you the trophy, costs 1 sanity "
                    "and 1 stamina, removes 1 doom and leaves the game."
                ),
            ),
            Rule(
                "AH-31",
                _("Monsters follow their gate"),
                _(
                    "When a gate closes, every monster with its symbol returns to the pool, from the town, the Sky "
                    "and the Outskirts."
                ),
            ),
        ),
    ),
)
