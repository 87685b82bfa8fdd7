"""AG-9, AG-32, AG-33: looting the fallen, scavenging, and a scenario's tokens."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from app.games.afterglow.content.scenarios import MarkerKind
from app.games.afterglow.content.terms import Act, Deed, Stat
from app.games.afterglow.events.actions import Armed, Found, Looted, PickedUp, Searched, Switched, Wrecked
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.rules.actions.base import Action, Actor, offer, offer_test
from app.games.afterglow.rules.dice import AfterTest, RollTest, Trial
from app.games.afterglow.state import Status, Throw
from app.kernel import D10, AfterRoll, Name, Option, Roll, Words, _, applying, joined


class Errand(Action):
    """Done by the one member that is next to the thing."""

    model: str

    def revised(self, game: Afterglow) -> Self | None:
        return self if game.body(self.model).standing else None


class Loot(Errand, kind="afterglow.loot"):
    """AG-32: takes the equipment of an adjacent unconscious or dead enemy."""

    victim: str
    act = Act.LOOT
    rule = "AG-32"

    def finish(self, game: Afterglow) -> None:
        victim, name = game.model(self.victim), game.model_name(self.model)
        game.tell(Looted(name, game.model_name(self.victim)), self.rule)
        for arm in game.equipment(self.victim):
            victim.arms.remove(arm)
            game.model(self.model).arms.append(arm)
            game.tell(Armed(name, game.content.name(arm.weapon)), self.rule)
        victim.looted = True
        game.record(game.unit(self.unit).seat, Deed.LOOTED)


class Scavenge(Errand, kind="afterglow.scavenge"):
    """AG-33: an Agility test, then 2d10 on the table. A site gives only once."""

    site: int
    act = Act.SCAVENGE
    rule = "AG-33"
    is_complex = True

    def test(self, game: Afterglow) -> Trial:
        return self.trial(game, Stat.AGILITY, Stat.SCAVENGING)

    def finish(self, game: Afterglow) -> None:
        game.then(RollTest(self.test(game), Scavenged(self)))


class Scavenged(AfterTest, kind="afterglow.scavenged"):
    action: Scavenge

    def tested(self, game: Afterglow, throw: Throw) -> None:
        action, seat = self.action, game.unit(self.action.unit).seat
        game.tell(Searched(throw, Name(game.table.sites[action.site].name)), action.rule)
        if throw.successes:
            game.world.scavenged.append(action.site)
            game.record(seat, Deed.SCAVENGED)
            game.then(Roll(2 * D10, Unearthed(action), seat, "scavenging"))


class Unearthed(AfterRoll[Afterglow], kind="afterglow.unearthed"):
    action: Scavenge

    def occasion(self, game: Afterglow) -> Words:
        return _("What {unit} finds.", unit=game.name(self.action.unit))

    def rolled(self, game: Afterglow, faces: tuple[int, ...]) -> None:
        unit, total = self.action.unit, sum(faces)
        find = min((find for find in game.content.finds if find.up_to >= total), key=lambda find: find.up_to)
        game.tell(Found(game.name(unit), total, Name(find.name)), "AG-33")
        game.then(*applying(find.then, replace(game.scope(unit, [self.action.model]), source=Name(find.name))))


class PickUp(Errand, kind="afterglow.pick-up"):
    """AG-9: 1 AP picks up an adjacent token."""

    marker: str
    act = Act.PICK_UP
    rule = "AG-9"

    def finish(self, game: Afterglow) -> None:
        game.world.markers[self.marker].carrier = self.model
        game.tell(PickedUp(game.model_name(self.model), game.marker_name(self.marker)), self.rule)


class Work(Errand, kind="afterglow.work"):
    """A scenario's special rule: Will turns a switch, and Strength wrecks a cache."""

    marker: str
    act = Act.WORK
    rule = "AG-9"

    def test(self, game: Afterglow) -> Trial:
        return self.trial(
            game, Stat.WILL if game.world.markers[self.marker].kind == MarkerKind.SWITCH else Stat.STRENGTH
        )

    def finish(self, game: Afterglow) -> None:
        game.then(RollTest(self.test(game), Worked(self)))


class Worked(AfterTest, kind="afterglow.worked"):
    action: Work

    def tested(self, game: Afterglow, throw: Throw) -> None:
        marker, seat = game.world.markers[self.action.marker], game.unit(self.action.unit).seat
        switch = marker.kind == MarkerKind.SWITCH
        game.tell((Switched if switch else Wrecked)(throw, game.marker_name(marker.id)), "AG-9")
        if throw.successes and switch:
            marker.holder = seat
        elif throw.successes:
            marker.gone = True
            game.record(seat, Deed.WRECKED)


def lootings(actor: Actor) -> Iterator[Option]:
    game = actor.game
    for victim in game.models_of(other(actor.seat)):
        fallen = victim.status in (Status.UNCONSCIOUS, Status.DEAD) and not victim.looted
        if fallen and (looter := actor.next_to(game.body(victim.id))):
            label = _("Loot {model}", model=game.model_name(victim.id))
            weapons = [game.content.name(arm.weapon) for arm in game.equipment(victim.id)]
            detail = joined(weapons) if weapons else _("No weapon to take")
            yield offer(Loot(actor.unit, looter.id, victim.id), victim.id, label, detail=detail)


def scavenges(actor: Actor) -> Iterator[Option]:
    for index, site in enumerate(actor.game.table.sites):
        if finder := actor.at_token(site.at):
            action = Scavenge(actor.unit, finder.id, index, focused=actor.focused)
            barred = _("It has been picked clean.") if index in actor.game.world.scavenged else None
            label, test = _("Scavenge {site}", site=Name(site.name)), action.test(actor.game)
            detail = _("Takes all its AP: {dice}d10 at TN {target}", dice=test.dice, target=test.target)
            yield offer_test(action, str(index), label, test, str(index), detail=detail, barred=barred)


def pickups(actor: Actor) -> Iterator[Option]:
    for marker in actor.game.world.markers.values():
        lying = marker.kind == MarkerKind.LOOT and not marker.gone and not marker.carrier
        if lying and (finder := actor.at_token(marker.at)):
            label = _("Pick up loot {marker}", marker=actor.game.marker_name(marker.id))
            yield offer(PickUp(actor.unit, finder.id, marker.id), marker.id, label)


def works(actor: Actor) -> Iterator[Option]:
    game = actor.game
    for marker in game.world.markers.values():
        switch = marker.kind == MarkerKind.SWITCH and marker.holder != actor.seat
        cache = marker.kind == MarkerKind.CACHE and not marker.gone and game.seat_in(marker.zone) != actor.seat
        if (switch or cache) and (worker := actor.at_token(marker.at)):
            action = Work(actor.unit, worker.id, marker.id, focused=actor.focused)
            label = _("Throw switch {marker}") if switch else _("Wreck cache {marker}")
            yield offer_test(
                action, marker.id, label.format(marker=game.marker_name(marker.id)), action.test(game), marker.id
            )
