"""RB-19, RB-38: the party divides one reward."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, Literal

from app.games.runebound.content.terms import Slot
from app.games.runebound.events.adventures import Rewarded, reward
from app.games.runebound.events.doom import RunesGathered
from app.games.runebound.game import Runebound
from app.games.runebound.state import Fight
from app.kernel import Decision, Option, Question, Step, _, joined

RUNES_TO_WIN = 3

Spoil = Literal["experience", "gold", "rune"]

PASSING = {
    "experience": _("Move 1 experience from {giver} to {taker}"),
    "gold": _("Move 1 gold from {giver} to {taker}"),
    "rune": _("Move the rune from {giver} to {taker}"),
}


@dataclass(frozen=True, slots=True)
class Share:
    seat: int
    experience: int
    gold: int
    rune: int

    def plus(self, spoil: Spoil, amount: int) -> "Share":
        changed: dict[str, Any] = {spoil: getattr(self, spoil) + amount}
        return replace(self, **changed)


@dataclass(frozen=True, slots=True)
class Shift:
    """What an option to change the split is `about`."""

    spoil: Spoil
    giver: int
    taker: int


def even_shares(fight: Fight, experience: int, gold: int, *, rune: bool) -> tuple[Share, ...]:
    """The remainder goes to whoever struck last."""

    def part(amount: int, seat: int) -> int:
        each, remainder = divmod(amount, len(fight.party))
        return each + (remainder if seat == fight.struck_last else 0)

    return tuple(Share(seat, part(experience, seat), part(gold, seat), part(rune, seat)) for seat in fight.party)


class ShareReward(Decision[Runebound], kind="runebound.share-reward"):
    """The question is `about` the shares."""

    shares: tuple[Share, ...]
    rule: str
    doing = _("dividing the reward")
    party = True

    def seats(self, game: Runebound) -> tuple[int, ...]:
        return tuple(share.seat for share in self.shares)

    def question(self, game: Runebound, seat: int) -> Question:
        rune = game.content.rune.label
        lines = (
            _(
                "{hero}: {reward}.",
                hero=game.name(each.seat),
                reward=reward(each.experience, each.gold, rune if each.rune else None),
            )
            for each in self.shares
        )
        return Question(_("Divide the reward"), joined(lines, "space"), self.rule, self.shares)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        yield Option("accept", _("Divide it so"), then=(PayOut(self.shares, self.rule),), icon="round-star")
        spoils: tuple[Spoil, ...] = ("experience", "gold", "rune")
        for spoil in spoils:
            for giver, taker in permutations(self.shares, 2):
                if getattr(giver, spoil):
                    moved = {giver.seat: giver.plus(spoil, -1), taker.seat: taker.plus(spoil, 1)}
                    yield Option(
                        f"{spoil}:{giver.seat}:{taker.seat}",
                        PASSING[spoil].format(giver=game.name(giver.seat), taker=game.name(taker.seat)),
                        then=(ShareReward(tuple(moved.get(each.seat, each) for each in self.shares), self.rule),),
                        group="shift",
                        about=Shift(spoil, giver.seat, taker.seat),
                    )


class PayOut(Step[Runebound], kind="runebound.pay-out"):
    shares: tuple[Share, ...]
    rule: str

    def run(self, game: Runebound) -> None:
        rune = game.content.rune
        for share in self.shares:
            hero = game.hero(share.seat)
            hero.experience += share.experience
            hero.gold += share.gold
            if share.rune:
                hero.cards.append(rune.copy_id(len(game.world.slain)))
            if share.experience or share.gold or share.rune:
                taken = Rewarded(
                    game.name(share.seat), share.experience, share.gold, rune.label if share.rune else None
                )
                game.tell(taken, self.rule)
        if game.world.short_game and sum(len(game.held(seat, Slot.RUNE)) for seat in game.seats) >= RUNES_TO_WIN:
            game.end(RunesGathered(), game.seats, "RB-44")
