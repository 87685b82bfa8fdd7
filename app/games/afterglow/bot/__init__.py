"""The standard bot. It weighs each option in points, where a trooper is worth 10, and gives the reason that won."""

from collections.abc import Callable

from app.games.afterglow.bot import actions, choices
from app.games.afterglow.bot.outlook import Outlook
from app.games.afterglow.content.pack import Content
from app.games.afterglow.views import View
from app.kernel import Advice, Prompt, _

ADVISERS: dict[str, Callable[[Outlook, Prompt], Advice]] = {
    "afterglow.keep-missions": choices.keep_missions,
    "afterglow.pick-zone": choices.pick_zone,
    "afterglow.deploy": choices.deploy,
    "afterglow.reveal-missions": choices.reveal_missions,
    "afterglow.bid": choices.bid,
    "afterglow.choose-starter": choices.choose_starter,
    "afterglow.choose-unit": choices.choose_unit,
    "afterglow.give-order": choices.give_order,
    "afterglow.react": choices.react,
    "afterglow.pick-weapon": choices.pick_foe,
    "afterglow.pick-foe": choices.pick_foe,
    "afterglow.choose-action": actions.choose_action,
    "afterglow.skirmish": actions.choose_action,
    "afterglow.dash": actions.choose_action,
}


def advise(content: Content, view: View, prompt: Prompt) -> Advice:
    adviser = ADVISERS.get(prompt.kind)
    if adviser is None:
        return Advice(prompt.legal[0].id, _("One choice is as good as another."))
    return adviser(Outlook(content, view, prompt.seat), prompt)
