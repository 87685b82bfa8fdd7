"""For what the effect language cannot say: the table shows the text, and waits while a player applies it."""

from collections.abc import Iterator

from app.kernel.effects import AnyGame, Effect, Glossary, Scope
from app.kernel.events import Event
from app.kernel.steps import Option, Question, SeatDecision
from app.kernel.words import Name, Quote, Words, _

DONE = "done"


class ByHand(Effect[AnyGame], kind="kernel.by-hand"):
    text: str

    def apply(self, game: AnyGame, scope: Scope) -> None:
        game.tell(LeftToHand(scope.source, Quote(self.text)))
        game.then(ApplyByHand(scope.seat, scope.source, Quote(self.text)))

    def describe(self, terms: Glossary) -> Words:
        return _("apply by hand: “{text}”", text=Quote(self.text))


class ApplyByHand(SeatDecision[AnyGame], kind="kernel.apply-by-hand"):
    """While it is open, its seat may make corrections. Its question is `about` itself."""

    card: Name
    text: Quote
    doing = _("applying a card by hand")
    always_ask = True

    def question(self, game: AnyGame, seat: int) -> Question:
        return Question(_("{card}: apply this by hand", card=self.card), self.text, about=self)

    def options(self, game: AnyGame, seat: int) -> Iterator[Option]:
        yield Option(DONE, _("Done: go on"))


class LeftToHand(Event, kind="kernel.left-to-hand"):
    card: Name
    text: Quote
    says = _("{card} is applied by hand: “{text}”")
    icon = "spanner"
