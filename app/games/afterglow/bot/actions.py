"""Choosing one unit's action."""

from math import inf
from typing import NamedTuple

from app.games.afterglow.about import Attack, Check, Course
from app.games.afterglow.bot import threats
from app.games.afterglow.bot.outlook import ACTION_POINT, Outlook
from app.games.afterglow.bot.prizes import Prizes, token_value
from app.games.afterglow.content.terms import Act, Deed
from app.games.afterglow.formations import point_man
from app.games.afterglow.rules import measures
from app.games.afterglow.rules.effects import Rally
from app.kernel import Advice, ByHand, Option, Prompt, Words, _

CAUTION = 0.4
COURSES_WEIGHED = 4  # besides those into cover: looking for danger is what takes time


class Verdict(NamedTuple):
    value: float
    why: Words


def choose_action(outlook: Outlook, prompt: Prompt) -> Advice:
    if any(option.id == "quick-order" for option in prompt.legal):
        return Advice("quick-order", _("A quick order costs nothing."))
    judge = Judge(outlook, prompt.about.unit)
    verdicts = {option.id: judge.deed(option) for option in prompt.legal if not isinstance(option.about, Course)}
    verdicts |= judge.courses([option for option in prompt.legal if isinstance(option.about, Course)])
    best = max(verdicts, key=lambda id: verdicts[id].value)
    if judge.worth_focusing(prompt, best):
        return Advice("focus", _("The shot is so hard that one easier try beats two."))
    return Advice(best, verdicts[best].why)


def percent(option: Option) -> int:
    return round(100 * (option.odds or 0))


class Judge:
    def __init__(self, outlook: Outlook, unit: str) -> None:
        self.outlook, self.unit = outlook, outlook.units[unit]
        self.body = point_man(outlook.scene, unit)
        self.prizes = Prizes(outlook, self.unit, self.body)
        self.here = threats.prospect(outlook, self.unit, self.body)

    def courses(self, options: list[Option]) -> dict[str, Verdict]:
        scene = self.outlook.scene
        ends = {option.id: scene.put(self.body, option.about.path[-1]) for option in options}
        gains = {option.id: self.prizes.gain(option.about, ends[option.id]) for option in options}
        ranked = sorted(options, key=lambda option: -gains[option.id][0] * float(option.odds or 1))
        verdicts = {}
        for rank, option in enumerate(ranked):
            gain, why = gains[option.id]
            if rank >= COURSES_WEIGHED and (option.about.aim != "cover" or gain < -2):
                continue
            there = threats.prospect(self.outlook, self.unit, ends[option.id])
            hidden = 0.3 if option.group == Act.SNEAK else 1
            safety = CAUTION * (self.here.danger * (0.3 if self.unit.hidden else 1) - there.danger * hidden)
            opening = (there.offence - self.here.offence) * (0.8 if self.unit.ap > 1 else 0.3)
            if option.group == Act.WITHDRAW:
                safety, opening = self._beaten_in_melee(), 0
            reasons = [
                (gain, why),
                (safety, _("It is safer there.")),
                (opening, _("It has a better target from there.")),
            ]
            reason = max(reasons, key=lambda reason: reason[0])[1] or _("It is the best ground within reach.")
            risk = 3 * (1 - float(option.odds or 1)) * (option.group == Act.JUMP)
            verdicts[option.id] = Verdict((gain + safety + opening) * float(option.odds or 1) - risk, reason)
        return verdicts

    def deed(self, option: Option) -> Verdict:
        if isinstance(option.about, Attack):
            return self._attack(option, option.about)
        outlook, chance, subject = self.outlook, float(option.odds or 1), option.id.rpartition(":")[2]
        match option.group:
            case Act.PICK_UP | Act.WORK:
                marker = next(marker for marker in outlook.view.markers if marker.id == subject)
                return Verdict(chance * token_value(outlook, marker), _("The scenario pays for it."))
            case Act.HEAL:
                worth = outlook.worth(outlook.models[subject].unit) + outlook.deeds[Deed.HEALED]
                return Verdict(chance * worth, _("It puts a friend back in the fight."))
            case Act.SCAVENGE:
                return Verdict(chance * (outlook.deeds[Deed.SCAVENGED] + 3), _("The site may hold points or gear."))
            case Act.FINISH:
                worth = outlook.worth(outlook.models[subject].unit) / 6 + outlook.deeds[Deed.FINISHED]
                return Verdict(worth, _("The dead cannot be healed."))
            case Act.LOOT:
                return Verdict(0.8 + outlook.deeds[Deed.LOOTED], _("Its gear is worth having."))
            case Act.ORDER:
                return self._order(option.about)
            case Act.SPOT:
                return Verdict(chance * (3 if self.unit.ap > 1 else 1.5), _("Once spotted, it can be attacked."))
            case Act.ABILITY:
                effects = outlook.content.ability[subject].action
                if all(isinstance(effect, ByHand) for effect in effects):
                    return Verdict(-10, _("A bot cannot apply a card by hand, so it passes over it."))
                rallies = any(isinstance(effect, Rally) for effect in effects)
                return Verdict(10 if rallies else 4 + outlook.deeds[Deed.PANICKED] / 3, _("Its ability has a target."))
            case Act.UNJAM:
                return Verdict(3, _("A jammed gun is no use."))
            case Act.OVERWATCH:
                waiting = 1.2 + outlook.deeds[Deed.REACTED] / 4 if outlook.them.ap > 1 else -1
                return Verdict(waiting / self.unit.ap, _("It has nothing better to do than cover the approach."))
            case Act.HIDE:
                worth = CAUTION * 0.7 * self.here.danger + outlook.pay(measures.HiddenForward) * (
                    not outlook.turns_left
                )
                return Verdict(
                    (worth if self.unit.ap <= 1 and not self.unit.hidden else 0) + 0.1,
                    _("Hidden, it cannot be attacked."),
                )
        if option.id in (Act.WAIT, "decline"):
            return Verdict(0, _("It is best where it is."))
        return Verdict(-1 if option.id == "unfocus" else -1000, _("Nothing here is worth the focus."))

    def worth_focusing(self, prompt: Prompt, best: str) -> bool:
        attack = next(option.about for option in prompt.legal if option.id == best)
        hard = best.startswith(Act.SHOOT) and all(line.target >= 10 for line in attack.lines)
        return hard and any(option.id == "focus" for option in prompt.legal)

    def _attack(self, option: Option, attack: Attack) -> Verdict:
        outlook, target = self.outlook, self.outlook.units[attack.unit]
        if option.group == Act.SHOOT:
            why = _("It is the best shot: {chance}% to wound {unit}.", chance=percent(option), unit=target.name)
            return Verdict(threats.attack_value(outlook, attack, Deed.SHOT_DOWN) + 0.5, why)
        assert attack.odds is not None
        value = threats.attack_value(outlook, attack, Deed.CUT_DOWN)
        riposte = threats.melee_value(outlook, target, self.body)
        if option.group == Act.CHARGE:
            end = outlook.scene.put(self.body, attack.trips[0].path[-1])
            gain, _why = self.prizes.gain(Course(end.id, attack.trips[0].path, attack.distance, "", end.at), end)
            value, riposte = (
                value + gain / 2 + outlook.deeds[Deed.CHARGED],
                riposte * (1 - attack.odds.down / target.standing),
            )
        why = _("The melee favours it: {chance}% to wound {unit}.", chance=percent(option), unit=target.name)
        return Verdict(value - 0.6 * riposte, why)

    def _order(self, test: Check) -> Verdict:
        tokens = min(self.outlook.us.orders * 0.85, test.dice * (11 - test.target) / 9)
        worth = ACTION_POINT + self.outlook.deeds[Deed.ORDERED]
        return Verdict(tokens * worth, _("One AP of the leader’s buys more for the band."))

    def _beaten_in_melee(self) -> float:
        scene, now = self.outlook.scene, self.outlook.view.activation
        if now and self.unit.id in now.fighters:
            return -inf
        foe = next(foe for body in scene.members(self.unit.id) for foe in scene.foes_next_to(body))
        theirs = threats.melee_value(self.outlook, self.outlook.units[foe.unit], self.body)
        return theirs - threats.melee_value(self.outlook, self.unit, foe)
