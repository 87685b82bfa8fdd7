"""Sliders and moves."""

from app.games.arkham.bonuses import at_stop
from app.games.arkham.bot.fights import evading, fighting
from app.games.arkham.bot.outlook import TURN, Outlook, best, chance, gate_cards
from app.games.arkham.bot.plans import PATIENCE, Goal, Plan
from app.games.arkham.bot.worth import card_worth, worth
from app.games.arkham.content.terms import LAST_STOP, RESTS_ON, SLIDERS, Skill
from app.games.arkham.routes import Journey, Threat
from app.games.arkham.rules.uses import Usable
from app.games.arkham.verbs.travels import Anywhere, Hurry
from app.games.arkham.verbs.turns_of_fate import Check
from app.kernel import Advice, Effects, Option, Prompt, Words, _

Needs = dict[Skill, tuple[float, int]]  # how much each skill matters, and the modifier to expect

IN_TOWN: Needs = {
    Skill.SPEED: (0.3, -1),
    Skill.SNEAK: (0.8, -1),
    Skill.FIGHT: (1.2, -1),
    Skill.WILL: (1.6, -1),
    Skill.LORE: (0.8, -1),
    Skill.LUCK: (0.8, -1),
}
BEYOND: Needs = {skill: (1.0, -1) for pair in SLIDERS for skill in pair}
WORTH_USING = 0.1


def _use_worth(outlook: Outlook, option: Option) -> float:
    usable: Usable = option.about
    gain = worth(outlook, usable.use.then)
    if outlook.content.asset[usable.asset].casting:
        gain = gain * float(option.odds or 0) - outlook.harm(sanity=usable.sanity)
    if usable.use.spend == "discard" and not outlook.view.awake:
        gain -= 1.3 * card_worth(outlook, outlook.content.card[usable.asset], held=True)
    return gain


def _best_use(outlook: Outlook, prompt: Prompt) -> Advice | None:
    uses = [option for option in prompt.group("use") if not option.barred and _use_worth(outlook, option) > WORTH_USING]
    return best(uses, lambda option: _use_worth(outlook, option), _("It gives more than it costs.")) if uses else None


def _defences(effects: Effects) -> list[Skill]:
    own = [RESTS_ON.get(effect.skill, effect.skill) for effect in effects if isinstance(effect, Check)]
    return own + [skill for effect in effects for inner in effect.inner() for skill in _defences(inner)]


def _needs(outlook: Outlook) -> tuple[Needs, Words]:
    me, view = outlook.me, outlook.view
    if view.awake:
        defences = _defences(outlook.content.ancient_one[view.ancient_one].attack)
        needs: Needs = dict.fromkeys(defences, (2.0, -view.battle_round))
        return {Skill.LORE: (0.5, -1), **needs, Skill.FIGHT: (25.0, 4)}, _("Fight wins the battle.")
    if not outlook.on_a_crossing:
        return IN_TOWN, _("This suits where I mean to go.")
    gates = [gate for gate in view.gates.values() if me.at in (gate.at, gate.world)]
    if not gates or outlook.has_sign:
        return BEYOND, _("Another world may test any skill.")
    tops = outlook.content.sheet[me.sheet].tops
    closer = max(Skill.LORE, Skill.FIGHT, key=lambda skill: tops[skill] + me.skill_bonuses[skill])
    needs = {**BEYOND, closer: (2.0 if me.area == 1 else 5.0, gates[0].modifier)}
    return needs, _("I shall need this to close the gate.")


def upkeep(outlook: Outlook, prompt: Prompt) -> Advice:
    if use := _best_use(outlook, prompt):
        return use
    if any(option.id == "repay" for option in prompt.legal):
        return Advice("repay", _("The loan costs interest, and a point of the score."))
    me, (needs, why) = outlook.me, _needs(outlook)
    tops = outlook.content.sheet[me.sheet].tops
    plan = Plan(outlook) if me.at in outlook.content.town and not (outlook.view.awake or me.explored) else None

    def skill_worth(skill: Skill, stop: int) -> float:
        level = at_stop(tops[skill], skill, (stop, stop, stop)) + me.skill_bonuses[skill]
        weight, modifier = needs.get(skill, (0, 0))
        reach = (
            plan.from_place(me.at, level, elsewhere=False).worth + 0.25 * level if plan and skill == Skill.SPEED else 0
        )
        return weight * chance(level + modifier, outlook.lowest_face) + reach

    table = [[sum(skill_worth(skill, stop) for skill in pair) for stop in range(LAST_STOP + 1)] for pair in SLIDERS]
    settings = [option for option in prompt.options if option.id == "keep" or option.group == "sliders"]
    return best(settings, lambda option: sum(row[stop] for row, stop in zip(table, option.about, strict=True)), why)


def _outlook(outlook: Outlook, plan: Plan, place: str) -> Goal:
    """What ending the move here is worth, with what it leads on to."""
    now = plan.now(place)
    if place in outlook.view.gates:
        return now
    later = plan.from_place(place, outlook.skill(Skill.SPEED))
    total = now.worth + PATIENCE * later.worth
    if now.worth >= PATIENCE * later.worth / 2:
        return Goal(place, total, now.why)
    return Goal(
        place, total, _("It is on the way to {place}. {why}", place=outlook.content.name(later.place), why=later.why)
    )


def roam(outlook: Outlook, prompt: Prompt) -> Advice:
    plan, risks = Plan(outlook), dict[str, tuple[float, float]]()

    def risk(threat: Threat) -> tuple[float, float]:
        if threat.monster not in risks:
            risks[threat.monster] = evading(outlook, threat), fighting(outlook, threat)
        return risks[threat.monster]

    def weigh(journey: Journey) -> Goal:
        goal = _outlook(outlook, plan, journey.to)
        arriving = goal.worth + sum(max(risk(threat)) for threat in journey.waiting)
        odds = float(journey.odds) if journey.passing else 1
        total = odds * arriving + (1 - odds) * min(arriving, goal.worth * PATIENCE)
        total += sum(min(risk(threat)[0], 0) for threat in journey.passing)
        hunting = journey.waiting and arriving - goal.worth > goal.worth / 2
        return Goal(journey.to, total, _("There is a monster there that I can beat.") if hunting else goal.why)

    moves = [(option, weigh(option.about)) for option in prompt.legal if isinstance(option.about, Journey)]
    choice, goal = max(moves, key=lambda move: move[1].worth)
    for use in prompt.group("use"):
        if not use.barred and _with_use(outlook, plan, use, moves) > goal.worth + WORTH_USING:
            return Advice(use.id, _("It gives more than it costs."))
    return Advice(choice.id, goal.why)


def _with_use(outlook: Outlook, plan: Plan, option: Option, moves: list[tuple[Option, Goal]]) -> float:
    """The worth of the whole move if this card is used first."""
    use, me, town = option.about.use, outlook.me, outlook.content.town
    left = me.movement - use.movement
    walking = max(goal.worth for move, goal in moves if len(move.about.path) <= left)
    further = [
        len(town.neighbours) if isinstance(effect, Anywhere) else effect.points
        for effect in use.then
        if isinstance(effect, Anywhere | Hurry)
    ]
    if not further:
        return walking + _use_worth(outlook, option)
    far = [goal.place for goal in plan.prospects if left < town.distance(me.at, goal.place) <= left + further[0]]
    gain = max((_outlook(outlook, plan, place).worth - walking for place in far), default=0)
    return walking + gain * float(option.odds or 1) - outlook.harm(sanity=option.about.sanity) - TURN / 2


def wander(outlook: Outlook, prompt: Prompt) -> Advice:
    return _best_use(outlook, prompt) or Advice("onward", _("The way home is onward."))


def anywhere(outlook: Outlook, prompt: Prompt) -> Advice:
    plan = Plan(outlook)

    def merit(option: Option) -> float:
        return _outlook(outlook, plan, option.place).worth - len(outlook.monsters_at(option.place))

    choice = max(prompt.legal, key=merit)
    return Advice(choice.id, _outlook(outlook, plan, choice.place).why)


def way_home(outlook: Outlook, prompt: Prompt) -> Advice:
    def merit(option: Option) -> float:
        attended = any(other.at == option.place and other.explored for other in outlook.others)
        return gate_cards(outlook.content)[option.place] / 5 - len(outlook.monsters_at(option.place)) - 5 * attended

    return best(prompt.legal, merit, _("It is the gate most worth closing, for the monsters on it."))
