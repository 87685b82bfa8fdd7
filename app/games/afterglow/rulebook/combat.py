"""Combat, nerve, leaders and squads."""

from app.kernel import Chapter, Rule, _

COMBAT_AND_NERVE = Chapter(
    _("Combat and nerve"),
    (
        Rule(
            "AG-41",
            _("Attacks"),
            _("Roll Shooting or Melee. The TN is the target’s Defence, with modifiers such as cover and range."),
            house=_(
                "Add 1 beyond half range. Take 1 off from the rear, and 1 off in melee if more models are next to "
                "the target than to the attacker. In melee a model uses its dearest weapon that still works, or else "
                "its bare Strength."
            ),
        ),
        Rule(
            "AG-42",
            _("Armour"),
            _(
                "Each success is a hit. The defender tests armour, at a TN set by the strength of the weapon or "
                "attacker and by the armour worn. Each success cancels one wound."
            ),
            house=_("Roll one die for each hit, at TN 4 + strength − armour."),
        ),
        Rule(
            "AG-43",
            _("Wounds"),
            _("Wounds lower Toughness. At 0 the model lies unconscious. Below 0 it is dead, and is removed."),
            house=_("All the wounds of one attack land together."),
        ),
        Rule(
            "AG-44",
            _("Jams, ammunition and fuel"),
            _("Guns can jam or run out of ammunition, and powered melee weapons can run out of fuel."),
            house=_(
                "If the first roll has at least two 1s, and more 1s than successes, the gun jams or the tank is "
                "empty. 1 AP clears a jam. Some guns count their shots."
            ),
        ),
        Rule(
            "AG-45",
            _("Who strikes first"),
            _(
                "Melee is simultaneous, but a charger strikes first. A two-handed weapon strikes last, or "
                "simultaneously if it charged."
            ),
            house=_(
                "Wounds land after each of these three steps. A model strikes with its best melee weapon; if none is "
                "best in every way, its player picks one first."
            ),
        ),
        Rule(
            "AG-46",
            _("Nerve"),
            _("A model that fails a nerve test (Will) takes a panic marker, and flees toward the edge of the table."),
            house=_(
                "A squad tests when it first falls to half, and everyone tests when the band does. A panicked model "
                "has no AP. At the start of each turn it makes one move toward its own edge, or the nearest if it "
                "has none, and leaves play on reaching it. It leaves melee without a test, and takes the shortest "
                "path that needs none; with no such path, it stays. A model with no panic marker is “calm”."
            ),
        ),
        Rule(
            "AG-47",
            _("The leader"),
            _(
                "Friends within 5″ may use the leader’s Will. When the leader dies, all friends within 10″ test "
                "their nerve."
            ),
            house=_("A band without a conscious leader has no order tokens, and uses its best Will for initiative."),
        ),
        Rule(
            "AG-48",
            _("Squads"),
            _(
                "A squad has 2 AP, whatever its size. Each member has its own sight, and actions and reactions "
                "cover them all."
            ),
            house=_(
                "A squad has 2 to 5 models, and only conscious ones count. Each shooter fires at the nearest member "
                "that it sees, with the gun chosen or else with its own first. A squad rolls Agility and Will once for "
                "all, and is in melee if any member is."
            ),
        ),
        Rule(
            "AG-49",
            _("Keeping together"),
            _("The members of a moving squad stay within 3″ of one another."),
            house=_("They must form one chain. A squad that has been split need only narrow the gap."),
        ),
    ),
)
