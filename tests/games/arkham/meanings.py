"""What each plain word of a card means for the facts, as docs/arkham-cards.md puts it. See `readings.py`."""

from collections import Counter

from app.games.arkham.definition import DEFINITION

CONTENT = DEFINITION.content(DEFINITION.built_in_pack)
SKILL, MAXIMUM, PRICE = 6, 7, 2  # of the reader in every skill and vital, and of every card
ANYWHERE = "northside"  # where a reader goes who may go anywhere
MEANINGS = {}


def means(*words):
    def register(meaning):
        MEANINGS.update(dict.fromkeys(words, meaning))
        return meaning

    return register


def fields(value, first):
    """`word: value` is short for `word: {first: value}`."""
    return value if isinstance(value, dict) else {} if value is None else {first: value}


def places(area, facts):
    return [facts.at] if area == "here" else CONTENT.fixed_areas[area]


def change(facts, name, by):
    most = getattr(facts, f"max_{name}", 1000)
    setattr(facts, name, max(0, min(getattr(facts, name) + by, most)))


def find(facts, deck):
    facts.found.append(deck)
    facts.items += deck in ("common", "unique", "spell")


def put(facts, place, area=0):
    facts.at, facts.area = place, area


@means("gain")
def gain(amounts, facts, _reading):
    for name, amount in amounts.items():
        change(facts, name, amount)


@means("lose", "pay")
def lose(amounts, facts, _reading):
    for name, amount in amounts.items():
        change(facts, name, -amount)


@means("restore")
def restore(vital, facts, _reading):
    change(facts, vital, MAXIMUM)


@means("lose-half")
def lose_half(name, facts, _reading):
    change(facts, name, -(getattr(facts, name) // 2))


@means("lose-all")
def lose_all(name, facts, _reading):
    setattr(facts, name, 0)


@means("maim")
def maim(amounts, facts, _reading):
    for vital, amount in amounts.items():
        change(facts, f"max_{vital}", -amount)
        change(facts, vital, 0)


@means("draw", "browse")
def draw(value, facts, reading):
    drawn = fields(value, "deck")
    reading.traits += [drawn["trait"]] if "trait" in drawn else []
    for _card in range(drawn.get("count", 1)):
        find(facts, drawn["deck"])


@means("shop")
def shop(value, facts, _reading):
    facts.money -= max(PRICE + value.get("markup", 0), 0)
    find(facts, value["deck"])


@means("recruit")
def recruit(_value, facts, _reading):
    find(facts, "ally")


@means("discard", "give-up")
def discard(_sort, facts, _reading):
    facts.items -= 1


@means("sell")
def sell(value, facts, _reading):
    facts.items -= 1
    facts.money += PRICE + value["markup"]


@means("become")
def become(status, facts, _reading):
    facts.statuses.add(status)
    if {"blessed", "cursed"} <= facts.statuses:
        facts.statuses -= {"blessed", "cursed"}


@means("cease")
def cease(status, facts, _reading):
    facts.statuses.discard(status)


@means("boon")
def boon(value, facts, _reading):
    facts.boons += [(modifier["stat"], modifier["by"], value["turns"]) for modifier in value["modifiers"]]


@means("trophy")
def trophy(_value, facts, _reading):
    facts.trophies += 1


@means("delay")
def delay(_value, facts, _reading):
    facts.delayed = True


@means("arrest")
def arrest(_value, facts, reading):
    put(facts, "jail")
    lose_half("money", facts, reading)
    lose_half("items", facts, reading)


@means("lost")
def lost(_value, facts, reading):
    put(facts, "lost")
    lose_half("clues", facts, reading)
    lose_half("items", facts, reading)


@means("go")
def go(value, facts, _reading):
    trip = fields(value, "place")
    put(facts, trip["place"])
    facts.further_encounters += trip.get("encounter", False)


@means("go-anywhere")
def go_anywhere(_value, facts, _reading):
    put(facts, ANYWHERE)


@means("thrown-out")
def thrown_out(_value, facts, _reading):
    put(facts, CONTENT.location[facts.at].street)


@means("another-encounter")
def another_encounter(_value, facts, _reading):
    facts.further_encounters += 1


@means("enter-world")
def enter_world(world, facts, _reading):
    put(facts, world, 1)


@means("onward")
def onward(_value, facts, reading):
    put(facts, *((facts.at, 2) if facts.area == 1 else (reading.way_home, 0)))


@means("back")
def back(_value, facts, _reading):
    facts.area = 1


@means("return-home")
def return_home(_value, facts, reading):
    put(facts, reading.way_home)


@means("doom")
def doom(by, facts, _reading):
    facts.doom += by


@means("terror")
def terror(by, facts, _reading):
    change(facts, "terror", by)


@means("open-gate")
def open_gate(_value, facts, reading):
    facts.gates.add(facts.at)
    facts.monsters[facts.at] += 1
    del facts.board_clues[facts.at]
    facts.doom += 1
    facts.delayed = True
    put(facts, reading.next_world, 1)


@means("surge")
def surge(_value, facts, _reading):
    facts.monsters.update(facts.gates)


@means("vanish-gate")
def vanish_gate(_value, facts, reading):
    facts.gates.remove(reading.way_home)


@means("spawn")
def spawn(value, facts, reading):
    brood = fields(value, "at")
    facts.monsters[brood["at"]] += brood.get("count", 1)
    reading.foes += [brood["kind"]] if "kind" in brood else []


@means("banish")
def banish(value, facts, reading):
    ban = fields(value, "area")
    for kind, place in list(reading.town.items()):
        if place in places(ban["area"], facts) and ("sort" not in ban or ban["sort"] in CONTENT.monster[kind].traits):
            del reading.town[kind]
            facts.monsters -= Counter([place])


@means("banish-one")
def banish_one(value, facts, reading):
    facts.monsters -= Counter([reading.town.pop("cultist")])
    facts.trophies += fields(value, "area").get("trophy", False)


@means("move-monsters")
def move_monsters(arrow, facts, reading):
    """Of those that do not simply walk, none has a reason to move in the reader's town."""
    for kind, place in reading.town.items():
        if CONTENT.monster[kind].moves == "normal" and place in CONTENT.town and place != facts.at:
            facts.monsters += Counter([CONTENT.town.arrows[arrow][place]])
            facts.monsters -= Counter([place])


@means("place-clues")
def place_clues(value, facts, _reading):
    trail = fields(value, "area")
    facts.board_clues.update(dict.fromkeys(places(trail["area"], facts), trail.get("count", 1)))


@means("clear-clues")
def clear_clues(area, facts, _reading):
    for place in places(area, facts):
        del facts.board_clues[place]


@means("end-environment")
def end_environment(_value, facts, _reading):
    facts.environment = False


@means("progress")
def progress(by, facts, _reading):
    facts.progress += by or 1
