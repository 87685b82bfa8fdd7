"""What units do with their AP."""

from app.games.afterglow.content.terms import ACTS, Act, inches
from app.games.afterglow.events import dice
from app.games.afterglow.geometry.plane import Path
from app.games.afterglow.state import Throw
from app.kernel import Event, Name, Text, Weight, Words, _, ngettext


class Moved(Event, kind="afterglow.moved"):
    unit: Name
    act: Act
    distance: float
    paths: dict[str, Path]  # by model, for a page to glide along
    icon = "boot-prints"

    def words(self) -> Words:
        texts = {
            Act.SNEAK: _("{unit} sneaks {distance}."),
            Act.CHARGE: _("{unit} rushes {distance}."),
            Act.WITHDRAW: _("{unit} falls back {distance}."),
        }
        return texts.get(self.act, _("{unit} moves {distance}.")).format(unit=self.unit, distance=inches(self.distance))


class Carried(Event, kind="afterglow.carried"):
    unit: Name
    friend: Name
    says = _("{unit} carries {friend} along.")
    icon = "life-support"


class Waited(Event, kind="afterglow.waited"):
    unit: Name
    says = _("{unit} waits.")
    icon = "sands-of-time"


class Focused(Event, kind="afterglow.focused"):
    unit: Name
    says = _("{unit} takes time to focus.")
    icon = "crosshair"


class Hid(Event, kind="afterglow.hid"):
    unit: Name
    sneaking: bool = False
    icon = "sight-disabled"

    def words(self) -> Words:
        return (_("{unit} is now sneaking, unseen.") if self.sneaking else _("{unit} hides.")).format(unit=self.unit)


class Exposed(Event, kind="afterglow.exposed"):
    unit: Name
    says = _("{unit} is no longer hidden.")
    icon = "binoculars"


class WentOnOverwatch(Event, kind="afterglow.went-on-overwatch"):
    unit: Name
    says = _("{unit} goes on overwatch.")
    icon = "eye-target"


class Tested(Event):
    """A test that is passed or failed. Its texts may name `{who}`, `{what}` and `{dice}`."""

    throw: Throw
    what: Name

    def outcome(self, passed: Text, failed: Text) -> Words:
        text = passed if self.throw.successes else failed
        return text.format(who=self.throw.who, what=self.what, dice=dice(self.throw))


class Climbed(Tested, kind="afterglow.climbed"):
    icon = "mountain-climbing"

    def words(self) -> Words:
        return self.outcome(_("{who} climbs {what} ({dice})."), _("{who} finds no grip on {what} ({dice})."))


class Jumped(Tested, kind="afterglow.jumped"):
    icon = "jump-across"

    def words(self) -> Words:
        return self.outcome(_("{who} makes the jump at {what} ({dice})."), _("{who} falls at {what} ({dice})."))


class LookedFor(Tested, kind="afterglow.looked-for"):
    icon = "binoculars"

    def words(self) -> Words:
        return self.outcome(_("{who} spots {what} ({dice})."), _("{who} fails to spot {what} ({dice})."))


class Searched(Tested, kind="afterglow.searched"):
    icon = "open-chest"

    def words(self) -> Words:
        return self.outcome(_("{who} breaks into {what} ({dice})."), _("{who} cannot get into {what} ({dice})."))


class Treated(Tested, kind="afterglow.treated"):
    icon = "first-aid-kit"
    weight = Weight.BEAT

    def words(self) -> Words:
        return self.outcome(_("{who} brings {what} round ({dice})."), _("{who} cannot rouse {what} ({dice})."))


class Switched(Tested, kind="afterglow.switched"):
    icon = "lever"
    weight = Weight.BEAT

    def words(self) -> Words:
        return self.outcome(_("{who} throws switch {what} ({dice})."), _("{who} cannot work switch {what} ({dice})."))


class Wrecked(Tested, kind="afterglow.wrecked"):
    icon = "lever"
    weight = Weight.BEAT

    def words(self) -> Words:
        return self.outcome(_("{who} wrecks cache {what} ({dice})."), _("{who} fails to wreck cache {what} ({dice})."))


class Found(Event, kind="afterglow.found"):
    unit: Name
    total: int
    find: Name
    says = _("{unit} rolls {total} on the scavenging table: {find}.")
    icon = "open-chest"
    weight = Weight.BEAT


class Armed(Event, kind="afterglow.armed"):
    model: Name
    weapon: Name
    says = _("{model} gains a weapon: {weapon}.")
    icon = "swap-bag"


class Disarmed(Event, kind="afterglow.disarmed"):
    model: Name
    weapon: Name
    says = _("{model} loses a weapon: {weapon}.")
    icon = "swap-bag"


class Plated(Event, kind="afterglow.plated"):
    model: Name
    armour: int
    says = _("{model} now has armour {armour}.")
    icon = "shoulder-armor"


class Looted(Event, kind="afterglow.looted"):
    model: Name
    victim: Name
    says = _("{model} loots {victim}.")
    icon = "swap-bag"


class PickedUp(Event, kind="afterglow.picked-up"):
    model: Name
    marker: Name
    says = _("{model} picks up loot {marker}.")
    icon = "swap-bag"


class Dropped(Event, kind="afterglow.dropped"):
    model: Name
    marker: Name
    says = _("{model} drops loot {marker}.")
    icon = "swap-bag"


class Ordered(Event, kind="afterglow.ordered"):
    throw: Throw
    quick: bool
    icon = "rank-3"

    def words(self) -> Words:
        count = self.throw.successes
        text = ngettext(
            "{who} gives an order: {n} success ({dice}).", "{who} gives an order: {n} successes ({dice}).", count
        )
        if self.quick:
            text = ngettext(
                "{who} gives a quick order: {n} success ({dice}).",
                "{who} gives a quick order: {n} successes ({dice}).",
                count,
            )
        return text.format(who=self.throw.who, dice=dice(self.throw))


class TokenGiven(Event, kind="afterglow.token-given"):
    unit: Name
    says = _("{unit} gets an order token, as 1 AP.")
    icon = "rank-3"


class AbilityUsed(Event, kind="afterglow.ability-used"):
    unit: Name
    ability: Name
    says = _("{unit} uses {ability}.")
    icon = "radioactive"
    weight = Weight.BEAT


class Reacted(Event, kind="afterglow.reacted"):
    unit: Name
    act: Act
    to: Name
    icon = "eye-target"
    weight = Weight.BEAT

    def words(self) -> Words:
        return _("{unit} reacts to {to}: {act}.", unit=self.unit, to=self.to, act=ACTS[self.act])


class Declined(Event, kind="afterglow.declined"):
    band: Name
    says = _("{band}: no reaction.")
    icon = "eye-target"


class ChanceGone(Event, kind="afterglow.chance-gone"):
    unit: Name
    says = _("{unit} can no longer react, so the reaction is not spent.")
    icon = "eye-target"


class Raced(Event, kind="afterglow.raced"):
    first: Throw
    second: Throw
    icon = "sands-of-time"
    weight = Weight.BEAT

    def words(self) -> Words:
        text = _("{first} ({first_dice}) acts before {second} ({second_dice}).")
        return text.format(
            first=self.first.who, first_dice=dice(self.first), second=self.second.who, second_dice=dice(self.second)
        )


class ActionLost(Event, kind="afterglow.action-lost"):
    unit: Name
    act: Act
    icon = "barrier"

    def words(self) -> Words:
        return _(
            "{unit} can no longer carry it out, and the action is lost: {act}.", unit=self.unit, act=ACTS[self.act]
        )
