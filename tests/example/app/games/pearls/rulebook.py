"""The numbered rules that prompts and the log cite."""

from app.games.pearls.rules import Dive
from app.kernel import Chapter, Lesson, Rule, RuleBook, _

DIVING = Rule(
    "PD-1",
    _("Diving"),
    _(
        "Your turn starts on the top ledge. To go one ledge deeper, roll its number or more on a die. "
        "If you fail, your turn ends. You may not go deeper if you could empty the bed from where you are."
    ),
)
GATHERING = Rule(
    "PD-2",
    _("Gathering"),
    _("Draw as many shells from the bed as your ledge shows, and end your turn. Only you see what is in them."),
)
THE_END = Rule("PD-3", _("The end"), _("When the bed is empty, the most pearls win. A tie is a shared win."))
GREED = Lesson(
    _("One more ledge?"), _("Deeper ledges give more shells, but one bad roll gives you none."), "bubbles", "PD-1"
)

RULE_BOOK = RuleBook(
    how_to_play=(GREED,),
    chapters=(Chapter(_("A day on the reef"), (DIVING, GATHERING, THE_END)),),
    hints={Dive.kind: GREED},
)
