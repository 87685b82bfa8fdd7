"""What anyone at the table may see. Only the order of the decks is hidden, so every seat has the same view."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from app.games.arkham import bonuses
from app.games.arkham.content.terms import SIX_SKILLS, Phase, Skill, Status, Stock, Symbol, Vital
from app.games.arkham.content.town import OUTSKIRTS
from app.games.arkham.dice import Attempt
from app.games.arkham.game import SEALS_TO_WIN, Arkham
from app.games.arkham.perils import waking_perils
from app.games.arkham.score import score_terms
from app.games.arkham.state import Boon, RuleSet
from app.games.arkham.verbs.conditions import AtLeast, OmensAt, ProgressAt
from app.kernel import AllOf, AnyOf, Condition, Name, Words


@dataclass(slots=True)
class CheckView:
    """An investigator's latest check. The faces past `dice` were bought with clues or cards."""

    title: Words
    against: Name
    terms: list[tuple[Words, int]]
    dice: int
    lowest_face: int
    needed: int
    open_ended: bool
    odds: Fraction
    faces: tuple[int, ...]
    clues: int
    successes: int
    passed: bool


@dataclass(slots=True)
class InvestigatorView:
    seat: int
    sheet: str
    name: Name
    at: str  # a street, location or world, "lost" or "jail"; empty once devoured
    area: int  # 1 or 2 in another world
    sanity: int
    max_sanity: int
    stamina: int
    max_stamina: int
    money: int
    clues: int
    focus: int
    stops: tuple[int, int, int]  # 0 to 3, for Speed/Sneak, Fight/Will and Lore/Luck
    skills: dict[Skill, int]  # as the sliders show them
    skill_bonuses: dict[Skill, int]
    seal_cost: int
    cards: tuple[str, ...]
    exhausted: tuple[str, ...]  # the sheet's id, if its ability is spent
    statuses: tuple[Status, ...]
    boons: tuple[Boon, ...]
    monster_trophies: tuple[str, ...]
    gate_trophies: tuple[str, ...]
    trophy_worth: int
    devoured: bool
    delayed: bool  # will lose the next move
    down: bool  # lying down: will miss the next turn
    sitting_out: bool  # is missing this one
    explored: bool
    movement: int  # left, during their move
    under_way: bool  # passing through this space
    fighting: str | None  # a key of `content.monster`
    reading: str | None  # a key of `content.tale`
    check: CheckView | None
    thrifty: tuple[str, ...]


@dataclass(slots=True)
class MonsterView:
    id: str
    name: Name
    at: str  # a street or location, "sky" or "outskirts"
    symbol: Symbol


@dataclass(slots=True)
class GateView:
    id: str
    at: str
    world: str
    name: Name
    modifier: int
    symbol: Symbol


@dataclass(slots=True)
class View:
    rule_set: RuleSet
    turn: int
    phase: Phase
    first_player: int
    investigators: list[InvestigatorView]
    ancient_one: str
    awake: bool
    battle_round: int
    carried: int  # successes towards the next doom token, of as many as there are seats
    doom: int
    doom_track: int
    terror: int
    shut: list[str]
    clues: dict[str, int]
    gates: dict[str, GateView]  # by location
    gate_limit: int  # this many wake it
    seals: tuple[str, ...]
    seals_to_win: int
    monsters: list[MonsterView]
    monsters_abroad: int  # in town and the Sky
    monster_limit: int | None  # None once terror is 10
    overrun_at: int  # this many then wake it
    outskirts: int
    outskirts_limit: int
    mythos: str | None  # the latest card
    environment: str | None
    rumour: str | None
    progress: int
    progress_goal: int | None
    omens: int
    omens_limit: int | None
    perils: list[Words]  # how the next mythos card could wake it
    stocks: dict[Stock, int]  # cards left
    gone: tuple[str, ...]
    score_terms: list[tuple[Words, int]]
    score: int  # as it stands; it counts only for a victory


def view_of(game: Arkham) -> View:
    world, terms = game.world, score_terms(game)
    rumour = game.content.mythos_card[world.rumour] if world.rumour else None
    return View(
        rule_set=world.rule_set,
        turn=world.turn,
        phase=world.phase,
        first_player=world.first_player,
        investigators=[_investigator(game, seat) for seat in game.seats],
        ancient_one=world.ancient_one,
        awake=world.awake,
        battle_round=world.battle_round,
        carried=world.carried,
        doom=world.doom,
        doom_track=game.ancient_one.doom,
        terror=world.terror,
        shut=game.shut_locations(),
        clues=dict(world.clues),
        gates={location: _gate(game, location) for location in world.gates},
        gate_limit=game.gate_limit,
        seals=tuple(world.seals),
        seals_to_win=SEALS_TO_WIN,
        monsters=[_monster(game, id) for id in world.monsters],
        monsters_abroad=len(game.monsters_abroad()),
        monster_limit=bonuses.monster_limit(game),
        overrun_at=game.overrun_at,
        outskirts=len(game.monsters_at(OUTSKIRTS)),
        outskirts_limit=game.outskirts_limit,
        mythos=world.mythos,
        environment=world.environment,
        rumour=world.rumour,
        progress=world.progress,
        progress_goal=_threshold(rumour.pass_when, ProgressAt) if rumour else None,
        omens=world.omens,
        omens_limit=_threshold(rumour.fail_when, OmensAt) if rumour else None,
        perils=[] if world.awake or game.state.result else waking_perils(game),
        stocks={stock: len(deck) for stock, deck in world.stocks.items()},
        gone=tuple(world.gone),
        score_terms=terms,
        score=sum(points for _term, points in terms),
    )


def _threshold(condition: Condition[Any] | None, counter: type[AtLeast]) -> int | None:
    """The count that a rumour's condition waits for, if it has one."""
    if isinstance(condition, AllOf | AnyOf):
        return next(filter(None, (_threshold(part, counter) for part in condition.conditions)), None)
    return condition.least if isinstance(condition, counter) else None


def _monster(game: Arkham, id: str) -> MonsterView:
    monster = game.monster(id)
    return MonsterView(id, monster.label, game.world.monsters[id], monster.symbol)


def _gate(game: Arkham, location: str) -> GateView:
    world = game.world_behind(location)
    return GateView(game.world.gates[location], location, world.id, world.label, world.modifier, world.symbol)


def _investigator(game: Arkham, seat: int) -> InvestigatorView:
    you = game.investigator(seat)
    extra = dict.fromkeys(SIX_SKILLS, 0)
    for part in bonuses.bonuses(game, seat, *SIX_SKILLS):
        extra[Skill(part.stat)] += part.amount
    return InvestigatorView(
        seat=seat,
        sheet=you.sheet,
        name=game.name(seat),
        at=you.at,
        area=you.area,
        sanity=you.points[Vital.SANITY],
        max_sanity=bonuses.maximum(game, seat, Vital.SANITY),
        stamina=you.points[Vital.STAMINA],
        max_stamina=bonuses.maximum(game, seat, Vital.STAMINA),
        money=you.money,
        clues=you.clues,
        focus=bonuses.focus(game, seat),
        stops=you.stops,
        skills={skill: bonuses.slider_skill(game, seat, skill) for skill in SIX_SKILLS},
        skill_bonuses=extra,
        seal_cost=bonuses.seal_cost(game, seat),
        cards=tuple(you.cards),
        exhausted=tuple(id for id in game.assets(seat) if id in game.world.exhausted),
        statuses=tuple(you.statuses),
        boons=tuple(you.boons),
        monster_trophies=tuple(you.monster_trophies),
        gate_trophies=tuple(you.gate_trophies),
        trophy_worth=game.trophy_worth(seat),
        devoured=you.devoured,
        delayed=you.delayed,
        down=you.down,
        sitting_out=you.sitting_out,
        explored=you.explored,
        movement=you.movement,
        under_way=you.under_way,
        fighting=you.fighting,
        reading=you.reading,
        check=check_view(you.attempt) if you.attempt else None,
        thrifty=tuple(you.thrifty),
    )


def check_view(attempt: Attempt) -> CheckView:
    pool = attempt.pool
    return CheckView(
        title=pool.title,
        against=pool.trial.against,
        terms=pool.terms,
        dice=pool.dice,
        lowest_face=pool.lowest_face,
        needed=pool.trial.needed,
        open_ended=pool.trial.open_ended,
        odds=pool.odds,
        faces=attempt.faces,
        clues=attempt.clues,
        successes=attempt.successes,
        passed=attempt.passed,
    )
