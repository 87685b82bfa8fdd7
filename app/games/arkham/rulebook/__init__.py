from app.kernel import RuleBook

RULE_BOOK = RuleBook((), (), {})
