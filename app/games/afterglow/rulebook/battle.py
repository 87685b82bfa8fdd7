"""Dice, geometry, set-up and the turn."""

from app.kernel import Chapter, Rule, _

DICE_AND_GEOMETRY = Chapter(
    _("Dice and geometry"),
    (
        Rule(
            "AG-1",
            _("Tests"),
            _(
                "Roll as many d10 as the stat. Each die that reaches the target number (TN) is a success. The TN is "
                "7 before modifiers."
            ),
            house=_("One success passes. A TN never goes below 2 or above 10."),
        ),
        Rule(
            "AG-2",
            _("Tens"),
            _("When the number of successes matters, each 10 gives you another die."),
            house=_(
                "The 10 is a success itself, and a 10 on the new die gives yet another. Attacks, armour tests, "
                "orders and opposed tests count successes."
            ),
        ),
        Rule(
            "AG-3",
            _("Opposed tests"),
            _("Both players roll, and the one with more successes wins."),
            house=_("A tie leaves things as they were."),
        ),
        Rule(
            "AG-4",
            _("Measuring"),
            _("Bases are round, and every range runs from base to base. Anyone may measure anything at any time."),
            house=_(
                "Measure between the nearest edges, with height included. A distance equal to the range is within "
                "it, to 0.001″. A model is a cylinder: 1.5″ tall on a 30 mm base, 2″ on 40 mm and 2.5″ on 50 mm. "
                "Terrain is solid from the ground to its height. The table is 36″ square unless the scenario says "
                "otherwise."
            ),
        ),
        Rule(
            "AG-5",
            _("Front and rear"),
            _("A base has a front and a rear, and a model sees only to its front."),
            house=_("The front is half the circle. It is enough that any part of the other base is in it."),
        ),
        Rule(
            "AG-6",
            _("Sight"),
            _("Sight is judged from the model’s eye level."),
            house=_(
                "The eye is at the centre of the model’s top, and must see some part of the target. Terrain and "
                "standing models block it; fallen models, and the squadmates of either model, do not. A line that "
                "grazes a wall is blocked."
            ),
        ),
        Rule(
            "AG-7",
            _("Cover and contact"),
            _("A target that terrain partly hides gains Defence."),
            house=_(
                "It gains 1, or 2 if more than half of it is hidden. Terrain lower than the shooter’s eye does not "
                "count if the shooter touches it. “Next to” means within 0.05″ with no wall between. A model next "
                "to a conscious enemy is “in melee”."
            ),
        ),
    ),
)

SET_UP = Chapter(
    _("Set-up"),
    (
        Rule(
            "AG-8",
            _("Bands"),
            _("Each band is built to an agreed total of points, with its equipment and abilities, and has a leader."),
            house=_("It has exactly one. The ready bands cost 100 points."),
        ),
        Rule(
            "AG-9",
            _("Scenarios"),
            _(
                "Pick or draw one of twenty scenarios. It gives the length of the battle (usually five turns, or "
                "until a band is wiped out), the terrain, the zones, the main and side objectives, and any special "
                "rules. Objectives include controlling things and collecting loot. More victory points (VP) win."
            ),
            house=_(
                "Equal VP are a draw. You hold an objective if you have more standing, calm models within 3″ of it "
                "in the end phase. 1 AP picks up a 1″ token next to a model, and a carrier who falls or flees drops "
                "it. A band with no conscious model on the table is wiped out: that turn is scored, and the battle "
                "ends. No battle lasts more than ten turns."
            ),
        ),
        Rule(
            "AG-10",
            _("Missions"),
            _("Each player is dealt three mission cards, and keeps two of them in secret."),
            house=_("Missions are judged when the battle ends."),
        ),
        Rule(
            "AG-11",
            _("Deployment"),
            _("The winner of a die roll picks a zone. The players then take turns to place their models."),
            house=_(
                "The picker places first, and a squad is one placement. A model with no room in its zone takes the "
                "nearest free spot."
            ),
        ),
        Rule(
            "AG-12",
            _("Scouts and Skirmishers"),
            _(
                "Scouts are placed next, anywhere at least 15″ from the enemy. Then each Skirmisher takes two "
                "movement actions."
            ),
            house=_(
                "Players alternate, starting with the zone’s picker. A Scout may always use its own zone. A "
                "Skirmisher may move, jump, climb, sneak, hide or stay; it pays no AP, and nobody reacts."
            ),
        ),
        Rule(
            "AG-13",
            _("Revealing missions"),
            _("Last, the players decide whether to reveal their missions. A revealed mission is worth more."),
            house=_("It is worth 2 VP instead of 1. Both players decide at the same time, card by card."),
        ),
    ),
)

THE_TURN = Chapter(
    _("The turn"),
    (
        Rule(
            "AG-14",
            _("Start of the turn"),
            _(
                "Start-of-turn effects happen. Every model gets its action points (AP), the leader gets as many "
                "order tokens as their Will, and panicked models flee."
            ),
            house=_("AP and tokens left from the last turn are lost."),
        ),
        Rule(
            "AG-15",
            _("Initiative"),
            _(
                "Both players secretly bid order tokens, then make an opposed Will test. Successes plus bid win, "
                "and the winner chooses who starts."
            ),
            house=_("Both bids are spent. After a tie, roll again with the same bids."),
        ),
        Rule(
            "AG-16",
            _("Activations"),
            _(
                "Players take turns to make three actions, each paid for with a model’s AP and shared among any of "
                "their models, until all AP are spent."
            ),
            house=_(
                "When one side has none left, the other goes on. A model that is unconscious or panicked, or took a "
                "complex action, loses its AP and can be given none."
            ),
        ),
        Rule(
            "AG-17",
            _("Stopping early"),
            _("Taking fewer than three actions costs an order token."),
            house=_("It is free if you have no AP left. A model may always spend 1 AP on doing nothing."),
        ),
        Rule(
            "AG-18",
            _("End of the turn"),
            _("Scenario and ability effects happen, and each panicked model may test Will to lose its marker."),
            house=_("That test is made for you. The turn is then scored."),
        ),
        Rule(
            "AG-19",
            _("Turning"),
            _("Before each action, a model may turn up to 90°."),
            house=_(
                "After a move it faces along the last leg, give or take 90°. Unless you say otherwise, it turns "
                "toward its target or the nearest enemy."
            ),
        ),
        Rule(
            "AG-20",
            _("Complex actions"),
            _("Overwatch and scavenging take all the AP that the model has left, and it does nothing more that turn."),
        ),
    ),
)
