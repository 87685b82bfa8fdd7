"""AH-45: the score, term by term."""

from app.games.arkham.content.terms import Status
from app.games.arkham.game import Arkham
from app.kernel import Words, _

MONSTERS_PER_POINT = 3


def score_terms(game: Arkham) -> list[tuple[Words, int]]:
    world, everyone = game.world, game.world.investigators
    return [
        (_("Doom track"), game.ancient_one.doom),
        (_("Terror"), -world.terror),
        (_("Unpaid loans"), -world.bad_loans - sum(Status.LOAN in you.statuses for you in everyone)),
        (_("Elder signs used"), -sum(game.content.card[card].elder_sign for card in world.gone)),
        (_("Gate trophies"), sum(len(you.gate_trophies) for you in everyone)),
        (
            _("A third of the monster trophies"),
            sum(len(you.monster_trophies) for you in everyone) // MONSTERS_PER_POINT,
        ),
        (_("Survivors"), len(game.in_order())),
    ]


def score(game: Arkham) -> int:
    return sum(points for _term, points in score_terms(game))
