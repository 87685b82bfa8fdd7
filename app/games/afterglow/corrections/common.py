"""The fields that several corrections share, and the moments at which the table may be disturbed."""

from collections.abc import Callable
from typing import Any, ClassVar

from app.games.afterglow.content.pack import Content
from app.games.afterglow.game import Afterglow
from app.games.afterglow.rules.activation import ChooseAction, ChooseUnit, NextAction
from app.games.afterglow.rules.deployment import Deploy, Skirmish
from app.games.afterglow.rules.set_up import RevealMissions
from app.games.afterglow.rules.turn import Bid, ChooseStarter
from app.games.afterglow.views import ModelView, UnitView, View
from app.kernel import Correction, NumberField, PickField, PickItem, Words, _

# The questions that are asked with no action declared, and so with no path or target remembered.
BETWEEN_ACTIONS = (ChooseUnit, ChooseAction, ChooseStarter)
BEFORE_ACTIONS = (Deploy, Skirmish, RevealMissions, Bid)


class Disturbance(Correction[Afterglow]):
    """A correction that could spoil a declared action, and so waits for one of its `moments`."""

    moments: ClassVar[tuple[type[Any], ...]] = BETWEEN_ACTIONS
    timing = _("It cannot be made in the middle of an action.")

    def obstacle(self, game: Afterglow) -> Words | None:
        if all(isinstance(stack.steps[-1], self.moments) for stack in game.state.stacks() if stack.steps):
            return None
        return _("Wait until a player is choosing an action.")

    def disturb(self, game: Afterglow) -> None:
        raise NotImplementedError

    def run(self, game: Afterglow) -> None:
        """The player picks a unit afresh, since the one that they had picked may no longer be able to act."""
        steps = game.stack.steps
        if isinstance(steps[-1], ChooseUnit | ChooseAction):
            steps[-1] = NextAction()
        self.disturb(game)


def band_field(view: View) -> PickField:
    return PickField("seat", _("Band"), [PickItem(str(side.seat), side.name) for side in view.sides])


def unit_field(view: View, wanted: Callable[[UnitView], bool] = lambda unit: True) -> PickField:
    standing = ((side, unit) for side in view.sides for unit in side.units if unit.standing and wanted(unit))
    items = [PickItem(unit.id, unit.name, side.name, f"unit:{unit.id}") for side, unit in standing]
    return PickField("unit", _("Unit"), items)


def model_field(view: View, wanted: Callable[[ModelView], bool] = lambda model: model.on_table) -> PickField:
    models = (model for model in view.models.values() if wanted(model))
    items = [PickItem(model.id, model.name, view.sides[model.seat].name, f"unit:{model.id}") for model in models]
    return PickField("model", _("Model"), items)


def point_fields(content: Content, view: View) -> tuple[NumberField, NumberField]:
    table = content.table[view.table]
    return (
        NumberField("x", _("Inches from the west edge"), 0, table.width, whole=False),
        NumberField("y", _("Inches from the north edge"), 0, table.depth, whole=False),
    )
