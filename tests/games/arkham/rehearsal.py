"""Plays every way through a card, and compares the world afterwards with what `readings.py` expects."""

from collections import Counter

from app.games.arkham import bonuses
from app.games.arkham.content.terms import Phase, Status, Vital
from app.games.arkham.definition import DEFINITION
from app.games.arkham.events.checks import Ambushed, Checked, Narrated
from app.games.arkham.events.investigators import Acquired
from app.games.arkham.events.town import Appeared
from app.games.arkham.events.travel import Encountered
from app.kernel import ENGLISH, Pack
from tests.games.arkham.meanings import ANYWHERE, CONTENT, MAXIMUM, PRICE
from tests.games.arkham.readings import Facts, Reading, read, turnings
from tests.games.arkham.scenes import PLAIN_SHEETS, SLEEPER, Scene

DATA = DEFINITION.built_in_pack.data
WAY_HOME = "diner"  # where the one open gate stands
TOWN = {
    "cultist": "easttown",
    "hybrid": "merchant-district",
    "moon-beast": "uptown",
    "gug": "french-hill",
    "ghost": "library",
    "nightgaunt": "sky",
    "mi-go": "outskirts",
}
BELONGINGS = ["service-revolver", "elder-sign", "green-flame"]
QUIET = "nothing-happens"
FAR_OFF = 50  # the progress that passes a rumour here, so that a deed is not mixed up with the reward


def _pack():
    """The real stories, among cards and monsters with no powers of their own to confuse the count."""
    tops = {"speed": 8, "sneak": 7, "fight": 8, "will": 7, "lore": 8, "luck": 7}
    kept = ("id", "name", "story", "deck", "copies", "weapon", "tome")
    tame = {"horror": None, "combat": [0, 1], "toughness": 1, "abilities": [], "defeated": []}
    data = DATA | {
        "investigators": [sheet | {"tops": tops, "sanity": MAXIMUM, "stamina": MAXIMUM} for sheet in PLAIN_SHEETS],
        "ancient_ones": [SLEEPER | {"modifiers": [{"stat": "monster-limit", "by": 10}]}],
        "possessions": [
            {key: card[key] for key in kept if key in card} | {"price": PRICE} for card in DATA["possessions"]
        ],
        "monsters": [monster | tame | {"nightmarish": 0, "overwhelming": 0} for monster in DATA["monsters"]],
        "mythos": [
            card | {"pass_when": {"progress": FAR_OFF}} if "pass_when" in card else card for card in DATA["mythos"]
        ],
        "encounters": [*DATA["encounters"], {"id": QUIET, "at": "diner", "name": "", "story": "", "then": []}],
    }
    return Pack(data, DEFINITION.format)


PACK = _pack()


class Rehearsal(Scene):
    """One investigator with a little of everything, in a town with a little of everything."""

    def __init__(self, at, *, area=0, statuses=(), seals=("administration",), **world):
        super().__init__(DEFINITION, options={"ancient-one": "sleeper"}, characters=["plain-0"], pack=PACK)
        you, town = self.you, self.world
        you.at, you.area, you.money, you.clues = at, area, 9, 5
        you.points = dict.fromkeys(Vital, 4)
        you.statuses = [Status(status) for status in statuses]
        for card in BELONGINGS:
            town.stocks[CONTENT.card[card].deck].cards.remove(card)
            you.cards.append(card)
        town.gates = {WAY_HOME: at if at in CONTENT.world else "leng"}
        town.gate_stack.cards.remove(town.gates[WAY_HOME])
        you.gate_trophies = [town.gate_stack.cards.pop()]
        town.monsters = dict(TOWN)
        town.pool = [monster for monster in town.pool if monster not in TOWN]
        town.phase, town.doom, town.terror, town.seals = Phase.ENCOUNTERS, 3, 1, list(seals)
        for deck in town.encounters.values():
            deck.cards[:] = [QUIET]
        for name, value in world.items():
            setattr(town, name, value)

    def _keep(self, entry):
        """With a thousand readings to play, resuming is left to the other tests."""
        self.journal.append(entry)

    def facts(self):
        you, town = self.you, self.world
        own_checks = [event.attempt for event in self.events(Checked) if not event.attempt.pool.trial.monster]
        return Facts(
            at=you.at,
            area=you.area,
            money=you.money,
            clues=you.clues,
            sanity=you.points[Vital.SANITY],
            stamina=you.points[Vital.STAMINA],
            max_sanity=bonuses.maximum(self.game, 0, Vital.SANITY),
            max_stamina=bonuses.maximum(self.game, 0, Vital.STAMINA),
            items=sum(CONTENT.card[card].is_item for card in you.cards),
            trophies=len(you.gate_trophies) + len(you.monster_trophies),
            statuses=set(you.statuses),
            delayed=you.delayed,
            boons=[(each.stat, each.by, boon.turns) for boon in you.boons for each in boon.modifiers],
            doom=town.doom,
            terror=town.terror,
            seals=len(town.seals),
            gates=set(town.gates),
            environment=town.environment is not None,
            board_clues=Counter(town.clues),
            monsters=Counter(town.monsters.values()),
            found=[CONTENT.card[event.id].deck for event in self.events(Acquired)],
            checks=[(each.pool.trial.skill, len(each.faces), each.passed) for each in own_checks],
            stories=[event.story.text for event in self.events(Narrated)],
            further_encounters=sum(event.tale == QUIET for event in self.events(Encountered)),
            progress=town.progress,
        )

    def play_out(self, choices):
        """Make the card's choices as told, spend no clue, fight whatever comes, and otherwise take the first offer."""
        while not self.halted:
            labels = {ENGLISH.say(option.label): option.id for option in self.prompt().legal}
            usual = ("accept", "attack", "skip", f"place:{ANYWHERE}", "monster:cultist")
            wanted = [id for id in self.offered() if id in usual or id.startswith("fight:")]
            if choices and choices[0] in labels:
                wanted = [labels[choices.pop(0)]]
            self.choose((wanted or self.offered())[0])
        assert not choices, "the card never offered these"


def rehearse(effects, settings, start, first_choices=()):
    """Play each reading that takes a new turning. `start(table)` gives the steps that bring the card into play."""
    taken = set()
    for setting in settings:
        for reading in read(effects, _first_reading(Rehearsal(**setting))):
            new = {*reading.trail, (reading.facts.at, reading.facts.area, setting["at"])} - taken
            if new:
                taken |= new
                _play(Rehearsal(**setting), start, reading, first_choices)
    assert turnings(effects) <= taken, "no setting leads down one of the card's branches"


def _first_reading(table):
    table.journal.clear()
    return Reading(table.facts(), dict(TOWN), WAY_HOME, CONTENT.gate[table.world.gate_stack.cards[0]].id)


def _play(table, start, reading, first_choices):
    table.rolls(*reading.dice, *[6] * 30).stage(*start(table))
    table.play_out([*first_choices, *reading.choices])
    assert vars(table.facts()) == vars(reading.facts)
    met = {event.monster.ref for event in table.events(Ambushed | Appeared)}
    assert {f"monster:{kind}" for kind in reading.foes} <= met
    for trait in reading.traits:
        assert any(CONTENT.card[event.id].is_a(trait) for event in table.events(Acquired))
