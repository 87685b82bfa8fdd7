"""What a player does between battles: spend, think again, and be ready."""

from copy import deepcopy

from app.addons.afterglow.campaigns import course
from app.addons.afterglow.campaigns.campaign import FEWEST_PLAYERS, Campaign
from app.games.afterglow.campaign import offers
from app.kernel import Words, _
from app.services import Conflict, Hall, NotAllowed
from app.services.limits import checked_name

TAKE_BACK = "take-back"


def why_not_spend(campaign: Campaign, player: int) -> Words | None:
    if campaign.gathering:
        return _("The campaign has not begun yet.")
    if campaign.run.battle_of(player):
        return _("The band is in a battle, and cannot change until that ends.")
    if not campaign.in_camp(player):
        return _("The band has fought its last battle.")
    return None


async def deal(hall: Hall, id: str, keeper: str, player: int, offer: str, dealings: int, name: str = "") -> Campaign:
    """Take an offer, or with TAKE_BACK undo this round's. `dealings` is what the page knew, and `name` a recruit's."""
    name = checked_name(name) if name.strip() else ""

    def edit(campaign: Campaign) -> None:
        if campaign.require_player(keeper) != player:
            raise NotAllowed(_("That is not your band."))
        if (why := why_not_spend(campaign, player)) is not None:
            raise Conflict(why)
        own = campaign.players[player]
        if dealings != own.dealings:
            raise Conflict(_("The band had changed in the meantime. This is how it stands now."))
        if offer == TAKE_BACK:
            campaign.run.bands[player], own.unspent = own.unspent or campaign.band(player), None
        else:
            own.unspent = own.unspent or deepcopy(campaign.band(player))
            offers.buy(campaign.content, campaign.band(player), offer, name)
        own.dealings, own.ready = own.dealings + 1, False  # so that no round begins in the middle of spending

    return await course.change(hall, id, edit)


async def set_ready(hall: Hall, id: str, keeper: str, round: int, *, ready: bool = True) -> Campaign:
    """For that round, which begins when everyone is. Once it has begun, a second click does nothing."""

    def edit(campaign: Campaign) -> None:
        player = campaign.require_player(keeper)
        if round != campaign.run.round + 1:
            return
        if len(campaign.players) < FEWEST_PLAYERS:
            raise Conflict(_("A campaign needs a second band. Invite a friend, or add a bot."))
        if not campaign.gathering and (why := why_not_spend(campaign, player)) is not None:
            raise Conflict(why)
        campaign.players[player].ready = ready

    return await course.change(hall, id, edit)
