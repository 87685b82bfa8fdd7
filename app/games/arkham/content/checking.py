"""What play would stumble on in an Arkham pack whose entries all have the right shape."""

from collections.abc import Collection, Iterator
from typing import Any

from app.games.arkham.content.pack import Content
from app.games.arkham.content.stories import GateCard, Mythos, MythosSort
from app.games.arkham.content.terms import AREAS, MOMENTS, SIX_SKILLS, SORTS, STATS, TRAITS
from app.games.arkham.content.town import ASYLUM, HOSPITAL, JAIL, LOST, OUTSKIRTS, POLICE_STATION, SKY
from app.games.arkham.verbs.turns_of_fate import Each, PerRound
from app.games.arkham.verbs.upheavals import OpenGate, Surge
from app.games.arkham.verbs.vocabulary import COSTS
from app.kernel import Branch, Choose, Flaw, Trigger, Words, _, entry_flaws, nested_in, repeated_ids, too_few

MOST_PLAYERS = 8
MOST_COPIES = 1000  # of all possessions, or of all monsters
# As many as the board has room for. Every way through the town is worked out, and each shortcut doubles them.
MOST_PLACES = {"streets": 12, "locations": 32, "worlds": 12}
MOST_SHORTCUTS = 6

NAMED = ("streets", "locations", "elsewhere", "worlds", "monsters", "possessions", "investigators")
OTHERS = ("ancient_ones", "encounters", "gate_cards", "mythos")
ADD = _("Add some, or remove fewer.")


def _known_ids(content: Content) -> dict[str, Collection[str]]:
    return {
        "area": [*AREAS, *content.fixed_areas],
        "place": [*content.street, *content.location],
        "place or here": [*content.street, *content.location, "here"],
        "street": content.street,
        "location": content.location,
        "location or here": [*content.location, "here"],
        "world": content.world,
        "card": content.card,
        "sort of card": SORTS,
        "card or sort of card": [*content.card, *SORTS],
        "monster": content.monster,
        "monster or trait": [*content.monster, *TRAITS],
        "trait": TRAITS,
        "stat": STATS,
        "moment": MOMENTS,
    }


def flaws(content: Content) -> Iterator[Flaw]:
    if too_many := list(_excesses(content)):
        yield from too_many
        return
    yield from _gaps(content)
    yield from _town_flaws(content)
    for sections in (NAMED, *((section,) for section in OTHERS)):
        yield from repeated_ids({section: getattr(content, section) for section in sections})
    known = _known_ids(content)
    for section in (*NAMED, *OTHERS):
        for card in getattr(content, section):
            yield from entry_flaws(section, card.id, card, known)
            yield from (Flaw(section, card.id, *found) for found in _effect_flaws(card))
    for sheet in content.investigators:
        if sorted(sheet.tops) != sorted(SIX_SKILLS):
            fix = _("They are speed, sneak, fight, will, lore and luck.")
            yield Flaw("investigators", sheet.id, _("“tops” must give the six skills."), fix, "tops")
    for gate_card in content.gate_cards:
        yield from _gate_card_flaws(content, gate_card)
    for mythos in content.mythos:
        yield from _mythos_flaws(mythos)


def _excesses(content: Content) -> Iterator[Flaw]:
    for section, most in MOST_PLACES.items():
        if len(getattr(content, section)) > most:
            yield Flaw(section, "", _("The list can have at most {most} entries.", most=most), _("Remove some."))
    for section in ("possessions", "monsters"):
        if sum(card.copies for card in getattr(content, section)) > MOST_COPIES:
            cause = _("The list can make at most {most} copies.", most=MOST_COPIES)
            yield Flaw(section, "", cause, _("Lower “copies”."))


def _gaps(content: Content) -> Iterator[Flaw]:
    """What the rules themselves call for."""
    needed = {"elsewhere": (SKY, OUTSKIRTS, LOST, JAIL), "locations": (HOSPITAL, ASYLUM, POLICE_STATION)}
    for section, ids in needed.items():
        for id in ids:
            if all(place.id != id for place in getattr(content, section)):
                cause = _("The rules need the place “{id}”.", id=id)
                yield Flaw(section, "", cause, _("Keep its id. You may change its name."), id)
    yield from too_few(content, investigators=MOST_PLAYERS, ancient_ones=1, monsters=1, worlds=1)
    if not any(card.gate and card.sort == MythosSort.HEADLINE for card in content.mythos):
        yield Flaw("mythos", "", _("The game needs a mythos card with a gate that is a headline."), ADD)
    for world in content.worlds:
        if not any(card.colour in world.colours for card in content.gate_cards):
            yield Flaw("worlds", world.id, _("No gate card has one of its colours."), ADD, "colours")


def _town_flaws(content: Content) -> Iterator[Flaw]:
    """AH-1: the arrows run round one ring."""
    streets = content.street
    if sum(len(street.joins) for street in content.streets) > MOST_SHORTCUTS:
        cause = _("The streets can have at most {most} “joins” in all.", most=MOST_SHORTCUTS)
        yield Flaw("streets", "", cause, _("Remove some."), "joins")
    roads = [{street.id, other} for street in content.streets for other in (street.white, *street.joins)]
    for street in content.streets:
        for other in street.joins:
            if other == street.id or roads.count({street.id, other}) > 1:
                cause = _("It is joined to “{id}” already.", id=other)
                yield Flaw("streets", street.id, cause, _("Remove it."), other)
    if streets and all(street.white in streets for street in content.streets):
        ring = [content.streets[0].id]
        while (onward := streets[ring[-1]].white) not in ring:
            ring.append(onward)
        if onward != ring[0] or len(ring) < max(len(streets), 3):
            cause = _("The white arrows must run round one ring, of three streets or more, through every street.")
            fix = _("To add a street, change the “white” of the one before it.")
            yield Flaw("streets", next((id for id in streets if id not in ring), ring[-1]), cause, fix, "white")


def _effect_flaws(card: Any) -> Iterator[tuple[Words, Words, str]]:
    for part, _sort in nested_in(card):
        if isinstance(part, Choose) and part.branches and not any(map(_is_free, part.branches)):
            yield _("A choice needs one branch that is free of costs and needs."), _("Add one."), "choose"
        elif isinstance(part, Each | PerRound) and _holds(part.then, type(part)):
            word = part.kind.partition(".")[2]
            yield _("One “{word}” lies inside another.", word=word), _("Remove the inner one."), word
        elif isinstance(part, Trigger) and part.at == "monsters-surged" and _holds(part.then, Surge, OpenGate):
            yield _("This trigger could set itself off for ever."), _("Give it another moment or effect."), part.at


def _holds(value: Any, *verbs: type) -> bool:
    return any(isinstance(part, verbs) for part, _sort in nested_in(value))


def _is_free(branch: Branch) -> bool:
    return branch.needs is None and not any(isinstance(effect, COSTS) for effect in branch.then)


def _gate_card_flaws(content: Content, card: GateCard) -> Iterator[Flaw]:
    if sum(entry.world is None for entry in card.entries) != 1:
        fix = _("Leave “world” out of exactly one.")
        yield Flaw("gate_cards", card.id, _("A gate card needs one general entry."), fix, "entries")
    for entry in card.entries:
        if entry.world in content.world and card.colour not in content.world[entry.world].colours:
            cause = _("The world “{id}” never draws a card of this colour.", id=entry.world)
            yield Flaw("gate_cards", card.id, cause, _("Change the world or the colour."), entry.world)


def _mythos_flaws(card: Mythos) -> Iterator[Flaw]:
    if card.sort == MythosSort.HEADLINE and (card.modifiers or card.triggers or card.shuts or card.deeds):
        cause = _("A headline happens once, so it can have no powers, closures or deeds.")
        yield Flaw("mythos", card.id, cause, _("Make it an environment."), "sort")
    ends = [when for when in (card.pass_when, card.fail_when) if when is not None]
    if len(ends) != (2 if card.sort == MythosSort.RUMOUR else 0):
        cause = _("A rumour, and no other card, needs both “pass_when” and “fail_when”.")
        yield Flaw("mythos", card.id, cause, _("Change “sort”, or add or remove them."), "sort")
