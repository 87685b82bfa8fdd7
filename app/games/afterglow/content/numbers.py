"""The house numbers: those that the published outline leaves out. An owner of the rule book can enter the real ones."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.afterglow.content.fields import Inches, Length
from app.kernel import Amount, Count, Shift, Strict

MILLIMETRES_AN_INCH = 25.4


@dataclass(frozen=True, kw_only=True)
class Numbers(Strict):
    band_points: Annotated[int, Field(ge=1, le=9999)]
    heights: dict[Annotated[int, Field(ge=10, le=150)], Length]  # of a model, by the millimetres across its base
    longest_battle: Count
    control_range: Inches
    token_radius: Length
    mission_points: Amount
    revealed_mission_points: Amount
    cover: Shift
    heavy_cover: Shift
    long_range: Shift
    from_the_rear: Shift
    outnumbering: Shift
    armour_target: Amount
    jam_ones: Count
    rough_cost: Annotated[float, Field(ge=1, le=10)]
    charge_bonus: Inches
    run_up: Inches
    widest_gap: Inches
    fall_strength: Amount
    fall_step: Length
    climb_step: Amount
    by_terrain: Inches
    hiding_target: Amount
    spotting_range: Inches
    healed_toughness: Count
    smallest_squad: Count
    largest_squad: Count
    best_armour: Amount
    focus: Shift
