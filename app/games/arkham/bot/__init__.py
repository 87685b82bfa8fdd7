"""The standard bot. It weighs each option in one coin, the worth of a clue, from its own view alone."""

from collections.abc import Callable

from app.games.arkham.bot import errands, fights, travel
from app.games.arkham.bot.outlook import Outlook
from app.games.arkham.content.pack import Content
from app.games.arkham.views import View
from app.kernel import Advice, Prompt, _

ADVISERS: dict[str, Callable[[Outlook, Prompt], Advice]] = {
    "arkham.upkeep": travel.upkeep,
    "arkham.roam": travel.roam,
    "arkham.wander": travel.wander,
    "arkham.come-back": travel.anywhere,
    "arkham.pick-destination": travel.anywhere,
    "arkham.way-home": travel.way_home,
    "arkham.confront": fights.confront,
    "arkham.attack": fights.attack,
    "arkham.press-on": fights.press_on,
    "arkham.close-gate": fights.close_gate,
    "arkham.seal": fights.seal,
    "arkham.visit": errands.visit,
    "arkham.deeds": errands.visit,
    "kernel.choose-branch": errands.branch,
    "arkham.buy": errands.buy,
    "arkham.keep-one": errands.buy,
    "arkham.recruit": errands.buy,
    "arkham.sell": errands.sell,
    "arkham.discard": errands.discard,
    "arkham.spend-trophies": errands.spend_trophies,
    "arkham.trade": errands.trade,
    "arkham.agree": errands.agree,
    "arkham.successor": errands.successor,
    "arkham.claim-clue": errands.claim_clue,
    "arkham.pick-one": errands.pick_one,
    "arkham.pick-monster": errands.pick_monster,
    "arkham.pick-gate": errands.least_missed,
    "arkham.pick-seal": errands.least_missed,
    "arkham.pour": errands.least_missed,
    "arkham.lure": errands.lure,
}


def advise(content: Content, view: View, prompt: Prompt) -> Advice:
    adviser = ADVISERS.get(prompt.kind)
    if adviser is None:
        return Advice(prompt.legal[0].id, _("Nothing tells the options apart."))
    return adviser(Outlook(content, view, prompt.seat), prompt)
