"""Staged scenes. Their investigators and Ancient One have no powers, so that a test shows one rule at a time."""

from app.games.arkham import bonuses
from app.games.arkham.content.terms import Phase, Skill, Status, Vital
from app.games.arkham.definition import DEFINITION
from app.games.arkham.dice import Trial
from app.kernel import Effects, Name, Pack, Scope, adapter, applying
from tests.support.table import Table

RULE_SETS = ["variant", "published"]
HIT, MISS = 6, 2

# Every skill is 3 at the sliders' second stop, where a scene starts.
PLAIN_SHEETS = [
    {
        "id": f"plain-{seat}",
        "name": name,
        "short_name": name,
        "occupation": "Clerk",
        "story": "",
        "ability": "None",
        "home": "library",
        "sanity": 5,
        "stamina": 5,
        "focus": 2,
        "tops": {"speed": 5, "sneak": 4, "fight": 5, "will": 4, "lore": 5, "luck": 4},
    }
    for seat, name in enumerate(["Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal"])
]
SLEEPER = {
    "id": "sleeper",
    "name": "The Sleeper",
    "epithet": "",
    "story": "",
    "power": "",
    "doom": 14,
    "combat": 0,
    "cultists": {},
    "waking_story": "",
    "wakes": [],
    "attack_story": "",
    "attack": [{"each": [{"lose": {"stamina": 1}}]}],
}
RUMOUR = {
    "sort": "rumour",
    "triggers": [{"at": "mythos-ends", "then": ["omen"]}],
    "deeds": [{"label": "Dig", "at": "rivertown", "then": ["progress"]}],
    "pass_when": {"progress": 1},
    "passed": [{"each": [{"gain": {"money": 3}}]}],
    "fail_when": {"omens": 2},
    "failed": [{"terror": 1}],
}
MYTHOS = {
    "calm": {"sort": "headline"},
    "windfall": {
        "sort": "headline",
        "gate": "woods",
        "clue": "graveyard",
        "white": ["hexagon"],
        "black": ["triangle"],
        "then": [{"each": [{"gain": {"money": 1}}]}],
    },
    "tailwind": {"sort": "environment", "modifiers": [{"stat": "movement"}]},
    "mud": {"sort": "environment", "modifiers": [{"stat": "movement", "by": -1}]},
    "whispers": RUMOUR,
    "mutterings": RUMOUR | {"gate": "lodge"},
}
ENCOUNTERS = {
    "loose-change": [{"check": {"skill": "luck", "modifier": -1, "passed": [{"gain": {"money": 2}}]}}],
    "stray-cultist": [{"monster": "cultist"}],
    "crack-in-the-world": ["open-gate"],
}


def _pack():
    data = dict(DEFINITION.built_in_pack.data)
    data["investigators"] = data["investigators"] + PLAIN_SHEETS
    data["ancient_ones"] = [*data["ancient_ones"], SLEEPER]
    data["mythos"] = data["mythos"] + [{"id": id, "name": id, "story": "", **card} for id, card in MYTHOS.items()]
    data["encounters"] = data["encounters"] + [
        {"id": id, "at": "diner", "name": id, "story": "", "then": then} for id, then in ENCOUNTERS.items()
    ]
    return Pack(data, DEFINITION.format)


PACK = _pack()


class Scene(Table):
    @property
    def you(self):
        return self.world.investigators[0]

    @property
    def view(self):
        return self.match.view(None)

    def investigator(self, seat):
        return self.world.investigators[seat]

    def vitals(self, seat=0):
        """Sanity and stamina."""
        return tuple(self.investigator(seat).points[vital] for vital in Vital)

    def on_top(self, deck, *cards):
        deck.cards[:] = [*cards, *(card for card in deck.cards if card not in cards)]
        return self

    def next_mythos(self, *cards):
        return self.on_top(self.world.mythos_deck, *cards)

    def suffers(self, *effects, seat=0):
        """Stage effects, written as a card would write them."""
        parsed = adapter(Effects).validate_python(effects, context={"game": "arkham"})
        return self.stage(*applying(parsed, Scope(seat, Name("A card"))))

    def dice(self, skill, **details):
        return bonuses.pool_for(self.game, Trial(0, Skill(skill), Name("A card"), **details)).dice

    def asked(self, seat=None):
        return self.prompt(seat).kind.removeprefix("arkham.")


def someone(at="rivertown", **details):
    return {"at": at, **details}


def crowd(players, at="library"):
    return [someone(at) for _seat in range(players)]


def scene(*people, rules="variant", ancient_one="sleeper", gates=None, monsters=None, lasting=None, **world):
    """An empty town with these people in it. `gates` and `monsters` say where each stands."""
    people = people or [someone()]
    options = {"rules": rules, "ancient-one": ancient_one}
    table = Scene(DEFINITION, len(people), options=options, characters=[f"plain-{n}" for n in range(8)], pack=PACK)
    table.world.clues, table.world.phase = {}, Phase.UPKEEP
    for location, gate in (gates or {}).items():
        table.world.gate_stack.cards.remove(gate)
        table.world.gates[location] = gate
    for monster, place in (monsters or {}).items():
        table.world.pool.remove(monster)
        table.world.monsters[monster] = place
    if lasting:
        table.world.mythos_deck.cards.remove(lasting)
        setattr(table.world, table.game.content.mythos_card[lasting].sort, lasting)
    for investigator, details in zip(table.world.investigators, people, strict=True):
        _dress(table, investigator, dict(details))
    for name, value in world.items():
        setattr(table.world, name, value)
    return table


def _dress(table, investigator, details):
    world, content = table.world, table.game.content
    for card in details.get("cards", ()):
        world.stocks[content.card[card].deck].cards.remove(card)
    for monster in details.get("monster_trophies", ()):
        world.pool.remove(monster)
    for gate in details.get("gate_trophies", ()):
        world.gate_stack.cards.remove(gate)
    points = {vital: details.pop(vital, None) for vital in Vital}
    investigator.statuses = [Status(status) for status in details.pop("statuses", ())]
    investigator.area = int(details["at"] in content.world)
    for name, value in details.items():
        setattr(investigator, name, list(value) if isinstance(value, list) else value)
    for vital, given in points.items():
        investigator.points[vital] = given or bonuses.maximum(table.game, investigator.seat, vital)
