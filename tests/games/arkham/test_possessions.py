"""Every possession and every investigator's ability, played."""

import pytest

from app.games.arkham.content.terms import Skill, Stock
from app.games.arkham.rules.combat import Combat
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.possessions import one_of_each
from app.games.arkham.rules.upkeep import UpkeepPhase
from app.kernel import ENGLISH
from tests.games.arkham.scenes import DEFINITION, HIT, MISS, scene, someone

CONTENT = DEFINITION.content()
GATES = {"woods": "leng", "lodge": "rlyeh"}


def holding(asset, at="rivertown", *, world=None, **you):
    """A scene in which seat 0 has this card, or plays this investigator."""
    own = {} if asset is None else {"sheet": asset} if asset in CONTENT.sheet else {"cards": [asset]}
    return scene(someone(at, **own, **you), gates=GATES, **(world or {}))


def fighting(asset, monster):
    return holding(asset, world={"monsters": {monster: "rivertown"}}).rolls(*[HIT] * 30).stage(Combat(0, monster))


# The dice that it adds, the monster to try it on, the sanity that it costs, and whether it is kept.
WEAPONS = {
    "clasp-knife": (1, "cultist", 0, True),
    "crowbar": (2, "cultist", 0, True),
    "pocket-pistol": (2, "cultist", 0, True),
    "service-revolver": (3, "cultist", 0, True),
    "deputys-revolver": (3, "cultist", 0, True),
    "army-automatic": (4, "cultist", 0, True),
    "fire-axe": (4, "cultist", 0, True),
    "deer-rifle": (5, "cultist", 0, True),
    "trench-gun": (6, "cultist", 0, True),
    "quarry-dynamite": (8, "cultist", 0, False),
    "sextons-spade": (4, "reanimated", 0, True),
    "meteoric-knife": (3, "ghost", 0, True),
    "silver-sword-cane": (4, "ghost", 0, True),
    "hyperborean-axe": (6, "ghost", 0, True),
    "yithian-projector": (5, "ghost", 0, True),
    "kingsport-harpoon": (6, "hybrid", 0, True),
    "passing-bell": (6, "ghost", 0, True),
    "powder-of-ibn-ghazi": (6, "ghost", 0, False),
    "voorish-sign": (3, "ghost", 0, True),
    "green-flame": (6, "ghost", 1, True),
    "dragons-tail": (9, "ghost", 2, True),
}


@pytest.mark.parametrize("card", WEAPONS)
def test_a_weapon_adds_its_dice(card):
    dice, monster, sanity, kept = WEAPONS[card]
    table = fighting(card, monster).choose("attack", free_input={card: "on"})
    assert len(table.you.attempt.faces) == 3 + CONTENT.monster[monster].combat[0] + dice
    assert (table.vitals()[0], card in table.you.cards) == (5 - sanity, kept)


def test_a_bane_is_doubled_only_against_its_kind():
    assert fighting("passing-bell", "cultist").prompt().about.arms[0].bonus == 3


def readings(table):
    """Numbers that cards change, as play would find them."""
    view = table.view.investigators[0]
    numbers = {skill.value: table.dice(skill) for skill in Skill}
    numbers["closing"] = table.dice("fight", closing=True) - numbers["fight"]
    numbers["cultists"] = table.dice("combat", monster="cultist") - numbers["combat"]
    numbers |= {"max-sanity": view.max_sanity, "max-stamina": view.max_stamina, "seal-cost": view.seal_cost}
    numbers["movement"] = table.stage(Move(0)).you.movement
    for vital, which in (("sanity", 0), ("stamina", 1)):
        before = table.vitals()[which]
        numbers[f"{vital}-loss"] = before - table.suffers({"lose": {vital: 2}}).vitals()[which]
    return numbers


BONUSES = {
    "crowbar": {"closing": 1},
    "bicycle": {"movement": 1},
    "rubber-soles": {"evade": 1},
    "rabbits-foot": {"luck": 1},
    "oilskin-coat": {"stamina-loss": -1},
    "star-stone": {"closing": 2},
    "jade-hound": {"combat": 2, "luck": -1},
    "waxen-mask": {"evade": 2},
    "smoked-spectacles": {"sanity-loss": -1},
    "innsmouth-tiara": {"spell": 2},
    "long-stride": {"speed": 1, "movement": 1},
    "light-tread": {"sneak": 1, "evade": 1},
    "boxing": {"fight": 1, "combat": 1},
    "stoicism": {"will": 1, "horror": 1},
    "dead-languages": {"lore": 1, "spell": 1},
    "born-on-sunday": {"luck": 1},
    "higher-geometry": {"seal-cost": -1},
    "doctor-armitage": {"lore": 2, "spell": 2},
    "inspector-legrasse": {"fight": 1, "combat": 1, "cultists": 2},
    "mate-johansen": {"fight": 2, "combat": 2},
    "randolph-carter": {"closing": 1},
    "widow-tillinghast": {"will": 2, "horror": 2},
    "newsboy": {"sneak": 1, "evade": 1, "movement": 1},
    "old-zadok": {"luck": 1},
    "black-tom": {"max-sanity": 1, "luck": 1},
    "library-mastiff": {"max-stamina": 1, "combat": 1},
    "doctor-willett": {"spell": 1},
}


@pytest.mark.parametrize("card", BONUSES)
def test_a_card_changes_these_numbers_and_no_others(card):
    without, with_it = readings(holding(None)), readings(holding(card))
    assert {name: with_it[name] - number for name, number in without.items() if with_it[name] != number} == BONUSES[
        card
    ]


OTHERWORLDLY = ["storm-lantern", "randolph-carter", "sea-captain"]


@pytest.mark.parametrize("asset", OTHERWORLDLY)
def test_some_help_only_in_other_worlds(asset):
    assert holding(asset, "leng").dice("will") == holding(asset).dice("will") + 1


# A check that it helps, the dice that it adds (none is a reroll), and whether it is kept.
AIDS = {
    "flash-powder": ("evade", 3, False),
    "smelling-salts": ("horror", 3, False),
    "essential-salts": ("lore", 3, False),
    "ulthar-collar": ("sneak", 0, True),
    "long-stride": ("speed", 1, True),
    "light-tread": ("evade", 1, True),
    "boxing": ("fight", 1, True),
    "stoicism": ("will", 1, True),
    "dead-languages": ("spell", 1, True),
    "born-on-sunday": ("luck", 1, True),
    "steady-aim": ("combat", 0, True),
    "anatomy": ("horror", 0, True),
    "aviator": ("luck", 0, True),
}


@pytest.mark.parametrize("asset", AIDS)
def test_an_aid_turns_a_failed_check_once(asset):
    skill, dice, kept = AIDS[asset]
    table = holding(asset)
    pool, check = table.dice(skill), {"check": {"skill": skill}}
    table.rolls(*[MISS] * pool, *[HIT] * (dice or pool)).suffers(check).choose(f"aid:{asset}")
    assert (table.you.attempt.passed, len(table.you.attempt.faces)) == (True, pool + dice)
    assert (asset in table.game.assets(0)) == kept
    assert table.rolls(*[MISS] * pool).suffers(check).halted


def test_an_aid_is_not_offered_on_other_checks():
    assert holding("steady-aim").rolls(MISS, MISS, MISS).suffers({"check": {"skill": "fight"}}).halted


def standing(table):
    you = table.you
    decks = {stock.value: len(table.game.held(0, stock)) for stock in Stock}
    counts = {"money": you.money, "clues": you.clues, "movement": you.movement, "doom": table.world.doom}
    checks = {skill: table.dice(skill) for skill in ("evade", "horror")}
    return dict(zip(("sanity", "stamina"), table.vitals(), strict=True)) | counts | decks | checks


# What using it changes, when every die succeeds.
USES = {
    "hip-flask": {"sanity": 2, "common": -1},
    "field-dressing": {"stamina": 2, "common": -1},
    "black-coffee": {"movement": 3, "common": -1},
    "parish-register": {"clues": 2, "movement": -1, "common": -1},
    "farmers-almanac": {"spell": 1, "movement": -2, "common": -1},
    "shining-trapezohedron": {"sanity": -1, "clues": 1},
    "wests-reagent": {"stamina": 4, "unique": -1},
    "zanns-viol": {"sanity": 1},
    "necronomicon": {"clues": 2, "sanity": -1, "movement": -2},
    "pnakotic-fragments": {"clues": 3, "movement": -2, "unique": -1},
    "book-of-eibon": {"spell": 1, "movement": -2, "unique": -1},
    "witchfinders-daybook": {"skill": 1, "movement": -2, "unique": -1},
    "seven-cryptical-books": {"doom": -1, "movement": -3, "unique": -1},
    "knit-flesh": {"sanity": -1, "stamina": 3},
    "dreamless-sleep": {"sanity": 1},
    "borrowed-shadow": {"evade": 3},
    "dho-formula": {"sanity": -1, "clues": 1},
    "aklo-ward": {"horror": 2},
    "old-zadok": {"money": -2, "clues": 1},
    "librarian": {"clues": 1, "movement": -2},
}


@pytest.mark.parametrize("asset", USES)
def test_a_card_does_what_it_says_once_a_turn(asset):
    table = holding(asset, sanity=3, stamina=1, money=4, world={"doom": 3})
    table.on_top(table.world.stocks[Stock.SKILL], "steady-aim")
    table.stage(UpkeepPhase() if CONTENT.asset[asset].use.phase == "upkeep" else Move(0))
    before = standing(table)
    table.rolls(*[HIT] * 6).choose(f"use:{asset}")
    if table.asked() == "keep-one":
        table.choose(table.offered()[0])
    assert {name: now - before[name] for name, now in standing(table).items() if now != before[name]} == USES[asset]
    assert f"use:{asset}" not in table.offered()


def test_a_tome_that_defeats_its_reader_is_kept():
    table = holding("seven-cryptical-books").stage(Move(0)).rolls(MISS).choose("use:seven-cryptical-books")
    assert (table.you.cards, table.vitals()) == (["seven-cryptical-books"], (4, 5))


def test_a_card_is_not_offered_where_it_would_do_nothing_or_finish_its_user():
    assert "use:hip-flask" not in holding("hip-flask").stage(UpkeepPhase()).offered()
    assert "use:dho-formula" not in holding("dho-formula", sanity=1).stage(UpkeepPhase()).offered()
    assert "use:silver-key" not in holding("silver-key").stage(Move(0)).offered()


WAYS_HOME = ["silver-key", "thread-home"]
SHORT_CUTS = ["space-mead", "witchs-angles"]


@pytest.mark.parametrize("card", WAYS_HOME)
def test_a_way_home_returns_you_explored(card):
    table = holding(card, "leng").stage(Move(0)).rolls(HIT, HIT).choose(f"use:{card}")
    assert (table.you.at, table.you.explored, table.halted) == ("woods", True, True)


@pytest.mark.parametrize("card", SHORT_CUTS)
def test_a_short_cut_goes_anywhere_and_leaves_the_move(card):
    table = holding(card).stage(Move(0)).rolls(HIT, HIT).choose(f"use:{card}", "place:newspaper")
    assert (table.you.at, table.you.movement, table.asked()) == ("newspaper", 3, "roam")


def upkeep(table):
    return table.stage(UpkeepPhase())


def surge(table):
    return table.stage(OpenGate("woods"))


def enter_leng(table):
    return table.suffers({"enter-world": "leng"})


def come_home(table):
    return enter_leng(table).suffers("return-home")


def close_gate(table):
    return come_home(table).stage(ArkhamEncounter(0)).rolls(*[HIT] * 6).choose("close:fight")


def meet_cultist(table, how):
    table.rolls(*[HIT] * 12).suffers({"monster": "cultist"})
    return table.choose(next(option for option in table.offered() if option.startswith(how)))


def evade(table):
    return meet_cultist(table, "evade")


def kill(table):
    return meet_cultist(table, "fight").choose("attack")


TRIGGERS = {
    "brain-cylinder": (enter_leng, {"clues": 1}),
    "shorthand": (close_gate, {"clues": 1}),
    "night-sister": (upkeep, {"stamina": 1}),
    "reporter": (surge, {"clues": 1}),
    "nurse": (upkeep, {"stamina": 1}),
    "alienist": (upkeep, {"sanity": 1}),
    "rum-runner": (kill, {"money": 1}),
    "heiress": (upkeep, {"money": 1}),
    "burglar": (evade, {"clues": 1}),
    "painter": (come_home, {"clues": 1, "sanity": 1}),
}


@pytest.mark.parametrize("asset", TRIGGERS)
def test_a_trigger_fires_at_its_moment(asset):
    moment, changes = TRIGGERS[asset]
    table = holding(asset, sanity=2, stamina=2)
    before = standing(table)
    assert {name: now - before[name] for name, now in standing(moment(table)).items() if now != before[name]} == changes


def test_the_word_of_dismissal_banishes_a_lesser_monster():
    table = holding("word-of-dismissal", world={"monsters": {"gug": "uptown", "deep-one": "uptown"}})
    table.stage(Move(0)).rolls(HIT).choose("use:word-of-dismissal")
    assert (table.world.monsters, table.vitals(), table.you.movement) == ({"gug": "uptown"}, (4, 5), 2)


@pytest.mark.parametrize("asset", ["medium", "doctor-willett"])
def test_some_cast_for_less(asset):
    table = holding(asset)
    table.you.cards.append("dragons-tail")
    table.world.monsters["cultist"] = "rivertown"
    assert table.stage(Combat(0, "cultist")).prompt().about.arms[0].sanity == 1


def test_the_detective_gets_two_dice_for_a_clue():
    table = holding("detective", clues=1).suffers({"check": {"skill": "luck", "modifier": -5}}).choose("clue")
    assert len(table.you.attempt.faces) == 2


def test_the_physicist_seals_for_four_clues():
    assert close_gate(holding("physicist", clues=4, stops=(1, 3, 1))).choose("seal").world.seals == ["woods"]


def test_the_priest_cannot_be_cursed_and_is_blessed_by_a_seal():
    table = holding("priest", clues=5).suffers({"become": "cursed"})
    assert close_gate(table).choose("seal").you.statuses == ["blessed"]


def test_the_captain_is_never_delayed_nor_the_rum_runner_arrested():
    assert not holding("sea-captain").suffers("delay").you.delayed
    assert holding("rum-runner").suffers("arrest").you.at == "rivertown"


def test_the_gravedigger_loses_less_sanity_but_never_none():
    assert holding("gravedigger").suffers({"lose": {"sanity": 2}}, {"lose": {"sanity": 1}}).vitals()[0] == 2


def test_the_antiquary_sees_more_and_pays_less():
    table = holding("antiquary", "curiosity-shop", money=9)
    table.on_top(table.world.stocks[Stock.UNIQUE], "elder-sign").stage(ArkhamEncounter(0)).choose("service:0")
    assert len(table.you.browsing) == 5
    for told in ("Dealer’s Eye: +2 to the cards you look at", "Dealer’s Eye: −1 to the price"):
        assert told in ENGLISH.say(table.prompt().help)
    assert table.choose("buy:elder-sign").you.money == 5


@pytest.mark.parametrize(("sorts", "warned"), [(3, False), (2, True)])
def test_a_shop_says_why_it_shows_fewer_cards_than_it_drew(sorts, warned):
    table = scene(someone("curiosity-shop", money=9))
    stock = table.world.stocks[Stock.UNIQUE]
    signs = [card for card in stock.cards if CONTENT.card[card].id == "elder-sign"]
    others = one_of_each(table.game, [card for card in stock.cards if card not in signs])
    table.on_top(stock, *signs[: 4 - sorts], *others[: sorts - 1]).stage(ArkhamEncounter(0)).choose("service:0")
    assert sum(option.id.startswith("buy:") for option in table.prompt().options) == sorts
    assert ("Copies of a card show as one." in ENGLISH.say(table.prompt().help)) == warned


def test_no_possession_or_ability_is_left_out():
    by_name = {"word-of-dismissal", "medium", "detective", "physicist", "priest", "gravedigger", "antiquary"}
    by_the_rules = {"elder-sign", "patrol-wagon"}
    tried = {*WEAPONS, *BONUSES, *OTHERWORLDLY, *AIDS, *USES, *WAYS_HOME, *SHORT_CUTS, *TRIGGERS}
    assert tried | by_name | by_the_rules == {asset.id for asset in CONTENT.asset.values()}
