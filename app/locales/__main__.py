"""`python -m app.locales [TAG]...` updates these languages' catalogues, or all of them, and lists what they lack."""

import sys

from app.locales import tags
from app.locales.upkeep import faults, update

found: list[str] = []
for tag in sys.argv[1:] or tags():
    update(tag)
    found += faults(tag)
sys.exit("\n".join(found) or 0)
