"""What the log can say. Units and cards are named, so that an old line needs no lookup."""

from app.games.afterglow.state import Throw
from app.kernel import Part, Words, _, joined, signed


def bonus_dice(bonus: Part) -> Words:
    return _("{source} {amount}d10", source=bonus.source, amount=signed(bonus.amount))


def dice(throw: Throw) -> Words:
    faces = joined((*throw.faces, *throw.extra), "comma")
    rolled = _("{faces} at TN {target}", faces=faces, target=throw.target) if throw.faces else _("no dice")
    return joined((rolled, *map(bonus_dice, throw.bonuses)), "comma") if throw.bonuses else rolled
