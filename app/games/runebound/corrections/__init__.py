"""What a referee may put right, and what they may look at."""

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
