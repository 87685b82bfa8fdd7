"""What the mythos does to the town, and how it all ends."""

from typing import Literal, TypeAlias

from app.games.arkham.content.stories import MythosSort
from app.kernel import Event, Name, Quote, Weight, Words, _, joined, ngettext

Cause: TypeAlias = Literal["doom", "gates", "no-gate", "no-monster", "overrun"]
Way: TypeAlias = Literal["closed", "sealed", "slain"]


class Stirring(Event, kind="arkham.stirring"):
    ancient_one: Name
    story: Quote
    says = _("{ancient_one} stirs. {story}")
    icon = "evil-eyes"
    weight = Weight.STORY
    milestone = True


class TurnBegan(Event, kind="arkham.turn-began"):
    turn: int
    first: Name
    says = _("Turn {turn}: {first} is first player.")
    weight = Weight.HEADING


class MythosDrawn(Event, kind="arkham.mythos-drawn"):
    card: Name
    id: str
    sort: MythosSort
    story: Quote
    icon = "newspaper"
    weight = Weight.STORY

    def words(self) -> Words:
        return {
            MythosSort.HEADLINE: _("Headline: {card}. {story}"),
            MythosSort.ENVIRONMENT: _("Environment: {card}. {story}"),
            MythosSort.RUMOUR: _("Rumour: {card}. {story}"),
        }[self.sort].format(card=self.card, story=self.story)


class GateOpened(Event, kind="arkham.gate-opened"):
    at: Name
    world: Name
    says = _("A gate to {world} opens at {at}.")
    icon = "magic-portal"
    weight = Weight.BEAT


class GateVanished(Event, kind="arkham.gate-vanished"):
    at: Name
    says = _("The gate at {at} fades away.")
    icon = "closed-doors"


class SealHeld(Event, kind="arkham.seal-held"):
    at: Name
    says = _("The seal at {at} holds, and nothing appears.")
    icon = "pentacle"
    weight = Weight.BEAT


class SealBroken(Event, kind="arkham.seal-broken"):
    at: Name
    says = _("The seal at {at} breaks.")
    icon = "broken-tablet"
    weight = Weight.BEAT
    milestone = True


class Surged(Event, kind="arkham.surged"):
    monsters: int
    icon = "tentacles-skull"
    weight = Weight.BEAT

    def words(self) -> Words:
        return ngettext(
            "{n} monster pours from the open gates.", "{n} monsters pour from the open gates.", self.monsters
        )


class Appeared(Event, kind="arkham.appeared"):
    monster: Name
    at: Name
    says = _("{monster} appears at {at}.")
    icon = "evil-eyes"


class CrowdedOut(Event, kind="arkham.crowded-out"):
    monster: Name
    says = _("The town is full, so {monster} goes to the Outskirts.")
    icon = "windmill"


class OutskirtsEmptied(Event, kind="arkham.outskirts-emptied"):
    says = _("The Outskirts empty, and their monsters return to the pool.")
    icon = "windmill"


class Prowled(Event, kind="arkham.prowled"):
    monster: Name
    to: Name
    says = _("{monster} moves to {to}.")
    icon = "paw-print"


class Banished(Event, kind="arkham.banished"):
    monsters: tuple[Name, ...]
    icon = "disintegrate"

    def words(self) -> Words:
        return _("Back to the pool: {monsters}.", monsters=joined(self.monsters))


class CluesAppeared(Event, kind="arkham.clues-appeared"):
    places: tuple[Name, ...]
    each: int
    icon = "magnifying-glass"

    def words(self) -> Words:
        return ngettext("{n} clue appears at {at}.", "{n} clues appear at {at}.", self.each, at=joined(self.places))


class CluesVanished(Event, kind="arkham.clues-vanished"):
    places: tuple[Name, ...]
    icon = "magnifying-glass"

    def words(self) -> Words:
        return _("The clues at {at} are lost.", at=joined(self.places))


class DoomMoved(Event, kind="arkham.doom-moved"):
    by: int
    doom: int
    track: int
    icon = "evil-eyes"

    def words(self) -> Words:
        text = _("Doom rises to {doom} of {track}.") if self.by > 0 else _("Doom falls to {doom} of {track}.")
        return text.format(doom=self.doom, track=self.track)


class TerrorMoved(Event, kind="arkham.terror-moved"):
    by: int
    terror: int
    icon = "screaming"
    weight = Weight.BEAT

    def words(self) -> Words:
        return (_("Terror rises to {n}.") if self.by > 0 else _("Terror falls to {n}.")).format(n=self.terror)


class AllyFled(Event, kind="arkham.ally-fled"):
    ally: Name
    says = _("{ally} takes the next train out of Arkham.")
    icon = "steam-locomotive"


class ShopShut(Event, kind="arkham.shop-shut"):
    shop: Name
    says = _("{shop} puts up its shutters.")
    icon = "shop"
    milestone = True


class EnvironmentEnded(Event, kind="arkham.environment-ended"):
    card: Name
    says = _("{card} is over.")
    icon = "newspaper"


class RumourIgnored(Event, kind="arkham.rumour-ignored"):
    card: Name
    says = _("The town has one rumour already, so the text of {card} is ignored.")
    icon = "newspaper"


class RumourMoved(Event, kind="arkham.rumour-moved"):
    card: Name
    progress: int
    omens: int
    says = _("{card}: progress is {progress}, and omens are {omens}.")
    icon = "newspaper"


class RumourEnded(Event, kind="arkham.rumour-ended"):
    card: Name
    passed: bool
    icon = "newspaper"
    weight = Weight.BEAT
    milestone = True

    def words(self) -> Words:
        text = _("The rumour {card} is laid to rest.") if self.passed else _("The rumour {card} comes true.")
        return text.format(card=self.card)


class Woke(Event, kind="arkham.woke"):
    ancient_one: Name
    cause: Cause
    story: Quote
    icon = "tentacles-skull"
    weight = Weight.STORY
    milestone = True

    def words(self) -> Words:
        return {
            "doom": _("The doom track is full, and {ancient_one} wakes. {story}"),
            "gates": _("Too many gates stand open, and {ancient_one} wakes. {story}"),
            "no-gate": _("No gate is left to open, and {ancient_one} wakes. {story}"),
            "no-monster": _("No monster is left to come, and {ancient_one} wakes. {story}"),
            "overrun": _("The town is overrun, and {ancient_one} wakes. {story}"),
        }[self.cause].format(ancient_one=self.ancient_one, story=self.story)


class RoundBegan(Event, kind="arkham.round-began"):
    round: int
    says = _("The final battle, round {round}.")
    weight = Weight.HEADING


class Attacked(Event, kind="arkham.attacked"):
    ancient_one: Name
    story: Quote
    says = _("{ancient_one} attacks. {story}")
    icon = "tentacle-strike"
    weight = Weight.BEAT


class Won(Event, kind="arkham.won"):
    way: Way
    ancient_one: Name
    score: int
    icon = "sunrise"
    milestone = True

    def words(self) -> Words:
        return {
            "closed": _("The last gate is closed, and {ancient_one} sleeps on. The score is {score}."),
            "sealed": _("Six seals hold, and {ancient_one} sleeps on. The score is {score}."),
            "slain": _("{ancient_one} is driven back out of the world. The score is {score}."),
        }[self.way].format(ancient_one=self.ancient_one, score=self.score)


class AllDevoured(Event, kind="arkham.all-devoured"):
    ancient_one: Name
    says = _("Nobody is left to stand against {ancient_one}.")
    icon = "tentacles-skull"
    milestone = True
