"""AG-8 to AG-10, AG-13: bands, the scenario, missions, and the order of set-up."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from app.games.afterglow.content.bands import Recruit
from app.games.afterglow.content.pack import MISSIONS_DEALT
from app.games.afterglow.events.battle import BattleBegan, MissionsKept, MissionsRevealed
from app.games.afterglow.game import Afterglow
from app.games.afterglow.rules.deployment import RollForZones
from app.games.afterglow.rules.turn import StartTurn
from app.games.afterglow.state import Arm, Marker, Model, Side, Unit
from app.kernel import Option, Question, SeatDecision, Setup, Step, Together, _, joined

DRAWN = "drawn"
UNIT_LETTERS = "ab"


def set_up(game: Afterglow, setup: Setup) -> None:
    world, content = game.world, game.content
    if world.scenario == DRAWN:
        world.scenario = game.pick(content.scenarios, "scenario").id
    for seat, picked in enumerate(setup.characters):
        taken = [*setup.characters, *(side.faction for side in world.sides)]
        ready = [faction.id for faction in content.factions if not faction.brought] or list(content.faction)
        free = [id for id in ready if id not in taken] or ready
        world.sides.append(Side(seat, picked or game.pick(free, "faction")))
        muster(game, seat, content.faction[world.sides[seat].faction].band)
    world.markers = {
        plan.id: Marker(plan.id, plan.kind, plan.at, plan.turns, plan.zone) for plan in game.scenario.markers
    }
    game.tell(BattleBegan(game.scenario.label, game.band(0), game.band(1)), "AG-9")

    game.shuffle(world.missions)
    for side in world.sides:
        side.missions = [card for _card in range(MISSIONS_DEALT) if (card := game.draw(world.missions, side.seat))]
    game.then(
        Together({seat: (KeepMissions(seat),) for seat in game.seats}),
        RollForZones(),
        Together({seat: (RevealMissions(seat),) for seat in game.seats}),
        ShowMissions(),
        StartTurn(),
    )


def muster(game: Afterglow, seat: int, band: Sequence[Recruit]) -> None:
    """AG-8: a roster's units, with their equipment and abilities, waiting to deploy."""
    for number, recruit in enumerate(band, start=1):
        profile, id = game.content.unit_type[recruit.type], f"{UNIT_LETTERS[seat]}{number}"
        unit = Unit(id, seat, recruit.name, profile.id, [*profile.abilities, *recruit.abilities], [])
        game.world.units[id] = unit
        for member in range(1, profile.size + 1):
            model, name = (id, recruit.name) if profile.size == 1 else (f"{id}-{member}", f"{recruit.name} {member}")
            arms = [Arm(weapon, game.content.weapon[weapon].shots) for weapon in (*profile.weapons, *recruit.weapons)]
            game.world.models[model] = Model(model, id, name, profile.toughness, profile.armour, arms)
            unit.models.append(model)


class KeepMissions(SeatDecision[Afterglow], kind="afterglow.keep-missions"):
    """AG-10: three are dealt and two are kept, in secret."""

    doing = _("choosing missions")

    def question(self, game: Afterglow, seat: int) -> Question:
        help = _("You keep the other two, and the enemy does not see them.")
        return Question(_("Which mission do you give up?"), help, "AG-10")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        for mission in (game.content.mission[id] for id in game.side(seat).missions):
            label, then = _("Give up {mission}", mission=mission.label), (DiscardMission(seat, mission.id),)
            yield Option(f"discard:{mission.id}", label, then, mission.describe(), icon=mission.icon, about=mission.id)


class DiscardMission(Step[Afterglow], kind="afterglow.discard-mission"):
    seat: int
    mission: str

    def run(self, game: Afterglow) -> None:
        kept = game.side(self.seat).missions
        kept.remove(self.mission)
        game.world.missions.put_under(self.mission)
        game.tell(MissionsKept(tuple(game.content.mission[id].label for id in kept)), "AG-10", audience=(self.seat,))


class RevealMissions(SeatDecision[Afterglow], kind="afterglow.reveal-missions"):
    """AG-13: card by card, and both players at the same time."""

    doing = _("deciding which missions to reveal")

    def question(self, game: Afterglow, seat: int) -> Question:
        text = _("A revealed mission is worth {more} VP instead of {less}, but the enemy knows what you are after.")
        help = text.format(more=game.numbers.revealed_mission_points, less=game.numbers.mission_points)
        return Question(_("Do you reveal your missions?"), help, "AG-13")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        held = game.side(seat).missions
        yield Option("reveal:none", _("Keep both secret"), icon="secret-book", about=())
        for ids in (ids for count in range(1, len(held) + 1) for ids in combinations(held, count)):
            missions = [game.content.mission[id] for id in ids]
            label = _("Reveal {missions}", missions=joined(mission.label for mission in missions))
            detail = missions[0].describe() if len(ids) == 1 else None
            yield Option(
                f"reveal:{'+'.join(ids)}", label, (MeanToReveal(seat, ids),), detail, icon=missions[0].icon, about=ids
            )


class MeanToReveal(Step[Afterglow], kind="afterglow.mean-to-reveal"):
    seat: int
    missions: tuple[str, ...]

    def run(self, game: Afterglow) -> None:
        game.side(self.seat).revealing = list(self.missions)


class ShowMissions(Step[Afterglow], kind="afterglow.show-missions"):
    def run(self, game: Afterglow) -> None:
        game.reveal()
        for side in game.world.sides:
            side.revealed, side.revealing = side.revealing, []
            shown = tuple(game.content.mission[id].label for id in side.revealed)
            game.tell(MissionsRevealed(game.band(side.seat), shown), "AG-13")
