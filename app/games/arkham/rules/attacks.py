"""AH-12: filling two hands and making a combat check, against a monster or the Ancient One."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from app.games.arkham import bonuses
from app.games.arkham.arms import Arm, Arming, armings, arms_of, can_wield, combat_trial, every_arming
from app.games.arkham.content.terms import Ability
from app.games.arkham.game import Arkham
from app.games.arkham.routes import Threat, evade_trial, threat_of
from app.games.arkham.rules.acts import Act, Ask, Steps
from app.games.arkham.rules.checks import Check, Stakes
from app.games.arkham.rules.possessions import discard
from app.games.arkham.rules.uses import CastSpell
from app.kernel import IllegalAnswer, Option, Question, Words, _, joined, ngettext

ARMINGS_LISTED = 6


@dataclass(frozen=True, slots=True)
class Armoury:
    monster: str  # empty for the Ancient One
    arms: tuple[Arm, ...]
    armings: tuple[Arming, ...]  # every way to fill the hands, listed as an option or not
    threat: Threat | None


class Attack(Ask, kind="arkham.attack"):
    """`attack` also takes any other choice of weapons, as input with their ids for keys."""

    monster: str
    stakes: Stakes
    flight: Stakes | None = None
    doing = _("fighting")

    def question(self, game: Arkham, seat: int) -> Question:
        trial = combat_trial(game, seat, self.monster)
        threat = threat_of(game, seat, self.monster) if self.monster else None
        if threat:
            help = ngettext(
                "You need {n} success in one roll. Falling short costs {loss} stamina.",
                "You need {n} successes in one roll. Falling short costs {loss} stamina.",
                trial.needed,
                loss=threat.stamina_loss,
            )
        else:
            help = ngettext("Every success removes a doom token.", "Every {n} successes remove one doom.", game.players)
        arms = tuple(arms_of(game, seat, self.monster))
        armoury = Armoury(self.monster, arms, tuple(every_arming(game, seat, self.monster, arms)), threat)
        return Question(_("How do you fight {foe}?", foe=trial.against), help, self.stakes.rule, armoury)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        best, *dearer = armings(game, seat, self.monster)[:ARMINGS_LISTED]
        yield self._attack("attack", best)
        for arming in dearer:
            yield self._attack("attack:" + "+".join(arming.cards), arming)
        if self.flight is not None:
            trial = evade_trial(game, seat, self.monster)
            pool = bonuses.pool_for(game, trial)
            ambushed = Ability.AMBUSH in game.monster(self.monster).abilities
            yield Option(
                "flee",
                _("Flee"),
                (Check(trial, self.flight),),
                rule="AH-13" if ambushed else "AH-12",
                barred=_("There is no fleeing from an ambush.") if ambushed else None,
                odds=pool.odds,
                icon="run",
                about=pool,
            )

    def accept(self, game: Arkham, seat: int, option: Option, free_input: Any) -> Steps:
        if option.id != "attack" or not isinstance(free_input, dict):
            raise IllegalAnswer(_("Only the attack takes input, as an object whose keys are the weapons."))
        arms = [arm for arm in arms_of(game, seat, self.monster) if arm.card in free_input]
        if len(arms) < len(free_input):
            raise IllegalAnswer(_("You have no such weapon or spell to use now."), "AH-12")
        if not can_wield(game, seat, arms):
            raise IllegalAnswer(_("That takes more than your two hands, or the last of your sanity."), "AH-12")
        return (self._strike(arms),)

    def _strike(self, arms: Sequence[Arm]) -> "Strike":
        weapons = tuple(arm.card for arm in arms if arm.casting_odds is None)
        spells = tuple(arm.card for arm in arms if arm.casting_odds is not None)
        return Strike(self.seat, self.monster, weapons, spells, self.stakes)

    def _attack(self, id: str, arming: Arming) -> Option:
        label = _("Attack with {arms}", arms=joined(arm.name for arm in arming.arms))
        detail: list[Words] = [ngettext("{n} die.", "{n} dice.", arming.pool.dice)]
        if arming.sanity:
            detail.append(_("Costs {n} sanity.", n=arming.sanity))
        detail += [_("Uses up {card}.", card=arm.name) for arm in arming.arms if arm.once]
        return Option(
            id,
            label if arming.arms else _("Attack bare-handed"),
            (self._strike(arming.arms),),
            joined(detail, "space"),
            odds=arming.odds,
            icon="crossed-swords",
            group="attack",
            about=arming,
        )


class Strike(Act, kind="arkham.strike"):
    """Each spell is cast in turn, and keeps its hands whether it works or not. Then comes the check."""

    monster: str
    ready: tuple[str, ...]
    to_cast: tuple[str, ...]
    stakes: Stakes

    def run(self, game: Arkham) -> None:
        if self.to_cast:
            spell, rest = self.to_cast[0], self.to_cast[1:]
            worked = replace(self, ready=(*self.ready, spell), to_cast=rest)
            game.then(CastSpell(self.seat, spell, (worked,), (replace(self, to_cast=rest),)))
            return
        arms = [arm for arm in arms_of(game, self.seat, self.monster) if arm.card in self.ready]
        game.then(Check(combat_trial(game, self.seat, self.monster, arms), self.stakes))
        for arm in arms:
            if arm.once:
                discard(game, self.seat, arm.card, "AH-12")
