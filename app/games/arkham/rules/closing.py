"""AH-27 to AH-31: closing and sealing gates."""

from collections.abc import Iterator

from app.games.arkham import bonuses
from app.games.arkham.content.terms import SKILLS, Skill
from app.games.arkham.dice import Trial
from app.games.arkham.events.investigators import Lost, Paid, Used
from app.games.arkham.events.travel import GateClosed, GateGuarded, Sealed
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Ask, Happens
from app.games.arkham.rules.checks import Check, Stakes
from app.games.arkham.rules.collapse import Reckon
from app.games.arkham.rules.ending import shift_doom, win_if_town_is_safe
from app.games.arkham.rules.gates import remove_gate
from app.games.arkham.rules.limits import banish
from app.games.arkham.rules.possessions import deduct
from app.kernel import Option, Question, _, ngettext


def offer_to_close(game: Arkham, seat: int) -> None:
    """AH-29, variant: not while a monster stands on the gate."""
    at = game.investigator(seat).at
    if game.variant and game.monsters_at(at):
        game.tell(GateGuarded(game.name(seat), game.content.name(at)), "AH-29")
    else:
        game.then(CloseGate(seat))


class CloseGate(Ask, kind="arkham.close-gate"):
    """AH-27, AH-28: a Lore or Fight check at the gate's modifier, in each phase III until it passes."""

    doing = _("closing a gate")

    def question(self, game: Arkham, seat: int) -> Question:
        you = game.investigator(seat)
        help = ngettext(
            "Sealing it afterwards takes {n} clue, and you have {clues}.",
            "Sealing it afterwards takes {n} clues, and you have {clues}.",
            bonuses.seal_cost(game, seat),
            clues=you.clues,
        )
        return Question(_("Close the gate to {world}?", world=game.world_behind(you.at).label), help, "AH-27")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        at = game.investigator(seat).at
        beyond = game.world_behind(at)
        for skill in (Skill.LORE, Skill.FIGHT):
            trial = Trial(seat, skill, beyond.label, beyond.modifier, closing=True)
            pool, check = bonuses.pool_for(game, trial), Check(trial, Stakes((Close(seat, at),), (), "AH-27"))
            label, dice = _("Close it with {skill}", skill=SKILLS[skill]), ngettext("{n} die.", "{n} dice.", pool.dice)
            yield Option(f"close:{skill}", label, (check,), dice, odds=pool.odds, icon="closed-doors", about=pool)
        if signs := [(id, card) for id, card in game.having(seat) if card.elder_sign]:
            id, sign = signs[0]
            detail = _("Closes and seals it with no check, and removes 1 doom. Costs 1 sanity and 1 stamina.")
            label = _("Use {card}", card=sign.label)
            yield Option("elder-sign", label, (UseElderSign(seat, at, id),), detail, "AH-30", icon=sign.icon)
        yield Option("wait", _("Leave it open for now"), rule="AH-28")


def _close(game: Arkham, seat: int, location: str) -> None:
    """AH-27, AH-31: the gate is a trophy, and every monster with its symbol returns to the pool."""
    beyond = game.world_behind(location)
    game.tell(GateClosed(game.name(seat), game.content.name(location), beyond.label), "AH-27")
    banish(game, [id for id in game.world.monsters if game.monster(id).symbol == beyond.symbol], "AH-31")
    game.investigator(seat).gate_trophies.append(remove_gate(game, location))


def _seal(game: Arkham, seat: int, location: str) -> None:
    game.world.seals.append(location)
    game.tell(Sealed(game.name(seat), game.content.name(location), len(game.world.seals)), "AH-30")


class Close(Act, kind="arkham.close"):
    location: str

    def run(self, game: Arkham) -> None:
        _close(game, self.seat, self.location)
        win_if_town_is_safe(game)
        game.then(OfferSeal(self.seat, self.location), Happens(self.seat, "gate-closed", self.location))


class OfferSeal(Ask, kind="arkham.seal"):
    """AH-30: straight after closing. Doom does not change."""

    location: str
    doing = _("deciding whether to seal")

    def question(self, game: Arkham, seat: int) -> Question:
        help = _("No gate or monster will appear there again. Six seals win the game.")
        return Question(_("Seal {place}?", place=game.content.name(self.location)), help, "AH-30")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        cost = bonuses.seal_cost(game, seat)
        if game.investigator(seat).clues >= cost and not bonuses.bonus(game, seat, "no-sealing"):
            label = ngettext("Seal it, for {n} clue", "Seal it, for {n} clues", cost)
            yield Option("seal", label, (Seal(seat, self.location, cost),), icon="pentacle", about=self.location)
            yield Option("leave", _("Keep my clues"))


class Seal(Act, kind="arkham.place-seal"):
    location: str
    clues: int

    def run(self, game: Arkham) -> None:
        deduct(game, self.seat, Paid, clues=self.clues, rule="AH-30")
        _seal(game, self.seat, self.location)
        win_if_town_is_safe(game)
        game.then(Happens(self.seat, "gate-sealed", self.location))


class UseElderSign(Act, kind="arkham.use-elder-sign"):
    """AH-30: it closes, seals, gives the trophy, costs 1 sanity and 1 stamina, removes 1 doom and leaves the game."""

    location: str
    sign: str

    def run(self, game: Arkham) -> None:
        seat = self.seat
        game.investigator(seat).cards.remove(self.sign)
        game.world.gone.append(self.sign)
        game.tell(Used(game.name(seat), game.content.name(self.sign)), "AH-30")
        _close(game, seat, self.location)
        _seal(game, seat, self.location)
        shift_doom(game, -1, "AH-30")
        deduct(game, seat, Lost, sanity=1, stamina=1, rule="AH-30")
        win_if_town_is_safe(game)
        game.then(
            Reckon(seat), Happens(seat, "gate-closed", self.location), Happens(seat, "gate-sealed", self.location)
        )
