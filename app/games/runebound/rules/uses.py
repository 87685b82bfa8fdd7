"""RB-9: using an item or a hero's ability."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from app.games.runebound import bonuses
from app.games.runebound.content.cards import HeroSheet, Timing, UsableCard, Use
from app.games.runebound.content.pack import Content
from app.games.runebound.events.heroes import Used
from app.games.runebound.game import Runebound
from app.games.runebound.rules import harm
from app.kernel import Name, Option, Step, Words, _, applying


def _card(game: Runebound, id: str) -> tuple[UsableCard, Name]:
    card = game.content.ware.get(id) or game.content.sheet[id]
    return card, card.ability_label if isinstance(card, HeroSheet) else card.label


@lru_cache(maxsize=256)
def _described(content: Content, id: str) -> Words | None:
    use = (content.ware.get(id) or content.sheet[id]).use
    return use.describe(content) if use else None


def use_options(game: Runebound, seat: int, again: Step[Any], *timings: Timing) -> Iterator[Option]:
    hero = game.hero(seat)
    for id in (hero.sheet, *hero.cards):
        card, name = _card(game, id)
        if card.use is not None and card.use.at in timings:
            barred, rule = _barred(game, seat, id, card.use)
            yield Option(
                f"use:{id}",
                _("Use {card}", card=name),
                then=(UseCard(seat, id), again),
                detail=_described(game.content, id),
                barred=barred,
                rule=rule,
                icon=card.icon,
                group="use",
                aside=True,
                about=id,
            )


def _barred(game: Runebound, seat: int, id: str, use: Use) -> tuple[Words | None, str]:
    if id in game.world.used:
        return _("Already used this round."), "RB-9"
    if use.fatigue > bonuses.spare_stamina(game, seat):
        return _("Fatigue beyond your stamina cannot be taken by choice."), "RB-20"
    if use.needs and not use.needs.holds(game, bonuses.scope_of(game, seat, bonuses.opponent(game, seat))):
        return _("Only if {when}.", when=use.needs.describe(game.content)), "RB-9"
    return None, "RB-9"


class UseCard(Step[Runebound], kind="runebound.use-card"):
    seat: int
    card: str

    def run(self, game: Runebound) -> None:
        card, name = _card(game, self.card)
        assert card.use is not None
        game.tell(Used(game.name(self.seat), name), "RB-9")
        if card.use.discard:
            game.discard(self.seat, self.card)
        else:
            game.world.used.append(self.card)
        harm.tire(game, self.seat, card.use.fatigue)
        game.then(*applying(card.use.then, bonuses.scope_of(game, self.seat, bonuses.opponent(game, self.seat), name)))
