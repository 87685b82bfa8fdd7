"""The rule book that players read. `house` holds whatever the published outline does not state."""

from app.games.afterglow.rulebook.actions import ACTIONS, ADVANCED, REACTIONS
from app.games.afterglow.rulebook.battle import DICE_AND_GEOMETRY, SET_UP, THE_TURN
from app.games.afterglow.rulebook.campaign import CAMPAIGN
from app.games.afterglow.rulebook.combat import COMBAT_AND_NERVE
from app.games.afterglow.rulebook.lessons import HINTS, HOW_TO_PLAY
from app.kernel import RuleBook

RULE_BOOK = RuleBook(
    HOW_TO_PLAY, (DICE_AND_GEOMETRY, SET_UP, THE_TURN, ACTIONS, REACTIONS, COMBAT_AND_NERVE, ADVANCED, CAMPAIGN), HINTS
)
