"""How to play, and the hints of a first battle."""

from app.kernel import Lesson, _

HOW_TO_PLAY = (
    Lesson(
        _("Play for the points"),
        _(
            "The scenario says what scores, and you have two missions besides. After about five turns, more "
            "victory points win. Felling enemies helps only as far as it serves those."
        ),
        "laurels",
        "AG-9",
    ),
    Lesson(
        _("Three actions each"),
        _(
            "You take three actions, then the enemy does, until nobody has action points left. Pick a unit, "
            "then its action: a place to go, or an enemy to attack."
        ),
        "flying-flag",
        "AG-16",
    ),
    Lesson(
        _("Roll a handful of d10"),
        _(
            "A stat is a number of dice, and each die that reaches the target number is a success. Tens add "
            "dice. Every option shows its odds before you commit."
        ),
        "d10",
        "AG-1",
    ),
    Lesson(
        _("Use the ruins"),
        _(
            "There is no grid. Walls block sight, and anything that hides part of you makes you harder to hit. "
            "Stand against low cover and it protects you without spoiling your own aim."
        ),
        "barrier",
        "AG-7",
    ),
    Lesson(
        _("Keep something in hand"),
        _(
            "A model with AP left can react to an enemy that it sees, once in each enemy activation. To shoot "
            "as a reaction, go on overwatch first."
        ),
        "eye-target",
        "AG-38",
    ),
    Lesson(
        _("Stay near the leader"),
        _(
            "The leader turns order tokens into extra AP, and lends their Will when nerve is tested. A panicked "
            "model runs for the edge."
        ),
        "rank-3",
        "AG-35",
    ),
)

HINTS = {
    "afterglow.keep-missions": Lesson(
        _("Your own goals"),
        _("More victory points (VP) win. Missions add some at the end, so keep two that suit your band."),
        "secret-book",
        "AG-10",
    ),
    "afterglow.deploy": Lesson(
        _("Deploying"),
        _("Place each unit in your zone, or let “Deploy for me” form a line round your leader."),
        "flying-flag",
        "AG-11",
    ),
    "afterglow.skirmish": Lesson(
        _("A head start"),
        _("A Skirmisher makes two free moves before the first turn. Cover near an objective is a good place to be."),
        "sprint",
        "AG-12",
    ),
    "afterglow.bid": Lesson(
        _("Tokens do two jobs"),
        _("A token that you bid helps you to go first, but can no longer become an extra AP."),
        "rank-3",
        "AG-15",
    ),
    "afterglow.choose-unit": Lesson(
        _("Three actions"),
        _("Each costs a unit 1 action point (AP), shown as a dot. Start with the quick order: it is free."),
        "flying-flag",
        "AG-16",
    ),
    "afterglow.choose-action": Lesson(
        _("Go, or shoot"),
        _("Drag the model, or pick a move. In an attack, each die that reaches the target number (TN) is a hit."),
        "boot-prints",
        "AG-21",
    ),
    "afterglow.react": Lesson(
        _("A chance to react"),
        _(
            "You get one reaction in each enemy activation, and it costs 1 AP. Declining keeps it for their "
            "next action."
        ),
        "eye-target",
        "AG-38",
    ),
    "afterglow.charged": Lesson(
        _("Melee comes last"),
        _("Blows are struck when the activation ends, so a second unit can still join in and outnumber the foe."),
        "crossed-swords",
        "AG-29",
    ),
    "afterglow.knocked-out": Lesson(
        _("Down, but not dead"),
        _("A medic can put an unconscious model back on its feet, unless an enemy finishes it off first."),
        "first-aid-kit",
        "AG-43",
    ),
    "afterglow.nerve-tested": Lesson(
        _("Nerve"),
        _("A panicked unit loses its AP. It tests again at the end of the turn, and flees if it fails."),
        "screaming",
        "AG-46",
    ),
}
