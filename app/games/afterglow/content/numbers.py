"""The house numbers: those that the published outline leaves out. An owner of the rule book can enter the real ones."""

from dataclasses import dataclass

from app.kernel import Record

MILLIMETRES_AN_INCH = 25.4


@dataclass(frozen=True, kw_only=True)
class Numbers:
    __pydantic_config__ = Record.__pydantic_config__

    band_points: int
    heights: dict[int, float]  # of a model, by the millimetres across its base
    longest_battle: int
    control_range: float
    token_radius: float
    mission_points: int
    revealed_mission_points: int
    cover: int
    heavy_cover: int
    long_range: int
    from_the_rear: int
    outnumbering: int
    armour_target: int
    jam_ones: int
    rough_cost: float
    charge_bonus: float
    run_up: float
    widest_gap: float
    fall_strength: int
    fall_step: float
    climb_step: int
    by_terrain: float
    hiding_target: int
    spotting_range: float
    healed_toughness: int
    smallest_squad: int
    largest_squad: int
    best_armour: int
    focus: int
