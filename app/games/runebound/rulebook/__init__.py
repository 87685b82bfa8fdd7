"""The rule book that players read."""

from app.games.runebound.rulebook.dragons import DRAGON_CHAPTERS
from app.games.runebound.rulebook.heroes import HERO_CHAPTERS
from app.games.runebound.rulebook.lessons import HINTS, HOW_TO_PLAY
from app.kernel import RuleBook

RULE_BOOK = RuleBook(HOW_TO_PLAY, (*HERO_CHAPTERS, *DRAGON_CHAPTERS), HINTS)
