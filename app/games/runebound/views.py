"""What anyone at the table may see. Only the order of the decks and the stock of a besieged town are hidden."""

from dataclasses import dataclass, replace

from app.games.runebound import bonuses
from app.games.runebound.content.cards import Enemy
from app.games.runebound.content.land import Colour, Town
from app.games.runebound.content.terms import Attribute, Gain, Phase, Slot
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.routes import nearest_town, route
from app.games.runebound.state import Action, Adventure, Boost, Dragon, Fight, Hero, Stage, Undefeated
from app.kernel import Event, Name


@dataclass(slots=True)
class HeldCard:
    id: str
    used: bool
    wounds: int


@dataclass(slots=True)
class HeroView:
    seat: int
    sheet: str
    name: Name
    at: Hex
    attributes: dict[Attribute, int]
    life: int
    wounds: int
    stamina: int
    fatigue: int
    gold: int
    experience: int
    levels: tuple[Gain, ...]
    outgrown: tuple[Colour, ...]
    cards: tuple[HeldCard, ...]
    ability_used: bool
    boosts: tuple[Boost, ...]
    dice: tuple[int, ...]
    moved: bool
    adventured: bool
    must_fight: bool
    victories: int
    knock_outs: int
    came_from: Hex | None


@dataclass(slots=True)
class TownView:
    id: str
    name: Name
    at: Hex
    tokens: int
    besieged: bool
    razed: bool
    stock: tuple[str, ...]  # face up
    face_down: int


@dataclass(slots=True)
class DragonView:
    id: str
    name: Name
    number: int | None  # Margath has none
    life: int
    at: Hex  # its lair, unless it is awake
    awake: bool
    slain: bool
    target: str
    route: tuple[Hex, ...]
    besieging: bool


@dataclass(slots=True)
class FightView:
    enemy: str
    at: Hex
    life: int
    life_left: int
    party: tuple[int, ...]
    fighting: tuple[int, ...]
    round: int
    phase: Phase | None  # None before combat
    actions: dict[Phase, Action]
    tried_to_escape: tuple[int, ...]


@dataclass(slots=True)
class View:
    round: int
    stage: Stage
    difficulty: str
    short_game: bool
    marker: int
    moves_to_reset: int
    awake: bool
    heroes: tuple[HeroView, ...]
    towns: tuple[TownView, ...]
    dragons: tuple[DragonView, ...]
    margath: DragonView
    runes: int
    counters: tuple[Hex, ...]
    undefeated: tuple[Undefeated, ...]
    event: str | None
    adventure: Adventure | None
    fight: FightView | None
    last_roll: Event | None


def view_of(game: Runebound) -> View:
    world, content, land = game.world, game.content, game.land
    return View(
        round=world.round,
        stage=world.stage,
        difficulty=world.difficulty,
        short_game=world.short_game,
        marker=world.marker,
        moves_to_reset=len(land.towns) - world.marker,
        awake=world.awake,
        heroes=tuple(_hero(game, hero) for hero in world.heroes),
        towns=tuple(_town(game, town) for town in land.towns),
        dragons=tuple(_dragon(game, each, n, land.lairs[n - 1]) for n, each in enumerate(content.dragons, start=1)),
        margath=_dragon(game, content.margath, None, land.margath_wakes),
        runes=sum(len(game.held(seat, Slot.RUNE)) for seat in game.seats),
        counters=tuple(world.counters),
        undefeated=tuple(world.undefeated),
        event=world.event,
        adventure=world.adventure and replace(world.adventure, party=list(world.adventure.party)),
        fight=_fight(game, world.fight) if world.fight else None,
        last_roll=world.last_roll,
    )


def _hero(game: Runebound, hero: Hero) -> HeroView:
    seat, world = hero.seat, game.world
    return HeroView(
        seat=seat,
        sheet=hero.sheet,
        name=game.name(seat),
        at=hero.at,
        attributes={attribute: game.attribute(seat, attribute) for attribute in Attribute},
        life=game.life(seat),
        wounds=hero.wounds,
        stamina=bonuses.stamina(game, seat),
        fatigue=hero.fatigue,
        gold=hero.gold,
        experience=hero.experience,
        levels=tuple(hero.levels),
        outgrown=tuple(colour for colour in Colour if game.outgrown(seat, colour)),
        cards=tuple(HeldCard(card, card in world.used, world.ally_wounds.get(card, 0)) for card in hero.cards),
        ability_used=hero.sheet in world.used,
        boosts=tuple(hero.boosts),
        dice=hero.dice,
        moved=hero.moved,
        adventured=hero.adventured,
        must_fight=hero.must_fight,
        victories=hero.victories,
        knock_outs=hero.knock_outs,
        came_from=hero.came_from,
    )


def _town(game: Runebound, town: Town) -> TownView:
    state, besieged = game.world.towns[town.id], game.besieged(town.at)
    return TownView(
        id=town.id,
        name=town.label,
        at=town.at,
        tokens=state.tokens,
        besieged=besieged,
        razed=not game.standing(town),
        stock=() if besieged else tuple(state.stock),
        face_down=len(state.stock) if besieged else 0,
    )


def _dragon(game: Runebound, enemy: Enemy, number: int | None, lair: Hex) -> DragonView:
    flying = game.dragon(enemy.id)
    bound_for = nearest_town(game, lair) if number and not game.world.awake else game.land.capital
    dragon = flying or Dragon(enemy.id, lair, bound_for.id)
    return DragonView(
        id=enemy.id,
        name=enemy.label,
        number=number,
        life=game.full_life(enemy),
        at=dragon.at,
        awake=flying is not None,
        slain=enemy.id in game.world.slain if number else game.world.margath_awake and flying is None,
        target=dragon.target,
        route=route(game, flying) if flying else (),
        besieging=flying is not None and game.besieged(flying.at),
    )


def _fight(game: Runebound, fight: Fight) -> FightView:
    return FightView(
        enemy=fight.enemy,
        at=fight.at,
        life=game.full_life(game.enemy),
        life_left=game.enemy_life_left,
        party=tuple(fight.party),
        fighting=tuple(fight.fighting),
        round=fight.round,
        phase=fight.phase,
        actions=dict(fight.actions),
        tried_to_escape=tuple(fight.tried_to_escape),
    )
