"""What the templates know as `draw`: the board's geometry and the game's fixed words. It holds no rule."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import atan2, degrees
from typing import Literal

from app.games.runebound.content.cards import Card, MarketCard
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import ATTRIBUTE_OF, WORDS
from app.games.runebound.drawing import paths
from app.games.runebound.drawing.crowds import Piece, Spot, crowded_below, spot
from app.games.runebound.drawing.grid import Point, board_size, centre, merged
from app.games.runebound.drawing.scenery import Scenery, extent, paint
from app.games.runebound.drawing.ways import Stride, Ways, ways_to
from app.games.runebound.game import TOKENS_TO_RAZE
from app.games.runebound.hexes import Hex
from app.games.runebound.reach import Reach
from app.games.runebound.rules.aftermath import DRAGON_EXPERIENCE
from app.games.runebound.views import DragonView, HeroView, View
from app.kernel import Name, Prompt, Text

LETTER_WIDTH = 8.2  # of a banner's text, on average


@dataclass(frozen=True, slots=True)
class Arrow:
    shaft: str
    head: Point
    angle: int


class Drawing:
    words = WORDS
    attribute_of = ATTRIBUTE_OF
    tokens_to_raze = TOKENS_TO_RAZE
    dragon_experience = DRAGON_EXPERIENCE

    def __init__(self, content: Content) -> None:
        self.content = content
        self.land = content.land
        self.width, self.height = board_size(*extent(self.land))

    @cached_property
    def scenery(self) -> Scenery:
        return paint(self.land)

    def centre(self, hex: Hex) -> Point:
        return centre(hex)

    def hexagon(self, hex: Hex, scale: float = 1) -> str:
        return paths.hexagon(centre(hex), scale)

    def border(self, hexes: Iterable[Hex]) -> str:
        """The line round all of these hexes together."""
        return paths.outline(merged(centre(hex) for hex in hexes))

    def trail(self, leg: Stride) -> str:
        """The first leg starts clear of the hero's pin."""
        origin, to = centre(leg.origin), centre(leg.to)
        return paths.line([origin.toward(to, 0.3) if leg.number == 1 else origin, to])

    def arrow(self, hexes: Sequence[Hex]) -> Arrow:
        """Along two or more hexes, stopping at the edge of the last."""
        *points, goal = (centre(hex) for hex in hexes)
        last = points[-1]
        head = last.toward(goal, 0.45)
        return Arrow(paths.line([*points, head]), head, round(degrees(atan2(goal.y - last.y, goal.x - last.x))))

    def spot(self, view: View, piece: Piece) -> Spot:
        return spot(view, piece, piece.at in self.land.town_at)

    def crowded_below(self, view: View, hex: Hex) -> bool:
        return crowded_below(view, hex)

    def ways(self, prompt: Prompt | None) -> Ways:
        """The way to each hex that a roll of the terrain dice has lit."""
        if prompt is None or not isinstance(prompt.about, Reach):
            return Ways()
        return ways_to(prompt.about, tuple(option.place for option in prompt.legal if option.place), self.content)

    def card(self, name: Name) -> Card:
        """The card that an event names."""
        return self.content.card[name.ref.removeprefix("card:")]

    def dragons(self, view: View) -> tuple[DragonView, ...]:
        """Margath included."""
        return (*view.dragons, view.margath)

    def dragon(self, view: View, id: str) -> DragonView | None:
        return next((dragon for dragon in self.dragons(view) if dragon.id == id), None)

    def cards(self, hero: HeroView) -> list[MarketCard]:
        return [self.content.ware[held.id] for held in hero.cards]

    def named(self, terms: Iterable[str]) -> list[Text]:
        return [WORDS[term] for term in terms]

    def away_from(self, hex: Hex) -> Literal["west", "east"]:
        """The side of the board where a card leaves this hex in sight."""
        return "west" if centre(hex).x > self.width / 2 else "east"

    def text_width(self, text: str) -> int:
        return round(len(text) * LETTER_WIDTH)

    def kept_on_board(self, x: float, width: float) -> float:
        """The nearest centre to `x` for something this wide."""
        return min(max(x, width / 2 + 10), self.width - width / 2 - 10)
