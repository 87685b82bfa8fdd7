"""AH-37, AH-38: monsters move."""

from collections.abc import Callable, Iterator

from app.games.arkham import bonuses
from app.games.arkham.content.terms import Arrow, Gait, Skill, Symbol
from app.games.arkham.content.town import ASYLUM, HOSPITAL, OUTSKIRTS, SKY
from app.games.arkham.events.town import Prowled
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import place_option
from app.kernel import Option, Question, SeatDecision, Step, _, applying


class MoveMonsters(Step[Arkham], kind="arkham.monsters-move"):
    white: tuple[Symbol, ...]
    black: tuple[Symbol, ...]

    def run(self, game: Arkham) -> None:
        if bonuses.town_bonus(game, "monsters-stay"):
            return
        for monster in game.monsters_abroad():
            symbol = game.monster(monster).symbol
            if symbol in self.white or symbol in self.black:
                game.then(Prowl(monster, Arrow.WHITE if symbol in self.white else Arrow.BLACK))


def is_held(game: Arkham, place: str) -> bool:
    """AH-38: by an investigator. In the variant, a monster may still walk off an open gate."""
    return bool(game.seats_at(place)) and not (game.variant and place in game.world.gates)


class Prowl(Step[Arkham], kind="arkham.prowl"):
    monster: str
    arrow: Arrow

    def run(self, game: Arkham) -> None:
        at, foe = game.world.monsters.get(self.monster, OUTSKIRTS), game.monster(self.monster)
        if at == OUTSKIRTS:
            return
        if foe.stirs:
            game.then(*applying(foe.stirs, game.table_scope(foe.label, at)))
        elif foe.moves != Gait.STATIONARY and not is_held(game, at):
            game.then(Lure(game.world.first_player, self.monster, tuple(self._destinations(game, at, foe.moves))))

    def _destinations(self, game: Arkham, at: str, gait: Gait) -> list[str]:
        if gait == Gait.FLYING:
            return _swoop(game, at)
        if gait == Gait.STALKING:
            return _stalk(game, at)
        arrows = game.content.town.arrows[self.arrow]
        step = arrows[at]
        return [arrows[step] if gait == Gait.FAST and not game.seats_at(step) else step]


def _least(game: Arkham, seats: list[int], measure: Callable[[int], int]) -> list[str]:
    """The places of those investigators who have the least of something."""
    least = min(map(measure, seats), default=0)
    return list(dict.fromkeys(game.investigator(seat).at for seat in seats if measure(seat) == least))


def _swoop(game: Arkham, at: str) -> list[str]:
    """To the lowest Sneak in an adjacent street, or else the Sky, from which every street is in reach."""
    near = game.content.street if at == SKY else game.content.town.neighbours[at]
    prey = [seat for place in near if place in game.content.street for seat in game.seats_at(place)]
    streets = _least(game, prey, lambda seat: bonuses.skill_now(game, seat, Skill.SNEAK))
    return streets or ([] if at == SKY else [SKY])


def _stalk(game: Arkham, at: str) -> list[str]:
    dens = [place for place in game.content.location if place not in (at, HOSPITAL, ASYLUM)]
    prey = [seat for seat in game.in_order() if game.investigator(seat).at in dens]
    return _least(game, prey, lambda seat: game.content.town.distance(at, game.investigator(seat).at))


class Lure(SeatDecision[Arkham], kind="arkham.lure"):
    """The first player decides the ties."""

    monster: str
    places: tuple[str, ...]
    doing = _("moving a monster")

    def question(self, game: Arkham, seat: int) -> Question:
        title = _("Where does {monster} go?", monster=game.content.name(self.monster))
        return Question(title, _("It has a choice of prey, so the first player decides."), "AH-37", self.monster)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for place in self.places:
            yield place_option(game, place, MonsterArrives(self.monster, place))


class MonsterArrives(Step[Arkham], kind="arkham.monster-arrives"):
    monster: str
    place: str

    def run(self, game: Arkham) -> None:
        game.world.monsters[self.monster] = self.place
        game.tell(Prowled(game.content.name(self.monster), game.content.name(self.place)), "AH-37")
