"""Attacks, wounds and nerve."""

from app.games.afterglow.content.terms import inches
from app.games.afterglow.events import dice
from app.games.afterglow.state import Throw
from app.kernel import Event, Name, Weight, Words, _, joined, ngettext


class Shot(Event, kind="afterglow.shot"):
    throw: Throw
    victim: Name
    weapon: Name
    models: tuple[str, str]  # the shooter's id and the victim's, for a page to draw the shot
    icon = "crosshair"
    weight = Weight.BEAT

    def words(self) -> Words:
        text = ngettext(
            "{who} shoots at {victim} ({weapon}): {n} hit ({dice}).",
            "{who} shoots at {victim} ({weapon}): {n} hits ({dice}).",
            self.throw.successes,
        )
        return text.format(who=self.throw.who, victim=self.victim, weapon=self.weapon, dice=dice(self.throw))


class Struck(Event, kind="afterglow.struck"):
    throw: Throw
    victim: Name
    models: tuple[str, str]
    icon = "crossed-swords"
    weight = Weight.BEAT

    def words(self) -> Words:
        text = ngettext(
            "{who} strikes at {victim}: {n} hit ({dice}).",
            "{who} strikes at {victim}: {n} hits ({dice}).",
            self.throw.successes,
        )
        return text.format(who=self.throw.who, victim=self.victim, dice=dice(self.throw))


class ArmourTested(Event, kind="afterglow.armour-tested"):
    throw: Throw
    wounds: int
    icon = "shoulder-armor"

    def words(self) -> Words:
        text = ngettext(
            "{who} tests armour, and {n} wound gets through ({dice}).",
            "{who} tests armour, and {n} wounds get through ({dice}).",
            self.wounds,
        )
        text = text if self.wounds else _("{who} tests armour, and nothing gets through ({dice}).")
        return text.format(who=self.throw.who, dice=dice(self.throw))


class Wounded(Event, kind="afterglow.wounded"):
    model: Name
    toughness: int
    says = _("{model} is down to Toughness {toughness}.")
    icon = "bleeding-wound"


class Mended(Event, kind="afterglow.mended"):
    model: Name
    toughness: int
    says = _("{model} is back up to Toughness {toughness}.")
    icon = "regeneration"


class KnockedOut(Event, kind="afterglow.knocked-out"):
    model: Name
    says = _("{model} falls unconscious.")
    icon = "knockout"
    weight = Weight.BEAT


class Killed(Event, kind="afterglow.killed"):
    model: Name
    says = _("{model} is killed.")
    icon = "death-skull"
    weight = Weight.BEAT


class FinishedOff(Event, kind="afterglow.finished-off"):
    unit: Name
    victim: Name
    says = _("{unit} finishes off {victim}.")
    icon = "death-skull"
    weight = Weight.BEAT


class LeaderLost(Event, kind="afterglow.leader-lost"):
    leader: Name
    says = _("With {leader} out of the fight, the band has no order tokens.")
    icon = "crowned-skull"
    milestone = True


class Jammed(Event, kind="afterglow.jammed"):
    model: Name
    weapon: Name
    says = _("{model} has a jam: {weapon}.")
    icon = "spanner"


class Unjammed(Event, kind="afterglow.unjammed"):
    unit: Name
    says = _("{unit} clears the jam.")
    icon = "spanner"


class OutOfAmmunition(Event, kind="afterglow.out-of-ammunition"):
    model: Name
    weapon: Name
    says = _("{model} has fired the last shot: {weapon}.")
    icon = "spanner"


class OutOfFuel(Event, kind="afterglow.out-of-fuel"):
    model: Name
    weapon: Name
    says = _("{model} is out of fuel: {weapon}.")
    icon = "spanner"


class Charged(Event, kind="afterglow.charged"):
    unit: Name
    target: Name
    says = _("{unit} charges into {target}.")
    icon = "sprint"
    weight = Weight.BEAT


class MeleeStarted(Event, kind="afterglow.melee-started"):
    unit: Name
    says = _("{unit} presses the fight.")
    icon = "crossed-swords"


class TriedToWithdraw(Event, kind="afterglow.tried-to-withdraw"):
    throw: Throw
    foe: Throw
    icon = "run"

    def words(self) -> Words:
        text = _("{who} ({dice}) is held in melee by {foe} ({foe_dice}).")
        if self.throw.successes > self.foe.successes:
            text = _("{who} ({dice}) breaks away from {foe} ({foe_dice}).")
        return text.format(who=self.throw.who, dice=dice(self.throw), foe=self.foe.who, foe_dice=dice(self.foe))


class BandShaken(Event, kind="afterglow.band-shaken"):
    band: Name
    says = _("{band}: down to half, and everyone’s nerve is tested.")
    icon = "screaming"
    weight = Weight.BEAT
    milestone = True


class SquadShaken(Event, kind="afterglow.squad-shaken"):
    unit: Name
    says = _("{unit}: down to half, and the squad’s nerve is tested.")
    icon = "screaming"


class SawLeaderDie(Event, kind="afterglow.saw-leader-die"):
    units: tuple[Name, ...]
    icon = "screaming"

    def words(self) -> Words:
        return _("The leader’s death tests the nerve of those nearby: {units}.", units=joined(self.units))


class NerveTested(Event, kind="afterglow.nerve-tested"):
    throw: Throw
    icon = "screaming"

    def words(self) -> Words:
        text = _("{who} stands firm ({dice}).") if self.throw.successes else _("{who} panics ({dice}).")
        return text.format(who=self.throw.who, dice=dice(self.throw))


class TriedToRally(Event, kind="afterglow.tried-to-rally"):
    throw: Throw
    icon = "flying-flag"

    def words(self) -> Words:
        text = _("{who} stops running ({dice}).") if self.throw.successes else _("{who} is still panicked ({dice}).")
        return text.format(who=self.throw.who, dice=dice(self.throw))


class Rallied(Event, kind="afterglow.rallied"):
    unit: Name
    says = _("{unit} is no longer panicked.")
    icon = "flying-flag"


class Fled(Event, kind="afterglow.fled"):
    model: Name
    distance: float
    left_table: bool
    icon = "run"

    def words(self) -> Words:
        if self.left_table:
            return _("{model} flees off the table.", model=self.model)
        if not self.distance:
            return _("{model} has nowhere to flee to.", model=self.model)
        return _("{model} flees {distance}.", model=self.model, distance=inches(self.distance))
