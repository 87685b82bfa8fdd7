"""Dice, and the fights that they decide."""

from app.games.arkham.content.terms import SKILLS, STATUSES, Status
from app.games.arkham.dice import Attempt
from app.kernel import Effects, Event, Name, Quote, Weight, Words, _, ngettext


class Checked(Event, kind="arkham.checked"):
    who: Name
    attempt: Attempt
    icon = "rolling-dices"
    weight = Weight.BEAT

    def words(self) -> Words:
        attempt, trial = self.attempt, self.attempt.pool.trial
        if trial.open_ended:
            text = ngettext(
                "{who} rolls {n} success against {against}.",
                "{who} rolls {n} successes against {against}.",
                attempt.successes,
            )
        elif attempt.passed:
            text = ngettext(
                "{who} passes the {skill} check ({against}) with {n} success.",
                "{who} passes the {skill} check ({against}) with {n} successes.",
                attempt.successes,
            )
        else:
            text = ngettext(
                "{who} fails the {skill} check ({against}), {n} success short.",
                "{who} fails the {skill} check ({against}), {n} successes short.",
                attempt.short,
            )
        return text.format(who=self.who, skill=attempt.pool.title, against=trial.against)


class ClueSpent(Event, kind="arkham.clue-spent"):
    who: Name
    says = _("{who} spends a clue on the check.")
    icon = "magnifying-glass"


class StandingAnswer(Event, kind="arkham.standing-answer"):
    who: Name
    sort: str
    icon = "magnifying-glass"

    def words(self) -> Words:
        return _("{who} will not be asked about clues on {skill} checks.", who=self.who, skill=SKILLS[self.sort])


class Rolled(Event, kind="arkham.rolled"):
    who: Name
    about: Name
    face: int
    says = _("{who} rolls a {face} for {about}.")
    icon = "dice-six-faces-five"


class RolledFor(Event, kind="arkham.rolled-for"):
    who: Name
    status: Status
    face: int
    icon = "dice-six-faces-five"

    def words(self) -> Words:
        return _("{status}: {who} rolls a {face}.", status=STATUSES[self.status], who=self.who, face=self.face)


class Narrated(Event, kind="arkham.narrated"):
    """A card's own words for how things turned out."""

    who: Name
    source: Name
    story: Quote
    effects: Effects = ()  # shown under the story; the log tells of them as they happen
    says = _("{story}")
    icon = "quill-ink"
    weight = Weight.BEAT


class Cast(Event, kind="arkham.cast"):
    who: Name
    spell: Name
    says = _("{who} casts {spell}.")
    icon = "magic-swirl"


class Ambushed(Event, kind="arkham.ambushed"):
    who: Name
    monster: Name
    id: str
    says = _("{monster} comes upon {who}.")
    icon = "evil-eyes"
    weight = Weight.BEAT


class Evaded(Event, kind="arkham.evaded"):
    who: Name
    monster: Name
    says = _("{who} slips away from {monster}.")
    icon = "footprint"


class Engaged(Event, kind="arkham.engaged"):
    who: Name
    monster: Name
    says = _("{who} is in combat with {monster}.")
    icon = "crossed-swords"


class Defeated(Event, kind="arkham.defeated"):
    who: Name
    monster: Name
    id: str
    trophy: bool
    icon = "trophy"
    weight = Weight.BEAT

    def words(self) -> Words:
        kept, endless = _("{who} defeats {monster}, and takes the trophy."), _("{who} drives off {monster}.")
        return (kept if self.trophy else endless).format(who=self.who, monster=self.monster)


class TrophyFound(Event, kind="arkham.trophy-found"):
    who: Name
    monster: Name
    says = _("{who} takes {monster} as a trophy.")
    icon = "trophy"
