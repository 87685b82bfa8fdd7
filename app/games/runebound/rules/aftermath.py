"""RB-11, RB-18, RB-38, RB-39, RB-44: how a fight ends."""

from app.games.runebound.content.cards import Enemy
from app.games.runebound.content.pack import UNDEFEATED_SLOTS
from app.games.runebound.events.adventures import Defeated, EnemyLeft, EnemyRemains
from app.games.runebound.events.doom import AllDragonsSlain, DragonSlain, MargathSlain, SiegeLifted
from app.games.runebound.game import Runebound
from app.games.runebound.rules.moments import SetOff, expire_boosts
from app.games.runebound.rules.rewards import ShareReward, even_shares
from app.games.runebound.state import Fight, Lasts, Undefeated
from app.kernel import Step

DRAGON_EXPERIENCE = 4


class EndFight(Step[Runebound], kind="runebound.end-fight"):
    def run(self, game: Runebound) -> None:
        fight, enemy = game.fight, game.enemy
        if game.enemy_life_left:
            game.tell(EnemyRemains(enemy.label), "RB-18" if enemy.colour else "RB-32")
        elif enemy.colour:
            game.tell(Defeated(game.name(fight.struck_last), enemy.label), "RB-14")
        else:
            game.tell(DragonSlain(tuple(map(game.name, fight.party)), enemy.label), "RB-38")
        if not game.enemy_life_left:
            game.then(*(SetOff(seat, "victory") for seat in fight.fighting))
        game.then(LeaveField())


class LeaveField(Step[Runebound], kind="runebound.leave-field"):
    def run(self, game: Runebound) -> None:
        fight, enemy, won = game.fight, game.enemy, not game.enemy_life_left
        game.world.fight = None
        expire_boosts(game, Lasts.COMBAT_ROUND, Lasts.FIGHT)
        if won:
            for seat in fight.party:
                game.hero(seat).victories += 1
            (_clear_gem if enemy.colour else _bury_dragon)(game, fight, enemy)
        elif enemy.colour:
            _leave_undefeated(game, Undefeated(enemy.id, fight.at))


def _put_under(game: Runebound, enemy: Enemy) -> None:
    assert enemy.colour is not None
    game.world.decks[enemy.colour].put_under(enemy.id)


def _leave_undefeated(game: Runebound, waiting: Undefeated) -> None:
    track = game.world.undefeated
    if waiting not in track:
        track.append(waiting)
    if len(track) > UNDEFEATED_SLOTS:
        oldest = game.content.enemy[track.pop(0).enemy]
        _put_under(game, oldest)
        game.tell(EnemyLeft(oldest.label), "RB-18")


def _clear_gem(game: Runebound, fight: Fight, enemy: Enemy) -> None:
    world = game.world
    assert enemy.colour is not None
    world.counters.remove(fight.at)
    world.undefeated = [each for each in world.undefeated if each.enemy != enemy.id]
    _put_under(game, enemy)
    game.then(ShareReward(even_shares(fight, enemy.colour.rank, enemy.gold, rune=False), "RB-19"))


def _bury_dragon(game: Runebound, fight: Fight, enemy: Enemy) -> None:
    world, margath = game.world, game.content.margath
    besieged = game.besieged(fight.at)
    world.dragons = [dragon for dragon in world.dragons if dragon.id != enemy.id]
    if enemy is margath:
        game.end(MargathSlain(margath.label), game.seats, "RB-44")
        return
    world.slain.append(enemy.id)
    if len(world.slain) == len(game.content.dragons) and not world.margath_awake:
        game.end(AllDragonsSlain(margath.label), game.seats, "RB-44")
        return
    if besieged and not game.besieged(fight.at):
        game.tell(SiegeLifted(game.land.town_at[fight.at].label), "RB-39")
    game.then(ShareReward(even_shares(fight, DRAGON_EXPERIENCE, gold=0, rune=True), "RB-38"))
