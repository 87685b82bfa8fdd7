"""AH-43, AH-44: winning and losing."""

from app.games.arkham.events.town import AllDevoured, DoomMoved, Way, Won
from app.games.arkham.game import SEALS_TO_WIN, Arkham
from app.games.arkham.score import score


def win(game: Arkham, way: Way) -> None:
    game.end(Won(way, game.ancient_one.label, score(game)), game.seats, "AH-44")


def win_if_town_is_safe(game: Arkham) -> None:
    """AH-44: asked when a gate has just been closed or sealed."""
    trophies = sum(len(you.gate_trophies) for you in game.world.investigators)
    if len(game.world.seals) >= SEALS_TO_WIN:
        win(game, "sealed")
    elif not game.world.gates and trophies >= game.players:
        win(game, "closed")


def lose_if_nobody_is_left(game: Arkham) -> None:
    if game.world.awake and not game.in_order():
        game.end(AllDevoured(game.ancient_one.label), (), "AH-43")


def shift_doom(game: Arkham, by: int, rule: str) -> None:
    """Emptying the track wins only in the final battle."""
    world, track = game.world, game.ancient_one.doom
    doom = min(max(world.doom + by, 0), track)
    if doom != world.doom:
        game.tell(DoomMoved(doom - world.doom, doom, track), rule)
        world.doom = doom
    if world.awake and not doom:
        win(game, "slain")
