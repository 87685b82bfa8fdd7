"""AH-1 to AH-18: the board, and what an investigator does in a turn."""

from app.kernel import Chapter, Rule, _, pgettext

INVESTIGATOR_CHAPTERS = (
    Chapter(
        _("Board and set-up"),
        (
            Rule(
                "AH-1",
                _("The town"),
                _(
                    "Nine streets form a ring, with three short cuts across it. White arrows lead monsters one way "
                    "round the ring and black arrows the other. A location touches only its own street, and both of "
                    "its arrows point there. Four places lie off the map: the Sky, the Outskirts, the jail cell, and "
                    "Lost in Time and Space."
                ),
            ),
            Rule(
                "AH-2",
                _("The other worlds"),
                _(
                    "There are eight, each with two areas and two gates. A world’s modifier, from +1 to −3, applies "
                    "to closing its gates. Each has a symbol of its own, and either two or all four of the gate "
                    "cards’ colours. A ninth symbol is found only on monsters."
                ),
            ),
            Rule(
                "AH-3",
                _("Setting up"),
                _(
                    "Each unstable location gets a clue. The investigators and the Ancient One are picked or dealt. "
                    "Everyone starts at home with the possessions on their sheet, and sets their sliders anywhere. "
                    "Then one whole mythos card is played; a rumour or a card with no gate is passed over."
                ),
            ),
            Rule(
                "AH-4",
                _("A turn"),
                _(
                    "A turn has five phases: I Upkeep, II Movement, III Arkham encounters, IV Other-world encounters "
                    "and V Mythos. Everyone finishes a phase, in order from the first player, before the next begins. "
                    "After the mythos phase, the next seat becomes first player."
                ),
                house=_("Everyone plays their upkeep at the same time."),
            ),
        ),
    ),
    Chapter(
        _("Checks"),
        (
            Rule(
                "AH-5",
                _("Making a check"),
                _(
                    "Add the modifiers to your skill and roll that many dice. Each 5 or 6 is a success; if you are "
                    "blessed so is a 4, and if you are cursed only a 6 is. One success passes, unless the check asks "
                    "for more. With a total of zero or less, you roll nothing."
                ),
            ),
            Rule(
                "AH-6",
                _("Spending clues"),
                _(
                    "Once the dice have fallen you may spend clues, one at a time, to roll one more die for each. You "
                    "may do so even when your total was below zero. A reroll takes in those dice too."
                ),
                house=_(
                    "You are asked only when clues could still turn the check. You may say that you never want to be "
                    "asked on one kind of check, and take that back in any upkeep."
                ),
            ),
            Rule(
                "AH-7",
                _("Upkeep and sliders"),
                _(
                    "In upkeep your used cards are readied and upkeep effects happen. Then you may move your three "
                    "sliders (Speed and Sneak, Fight and Will, Lore and Luck) by as many stops in all as your Focus. "
                    "A slider has four stops, and each raises one of its skills by 1 and lowers the other by 1."
                ),
            ),
            Rule(
                "AH-8",
                _("Special checks and spells"),
                _(
                    "An Evade check uses Sneak, a Horror check Will, a Combat check Fight and a Spell check Lore. A "
                    "bonus to the skill helps its special check, but a bonus to the special check does not help the "
                    "skill. A spell takes its sanity and its hands whether or not it works."
                ),
                house=_(
                    "A combat spell is cast afresh each round. You may not pay for a spell or a card with your last "
                    "sanity or stamina."
                ),
            ),
        ),
    ),
    Chapter(
        _("Movement and monsters"),
        (
            Rule(
                "AH-9",
                _("Moving in town"),
                _(
                    "Take up to as many steps as your Speed. You must evade or fight each monster in a space that you "
                    "leave or stop in. A fight or a failed evade ends your move. You pick up clues only where you "
                    "stop, once its monsters are dealt with."
                ),
                house=_(
                    "You pick where to go, and are led by the way with the best chance of slipping past everything."
                ),
            ),
            Rule(
                "AH-10",
                _("Trading"),
                _(
                    "In phase II, outside combat, investigators in the same space may exchange money, items and "
                    "spells, if both agree."
                ),
            ),
            Rule(
                "AH-11",
                _("Evading"),
                _(
                    "Make an Evade check, modified by the monster’s awareness. If you fail, you take its combat "
                    "damage and combat begins."
                ),
            ),
            Rule(
                "AH-12",
                pgettext("check", "Combat"),
                _(
                    "First make one Horror check, and lose sanity if you fail it. Then, each round, either flee with "
                    "an Evade check or fight with up to two hands of weapons and spells. To win you need as many "
                    "successes in one roll as the monster’s toughness. Each failure, to flee or to win, costs "
                    "stamina. The winner keeps the monster as a trophy."
                ),
            ),
            Rule(
                "AH-13",
                _("Monsters’ abilities"),
                _(
                    "Ambush: you cannot flee once combat is on. Endless: it leaves no trophy. Physical or magical "
                    "resistance halves each bonus of that kind, rounded up, and immunity cancels it. A nightmarish "
                    "monster costs sanity even when you pass its Horror check, and an overwhelming one costs stamina "
                    "even when you beat it."
                ),
            ),
        ),
    ),
    Chapter(
        pgettext("in Arkham", "Encounters"),
        (
            Rule(
                "AH-14",
                _("Encounters in town"),
                _(
                    "Nothing happens in a street. At a location with no gate, draw an encounter or use a service. A "
                    "lone monster from an encounter goes back to the pool unless you beat it. A gate from an "
                    "encounter opens as AH-32 and AH-34 say, and its monster stays."
                ),
            ),
            Rule(
                "AH-15",
                _("Services"),
                _(
                    "You may use one service a turn. The Hospital and the Asylum restore 1 point free, or all for $2. "
                    "At the General Store and the Curiosity Shop, look at three common or unique items and buy one "
                    "if you can. For $5 at the Magic Shop or $8 at Administration, keep one of two spells or skills. "
                    "The Bank lends. One gate trophy, or 5 toughness of monster trophies, buys 2 clues at the Science "
                    "Building, $5 at the Docks or a blessing at the Church. Twice that buys an ally at the Boarding "
                    "House or the deputy’s post at the Police Station. Spent monsters rejoin the pool, and spent "
                    "gates and all discards go under their stacks. A short deck gives what it has, even at set-up, "
                    "and an empty one closes its service."
                ),
                house=_("Monster trophies are picked for you, so as to waste the least toughness."),
            ),
            Rule(
                "AH-16",
                _("Crossing another world"),
                _(
                    "In phase III, an open gate that you have not explored takes you to the first area of its world. "
                    "Your next phase II takes you to the second area. The one after brings you back to an open gate "
                    "of that world, which you have now explored. On the turn that you return, you may ignore the "
                    "monsters there."
                ),
            ),
            Rule(
                "AH-17",
                _("Encounters in other worlds"),
                _(
                    "In phase IV, gate cards are drawn until one has a colour of your world. Use its entry for that "
                    "world if it has one, and otherwise its general entry."
                ),
            ),
            Rule(
                "AH-18",
                _("Blessings, debts and offices"),
                _(
                    "A blessing and a curse cancel each other, and either ends on an upkeep roll of 1. A retainer "
                    "pays $2 each upkeep, and also ends on a 1. A loan gives $10. On an upkeep roll of 1 to 3 you pay "
                    "$1; if you cannot, you lose all your items and the loan, and get no other. Paying $10 clears "
                    "it. None of these rolls in its first upkeep, and nobody holds two of the same. Members of the "
                    "Lodge draw its inner encounters. The one deputy gets $1 each upkeep, a revolver (+3), and a "
                    "patrol wagon that goes anywhere in town but is lost on a roll of 1 after a combat or a return."
                ),
                house=_(
                    "A loan may be paid off in upkeep or as you move. The wagon does not spare you the monsters where "
                    "you start."
                ),
            ),
        ),
    ),
)
