"""The fault run: a `crowd` plays on real servers while `mishaps` befall them, and a `ledger` audits the result."""
