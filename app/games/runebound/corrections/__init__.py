"""What a referee may put right."""

from app.games.runebound.corrections import board, cards, heroes

CORRECTIONS = (
    heroes.MoveHero,
    board.MoveDragon,
    heroes.SetHeroValue,
    board.SetEnemyWounds,
    board.SetMarker,
    cards.GiveCard,
    cards.TakeCard,
    board.SetDestruction,
    board.AddCounter,
    board.RemoveCounter,
    cards.StackAdventures,
    cards.StackMarket,
)
