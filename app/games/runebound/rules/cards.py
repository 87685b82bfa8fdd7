"""RB-11, RB-12, RB-18: drawing from an adventure deck until a challenge comes."""

from app.games.runebound.content.cards import Encounter, WorldEvent
from app.games.runebound.events.adventures import AdventureBegan, Encountered, EventBegan, EventPassed, Restocked
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex
from app.games.runebound.rules.combat import StartFight
from app.games.runebound.rules.marker import MoveMarker
from app.games.runebound.state import Adventure
from app.kernel import Scope, Step, applying


class BeginAdventure(Step[Runebound], kind="runebound.begin-adventure"):
    at: Hex
    party: tuple[int, ...]

    def run(self, game: Runebound) -> None:
        waiting = next((each.enemy for each in game.world.undefeated if each.at == self.at), None)
        if waiting:
            game.then(StartFight(waiting, self.at, self.party, "RB-18"))
            return
        game.world.adventure = Adventure(self.at, list(self.party))
        game.tell(AdventureBegan(tuple(map(game.name, self.party)), game.land.gem_at[self.at]), "RB-11")
        game.then(DrawCard())


class DrawCard(Step[Runebound], kind="runebound.draw-card"):
    def run(self, game: Runebound) -> None:
        adventure = game.world.adventure
        assert adventure is not None
        deck = game.world.decks[game.land.gem_at[adventure.at]]
        if adventure.card:
            deck.put_under(adventure.card)
            adventure.card = None
        if not adventure.party:
            game.world.adventure = None
            return

        id = game.draw(deck)
        assert id is not None, "every deck has more challenges than can be left undefeated"
        card, leader = game.content.card[id], adventure.party[0]
        if isinstance(card, Encounter):
            adventure.card = id
            game.tell(Encountered(game.name(leader), card.label), "RB-11")
            game.then(*applying(card.then, Scope(leader, card.label)), self)
        elif isinstance(card, WorldEvent):
            _play_event(game, card)
            game.then(self)
        else:
            game.world.adventure = None
            game.then(StartFight(id, adventure.at, tuple(adventure.party), "RB-11"))


def _play_event(game: Runebound, event: WorldEvent) -> None:
    world = game.world
    active = game.content.event[world.event] if world.event else None
    game.then(MoveMarker("RB-25"))
    if active and active.colour.rank > event.colour.rank:
        world.decks[event.colour].put_under(event.id)
        game.tell(EventPassed(event.label, active.label), "RB-12")
    else:
        if active:
            world.decks[active.colour].put_under(active.id)
        world.event = event.id
        game.tell(EventBegan(event.label), "RB-12")
        for seat in game.seats:
            game.then(*applying(event.then, Scope(seat, event.label)))

    if empty := [hex for hex in game.land.restocked if hex not in world.counters]:
        world.counters += empty
        game.tell(Restocked(len(empty)), "RB-12")
