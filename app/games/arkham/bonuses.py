"""Numbers that cards can change, worked out on asking."""

from functools import lru_cache

from app.games.arkham.content.cards import Casting
from app.games.arkham.content.pack import Content
from app.games.arkham.content.terms import LAST_STOP, SLIDERS, Skill, Status, Vital
from app.games.arkham.dice import Pool, Trial
from app.games.arkham.game import FULL_TERROR, Arkham
from app.games.arkham.state import Boon
from app.kernel import InPlay, Name, Part, Scope, added_up, modifier_parts

CLUES_TO_SEAL = 5
NOBODY = Name("")
NOTHING = InPlay(())
SLIDER_OF = {skill: (slider, skill == pair[0]) for slider, pair in enumerate(SLIDERS) for skill in pair}


def shared_powers(game: Arkham) -> InPlay:
    """The sleeping Ancient One, the environment and the rumour."""
    world = game.world
    return NOTHING if world.awake else _shared(game.content, world.ancient_one, world.environment, world.rumour)


def own_powers(game: Arkham, seat: int) -> InPlay:
    you = game.investigator(seat)
    return _own(game.content, you.sheet, tuple(you.cards), tuple(you.boons))


@lru_cache(maxsize=256)
def _shared(content: Content, ancient_one: str, *lasting: str | None) -> InPlay:
    cards = [content.ancient_one[ancient_one], *(content.mythos_card[id] for id in lasting if id)]
    return InPlay((card.label, card) for card in cards)


@lru_cache(maxsize=512)
def _own(content: Content, sheet: str, cards: tuple[str, ...], boons: tuple[Boon, ...]) -> InPlay:
    return InPlay(
        [
            (content.sheet[sheet].ability_label, content.sheet[sheet]),
            *[(content.card[card].label, content.card[card]) for card in cards],
            *[(boon.source, boon) for boon in boons],
        ]
    )


def bonuses(game: Arkham, seat: int, *stats: str, monster: str = "", tags: tuple[str, ...] = ()) -> list[Part]:
    sources = own_powers(game, seat).modifying(stats) + shared_powers(game).modifying(stats)
    return list(modifier_parts(game, sources, stats, Scope(seat, NOBODY, monster, tags))) if sources else []


def bonus(game: Arkham, seat: int, *stats: str, monster: str = "") -> int:
    return added_up(bonuses(game, seat, *stats, monster=monster))


def town_bonus(game: Arkham, stat: str) -> int:
    return added_up(modifier_parts(game, shared_powers(game).sources, (stat,), game.table_scope(NOBODY)))


def at_stop(top: int, skill: Skill, stops: tuple[int, int, int]) -> int:
    """AH-7: a stop to the right raises the pair's first skill and lowers its second."""
    slider, rises = SLIDER_OF[skill]
    return top - (LAST_STOP - stops[slider] if rises else stops[slider])


def slider_skill(game: Arkham, seat: int, skill: Skill) -> int:
    return at_stop(game.sheet(seat).tops[skill], skill, game.investigator(seat).stops)


def skill_now(game: Arkham, seat: int, skill: Skill) -> int:
    return slider_skill(game, seat, skill) + bonus(game, seat, skill)


def movement(game: Arkham, seat: int) -> int:
    return max(slider_skill(game, seat, Skill.SPEED) + bonus(game, seat, "speed", "movement"), 0)


def focus(game: Arkham, seat: int) -> int:
    return max(game.sheet(seat).focus + bonus(game, seat, "focus"), 0)


def maximum(game: Arkham, seat: int, vital: Vital) -> int:
    sheet = game.sheet(seat)
    printed = sheet.sanity if vital == Vital.SANITY else sheet.stamina
    return max(printed - game.investigator(seat).maimed.get(vital, 0) + bonus(game, seat, f"max-{vital}"), 0)


def loss(game: Arkham, seat: int, vital: Vital, amount: int, monster: str = "") -> int:
    return max(amount + bonus(game, seat, f"{vital}-loss", monster=monster), 1) if amount else 0


def toughness(game: Arkham, seat: int, monster: str) -> int:
    return max(game.monster(monster).toughness + bonus(game, seat, "toughness", monster=monster), 1)


def spell_cost(game: Arkham, seat: int, casting: Casting) -> int:
    return max(casting.sanity + bonus(game, seat, "spell-cost"), 0)


def seal_cost(game: Arkham, seat: int) -> int:
    return max(CLUES_TO_SEAL + bonus(game, seat, "seal-cost"), 0)


def monster_limit(game: Arkham) -> int | None:
    """AH-40, AH-41: None once terror has ended it."""
    return None if game.world.terror >= FULL_TERROR else max(game.players + 3 + town_bonus(game, "monster-limit"), 0)


def surge_size(game: Arkham) -> int:
    """AH-33."""
    return max(max(game.players, len(game.world.gates)) + town_bonus(game, "surge"), 0)


def pool_for(game: Arkham, trial: Trial) -> Pool:
    """AH-5, AH-8: a skill's bonus reaches its special check, never the reverse."""
    statuses, tags = game.investigator(trial.seat).statuses, trial.tags
    helps = bonuses(game, trial.seat, *tags, "checks", monster=trial.monster, tags=tags)
    difficulty = [Part(trial.against, trial.modifier)] if trial.modifier else []
    lowest_face = 4 if Status.BLESSED in statuses else 6 if Status.CURSED in statuses else 5
    base = slider_skill(game, trial.seat, trial.rests_on)
    return Pool(trial, base, (*helps, *trial.weapons, *difficulty), lowest_face)
