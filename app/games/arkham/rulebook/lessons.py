"""How to play, and the hints of a first game."""

from app.kernel import Lesson, _

HOW_TO_PLAY = (
    Lesson(
        _("The aim"),
        _(
            "Something vast is waking beneath Arkham, and every gate that opens brings it closer. You win or "
            "lose together. Seal six locations, or close every gate, before its doom track fills. If it "
            "wakes, you get one last chance to fight it."
        ),
        "octopus",
        "AH-44",
    ),
    Lesson(
        _("Your turn"),
        _(
            "Set your sliders, walk through town, and have an encounter where you stop. Then a mythos card "
            "opens a gate, drops a clue and moves the monsters."
        ),
        "boot-prints",
        "AH-4",
    ),
    Lesson(
        _("Dice and clues"),
        _(
            "A check rolls as many dice as your skill, and any 5 or 6 passes. If you fall short, each clue "
            "buys one more die. But five clues seal a gate for good, so spend them sparingly."
        ),
        "rolling-dices",
        "AH-6",
    ),
    Lesson(
        _("Gates"),
        _(
            "Stop on a gate to be drawn through. After two turns in the other world you come back, and may "
            "close the gate with Lore or Fight. Go in with five clues, and you can seal it too."
        ),
        "magic-portal",
        "AH-16",
    ),
    Lesson(
        _("Monsters"),
        _(
            "You must sneak past a monster or fight it. A fight tests your Will first and then your Fight, "
            "with two hands of weapons. Too many monsters in town raise terror, which drives away allies and "
            "shuts the shops."
        ),
        "evil-eyes",
        "AH-12",
    ),
    Lesson(
        _("Staying alive"),
        _(
            "At 0 sanity or stamina you collapse, and lose half of your items and clues. The Asylum and the "
            "Hospital put you right for $2."
        ),
        "hearts",
        "AH-23",
    ),
)

HINTS = {
    "arkham.upkeep": Lesson(
        _("Sliders"),
        _(
            "Each slider trades one skill for another. Speed gets you further, Fight and Will see you through "
            "monsters, and Lore or Fight closes gates."
        ),
        "settings-knobs",
        "AH-7",
    ),
    "arkham.roam": Lesson(
        _("Where to go"),
        _(
            "Pick a lit place. Early on, stop where clues lie: five of them seal a gate. You are warned of "
            "any monster on the way."
        ),
        "boot-prints",
        "AH-9",
    ),
    "arkham.confront": Lesson(
        _("A monster"),
        _("Evade it with Sneak, or fight it. If you fail to evade, it hits you and you are in combat anyway."),
        "evil-eyes",
        "AH-11",
    ),
    "arkham.attack": Lesson(
        _("Two hands"),
        _("Your best weapons are picked for you. You need the monster’s toughness in successes, all in one roll."),
        "crossed-swords",
        "AH-12",
    ),
    "arkham.press-on": Lesson(
        _("Falling short"),
        _("Each clue buys one more die. Weigh what this check is worth against the five clues that a seal takes."),
        "magnifying-glass",
        "AH-6",
    ),
    "arkham.visit": Lesson(
        _("A service or an encounter"),
        _("Some locations offer a sure thing in place of an encounter. You get one or the other."),
        "shop",
        "AH-15",
    ),
    "arkham.deeds": Lesson(
        _("Acting on the news"),
        _("A rumour or an environment lets you do something here. A rumour that is left alone will come true."),
        "newspaper",
        "AH-39",
    ),
    "arkham.entered-world": Lesson(
        _("Beyond the gate"),
        _(
            "You will have an encounter in each of this world’s two areas, and then come back to close the "
            "gate. Set your sliders for Lore or Fight on the way."
        ),
        "magic-portal",
        "AH-16",
    ),
    "arkham.close-gate": Lesson(
        _("Closing the gate"),
        _("Use your better skill. If you fail, stay where you are and try again next turn."),
        "closed-doors",
        "AH-27",
    ),
    "arkham.seal": Lesson(
        _("Sealing"), _("A closed gate can open again, and a sealed one cannot. Six seals win."), "pentacle", "AH-30"
    ),
    "arkham.mythos-drawn": Lesson(
        _("The mythos"),
        _(
            "Each turn ends with one of these. A new gate adds doom, and a gate that is named a second time "
            "sets off a surge of monsters."
        ),
        "newspaper",
        "AH-32",
    ),
    "arkham.collapsed": Lesson(
        _("A collapse"),
        _("It is a setback and not the end. Get your strength back here before you set out again."),
        "falling",
        "AH-19",
    ),
    "arkham.terror-moved": Lesson(
        _("Terror"),
        _("It rises when the town and the Outskirts overflow. Killing monsters and closing gates keeps it down."),
        "screaming",
        "AH-41",
    ),
    "arkham.woke": Lesson(
        _("The final battle"),
        _("Every success counts now, so raise your Fight, share out the weapons and spend your clues."),
        "tentacles-skull",
        "AH-43",
    ),
}
