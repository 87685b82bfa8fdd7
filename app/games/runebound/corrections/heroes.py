"""Corrections to a hero's place and numbers."""

from typing import Literal

from app.games.runebound import bonuses
from app.games.runebound.content.pack import Content
from app.games.runebound.corrections.common import LATER, between_rolls, engaged, hero_field, hex_field, hex_name
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.rules.knock_out import KnockOut
from app.games.runebound.rules.movement import entry_barred
from app.games.runebound.views import View
from app.kernel import Correction, CorrectionGroup, FormField, NumberField, PickField, PickItem, Words, _

MOST = 99
VALUES = {"gold": _("Gold"), "experience": _("Experience"), "wounds": _("Wounds"), "fatigue": _("Fatigue")}


class MoveHero(Correction[Runebound], kind="runebound.correct.move-hero"):
    seat: int
    to: Hex
    group = CorrectionGroup.PIECES
    label = _("Move a hero")
    timing = _("A hero in an adventure or a fight cannot be moved.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return hero_field(view), hex_field(content)

    def obstacle(self, game: Runebound) -> Words | None:
        return LATER if engaged(game, self.seat) else entry_barred(game, self.seat, self.to)

    def words(self, game: Runebound) -> Words:
        return _("{hero} moves to {place}.", hero=game.name(self.seat), place=hex_name(game.content, self.to))

    def run(self, game: Runebound) -> None:
        game.hero(self.seat).at = self.to


class SetHeroValue(Correction[Runebound], kind="runebound.correct.set-hero-value"):
    seat: int
    value: Literal["gold", "experience", "wounds", "fatigue"]
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set a hero's gold, experience, wounds or fatigue")
    help = _("Wounds equal to a hero's life knock them out.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        values = PickField("value", _("Value"), [PickItem(id, label) for id, label in VALUES.items()])
        return hero_field(view), values, NumberField("to", _("Set to"), 0, MOST)

    def obstacle(self, game: Runebound) -> Words | None:
        name, life, stamina = game.name(self.seat), game.life(self.seat), bonuses.stamina(game, self.seat)
        if self.value == "wounds" and self.to > life:
            return _("The life of {hero} is only {n}.", hero=name, n=life)
        if self.value == "fatigue" and self.to > stamina:
            return _("The stamina of {hero} is only {n}.", hero=name, n=stamina)
        if self._knocks_out(game) and engaged(game, self.seat) and not between_rolls(game):
            return LATER
        return None

    def words(self, game: Runebound) -> Words:
        before = getattr(game.hero(self.seat), self.value)
        text = _("{value} of {hero}: from {before} to {after}.")
        return text.format(value=VALUES[self.value], hero=game.name(self.seat), before=before, after=self.to)

    def run(self, game: Runebound) -> None:
        setattr(game.hero(self.seat), self.value, self.to)
        if self._knocks_out(game):
            game.then(KnockOut(self.seat))

    def _knocks_out(self, game: Runebound) -> bool:
        return self.value == "wounds" and self.to == game.life(self.seat)
