"""The fallen roll for recovery, a lasting injury, a mutation or death."""

from collections.abc import Sequence

from app.games.afterglow.campaign.band import Band, Veteran
from app.games.afterglow.campaign.dice import Fortune
from app.games.afterglow.campaign.history import MetFate
from app.games.afterglow.content.campaign import Fate, Mark
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import Stat
from app.games.afterglow.state import Model, Status
from app.kernel import D10, Name

FALLEN = (Status.UNCONSCIOUS, Status.DEAD)
# The stats that an injury can wear down, and the one that each of the others needs.
DICE = (Stat.SHOOTING, Stat.MELEE, Stat.AGILITY, Stat.STRENGTH, Stat.WILL, Stat.MOVE, Stat.DEFENCE)
RESTS_ON: dict[str, Stat] = {Stat.NERVE: Stat.WILL, Stat.CLIMBING: Stat.AGILITY, Stat.SCAVENGING: Stat.AGILITY}


def roll_fates(
    content: Content, band: Band, unit: Veteran, models: Sequence[Model], medic: bool, fortune: Fortune, key: str
) -> list[Model]:
    """Returns the models that live. A squad's models are alike, so it takes one mark at most, and only if all fell."""
    rules, living = content.campaign, list(models)
    markable = all(model.status in FALLEN for model in models)
    for number, model in enumerate(models, start=1):
        if model.status not in FALLEN:
            continue
        purpose = f"{key}:{unit.id}:{number}"
        faces = fortune.roll(f"fate:{purpose}", D10.sides, D10.sides)
        killed = rules.roll_if_killed if model.status == Status.DEAD else 0
        tended = rules.roll_with_medic if medic else 0
        fate, mark = rules.fate(sum(faces) + killed + tended), None
        if fate == Fate.DEATH:
            living.remove(model)
        elif fate != Fate.RECOVERY:
            table = rules.injuries if fate == Fate.INJURY else rules.mutations
            mark = _draw(content, unit, table, fortune, purpose) if markable else None
            fate = fate if mark else Fate.RECOVERY
        if mark:
            unit.marks.append(mark.id)
            unit.weapons += [mark.grows] if mark.grows else []
            markable = False
        band.note(MetFate(Name(model.name), faces, killed, tended, fate, Name(mark.name, mark.id) if mark else None))
    return living


def can_take(content: Content, unit: Veteran, mark: Mark) -> bool:
    """A mark must be new, must have something to work on, and must leave the unit a die in each stat that it lowers."""
    if mark.id in unit.marks or mark.grows in unit.weapons:
        return False
    shoots = mark.grows and content.weapon[mark.grows].range
    aims = any(modifier.stat in (Stat.AIM, Stat.SHOOTING) for modifier in mark.modifiers)
    if (shoots or aims) and unit.stat(Stat.SHOOTING) < 1:
        return False
    if aims and not any(content.weapon[id].range for id in unit.weapons):
        return False
    held = [*(content.campaign.mark[id] for id in unit.marks), mark]
    losses = [(RESTS_ON.get(each.stat, each.stat), each.by) for card in held for each in card.modifiers if each.by < 0]
    lowered = [RESTS_ON.get(each.stat, each.stat) for each in mark.modifiers if each.by < 0]
    return all(
        unit.stat(stat) + sum(by for lost, by in losses if lost == stat) >= 1 for stat in DICE if stat in lowered
    )


def _draw(content: Content, unit: Veteran, table: Sequence[Mark], fortune: Fortune, purpose: str) -> Mark | None:
    (row,) = fortune.roll(f"mark:{purpose}", len(table))
    return next((mark for mark in (*table[row - 1 :], *table[: row - 1]) if can_take(content, unit, mark)), None)
