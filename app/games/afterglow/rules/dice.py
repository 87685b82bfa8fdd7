"""AG-1 to AG-3: tests, tens, and opposed tests."""

from dataclasses import dataclass, replace

from app.games.afterglow.content.terms import STAT_NAMES, Stat
from app.games.afterglow.game import Afterglow
from app.games.afterglow.odds import STANDARD_TARGET, bounded
from app.games.afterglow.state import Throw
from app.kernel import D10, AfterRoll, Name, Part, Roll, Step, Words, _, added_up

TRAY_SIZE = 8


@dataclass(frozen=True, slots=True)
class Trial:
    """A test that is about to be rolled."""

    seat: int
    who: Name
    stat: str
    dice: int
    target: int = STANDARD_TARGET
    against: Name | None = None  # the victim of an attack
    bonuses: tuple[Part, ...] = ()  # already counted in `dice`


def trial(game: Afterglow, unit: str, stat: Stat, bonus: Stat | None = None, harder: int = 0) -> Trial:
    """AG-47, AG-48: a unit rolls once for all its members, and may use its leader's Will."""
    seat, bonuses = game.unit(unit).seat, game.parts(unit, stat)
    own: int = getattr(game.profile(unit), stat, 0)
    leader = game.leader(seat) if stat == Stat.WILL else None
    if leader and (lent := game.will(unit) - own - added_up(bonuses)):
        bonuses.append(Part(game.name(leader.id), lent))
    bonuses += game.parts(unit, bonus) if bonus else []
    dice = max(own + added_up(bonuses), 0)
    return Trial(seat, game.name(unit), stat, dice, bounded(STANDARD_TARGET + harder), bonuses=tuple(bonuses))


class AfterTest(Step[Afterglow]):
    def tested(self, game: Afterglow, throw: Throw) -> None:
        raise NotImplementedError


class RollTest(Step[Afterglow], kind="afterglow.roll-test"):
    """AG-1: as many d10 as the stat, and one success passes. AG-2: if they are `counted`, tens add dice."""

    trial: Trial
    then: AfterTest
    counted: bool = False

    def run(self, game: Afterglow) -> None:
        game.then(Roll(self.trial.dice * D10, Thrown(self), self.trial.seat, self.trial.stat))


class Thrown(AfterRoll[Afterglow], kind="afterglow.thrown"):
    test: RollTest
    so_far: Throw | None = None

    def occasion(self, game: Afterglow) -> Words:
        trial = self.test.trial
        if self.so_far is None and trial.against:
            text = _("{who} attacks {victim}. Each {target} or more is a hit.")
            return text.format(who=trial.who, victim=trial.against, target=trial.target)
        if self.so_far is None:
            text = _("{stat} test for {who}. Each {target} or more is a success.")
        else:
            text = _("Extra dice from tens, in the {stat} test for {who}. Each {target} or more is a success.")
        return text.format(stat=STAT_NAMES[trial.stat], who=trial.who, target=trial.target)

    def rolled(self, game: Afterglow, faces: tuple[int, ...]) -> None:
        trial = self.test.trial
        if self.so_far is None:
            throw = Throw(trial.who, trial.stat, trial.target, faces, bonuses=trial.bonuses)
        else:
            throw = replace(self.so_far, extra=self.so_far.extra + faces)
        if self.test.counted and 10 in faces:
            game.then(Roll(faces.count(10) * D10, Thrown(self.test, throw), trial.seat, trial.stat))
            return
        world = game.world
        world.throws = [throw] if world.tray_is_stale else [*world.throws, throw][-TRAY_SIZE:]
        world.tray_is_stale = False
        self.test.then.tested(game, throw)


class AfterContest(Step[Afterglow]):
    def contested(self, game: Afterglow, first: Throw, second: Throw) -> None:
        raise NotImplementedError


class Contest(Step[Afterglow], kind="afterglow.contest"):
    """AG-3: both roll, and their successes are counted."""

    first: Trial
    second: Trial
    then: AfterContest

    def run(self, game: Afterglow) -> None:
        game.then(RollTest(self.first, Contesting(self), counted=True))


class Contesting(AfterTest, kind="afterglow.contesting"):
    contest: Contest
    first: Throw | None = None

    def tested(self, game: Afterglow, throw: Throw) -> None:
        if self.first is None:
            game.then(RollTest(self.contest.second, Contesting(self.contest, throw), counted=True))
        else:
            self.contest.then.contested(game, self.first, throw)
