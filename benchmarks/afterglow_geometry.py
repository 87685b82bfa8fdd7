"""How long it takes to work out one model's reach, sight and options, among 30 models and 200 wall segments.

    PYTHONPATH=. python benchmarks/afterglow_geometry.py [SAMPLES]

Every sample scatters all the models afresh, so nothing is remembered but what belongs to the table itself. The figures
are CPU time, which a busy machine disturbs less than it does the clock.
"""

import sys
from copy import deepcopy
from random import Random
from statistics import median, quantiles
from time import process_time

from app.games.afterglow.content.bands import Recruit
from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry import outlines
from app.games.afterglow.rules.activation import ChooseAction
from app.games.afterglow.rules.set_up import muster
from app.games.afterglow.state import Activation, Status
from app.kernel import Match, Pack, Setup, seed_from

WALL_SEGMENTS = 200
BAND = (
    "marshal",
    "lamp-crew",
    "lamp-crew",
    "rifleman",
    "rifleman",
    "rifleman",
    "surgeon",
    "pathfinder",
    "pathfinder",
    "lamplighter",
    "boilerman",
)


def crowded_table(rules: str) -> Afterglow:
    """The crossroads, cut down to exactly 200 edges of solid terrain, with 15 models a side."""
    data = deepcopy(DEFINITION.built_in_pack.data)
    table = next(table for table in data["tables"] if table["id"] == "crossroads")
    boxes = [piece for piece in table["terrain"] if "box" in piece and piece.get("height")]
    rough = [piece for piece in table["terrain"] if not piece.get("height")]
    table["terrain"] = boxes[-WALL_SEGMENTS // 4 :] + rough
    setup = Setup(2, {"scenario": "last-clean-well", "rules": rules})
    game: Afterglow = Match.start(DEFINITION, setup, seed_from(0), Pack(data, DEFINITION.format))[0].game  # type: ignore[assignment]
    game.world.units, game.world.models, game.world.activation = {}, {}, Activation(0)
    for side in game.world.sides:
        side.zone = side.seat
        muster(game, side.seat, [Recruit(name=kind, type=kind) for kind in BAND])
    assert (len(game.world.models), len(game.scene.terrain.edge_starts)) == (30, WALL_SEGMENTS)
    return game


def scatter(game: Afterglow, rng: Random) -> None:
    for model in game.world.models:
        game.set_status(model, Status.RESERVE)
    for unit in game.world.units.values():
        unit.ap, anchor = 2, (rng.uniform(2, 34), rng.uniform(2, 34))
        for model in unit.models:
            while (at := game.scene.walk(game.body(model), 0).settle(anchor)) is None:
                anchor = rng.uniform(2, 34), rng.uniform(2, 34)
            game.place(model, at)
            game.face(model, rng.uniform(0, 360))
            game.set_status(model, Status.STANDING)


def measure(game: Afterglow, unit: str) -> dict[str, float]:
    start, decision = process_time(), ChooseAction(0, unit)
    list(decision.options(game, 0))
    options, body = process_time(), game.members(unit)[0]
    outlines.reach(game.scene.walk(body, decision.acting(game).allowance))
    reach = process_time()
    outlines.sight(game.scene, body, all_round=True)
    end = process_time()
    return {"options": options - start, "reach": reach - options, "sight": end - reach, "all three": end - start}


def main(count: int) -> None:
    for rules in ("basic", "advanced"):
        game, rng, samples = crowded_table(rules), Random(rules), []
        units = [unit.id for unit in game.units_of(0)]
        for sample in range(len(units) + count):
            scatter(game, rng)
            samples.append(measure(game, units[sample % len(units)]))
        print(f"{rules} rules, {count} samples, in ms of CPU")
        for part in samples[0]:
            # The first round builds the table's graph for each size of base.
            times = [1000 * sample[part] for sample in samples[len(units) :]]
            print(f"  {part:<10} median {median(times):5.1f}   p95 {quantiles(times, n=20)[-1]:5.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 330)
