"""RB-15, RB-17: who takes a phase's roll. Anyone in the fight may say, but risks only their own hero."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.runebound import bonuses
from app.games.runebound.bonuses import Stakes
from app.games.runebound.content.cards import Timing
from app.games.runebound.content.terms import Phase
from app.games.runebound.events.adventures import RollRefused
from app.games.runebound.game import Runebound
from app.games.runebound.rules.combat_rolls import TakeRoll, TryEscape, actions_of, can_take, roller
from app.games.runebound.rules.plans import Plan, at_risk, best_plan, plan_in_words, playable
from app.games.runebound.rules.uses import use_options
from app.games.runebound.state import Action
from app.kernel import Decision, Option, Question, SeatDecision, Step, Words, _, joined, ngettext

TITLES = {Phase.RANGED: _("Ranged phase"), Phase.MELEE: _("Melee phase"), Phase.MAGIC: _("Magic phase")}


@dataclass(frozen=True, slots=True)
class Wager:
    """What an option to attack or defend is `about`."""

    action: Action
    stakes: Stakes
    lethal: bool  # a failure knocks the hero out, or fells the ally


@dataclass(frozen=True)
class Proposal:
    """One roll or a whole plan, which an option or a request for consent is `about`."""

    by: int
    rolls: Plan
    at_risk: tuple[int, ...]

    @property
    def is_plan(self) -> bool:
        return len(self.rolls) > 1


class ChooseRoller(Decision[Runebound], kind="runebound.choose-roller"):
    doing = _("fighting")
    party = True

    def seats(self, game: Runebound) -> tuple[int, ...]:
        return tuple(game.fight.fighting) if game.fight_goes_on else ()

    def question(self, game: Runebound, seat: int) -> Question:
        assert game.fight.phase is not None
        help = _("One roll against {enemy}. Each hero and ally attacks once a combat round.", enemy=game.enemy.label)
        return Question(TITLES[game.fight.phase], help, "RB-15")

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        fight = game.fight
        for member in (seat, *(other for other in fight.fighting if other != seat)):
            for action in actions_of(game, member):
                yield _roll_option(game, seat, action)
        if fight.phase == Phase.RANGED:
            yield _escape_option(game, seat)
            yield from _plan_options(game, seat)
        for option in use_options(game, seat, self, Timing.ANY_TIME, Timing.COMBAT):
            # With a roll ahead that could end the fight for them, a hero is asked even if that roll is forced.
            option.aside = not at_risk(game, {fight.phase or Phase.RANGED: Action(seat, attacks=False)})
            yield option


def _escape_option(game: Runebound, seat: int) -> Option:
    check = bonuses.escape_check(game, seat, game.enemy)
    return Option(
        "escape",
        _("Try to escape"),
        then=(TryEscape(seat), ChooseRoller()),
        detail=_("{sum} against {target}. A failure costs one wound.", sum=check.explained(), target=check.target),
        barred=_("One try each combat round.") if seat in game.fight.tried_to_escape else None,
        rule="RB-17",
        odds=check.odds,
        icon="run",
        group="escape",
        about=check,
    )


def _roll_option(game: Runebound, seat: int, action: Action) -> Option:
    phase = game.fight.phase
    assert phase is not None
    stakes = bonuses.stakes(game, action, phase, game.enemy)
    life = game.ally_life_left(action.ally) if action.ally else game.life_left(action.seat)
    if action.seat == seat and action.ally is None:
        label = _("Attack") if action.attacks else _("Defend")
    else:
        label = _("{who} attacks") if action.attacks else _("{who} defends")
    return Option(
        action.id,
        label.format(who=roller(game, action)),
        then=(TakeRoll(action) if action.seat == seat else Propose(seat, {phase: action}),),
        detail=stakes_in_words(stakes),
        barred=_barred(game, seat, action, stakes),
        rule="RB-15",
        odds=stakes.check.odds,
        icon="broadsword" if action.attacks else "round-shield",
        group="roll" if action.seat == seat else "ask",
        about=Wager(action, stakes, lethal=stakes.harm >= life),
    )


def _barred(game: Runebound, seat: int, action: Action, stakes: Stakes) -> Words | None:
    if not can_take(game, action):
        return _("{who} has attacked in this combat round.", who=roller(game, action))
    if action.attacks and not stakes.damage:
        return _("{who} deals no damage in this phase.", who=roller(game, action))
    if action.seat != seat and action in game.fight.refused:
        return _("{who} would rather not.", who=game.name(action.seat))
    return None


def stakes_in_words(stakes: Stakes) -> Words:
    words = [_("{sum} against {target}.", sum=stakes.check.explained(), target=stakes.check.target)]
    if stakes.damage:
        words.append(_("A pass deals {n} damage.", n=stakes.damage))
    if stakes.harm:
        words.append(ngettext("A failure costs {n} wound.", "A failure costs {n} wounds.", stakes.harm))
    return joined(words, "space")


def _plan_options(game: Runebound, seat: int) -> Iterator[Option]:
    fight, best = game.fight, best_plan(game)
    plans = [("plan", best, _("Fight on the best odds"))]
    if fight.last_actions != best and playable(game, fight.last_actions):
        plans.append(("repeat", fight.last_actions, _("Repeat the last combat round")))
    for id, plan, label in plans:
        refused = any(action.seat != seat and action in fight.refused for action in plan.values())
        if refused or not any(action.attacks for action in plan.values()):
            continue
        risked = at_risk(game, plan)
        until = _("It goes on until it risks a knock-out.")
        if risked:
            until = _("This round could knock out {heroes}.", heroes=joined(map(game.name, risked)))
        yield Option(
            id,
            label,
            then=(Propose(seat, dict(plan)),),
            detail=joined([plan_in_words(game, plan), until], "space"),
            rule="RB-14",
            icon="crossed-swords",
            group="plan",
            about=Proposal(seat, dict(plan), tuple(risked)),
        )


class Propose(Step[Runebound], kind="runebound.propose"):
    """Asks each other hero whom the rolls involve or could knock out, and then plays them."""

    by: int
    rolls: dict[Phase, Action]
    agreed: tuple[int, ...] = ()

    def run(self, game: Runebound) -> None:
        fight, risked = game.fight, at_risk(game, self.rolls)
        for seat in fight.fighting:
            involved = any(action.seat == seat for action in self.rolls.values())
            has_a_say = seat in risked or (involved and seat not in fight.trusting)
            if has_a_say and seat != self.by and seat not in self.agreed:
                game.then(Consent(seat, self))
                return
        assert fight.phase is not None
        if len(self.rolls) > 1:
            fight.plan = dict(self.rolls)
        game.then(TakeRoll(self.rolls[fight.phase]))


class Consent(SeatDecision[Runebound], kind="runebound.consent"):
    """A companion answered first, so this is also the hero's chance to use a card or to run."""

    request: Propose
    doing = _("considering a roll")

    def question(self, game: Runebound, seat: int) -> Question:
        by, rolls = self.request.by, self.request.rolls
        proposal = Proposal(by, dict(rolls), tuple(at_risk(game, rolls)))
        title = _("{hero} proposes a plan") if proposal.is_plan else _("{hero} asks you to take this roll")
        help = [plan_in_words(game, rolls), *([_("It could knock you out.")] if seat in proposal.at_risk else [])]
        return Question(title.format(hero=game.name(by)), joined(help, "space"), "RB-15", proposal)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        if not game.fight_goes_on:
            return
        request = self.request
        onward = Propose(request.by, request.rolls, (*request.agreed, seat))
        yield Option("agree", _("Agree"), then=(onward,), icon="crossed-swords")
        if seat not in game.fight.trusting:
            detail = _("For the rest of this fight, you are asked only if it could knock you out.")
            yield Option("trust", _("Agree, and don't ask again"), then=(Trust(seat), onward), detail=detail)
        yield Option("refuse", _("Refuse"), then=(Refuse(seat, request.rolls), ChooseRoller()), icon="halt")
        if game.fight.phase == Phase.RANGED:
            yield _escape_option(game, seat)
        yield from use_options(game, seat, self, Timing.ANY_TIME, Timing.COMBAT)


class Trust(Step[Runebound], kind="runebound.trust"):
    seat: int

    def run(self, game: Runebound) -> None:
        game.fight.trusting.append(self.seat)


class Refuse(Step[Runebound], kind="runebound.refuse"):
    seat: int
    rolls: dict[Phase, Action]

    def run(self, game: Runebound) -> None:
        game.fight.refused += [action for action in self.rolls.values() if action.seat == self.seat]
        game.tell(RollRefused(game.name(self.seat)), "RB-15")
