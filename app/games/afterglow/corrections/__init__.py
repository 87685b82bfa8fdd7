"""What a referee may put right."""

from app.games.afterglow.corrections import bands, models, units

CORRECTIONS = (
    models.MoveModel,
    models.TurnModel,
    models.MoveMarker,
    models.SetToughness,
    units.SetActionPoints,
    bands.SetOrders,
    bands.SetVictoryPoints,
    units.GiveWeapon,
    units.TakeWeapon,
    bands.ReplaceMission,
    units.AddMarker,
    units.RemoveMarker,
    bands.StackMissions,
)
