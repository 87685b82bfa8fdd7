"""Actions, reactions and the advanced rules."""

from app.kernel import Chapter, Rule, _

ACTIONS = Chapter(
    _("Actions"),
    (
        Rule(
            "AG-21",
            _("Move"),
            _("Most models move 5″, along any path."),
            house=_(
                "The whole base must clear walls and enemies. It may pass through friends, but not stop on them. "
                "Rough ground under its centre costs double. Terrain no taller than the model is crossed or mounted "
                "for its height in movement. Only a charge makes contact with a conscious enemy. A model in melee "
                "may only fight, withdraw or do nothing."
            ),
        ),
        Rule(
            "AG-22",
            _("Jump"),
            _(
                "To go down further than the model’s height, or across a gap wider than its base, test Agility. "
                "Failure hurts."
            ),
            house=_(
                "Start within 1″ of the edge. The widest gap is 3″. A model that fails falls, and takes a strength "
                "3 hit for each started 2″."
            ),
        ),
        Rule(
            "AG-23",
            _("Climb"),
            _(
                "Test Agility. It gets harder with each inch by which the climb exceeds the model’s height. Ladders "
                "and stairs need no test."
            ),
            house=_(
                "Start within 1″ of the wall. Each started inch adds 1 to the TN. Height costs movement, on a "
                "ladder too. Failure wastes the action."
            ),
        ),
        Rule(
            "AG-24",
            _("Sneak"),
            _("Move 1 + Agility inches, end by terrain, and take a hidden marker."),
            house=_(
                "“By terrain” is within 1″ of something that rises above the model’s feet. For a squad, one member "
                "is enough."
            ),
        ),
        Rule(
            "AG-25",
            _("Hide"),
            _("Stay still, and take a hidden marker that is harder to spot."),
            house=_(
                "The model must be by terrain and not in melee. Spotting it is TN 8. Either marker is lost when the "
                "model is spotted, or takes any action but Sneak, Hide, Spot or doing nothing."
            ),
        ),
        Rule(
            "AG-26",
            _("Spot"),
            _("A hidden model cannot be attacked until it has been spotted."),
            house=_("Test Will, with the model in sight and within 8″ + Shooting. Passing removes the marker."),
        ),
        Rule(
            "AG-27",
            _("Shoot"),
            _("Attack a target that is in range and in sight."),
            house=_("Nobody shoots into a melee, or out of one."),
        ),
        Rule(
            "AG-28",
            _("Charge"),
            _("Move into contact with an enemy by the straightest path."),
            house=_("The model must see the enemy, and the path may be 2″ longer than its move."),
        ),
        Rule(
            "AG-29",
            _("Fight"),
            _(
                "A model in contact starts a melee. All melees, charges included, are fought at the end of the "
                "activation."
            ),
            house=_(
                "Only those started by a charge or a Fight are fought, once each. Each model picks one enemy next "
                "to it, and the defenders strike back for free. A friend of the attacker that neither charged nor took "
                "a Fight may be picked, but strikes no blow."
            ),
        ),
        Rule(
            "AG-30",
            _("Withdraw"),
            _("Win an opposed Agility test, then move out of the melee."),
            house=_("The nimblest enemy in contact opposes it."),
        ),
        Rule("AG-31", _("Finish off"), _("1 AP kills an unconscious enemy next to the model.")),
        Rule(
            "AG-32",
            _("Loot"),
            _("1 AP takes the equipment of an unconscious or dead enemy next to the model."),
            house=_("The dead leave a marker. The looter takes all their weapons but natural ones, once."),
        ),
        Rule(
            "AG-33",
            _("Scavenge"),
            _(
                "At a site agreed before the battle, pass an Agility test, then roll 2d10 on the scavenging table. "
                "You may gain or lose things, and victory points."
            ),
            house=_("Once a test has been passed there, a site is empty."),
        ),
        Rule(
            "AG-34",
            _("Overwatch"),
            _(
                "The model takes a marker that lets it shoot as a reaction. It may also try to spot a sneaking or "
                "hiding enemy, and attack if it succeeds."
            ),
            house=_(
                "The marker pays for the shot, which is that activation’s reaction. It is lost when it is used, "
                "when the model is wounded, and when the turn ends."
            ),
        ),
        Rule(
            "AG-35",
            _("Order"),
            _("The leader tests Will and gives order tokens, as extra AP, to members of the band within 10″."),
            house=_("Each success moves one token from the leader’s pool to another unit."),
        ),
        Rule(
            "AG-36",
            _("Quick order"),
            _("An order that comes first in the activation phase costs no AP, and is not an action."),
            house=_("You may give one a turn, at the start of your first activation."),
        ),
        Rule(
            "AG-37",
            _("Abilities and healing"),
            _("Some abilities cost AP. A model that is able to may heal an unconscious one."),
            house=_("The healer tests Will, next to the patient, who stands up with Toughness 1 if it passes."),
        ),
    ),
)

REACTIONS = Chapter(
    _("Reactions"),
    (
        Rule(
            "AG-38",
            _("Reactions"),
            _(
                "You have one reaction in each of the enemy’s activations. Your model spends 1 AP, and its target "
                "must be in sight and within 8″ + Shooting."
            ),
            house=_(
                "The target is the unit that is acting. Your model may move, charge, hide or spot, and may shoot "
                "only on overwatch. Nothing reacts to a reaction, and declining does not use it up."
            ),
        ),
        Rule(
            "AG-39",
            _("When to react"),
            _("A reaction may come as the action is declared, during it, or after it."),
            house=_(
                "A mover commits to its whole path. You are then asked once, and only if a reaction is legal, with "
                "the first, nearest and last points of the path where it is. A standing answer can stand in for "
                "you."
            ),
        ),
        Rule(
            "AG-40",
            _("Collisions"),
            _(
                "When a reaction and an action collide, an opposed test of the skills involved decides which comes "
                "first."
            ),
            house=_(
                "The skill is Shooting for a shot, Melee for a charge, Agility for a move, and otherwise Will. They "
                "collide if the reaction comes before the action ends, and either could make the other illegal or "
                "wound its model. The active player wins ties. Whichever comes second goes on with what is left of "
                "it, or is lost if it has become illegal."
            ),
        ),
    ),
)

ADVANCED = Chapter(
    _("Advanced rules"),
    (
        Rule(
            "AG-50",
            _("Focus"),
            _("An action made with focus costs 2 AP, and is easier."),
            house=_("Its TN is 2 lower."),
        ),
        Rule(
            "AG-51",
            _("Combined actions"),
            _(
                "A model may combine actions, such as a move and a jump, or a climb and a charge. It may do so once "
                "a turn, and never as a reaction."
            ),
            house=_("They are one action, with one allowance of movement."),
        ),
        Rule(
            "AG-52",
            _("Alert zone"),
            _(
                "When an enemy moves, jumps or climbs to within 1″ of your model, it may strike a blow with one "
                "die, or react even without sight."
            ),
            house=_("The blow is free, and is not your reaction."),
        ),
        Rule(
            "AG-53",
            _("Carrying"),
            _("A model may carry an unconscious friend Strength + 1 inches."),
            house=_("It starts next to the friend, and puts them down next to itself."),
        ),
    ),
)
