"""The standard bot. It reads only the view and the prompt."""

from collections.abc import Callable

from app.games.runebound.bot import adventuring, fighting, in_town, on_the_road
from app.games.runebound.bot.at_will import at_will
from app.games.runebound.bot.outlook import Outlook
from app.games.runebound.content.pack import Content
from app.games.runebound.views import View
from app.kernel import Advice, Prompt

ADVISERS: dict[str, Callable[[Outlook, Prompt], Advice]] = {
    "kernel.choose-branch": adventuring.choose_branch,
    "runebound.bargain": in_town.walk_away,
    "runebound.choose-destination": on_the_road.choose_place,
    "runebound.choose-refuge": on_the_road.choose_place,
    "runebound.choose-roller": fighting.choose_roller,
    "runebound.choose-town": on_the_road.choose_place,
    "runebound.choose-way-out": on_the_road.choose_place,
    "runebound.consent": fighting.consent,
    "runebound.consider-trade": in_town.consider_trade,
    "runebound.go-next": adventuring.go_or_pass,
    "runebound.join": adventuring.join,
    "runebound.lose-dearest": in_town.lose_card,
    "runebound.make-room": in_town.lose_card,
    "runebound.meet": in_town.walk_away,
    "runebound.pick-enemy": adventuring.pick_enemy,
    "runebound.set-out": on_the_road.set_out,
    "runebound.share-reward": in_town.share_reward,
    "runebound.shop": in_town.shop,
    "runebound.stand-or-flee": adventuring.stand_or_flee,
    "runebound.who-goes-next": adventuring.go_or_pass,
}


def advise(content: Content, view: View, prompt: Prompt) -> Advice:
    outlook = Outlook(content, view, prompt.seat)
    return at_will(outlook, prompt) or ADVISERS[prompt.kind](outlook, prompt)
