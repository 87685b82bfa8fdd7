"""What a battle does to a band: experience, the fallen, equipment, a dead leader, and scrap."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil

from app.games.afterglow.campaign import history
from app.games.afterglow.campaign.band import Band, Veteran
from app.games.afterglow.campaign.battle import Report, Returning
from app.games.afterglow.campaign.dice import Fortune
from app.games.afterglow.campaign.fates import roll_fates
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import Knack, Role, Stat
from app.games.afterglow.state import Model, Status
from app.kernel import Name

ON_ITS_FEET = (Status.STANDING, Status.ESCAPED, Status.RESERVE)


def come_home(content: Content, band: Band, report: Report, fortune: Fortune, key: str) -> None:
    """`key` names this band and this round, for the dice."""
    band.note(history.Fought(report.scenario, report.enemy, report.outcome, report.ours, report.theirs))
    returning = list(zip(band.units, report.units, strict=True))
    medic = any(_heals(content, unit) and _survived(back) for unit, back in returning)
    living = [roll_fates(content, band, unit, back.models, medic, fortune, key) for unit, back in returning]
    spare: list[str] = []
    for (unit, back), models in zip(returning, living, strict=True):
        unit.battles, unit.felled = unit.battles + 1, unit.felled + back.felled
        if report.outcome in ("won", "drew"):
            spare += _held(content, (model for model in back.models if model not in models))
        if models:
            unit.size = len(models)
            _gain_experience(content, band, unit, back, report)
            spare += _keep_equipment(content, band, unit, models)
        else:
            band.units.remove(unit)
            band.dead.append(unit)
    if spare:
        band.stash += spare
        band.note(history.Stashed(_names(content, spare)))
    if band.leader is None:
        _succeed(content, band)
    _earn(band, _scrap(content, report))
    _relieve(content, band)


def sit_out(content: Content, band: Band) -> None:
    band.note(history.SatOut())
    _earn(band, content.campaign.scrap_for_bye)


def _survived(back: Returning) -> bool:
    return any(model.status in ON_ITS_FEET for model in back.models)


def _heals(content: Content, unit: Veteran) -> bool:
    return any(content.ability[id].knack == Knack.HEAL for id in unit.abilities)


def _gain_experience(content: Content, band: Band, unit: Veteran, back: Returning, report: Report) -> None:
    rules = content.campaign
    gained = history.GainedExperience(
        unit.label,
        surviving=rules.xp_for_surviving if _survived(back) and report.outcome != "conceded" else 0,
        felling=rules.xp_for_felling * back.felled,
        scoring=min(ceil(max(report.ours, 0) / rules.vp_for_an_xp), rules.most_xp_for_scoring),
        leading=rules.xp_for_leading_a_win if unit.leads and report.outcome == "won" else 0,
    )
    if gained.total:
        unit.xp, unit.earned = unit.xp + gained.total, unit.earned + gained.total
        band.note(gained)


def _keep_equipment(content: Content, band: Band, unit: Veteran, models: Sequence[Model]) -> list[str]:
    """The unit keeps its own weapons, then new ones while it has hands free. Returns what is left over."""
    pile, had = Counter(_held(content, models)), unit.equipment(content)

    def shared_out(id: str) -> bool:
        enough = pile[id] >= len(models)
        pile[id] -= len(models) if enough else 0
        return enough

    lost = [id for id in had if not shared_out(id)]
    room = content.campaign.most_weapons - len(had) + len(lost)
    found: list[str] = []
    for id in [id for id in pile if id not in had]:
        if len(found) < room and shared_out(id):
            found.append(id)
    for id in lost:
        unit.weapons.remove(id)
    unit.weapons += found
    if lost:
        band.note(history.LostGear(unit.label, _names(content, lost)))
    if found:
        band.note(history.KeptGear(unit.label, _names(content, found)))
    if (armour := min(model.armour for model in models)) > unit.armour:
        unit.armour = armour
        band.note(history.Armoured(unit.label, armour))
    return list(pile.elements())


def _held(content: Content, models: Iterable[Model]) -> list[str]:
    return [arm.weapon for model in models for arm in model.arms if not content.weapon[arm.weapon].natural]


def _names(content: Content, weapons: Iterable[str]) -> tuple[Name, ...]:
    return tuple(Name(content.weapon[id].name) for id in weapons)


def _succeed(content: Content, band: Band) -> None:
    """The most experienced single model leads. With none, a volunteer of the band's cheapest kind does."""
    heirs = [unit for unit in band.units if not unit.is_squad]
    if heirs:
        heir = max(heirs, key=lambda unit: (unit.earned, unit.stat(Stat.WILL)))
        band.note(history.Succeeded(heir.label))
    else:
        kinds = [each for each in (*band.types, *(unit.type for unit in band.dead)) if each.size == 1]
        heir = band.enlist(content, min(kinds, key=lambda each: (each.role == Role.LEADER, each.points)))
        band.note(history.Volunteered(heir.label))
    heir.leads = True
    heir.type = replace(heir.type, will=heir.type.will + content.campaign.heir_will)
    band.units.sort(key=lambda unit: not unit.leads)


def _scrap(content: Content, report: Report) -> int:
    rules = content.campaign
    share = 0 if report.outcome == "conceded" else rules.scrap_for_battle
    prize = rules.scrap_for_win if report.outcome == "won" else 0
    return share + prize + min(max(report.ours, 0) * rules.scrap_for_vp, rules.most_scrap_for_vp)


def _earn(band: Band, scrap: int) -> None:
    if scrap:
        band.scrap += scrap
        band.note(history.EarnedScrap(scrap))


def _relieve(content: Content, band: Band) -> None:
    """A band that was wiped out can still field something. One that began small is not lifted above its start."""
    means = band.worth(content) + band.scrap + sum(content.weapon[id].points for id in band.stash)
    if (short := min(content.campaign.least_worth, band.first_worth) - means) > 0:
        band.scrap += short
        band.note(history.Relieved(short))
