"""AH-14 to AH-17: phases III and IV."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.arkham.content.stories import encounter_deck
from app.games.arkham.content.terms import Status
from app.games.arkham.content.town import Service
from app.games.arkham.events.travel import DeedDone, Encountered, Served
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Ask
from app.games.arkham.rules.closing import offer_to_close
from app.games.arkham.rules.worlds import enter_world
from app.games.arkham.verbs.base import first_odds, why_barred, why_futile
from app.kernel import Option, Question, Quote, Scope, Sentence, Step, Tell, _, applying, describe


def has_encounters(game: Arkham, seat: int) -> bool:
    """AH-19, AH-22: not after a collapse, and not in a missed turn."""
    you = game.investigator(seat)
    return not (you.devoured or you.shaken or you.sitting_out)


class ArkhamEncounter(Step[Arkham], kind="arkham.arkham-encounter"):
    seat: int

    def run(self, game: Arkham) -> None:
        if has_encounters(game, self.seat):
            game.then(Deeds(self.seat), LookAround(self.seat))


class LookAround(Act, kind="arkham.look-around"):
    """In a street, nothing. An open gate draws in whoever has not explored it."""

    services: bool = True

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if you.at in game.world.gates:
            if you.explored:
                offer_to_close(game, self.seat)
            else:
                enter_world(game, self.seat, game.world_behind(you.at).id, "AH-16")
        elif you.at in game.content.location and you.at not in game.shut_locations():
            game.then(Visit(self.seat) if self.services else DrawEncounter(self.seat))


def _offer(game: Arkham, id: str, service: Service, scope: Scope, told: Tell, *after: Step[Arkham]) -> Option:
    return Option(
        id,
        Quote(service.label),
        (told, *applying(service.then, scope), *after),
        Sentence(describe(service.then, game.content)),
        barred=why_barred(game, scope, service.needs, service.then),
        odds=first_odds(game, scope, service.then),
        about=service,
    )


class Deeds(Ask, kind="arkham.deeds"):
    """AH-39: what the environment and the rumour let you do here, each once a turn, before the encounter."""

    done: tuple[str, ...] = ()
    doing = _("weighing a rumour")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Will you act on the news?"), _("Your encounter follows either way."), "AH-39")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for card in game.lasting_mythos():
            scope = Scope(seat, card.label)
            for number, deed in enumerate(card.deeds):
                id = f"deed:{card.id}:{number}"
                if id not in self.done and game.investigator(seat).at in game.places(deed.at, scope):
                    told = Tell(DeedDone(game.name(seat), card.label, Quote(deed.label)), "AH-39")
                    yield _offer(game, id, deed, scope, told, replace(self, done=(*self.done, id)))
        yield Option("skip", _("Not now"))


class Visit(Ask, kind="arkham.visit"):
    """AH-14, AH-15: an encounter, or one of the location's services."""

    doing = _("looking around")

    def question(self, game: Arkham, seat: int) -> Question:
        location = game.content.location[game.investigator(seat).at]
        return Question(_("What will you do at {place}?", place=location.label), Quote(location.story), "AH-15")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        location = game.content.location[game.investigator(seat).at]
        scope = Scope(seat, location.label)
        gamble = _("Draw one of this place’s cards, for better or worse.")
        yield Option(
            "encounter", _("Have an encounter"), (DrawEncounter(seat),), gamble, rule="AH-14", icon="candle-light"
        )
        for number, service in enumerate(location.services):
            told = Tell(Served(game.name(seat), location.label, Quote(service.label)), "AH-15")
            option = _offer(game, f"service:{number}", service, scope, told)
            option.barred = option.barred or why_futile(game, scope, service.then)
            option.icon = location.icon
            yield option


def _read_out(game: Arkham, seat: int, id: str, rule: str) -> None:
    you, tale, title = game.investigator(seat), game.content.tale[id], game.content.tale_name(id)
    you.reading = id
    game.tell(Encountered(game.name(seat), game.content.name(you.at), title, Quote(tale.story), id), rule)
    game.then(*applying(tale.then, Scope(seat, title)), PutAway(seat))


class PutAway(Step[Arkham], kind="arkham.put-away"):
    seat: int

    def run(self, game: Arkham) -> None:
        game.investigator(self.seat).reading = None


class DrawEncounter(Act, kind="arkham.draw-encounter"):
    """AH-18: members get the Lodge's inner encounters."""

    def run(self, game: Arkham) -> None:
        you, decks = game.investigator(self.seat), game.world.encounters
        deck = decks.get(encounter_deck(you.at, inner=Status.MEMBER in you.statuses)) or decks.get(you.at)
        if deck and (card := game.draw(deck, self.seat)):
            deck.put_under(card)
            _read_out(game, self.seat, card, "AH-14")


class OtherWorldEncounter(Step[Arkham], kind="arkham.other-world-encounter"):
    """AH-17: gate cards are drawn until the colour fits the world."""

    seat: int

    def run(self, game: Arkham) -> None:
        if not (game.in_other_world(self.seat) and has_encounters(game, self.seat)):
            return
        beyond, deck = game.content.world[game.investigator(self.seat).at], game.world.gate_cards
        for id in list(deck.cards):
            game.draw(deck, self.seat)
            deck.put_under(id)
            if (card := game.content.gate_card[id]).colour in beyond.colours:
                _read_out(game, self.seat, card.tale_for(beyond.id), "AH-17")
                return
