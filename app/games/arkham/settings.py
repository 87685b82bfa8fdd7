"""What a new table asks."""

from app.games.arkham.content.pack import Content
from app.games.arkham.rules.set_up import DEAL
from app.games.arkham.state import RuleSet
from app.kernel import Choice, Quote, Setting, _, joined

VARIANT = (
    _("Any collapse costs your next turn."),
    _("Being stranded without a gate costs half your items and clues."),
    _("An arrest also takes half your items and your retainer."),
    _("You pick a devoured investigator’s successor."),
    _("A gate cannot be closed while a monster stands on it, and a monster may walk off a gate where you wait."),
    _("A new gate always brings one monster."),
)

PUBLISHED = (
    _("Only the lost and the arrested miss a turn."),
    _("Being stranded without a gate costs nothing."),
    _("An arrest takes only half your money."),
    _("A successor is dealt at random."),
    _("Monsters do not bar closing a gate, and never leave a space with an investigator."),
    _("With five or more investigators, a new gate brings two monsters."),
)

RULES = Setting(
    "rules",
    _("Rule set"),
    (
        Choice(RuleSet.VARIANT.value, _("Variant"), joined(VARIANT, "space")),
        Choice(RuleSet.PUBLISHED.value, _("Published"), joined(PUBLISHED, "space")),
    ),
    default=RuleSet.VARIANT.value,
    help=_("In both sets the cards are our own: none of them is a published card."),
)

INVESTIGATORS = Setting(
    "investigators",
    _("Investigators"),
    (
        Choice("pick", _("Pick them"), _("A seat that picks nobody is dealt someone.")),
        Choice(DEAL, _("Deal them"), _("Every seat gets one at random, whoever it picked.")),
    ),
    default="pick",
    rule="AH-3",
)


def settings_for(content: Content) -> tuple[Setting, ...]:
    ancient_ones = (Choice(ancient.id, Quote(ancient.name), Quote(ancient.story)) for ancient in content.ancient_ones)
    choices = (Choice(DEAL, _("Deal one"), _("Find out what stirs as the game begins.")), *ancient_ones)
    return RULES, INVESTIGATORS, Setting("ancient-one", _("Ancient One"), choices, default=DEAL, rule="AH-3")
