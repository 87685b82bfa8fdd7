"""A second, much simpler reader of cards. It takes a card's YAML and says what each way through it should come to.

It shares no code with the rules, so the two agree only if the rules do what the card says.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

from tests.games.arkham.meanings import MEANINGS, SKILL, fields, places


@dataclass
class Facts:
    """What a card can change, and what was told on the way."""

    at: str
    area: int
    money: int
    clues: int
    sanity: int
    stamina: int
    max_sanity: int
    max_stamina: int
    items: int
    trophies: int
    statuses: set
    delayed: bool
    boons: list
    doom: int
    terror: int
    seals: int
    gates: set
    environment: bool
    board_clues: Counter
    monsters: Counter
    found: list = field(default_factory=list)  # the deck of each card gained
    checks: list = field(default_factory=list)  # skill, dice, and whether it passed
    stories: list = field(default_factory=list)
    further_encounters: int = 0
    progress: int = 0  # against the rumour


@dataclass
class Reading:
    """One way through a card: the dice and choices that take it, and what should come of it."""

    facts: Facts
    town: dict  # the kinds of monster that stood in town to begin with, and where
    way_home: str
    next_world: str
    dice: list = field(default_factory=list)
    choices: list = field(default_factory=list)
    foes: list = field(default_factory=list)  # kinds that must turn up
    traits: list = field(default_factory=list)  # that a card gained must have
    trail: list = field(default_factory=list)  # the turnings taken, to tell readings apart


def word_and_value(written):
    return (written, None) if isinstance(written, str) else next(iter(written.items()))


def read(effects, reading):
    """Every reading of a list of effects."""
    if not effects:
        yield reading
        return
    word, value = word_and_value(effects[0])
    if word in FORKS:
        for turning, (forked, inner) in FORKS[word](value, reading):
            forked.trail.append((id(effects[0]), turning))
            yield from read([*inner, *effects[1:]], forked)
    else:
        MEANINGS[word](value, reading.facts, reading)
        yield from read(effects[1:], reading)


def turnings(written):
    """Every turning that some reading ought to take."""
    found = set()
    if isinstance(written, list):
        for each in written:
            found |= turnings(each)
    elif isinstance(written, dict):
        for word, value in written.items():
            ways = {"check": (True, False), "if": (True, False), "each": (True,), "one": (True,), "monster": (True,)}
            names = range(len(value)) if word in ("choose", "roll") else ways.get(word, ())
            found |= {(id(written), name) for name in names} | turnings(value)
    return found


def holds(condition, facts):
    word, value = word_and_value(condition)
    return {
        "is": lambda: value in facts.statuses,
        "in": lambda: facts.at in places(value, facts),
        "holds": lambda: facts.items > 0,
        "gates": lambda: len(facts.gates) >= value,
        "seals": lambda: facts.seals >= value,
        "terror": lambda: facts.terror >= value,
        "monsters": lambda: any(facts.monsters[place] for place in places(value["area"], facts)),
    }[word]()


def _check(check, reading):
    dice = SKILL + check.get("modifier", 0)
    for passed, face, story, then in ((True, 6, "pass_story", "passed"), (False, 2, "fail_story", "failed")):
        forked = deepcopy(reading)
        forked.dice += [face] * dice
        forked.facts.checks.append((check["skill"], dice, passed))
        forked.facts.stories += [check[story]] if story in check else []
        yield passed, (forked, check.get(then, []))


def _choose(branches, reading):
    for number, branch in enumerate(branches):
        if "needs" not in branch or holds(branch["needs"], reading.facts):
            forked = deepcopy(reading)
            forked.choices.append(branch["label"])
            yield number, (forked, branch.get("then", []))


def _roll(rows, reading):
    for number, row in enumerate(rows):
        forked = deepcopy(reading)
        forked.dice.append(row["upto"])
        forked.facts.stories += [row["story"]] if "story" in row else []
        yield number, (forked, row.get("then", []))


def _if(test, reading):
    true = holds(test["when"], reading.facts)
    yield true, (reading, test.get("then" if true else "otherwise", []))


def _for_the_only_investigator(value, reading):
    whom = fields(value, "then")
    included = "when" not in whom or holds(whom["when"], reading.facts)
    yield included, (reading, whom["then"] if included else [])


def _beat_a_monster(value, reading):
    monster = fields(value, "kind")
    reading.foes += [monster["kind"]] if "kind" in monster else []
    reading.facts.trophies += 1
    yield True, (reading, monster.get("won", []))


FORKS = {
    "check": _check,
    "choose": _choose,
    "roll": _roll,
    "if": _if,
    "each": _for_the_only_investigator,
    "one": _for_the_only_investigator,
    "monster": _beat_a_monster,
}
