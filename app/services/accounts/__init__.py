"""A club's accounts: who its members are, how they get in, and what each may do."""
