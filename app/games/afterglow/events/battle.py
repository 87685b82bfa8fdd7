"""Set-up, turns and scoring."""

from app.games.afterglow.events import dice
from app.games.afterglow.state import Standing, Throw
from app.kernel import Event, Name, Weight, Words, _, joined, ngettext


class BattleBegan(Event, kind="afterglow.battle-began"):
    scenario: Name
    first: Name
    second: Name
    says = _("{first} against {second}: {scenario}.")
    icon = "crossed-swords"
    weight = Weight.STORY
    milestone = True


class MissionsKept(Event, kind="afterglow.missions-kept"):
    missions: tuple[Name, ...]
    icon = "secret-book"

    def words(self) -> Words:
        return _("You keep {missions}.", missions=joined(self.missions))


class RolledForZones(Event, kind="afterglow.rolled-for-zones"):
    faces: tuple[int, ...]
    winner: Name | None
    icon = "d10"

    def words(self) -> Words:
        if self.winner is None:
            return _("The roll for zones is tied at {face}.", face=self.faces[0])
        text = _("The roll for zones goes to {band}, {high} to {low}.")
        return text.format(band=self.winner, high=max(self.faces), low=min(self.faces))


class ZonePicked(Event, kind="afterglow.zone-picked"):
    band: Name
    zone: Name
    says = _("{band}: deploying in {zone}.")
    icon = "flying-flag"


class Deployed(Event, kind="afterglow.deployed"):
    unit: Name
    says = _("{unit} takes position.")
    icon = "boot-prints"


class NoRoom(Event, kind="afterglow.no-room"):
    model: Name
    says = _("There is no room on the table for {model}, who sits the battle out.")
    icon = "barrier"


class MissionsRevealed(Event, kind="afterglow.missions-revealed"):
    band: Name
    missions: tuple[Name, ...]
    icon = "secret-book"

    def words(self) -> Words:
        if not self.missions:
            return _("{band}: both missions stay secret.", band=self.band)
        return _("{band}: revealed {missions}.", band=self.band, missions=joined(self.missions))


class TurnBegan(Event, kind="afterglow.turn-began"):
    turn: int
    turns: int
    says = _("Turn {turn} of {turns}")
    icon = "sands-of-time"
    weight = Weight.HEADING


class BidsShown(Event, kind="afterglow.bids-shown"):
    bands: tuple[Name, Name]
    bids: tuple[int, int]
    icon = "rank-3"

    def words(self) -> Words:
        text = _("The bids are shown: {first} {first_bid}, {second} {second_bid}.")
        return text.format(first=self.bands[0], first_bid=self.bids[0], second=self.bands[1], second_bid=self.bids[1])


class InitiativeRolled(Event, kind="afterglow.initiative-rolled"):
    winner: Name | None
    totals: tuple[int, int]
    throws: tuple[Throw, Throw]
    icon = "rank-3"
    weight = Weight.BEAT

    def words(self) -> Words:
        rolls = joined(_("{who}: {dice}", who=throw.who, dice=dice(throw)) for throw in self.throws)
        if self.winner is None:
            return _("Initiative is tied at {total}, and is rolled again ({rolls}).", total=self.totals[0], rolls=rolls)
        text = _("Initiative goes to {band}, {high} to {low} ({rolls}).")
        return text.format(band=self.winner, high=max(self.totals), low=min(self.totals), rolls=rolls)


class HeldBack(Event, kind="afterglow.held-back"):
    band: Name
    says = _("{band}: letting the enemy start.")
    icon = "sands-of-time"


class ActivationBegan(Event, kind="afterglow.activation-began"):
    band: Name
    says = _("Activation: {band}.")
    icon = "flying-flag"


class StoppedEarly(Event, kind="afterglow.stopped-early"):
    band: Name
    says = _("{band}: an order token ends the activation early.")
    icon = "rank-3"


class StandingAnswerSet(Event, kind="afterglow.standing-answer-set"):
    answer: Standing
    icon = "eye-target"

    def words(self) -> Words:
        return {
            Standing.ASK: _("You will be asked about each chance to react."),
            Standing.SHOOT: _("Your models on overwatch will shoot when they can, and nobody else will react."),
            Standing.NEVER: _("Your models will not react."),
        }[self.answer]


class Claimed(Event, kind="afterglow.claimed"):
    band: Name
    marker: Name
    says = _("Objective {marker} goes to {band}.")
    icon = "flying-flag"


class Delivered(Event, kind="afterglow.delivered"):
    model: Name
    marker: Name
    says = _("{model} brings loot {marker} home.")
    icon = "swap-bag"
    weight = Weight.BEAT
    milestone = True


class Escaped(Event, kind="afterglow.escaped"):
    unit: Name
    says = _("{unit} gets through, and leaves the table.")
    icon = "exit-door"
    weight = Weight.BEAT
    milestone = True


class StormStruck(Event, kind="afterglow.storm-struck"):
    models: tuple[Name, ...]
    icon = "radioactive"
    weight = Weight.BEAT

    def words(self) -> Words:
        return _("The storm catches {models}.", models=joined(self.models))


class Scored(Event, kind="afterglow.scored"):
    band: Name
    points: int
    source: Name
    total: int
    icon = "laurels"
    weight = Weight.BEAT

    def words(self) -> Words:
        text = _("{band}: {n} VP from {source}, making {total}.")
        if self.points < 0:
            text = _("{band}: {n} VP lost to {source}, leaving {total}.")
        return text.format(band=self.band, n=abs(self.points), source=self.source, total=self.total)


class MissionJudged(Event, kind="afterglow.mission-judged"):
    band: Name
    mission: Name
    met: bool
    icon = "secret-book"
    milestone = True

    def words(self) -> Words:
        text = _("{band}: {mission} is accomplished.") if self.met else _("{band}: {mission} has failed.")
        return text.format(band=self.band, mission=self.mission)


class WipedOut(Event, kind="afterglow.wiped-out"):
    band: Name
    says = _("{band}: nobody is left standing on the table.")
    icon = "death-skull"
    weight = Weight.BEAT
    milestone = True


class BattleEnded(Event, kind="afterglow.battle-ended"):
    winner: Name | None
    high: int
    low: int
    icon = "laurels"
    milestone = True

    def words(self) -> Words:
        if self.winner is None:
            return ngettext(
                "The battle is drawn at {n} point each.", "The battle is drawn at {n} points each.", self.high
            )
        return _("Victory to {band}, by {high} VP to {low}.", band=self.winner, high=self.high, low=self.low)
