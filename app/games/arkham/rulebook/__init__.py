"""The rule book that players read."""

from app.games.arkham.rulebook.investigators import INVESTIGATOR_CHAPTERS
from app.games.arkham.rulebook.lessons import HINTS, HOW_TO_PLAY
from app.games.arkham.rulebook.mythos import MYTHOS_CHAPTERS
from app.games.arkham.rulebook.perils import PERIL_CHAPTERS
from app.kernel import RuleBook

RULE_BOOK = RuleBook(HOW_TO_PLAY, (*INVESTIGATOR_CHAPTERS, *PERIL_CHAPTERS, *MYTHOS_CHAPTERS), HINTS)
