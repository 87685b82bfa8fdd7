"""AG-54: the campaign. Like the battle's rules, these do no I/O."""
