"""Who plays a campaign: founding it, joining it, bots, other devices, and leaving."""

from copy import deepcopy

from app.addons.afterglow.campaigns import course, entrants, store
from app.addons.afterglow.campaigns.campaign import (
    MOST_CARDS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    Campaign,
    Campaigner,
    Player,
    Progress,
)
from app.games.afterglow.campaign.run import Run
from app.games.afterglow.definition import DEFINITION
from app.kernel import BadSetup, Pack, Setup, _
from app.services import Conflict, Hall, NotFound
from app.services.limits import checked_name
from app.services.tokens import new_id, new_seed, new_token, same


async def found(
    hall: Hall, keeper: str, *, title: str, rounds: int, rules: str, name: str, band: str, pack: Pack | None = None
) -> Campaign:
    if not 1 <= rounds <= MOST_ROUNDS:
        raise BadSetup(_("A campaign has from 1 to {most} rounds.", most=MOST_ROUNDS))
    progress = Progress(Run(new_seed(), rounds), rules)
    campaign = Campaign(new_id(), new_token(), checked_name(title), pack or DEFINITION.built_in_pack, progress)
    content = campaign.content
    if len(content.weapons) + len(content.abilities) + len(content.unit_type) > MOST_CARDS:
        raise BadSetup(_("A campaign can use at most {most} weapons, abilities and unit types.", most=MOST_CARDS))
    DEFINITION.checked_setup(content, Setup(DEFINITION.usual_players, {"rules": rules}))
    entrant = await entrants.chosen(hall, content, keeper, band)
    campaign.people[keeper] = Campaigner(_enter(campaign, entrant), checked_name(name))
    await hall.database.write(store.insert, campaign)
    return campaign


async def invited_to(hall: Hall, id: str, invitation: str) -> Campaign:
    campaign = await course.current(hall, id)
    if not same(invitation, campaign.invitation):
        raise NotFound(_("This link opens no campaign. Check it with whoever invited you."))
    return campaign


async def join(hall: Hall, id: str, invitation: str, keeper: str, name: str, band: str) -> Campaign:
    """Someone who has joined already changes their name and band."""
    name = checked_name(name)
    entrant = await entrants.chosen(hall, (await invited_to(hall, id, invitation)).content, keeper, band)

    def edit(campaign: Campaign) -> None:
        campaign.require_gathering()
        player = _enter(campaign, entrant, campaign.player_of(keeper))
        campaign.people |= dict.fromkeys([keeper, *campaign.keepers_of(player)], Campaigner(player, name))
        for each in campaign.players.values():
            each.ready = False  # to be ready is to accept the bands that one has seen

    return await course.change(hall, id, edit)


async def add_bot(hall: Hall, id: str, keeper: str) -> Campaign:
    """It takes the ready band that is played least."""

    def edit(campaign: Campaign) -> None:
        campaign.require_organiser(keeper)
        campaign.require_gathering()
        played = [band.name for band in campaign.run.bands.values()]
        _enter(campaign, min(entrants.ready_entrants(campaign.content), key=lambda each: played.count(each.name)))

    return await course.change(hall, id, edit)


async def remove(hall: Hall, id: str, keeper: str, player: int) -> Campaign:
    """Oneself, or before the start anyone, by the organiser. After the start the band stays, and a bot plays it."""

    def edit(campaign: Campaign) -> None:
        if campaign.require_player(keeper) != player:
            campaign.require_organiser(keeper)
            campaign.require_gathering()
        campaign.band(player)
        if campaign.run.battle_of(player):
            raise Conflict(_("Finish your battle first, or concede it."))
        campaign.people = {each: person for each, person in campaign.people.items() if person.player != player}
        if campaign.gathering:
            del campaign.players[player], campaign.run.bands[player]
            for each in campaign.players.values():
                each.ready = False  # or a removal could start the campaign

    return await course.change(hall, id, edit)


async def set_away(hall: Hall, id: str, keeper: str, player: int, *, away: bool) -> Campaign:
    """A bot spends for the band and sits at its later tables. By its player, or by the organiser."""

    def edit(campaign: Campaign) -> None:
        if campaign.require_player(keeper) != player:
            campaign.require_organiser(keeper)
        campaign.band(player)
        if campaign.gathering:
            raise Conflict(_("The campaign has not begun yet."))
        campaign.players[player].away = away

    return await course.change(hall, id, edit)


async def open_private_link(hall: Hall, id: str, keeper: str, token: str) -> Campaign:
    """This keeper plays that link's band too."""

    def edit(campaign: Campaign) -> None:
        people = campaign.people.values()
        person = next((each for each in people if same(token, campaign.private_token(each.player))), None)
        if person is None:
            raise NotFound(_("This link opens no band. Its player may have left the campaign."))
        if keeper not in campaign.people and campaign.member_of(person.player):  # or it would outlast their password
            raise Conflict(_("That seat is a member's, who gets back to it by signing in."))
        if campaign.people.setdefault(keeper, person).player != person.player:
            raise Conflict(_("You play another band in this campaign. Open the link in another browser."))

    return await course.change(hall, id, edit)


def _enter(campaign: Campaign, entrant: entrants.Entrant, player: int | None = None) -> int:
    assert entrant.band is not None
    if player is None:
        if len(campaign.players) >= MOST_PLAYERS:
            raise Conflict(_("The campaign is full. It takes at most {most} bands.", most=MOST_PLAYERS))
        player = campaign.progress.joined
        campaign.progress.joined += 1
    campaign.players[player], campaign.run.bands[player] = Player(entrant.own_stats), deepcopy(entrant.band)
    return player
