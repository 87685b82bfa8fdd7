"""The words that Arkham's cards are written in. docs/arkham-cards.md lists them."""
