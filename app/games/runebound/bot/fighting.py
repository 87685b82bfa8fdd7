"""Answers in combat."""

from app.games.runebound.bot.forecasts import forecast, tries
from app.games.runebound.bot.kits import as_is
from app.games.runebound.bot.outlook import Outlook, percent
from app.games.runebound.content.terms import PHASES, Phase
from app.games.runebound.rules.combat_choices import Proposal
from app.games.runebound.state import Action
from app.games.runebound.tactics import Try, best_round
from app.kernel import Advice, Prompt, _


class Battle:
    """The fight as it stands."""

    def __init__(self, outlook: Outlook) -> None:
        fight = outlook.view.fight
        assert fight is not None and fight.phase is not None
        self.outlook, self.fight, self.phase = outlook, fight, fight.phase
        self.enemy = outlook.content.enemy[fight.enemy]
        self.party = tuple(as_is(outlook.view, outlook.view.heroes[seat]) for seat in fight.fighting)
        self.chance = forecast(outlook.content, self.party, self.enemy, fight.life_left).win

    def rest_of_round(self, allowed: list[Action] | None = None) -> dict[Phase, Try]:
        """The best rolls from this phase on. `allowed` narrows this phase's."""
        spent = [action for action in self.fight.actions.values() if action.attacks]
        phases = PHASES[PHASES.index(self.phase) :]
        open_tries = [
            tuple(
                each for each in tries(self.outlook.content, self.party, self.enemy, phase) if each.action not in spent
            )
            for phase in phases
        ]
        if allowed is not None:
            open_tries[0] = tuple(each for each in open_tries[0] if each.action in allowed)
        return dict(zip(phases, best_round(tuple(open_tries), self.fight.life_left), strict=True))


def wants_out(battle: Battle, prompt: Prompt) -> bool:
    """Only at the last moment: until a round could knock the hero out, there is a later chance."""
    escape = next((option for option in prompt.legal if option.id == "escape"), None)
    if escape is None:
        return False
    own = [roll for roll in battle.rest_of_round().values() if roll.action.seat == prompt.seat and not roll.action.ally]
    hero = battle.outlook.hero
    in_danger = sum(roll.harm for roll in own) >= hero.life - hero.wounds or battle.chance < 0.05
    last_stand = battle.enemy.id == battle.outlook.view.margath.id
    return in_danger and battle.chance < (0.12 if last_stand else 0.55 if battle.enemy.colour else 0.35)


def _escape(battle: Battle, prompt: Prompt) -> Advice | None:
    odds = next((option.odds or 0 for option in prompt.legal if option.id == "escape"), 0)
    if odds > max(battle.chance, 0.2) and wants_out(battle, prompt):
        return Advice("escape", _("You would win only about {odds}% of the time.", odds=percent(battle.chance)))
    return None


def choose_roller(outlook: Outlook, prompt: Prompt) -> Advice:
    battle, options = Battle(outlook), {option.id: option for option in prompt.legal}
    odds = percent(battle.chance)
    if escape := _escape(battle, prompt):
        return escape
    if "plan" in options and (len(battle.party) == 1 or not options["plan"].about.at_risk):
        return Advice(
            "plan", _("These rolls deal the most for the least, and win about {odds}% of the time.", odds=odds)
        )
    rolls = {option.about.action: id for id, option in options.items() if option.group in ("roll", "ask")}
    best = battle.rest_of_round(list(rolls))[battle.phase]
    if best.action.attacks:
        return Advice(rolls[best.action], _("It is the best use of an attack in this combat round."))
    return Advice(rolls[best.action], _("It is the safest roll, and no attack does better in this phase."))


def consent(outlook: Outlook, prompt: Prompt) -> Advice:
    proposal: Proposal = prompt.about
    if prompt.seat in proposal.at_risk:
        battle = Battle(outlook)
        if escape := _escape(battle, prompt):
            return escape
        own_idea = battle.rest_of_round()
        if any(
            action.seat == prompt.seat and own_idea[phase].action.seat != prompt.seat
            for phase, action in proposal.rolls.items()
        ):
            return Advice("refuse", _("It could knock you out, and another can take the roll more safely."))
    trust = any(option.id == "trust" for option in prompt.legal)
    return Advice("trust" if trust else "agree", _("It is a sound use of your hero."))
