"""RB-11, RB-16, RB-32, RB-35: phase 3, in which the players choose who goes next and who goes along."""

from collections.abc import Iterator
from typing import Any

from app.games.runebound.content.terms import WORDS
from app.games.runebound.game import PARTY_LIMIT, Runebound
from app.games.runebound.places import Prospect, open_to, prospect, prospects
from app.games.runebound.rules.at_will import at_will
from app.games.runebound.rules.cards import BeginAdventure
from app.games.runebound.rules.combat import PickEnemy
from app.games.runebound.rules.track import ResolveResets
from app.games.runebound.state import Stage
from app.kernel import Decision, Option, Question, SeatDecision, Step, Words, _, joined


def must_fight(game: Runebound, seat: int) -> bool:
    """RB-35: a hero who ended their move in a siege, and is in it still."""
    hero = game.hero(seat)
    return hero.must_fight and game.besieged(hero.at)


def may_adventure(game: Runebound, seat: int) -> bool:
    hero = game.hero(seat)
    return not hero.adventured and prospect(game, seat, hero.at) is not None


def aim(game: Runebound, adventure: Prospect) -> Words:
    if adventure.colour is None or adventure.enemies:
        return _("Fight {enemy}", enemy=joined(map(game.content.name, adventure.enemies), "or"))
    return _("Draw a {colour} adventure", colour=WORDS[adventure.colour])


class AdventurePhase(Step[Runebound], kind="runebound.adventure-phase"):
    def run(self, game: Runebound) -> None:
        game.world.stage = Stage.ADVENTURE
        for hero in game.world.heroes:
            hero.must_fight = game.besieged(hero.at)
            # An adventure is where a move ended: being driven onto a gem or a dragon later does not give one.
            hero.adventured = prospect(game, hero.seat, hero.at) is None
        game.then(ResolveResets(), WhoGoesNext())


class WhoGoesNext(Decision[Runebound], kind="runebound.who-goes-next"):
    """Every hero with an adventure in reach is asked, and the first to answer goes."""

    doing = _("choosing who adventures next")
    party = True
    always_ask = True  # even a compulsory fight leaves time to level and trade

    def seats(self, game: Runebound) -> tuple[int, ...]:
        return tuple(seat for seat in game.seats if may_adventure(game, seat))

    def question(self, game: Runebound, seat: int) -> Question:
        return _adventure_question(game, seat)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        yield from _adventure_options(game, seat, self)
        yield from at_will(game, seat, self)
        for other in self.seats(game):
            if other != seat:
                label = _("Let {hero} go first", hero=game.name(other))
                yield Option(
                    f"yield:{other}", label, then=(GoNext(other), self), rule="RB-4", group="yield", aside=True
                )


class GoNext(SeatDecision[Runebound], kind="runebound.go-next"):
    """The same question, for a hero whom the others have waved ahead."""

    doing = _("choosing whether to adventure")
    always_ask = True

    def question(self, game: Runebound, seat: int) -> Question:
        return _adventure_question(game, seat)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        if may_adventure(game, seat):
            yield from _adventure_options(game, seat)
            yield from at_will(game, seat, self)


def _adventure_question(game: Runebound, seat: int) -> Question:
    here = prospect(game, seat, game.hero(seat).at)
    if must_fight(game, seat):
        return Question(_("Face the siege"), _("A hero in a besieged town must fight."), "RB-35", here)
    return Question(_("Adventure"), _("A hero takes part in one adventure a round."), "RB-11", here)


def _adventure_options(game: Runebound, seat: int, *afterwards: Step[Any]) -> Iterator[Option]:
    for adventure in prospects(game, game.hero(seat).at):
        if open_to(game, seat, adventure):
            others = tuple(other for other in game.heroes_at(adventure.at) if other != seat)
            yield Option(
                "adventure" if adventure.colour else "attack",
                aim(game, adventure),
                then=(Muster(adventure, (seat,), others), ResolveResets(), *afterwards),
                rule="RB-11" if adventure.colour else "RB-32",
                icon="cut-diamond" if adventure.colour else "spiked-dragon-head",
                about=adventure,
            )
    yield Option(
        "pass",
        _("Not this round"),
        then=(Pass(seat), *afterwards),
        barred=_("A hero in a besieged town must fight.") if must_fight(game, seat) else None,
        rule="RB-35" if must_fight(game, seat) else "RB-11",
        icon="camping-tent",
    )


class Pass(Step[Runebound], kind="runebound.pass"):
    seat: int

    def run(self, game: Runebound) -> None:
        game.hero(self.seat).adventured = True


class Muster(Step[Runebound], kind="runebound.muster"):
    """RB-16: willing heroes on the hex go together, at most three."""

    adventure: Prospect
    party: tuple[int, ...]
    unasked: tuple[int, ...]

    def run(self, game: Runebound) -> None:
        able = [seat for seat in self.unasked if not game.hero(seat).adventured and open_to(game, seat, self.adventure)]
        if able and len(self.party) < PARTY_LIMIT:
            game.then(Join(able[0], Muster(self.adventure, self.party, tuple(able[1:]))))
            return
        for seat in self.party:
            game.hero(seat).adventured = True
        at, colour = self.adventure.at, self.adventure.colour
        game.then(BeginAdventure(at, self.party) if colour else PickEnemy(at, self.party))


class Join(SeatDecision[Runebound], kind="runebound.join"):
    muster: Muster
    doing = _("choosing whether to join")

    def question(self, game: Runebound, seat: int) -> Question:
        party = joined(map(game.name, self.muster.party))
        help = _("{aim}, together. The reward is shared.", aim=aim(game, self.muster.adventure))
        return Question(_("Join {party}?", party=party), help, "RB-16", self.muster.adventure)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        muster = self.muster
        yield Option(
            "join",
            _("Join them"),
            then=(Muster(muster.adventure, (*muster.party, seat), muster.unasked),),
            barred=None if open_to(game, seat, muster.adventure) else _("You have outgrown this adventure."),
            rule="RB-16",
            icon="crossed-swords",
            about=muster.party,
        )
        yield Option(
            "decline",
            _("Stay out of it"),
            then=(muster,),
            barred=_("A hero in a besieged town must fight.") if must_fight(game, seat) else None,
            rule="RB-35" if must_fight(game, seat) else "RB-16",
            icon="camping-tent",
        )
        yield from at_will(game, seat, self)
