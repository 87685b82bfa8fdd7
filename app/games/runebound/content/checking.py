"""What play would stumble on in a Runebound pack whose entries all have the right shape."""

from collections.abc import Collection, Iterator

from app.games.runebound.content.land import Colour, Land
from app.games.runebound.content.pack import UNDEFEATED_SLOTS, Content
from app.games.runebound.content.terms import MOMENTS, STATS
from app.kernel import Flaw, _, entry_flaws, repeated_ids, too_few

MOST_PLAYERS = 6
MOST_WARES = 1000
ADD = _("Add some, or remove fewer.")


def _known_ids(content: Content) -> dict[str, Collection[str]]:
    return {"stat": STATS, "moment": MOMENTS, "hex": content.land.ground}


def flaws(content: Content) -> Iterator[Flaw]:
    known = _known_ids(content)
    lists = ("heroes", "challenges", "encounters", "events", "dragons", "market")
    sections = {name: getattr(content, name) for name in lists}
    sections |= {"margath": [content.margath], "rune": [content.rune]}
    yield from repeated_ids(sections)
    for section, cards in sections.items():
        for card in cards:
            yield from entry_flaws(section, card.id, card, known)
    strays = dict.fromkeys(flaw.value for flaw in entry_flaws("land", "", content.land, known))
    yield from map(_off_the_map, strays) if strays else _land_flaws(content.land)
    yield from _gaps(content)
    yield from _card_flaws(content)


def _off_the_map(hex: str) -> Flaw:
    cause = _("The hex “{hex}” is sea, or off the map.", hex=hex)
    return Flaw("land", "", cause, _("Hexes are written column-row, counting from 0."), hex)


def _land_flaws(land: Land) -> Iterator[Flaw]:
    yield from repeated_ids({"land": land.towns})
    reached = land.steps_to(land.capital.at, ())
    if cut_off := [hex for hex in land.terrain if hex not in reached]:
        cause = _("No way leads from the capital to the hex “{hex}”.", hex=cut_off[0])
        yield Flaw("land", "", cause, _("Join it to the rest, or make it sea."), "rows")
    taken = [*(town.at for town in land.towns), *(hex for hexes in land.gems.values() for hex in hexes), *land.lairs]
    for hex in dict.fromkeys(hex for hex in taken if taken.count(hex) > 1):
        cause = _("The hex “{hex}” has more than one town, gem or lair.", hex=hex)
        yield Flaw("land", "", cause, _("Move one of them."), hex)
    for hex in land.restocked:
        if hex not in land.gem_at:
            cause = _("The hex “{hex}” is restocked, and has no gem.", hex=hex)
            yield Flaw("land", "", cause, _("Take it off the list, or give it a gem."), hex)
    if land.thicket.at not in land.terrain:
        yield _off_the_map(land.thicket.at)
    for colour in Colour:
        if not land.gems.get(colour):
            yield Flaw("land", "", _("The map has no gem of the colour “{colour}”.", colour=colour), ADD, "gems")


def _gaps(content: Content) -> Iterator[Flaw]:
    """What the rules themselves call for."""
    yield from too_few(content, heroes=MOST_PLAYERS)
    for colour in Colour:
        if sum(challenge.colour == colour for challenge in content.challenges) <= UNDEFEATED_SLOTS:
            cause = _("The colour “{colour}” needs {least} challenges or more.")
            yield Flaw("challenges", "", cause.format(colour=colour, least=UNDEFEATED_SLOTS + 1), ADD)
    if len(content.dragons) != len(content.land.lairs):
        cause = _("Dragons: {dragons}. Lairs: {lairs}. Each dragon needs one lair.")
        fix = _("To replace a dragon, give yours its id.")
        yield Flaw("dragons", "", cause.format(dragons=len(content.dragons), lairs=len(content.land.lairs)), fix)
    if content.rune.copies < len(content.dragons):
        yield Flaw("rune", "", _("There must be a rune for each dragon."), _("Raise “copies”."), "copies")
    if sum(card.copies for card in content.market) > MOST_WARES:
        yield Flaw("market", "", _("The list can make at most {most} copies.", most=MOST_WARES), _("Lower “copies”."))


def _card_flaws(content: Content) -> Iterator[Flaw]:
    for challenge in content.challenges:
        if challenge.colour is None:
            yield Flaw("challenges", challenge.id, _("A challenge has no colour."), _("Add “colour”."))
    for section, dragons in (("dragons", content.dragons), ("margath", (content.margath,))):
        for dragon in dragons:
            if dragon.colour is not None:
                yield Flaw(section, dragon.id, _("A dragon has a colour."), _("Remove it."), "colour")
    for card in content.market:
        if (card.slot == "ally") != (card.numbers is not None):
            cause = _("An ally, and no other card, needs “numbers”.")
            yield Flaw("market", card.id, cause, _("Change “slot”, or add or remove “numbers”."), "slot")
