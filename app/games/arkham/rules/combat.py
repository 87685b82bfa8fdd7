"""AH-11 to AH-14: evading and fighting monsters."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.arkham.content.terms import Ability
from app.games.arkham.events import checks as told
from app.games.arkham.events.town import SealHeld
from app.games.arkham.game import Arkham
from app.games.arkham.routes import Threat, horror_trial, threat_of
from app.games.arkham.rules.acts import Act, Ask, Happens, Steps
from app.games.arkham.rules.attacks import Attack
from app.games.arkham.rules.checks import Check, Stakes
from app.games.arkham.rules.collapse import Suffer
from app.games.arkham.rules.limits import draw_monster
from app.games.arkham.rules.statuses import TryTheWagon
from app.kernel import Option, Question, Scope, Step, Tell, Words, _, applying, ngettext


class Confront(Ask, kind="arkham.confront"):
    """AH-9: each of these monsters must be evaded or fought, in the order that the player likes."""

    monsters: tuple[str, ...]
    optional: bool = False  # AH-16: on the turn of return
    won: Steps = ()
    doing = _("facing a monster")

    def facing(self, game: Arkham) -> list[str]:
        at, world = game.investigator(self.seat).at, game.world
        return [id for id in self.monsters if world.monsters.get(id) == at or id in world.lone_monsters]

    def question(self, game: Arkham, seat: int) -> Question:
        threats = tuple(threat_of(game, seat, monster) for monster in self.facing(game))
        if not self.optional:
            title = ngettext("{n} monster: evade or fight?", "{n} monsters: evade or fight?", len(threats))
            return Question(title, _("A fight or a failed evade ends your move."), "AH-9", threats)
        if game.variant:
            help = _("You may ignore it this turn, but the gate cannot be closed while a monster stands on it.")
            return Question(_("Will you clear the gate?"), help, "AH-29", threats)
        return Question(_("Will you fight?"), _("On the turn of return, you may ignore them."), "AH-16", threats)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        facing = self.facing(game)
        for monster in facing:
            threat = threat_of(game, seat, monster)
            rest = replace(self, monsters=tuple(other for other in facing if other != monster))
            combat = Combat(seat, monster, self.won)
            if not self.optional:
                yield self._evade(game, threat, combat, rest)
            label, odds = _("Fight {monster}", monster=threat.name), threat.combat_odds
            yield Option(
                f"fight:{monster}",
                label,
                (combat, rest),
                _perils(threat),
                odds=odds,
                icon="crossed-swords",
                about=threat,
            )
        if facing and self.optional:
            yield Option("ignore", _("Leave them be"), rule="AH-16")

    def _evade(self, game: Arkham, threat: Threat, combat: "Combat", rest: "Confront") -> Option:
        """AH-11: failing costs the combat damage and starts combat."""
        seat, monster = self.seat, threat.monster
        stakes = Stakes(_escaping(game, seat, monster), (_hit(game, seat, monster, "AH-11"), combat), "AH-11")
        return Option(
            f"evade:{monster}",
            _("Evade {monster}", monster=threat.name),
            (Check(threat.evade.trial, stakes), rest),
            _("Failing costs {n} stamina, and starts combat.", n=threat.stamina_loss),
            odds=threat.evade.odds,
            icon="footprint",
            about=threat,
        )


def _perils(threat: Threat) -> Words:
    if threat.horror is None:
        return _("Each round that you fall short costs {stamina} stamina.", stamina=threat.stamina_loss)
    return _(
        "First a Horror check, or lose {sanity} sanity. Each round that you fall short costs {stamina} stamina.",
        sanity=threat.sanity_loss,
        stamina=threat.stamina_loss,
    )


def _hit(game: Arkham, seat: int, monster: str, rule: str) -> Suffer:
    return Suffer(seat, stamina=game.monster(monster).combat[1], monster=monster, rule=rule)


def _escaping(game: Arkham, seat: int, monster: str) -> Steps:
    evaded = told.Evaded(game.name(seat), game.content.name(monster))
    return Tell(evaded, "AH-11"), Happens(seat, "monster-evaded", monster)


class Bout(Act):
    monster: str
    won: Steps = ()


class Combat(Bout, kind="arkham.combat"):
    """AH-12: one horror check, then rounds until one side wins or the investigator flees."""

    def run(self, game: Arkham) -> None:
        you, foe = game.investigator(self.seat), game.monster(self.monster)
        you.fighting = self.monster
        you.halted, you.under_way, you.movement = True, False, 0
        game.tell(told.Engaged(game.name(self.seat), foe.label), "AH-12")
        if foe.horror and (trial := horror_trial(game, self.seat, self.monster)):
            shudder = Suffer(self.seat, sanity=foe.nightmarish, monster=self.monster, rule="AH-13")
            shock = Suffer(self.seat, sanity=foe.horror[1], monster=self.monster, rule="AH-12")
            game.then(Check(trial, Stakes((shudder,) if foe.nightmarish else (), (shock,), "AH-12")))
        game.then(CombatRound(self.seat, self.monster, self.won), CombatEnds(self.seat))


class CombatRound(Bout, kind="arkham.combat-round"):
    def run(self, game: Arkham) -> None:
        failed = (_hit(game, self.seat, self.monster, "AH-12"), self)
        fight = Stakes((Victory(self.seat, self.monster, self.won),), failed, "AH-12")
        flight = Stakes(_escaping(game, self.seat, self.monster), failed, "AH-12")
        if self.monster in game.world.monsters or self.monster in game.world.lone_monsters:
            game.then(Attack(self.seat, self.monster, fight, flight))


def claim(game: Arkham, seat: int, monster: str) -> bool:
    """AH-13: an endless monster goes back to the pool, and any other becomes a trophy."""
    kept = Ability.ENDLESS not in game.monster(monster).abilities
    (game.investigator(seat).monster_trophies if kept else game.world.pool).append(monster)
    return kept


class Victory(Bout, kind="arkham.victory"):
    def run(self, game: Arkham) -> None:
        seat, foe = self.seat, game.monster(self.monster)
        if game.world.monsters.pop(self.monster, None) is None:
            game.world.lone_monsters.remove(self.monster)
        game.tell(told.Defeated(game.name(seat), foe.label, self.monster, claim(game, seat, self.monster)), "AH-12")
        game.then(CombatEnds(seat))
        if foe.overwhelming:
            game.then(Suffer(seat, stamina=foe.overwhelming, monster=self.monster, rule="AH-13"))
        game.then(*applying(foe.defeated, Scope(seat, foe.label, self.monster)))
        game.then(Happens(seat, "monster-defeated", self.monster), *self.won)


class CombatEnds(Step[Arkham], kind="arkham.combat-ends"):
    seat: int

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if you.fighting:
            you.fighting = None
            game.then(TryTheWagon(self.seat))


class MeetLoneMonster(Act, kind="arkham.meet-lone-monster"):
    """AH-14: it never stays on the map. AH-30: none appears at a seal."""

    breed: str | None = None
    won: Steps = ()

    def run(self, game: Arkham) -> None:
        at = game.investigator(self.seat).at
        if at in game.world.seals:
            game.tell(SealHeld(game.content.name(at)), "AH-30")
        elif monster := draw_monster(game, self.breed):
            game.world.lone_monsters.append(monster)
            game.tell(told.Ambushed(game.name(self.seat), game.content.name(monster), monster), "AH-14")
            game.then(Confront(self.seat, (monster,), won=self.won), SlinkAway(monster))


class SlinkAway(Step[Arkham], kind="arkham.slink-away"):
    monster: str

    def run(self, game: Arkham) -> None:
        if self.monster in game.world.lone_monsters:
            game.world.lone_monsters.remove(self.monster)
            game.world.pool.append(self.monster)
