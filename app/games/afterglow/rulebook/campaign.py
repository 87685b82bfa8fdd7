"""The campaign."""

from app.kernel import Chapter, Rule, _

CAMPAIGN = Chapter(
    _("The campaign"),
    (
        Rule(
            "AG-54",
            _("From battle to battle"),
            _("In a campaign, characters develop and mutate, and equipment found passes from battle to battle."),
            house=_(
                "Experience. A unit earns 1 for ending the battle on its feet, unless its band conceded; 1 for each "
                "enemy model that it felled; and 1 for each 3 VP of its band, rounded up, to at most 2. The winner’s "
                "leader earns 1 more. Experience buys stats and abilities.\n"
                "The fallen. Each rolls 2d10, with −3 if it was killed and +1 if a medic of its band still stands: up "
                "to 4 is death, up to 8 a lasting injury, up to 10 a mutation, and more a recovery. An injury or "
                "mutation that the unit has already, or that it cannot take, gives way to the next on the table. A "
                "squad takes one at most, and only if all of it fell. The most experienced single model succeeds a "
                "dead leader, with +1 Will. If there is none, a volunteer does.\n"
                "Equipment. Survivors keep what they hold, and what they cannot carry goes to the stash. A squad keeps "
                "a weapon only if it has one for each model. The weapons of the dead are lost with a lost battle.\n"
                "Scrap. A band earns 8 unless it conceded, 3 for a win, and 1 for each VP, to at most 6. Scrap buys "
                "recruits, weapons and armour. A band that is worth less than 60 is given the difference.\n"
                "The handicap. Every unit of the weaker band has one more ability for each of these gaps in worth "
                "that is reached: 6, 12, 20 and 32 points.\n"
                "The standings. A win is worth 3 points, and a draw or a bye 1. The difference in VP breaks ties, "
                "and then the VP scored."
            ),
        ),
    ),
)
