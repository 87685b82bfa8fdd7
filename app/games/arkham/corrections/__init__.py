"""What a referee may put right."""

from app.games.arkham.corrections import cards, investigators, monsters, town

CORRECTIONS = (
    investigators.MoveInvestigator,
    monsters.MoveMonster,
    town.SetDoom,
    town.SetTerror,
    investigators.SetValue,
    cards.GiveCard,
    cards.TakeCard,
    investigators.GiveStatus,
    investigators.TakeStatus,
    monsters.AddMonster,
    monsters.RemoveMonster,
    town.SetClues,
    town.AddGate,
    town.AddSeal,
    town.RemoveGateOrSeal,
    cards.StackMythos,
    cards.StackEncounters,
    cards.StackPossessions,
)
