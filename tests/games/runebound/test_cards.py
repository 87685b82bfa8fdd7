"""Every power of every card is played, and the table must change by just what the card says."""

from collections import Counter

import pytest

from app.games.runebound import bonuses
from app.games.runebound.content.cards import Encounter, Enemy, HeroSheet, MarketCard, Timing, WorldEvent
from app.games.runebound.content.terms import Attribute, Phase, Skill
from app.games.runebound.definition import DEFINITION
from app.games.runebound.effects import conditions, verbs
from app.games.runebound.events.adventures import CombatRolled
from app.games.runebound.rules.moments import SetOff
from app.games.runebound.rules.movement import reach_of
from app.games.runebound.rules.rounds import Round
from app.games.runebound.state import Action, Fight
from app.kernel import ENGLISH, Choose
from tests.games.runebound.scenes import FAIL, FORGE, GREEN, PASS, TAMALIR, hero, play

CONTENT = DEFINITION.content()
ALLY = "clay-guardian"


def every(field, of=object):
    """A test case for each item in that field of each card."""
    cases = [
        (card, number)
        for card in CONTENT.all_cards
        if isinstance(card, of)
        for number, _item in enumerate(getattr(card, field))
    ]
    return pytest.mark.parametrize(("card", "number"), cases, ids=[f"{card.id}-{number}" for card, number in cases])


def each(cards):
    return pytest.mark.parametrize("card", cards, ids=lambda card: card.id)


def in_play(card, *, fighting):
    """A sturdy hero with room to gain and to lose in every way, under this card's influence."""
    sheet = card.id if isinstance(card, HeroSheet) else None
    held = [card.id] if isinstance(card, MarketCard) else []
    levels = ["stamina"] * 4
    table = play(
        hero(sheet, gold=6, wounds=1, fatigue=4, levels=levels, cards=[*held, ALLY]), hero(at=FORGE), real=True
    )
    table.world.ally_wounds[ALLY] = 3
    table.world.marker = 3
    if isinstance(card, WorldEvent):
        table.world.event = card.id
    if fighting:
        enemy = card.id if isinstance(card, Enemy) else "dummy-blue"
        table.world.fight = Fight(enemy, TAMALIR, [0], [0], struck_last=0, wounds=1, round=2, phase=Phase.RANGED)
    return table


def facts(table):
    hero, world = table.hero(), table.world
    return Counter(
        gold=hero.gold,
        experience=hero.experience,
        wounds=hero.wounds,
        fatigue=hero.fatigue,
        cards=len(hero.cards),
        ally_wounds=world.ally_wounds.get(ALLY, 0),
        enemy_wounds=world.fight.wounds if world.fight else 0,
        marker=world.marker,
        stock=len(table.town("tamalir").stock),
        away=hero.at == FORGE,
        **{f"{boost.modifier.stat} for the {boost.lasts}": boost.modifier.by for boost in hero.boosts},
    )


def promised(before, effects, passing):
    """The facts after these effects, worked out apart from the rules."""
    after = before.copy()
    for effect in effects:
        match effect:
            case verbs.Test():
                after = promised(after, effect.passed if passing else effect.failed, passing)
            case verbs.Gold(by):
                after["gold"] += by
            case verbs.Experience(points):
                after["experience"] += points
            case verbs.Wounds(wounds):
                after["wounds"] += wounds
            case verbs.Heal(wounds) | verbs.HealCompany(wounds):
                after["wounds"] = max(after["wounds"] - wounds, 0)
            case verbs.HealAllies(wounds):
                after["ally_wounds"] -= wounds
            case verbs.Fatigue(fatigue):
                after["fatigue"] += fatigue
            case verbs.Recover(fatigue):
                after["fatigue"] -= fatigue
            case verbs.Strike(damage):
                after["enemy_wounds"] += damage
            case verbs.Regenerate(wounds):
                after["enemy_wounds"] -= wounds
            case verbs.Lend(stat, by, lasts):
                after[f"{stat} for the {lasts}"] += by
            case verbs.Find():
                after["cards"] += 1
            case verbs.TurnUp():
                after["stock"] += 1
            case verbs.MarkerBack():
                after["marker"] -= 1
            case verbs.Transport():
                after["away"] = True
            case _:
                pytest.fail(f"no test knows what {effect.kind} promises")
    return after


OUTCOMES = pytest.mark.parametrize("passing", [True, False], ids=["pass", "fail"])


@OUTCOMES
@every("triggers")
def test_a_trigger_does_what_it_says(card, number, passing):
    trigger = card.triggers[number]
    table = in_play(card, fighting=trigger.at not in ("round-start", "market"))
    expected = promised(facts(table), trigger.then, passing)
    assert facts(table.rolls(*(PASS if passing else FAIL)).stage(SetOff(0, trigger.at))) == expected


@each([card for card in CONTENT.all_cards if getattr(card, "use", None)])
def test_a_use_does_what_it_says_at_its_cost_and_only_at_its_time(card):
    use, option = card.use, f"use:{card.id}"
    table = in_play(card, fighting=False)
    table.hero().wounds = 3
    offered = {
        Timing.BEFORE_MOVING: option in table.moving().offered(),
        Timing.ANY_TIME: option in table.shopping().offered(),
        Timing.COMBAT: option in table.facing("dummy-blue", 0).offered(),
    }
    assert {time for time in offered if offered[time]} == (set(Timing) if use.at == Timing.ANY_TIME else {use.at})

    if use.at != Timing.COMBAT:
        table.world.fight = None
        table.moving()
    expected = promised(facts(table), use.then, passing=True)
    expected.update(fatigue=use.fatigue, cards=-use.discard)
    table.choose(option)
    if table.asks == "choose-town":
        table.choose(f"go:{FORGE}")
    assert facts(table) == expected
    assert option not in table.offered()


@OUTCOMES
@pytest.mark.parametrize(
    ("card", "number"),
    [(card, number) for card in CONTENT.encounters for number, _branch in enumerate(card.then[0].branches)],
    ids=lambda value: getattr(value, "id", None),
)
def test_each_branch_of_an_encounter_does_what_it_says(card, number, passing):
    table = in_play(card, fighting=False)
    table.hero().at = table.game.land.gems[card.colour][0]
    table.top(card.colour, card.id, f"dummy-{card.colour}").top("market", "courser").adventuring().choose("adventure")
    expected = promised(facts(table), card.then[0].branches[number].then, passing)
    assert facts(table.rolls(*(PASS if passing else FAIL)).choose(f"branch:{number}")) == expected


@each(CONTENT.encounters)
def test_an_encounter_offers_a_choice_that_anyone_can_take(card):
    (choice,) = card.then
    assert isinstance(choice, Choose) and any(branch.needs is None for branch in choice.branches)


@each(CONTENT.events)
def test_an_event_begins_as_it_says(card):
    table = in_play(card, fighting=False)
    table.world.event = None
    table.hero().at = table.game.land.gems[card.colour][0]
    expected = promised(facts(table), card.then, passing=True)
    expected.update(marker=1)
    table.top(card.colour, card.id, f"dummy-{card.colour}").adventuring().choose("adventure")
    assert (facts(table), table.world.event) == (expected, card.id)


def numbers(table):
    """Every number that a modifier can change, as the rules work it out."""
    game, enemy = table.game, table.game.enemy
    found = {
        "escape": bonuses.escape_check(game, 0, enemy).bonus,
        "stamina": bonuses.stamina(game, 0),
        "price": bonuses.price(game, 0, "moonfang"),
        "terrain-dice": bonuses.total(game, 0, "terrain-dice"),
    }
    found |= {f"stride-{terrain}": 1 for terrain in reach_of(game, 0).strides}
    found |= {f"test {skill}": bonuses.card_check(game, 0, Attribute.MIND, skill, 10).bonus for skill in Skill}
    for phase in Phase:
        attack, defence, ally = (
            bonuses.stakes(game, Action(0, *how), phase, enemy) for how in ([True], [False], [True, ALLY])
        )
        found[f"{phase} attack"], found[f"{phase} defence"] = attack.check.bonus, defence.check.bonus
        found[f"{phase} damage"], found[f"{phase} ward"], found[f"{phase} ally"] = (
            attack.damage,
            -defence.harm,
            ally.check.bonus,
        )
    return Counter(found)


def touched_by(stat):
    if stat == "tests" or stat in list(Skill):
        return [f"test {skill}" for skill in Skill if stat in ("tests", skill)]
    phase, _dash, rest = stat.partition("-")
    if phase in list(Phase):
        return [f"{phase} {part}" for part in ([rest] if rest else ["attack", "defence"])]
    parts = {"combat": ["attack", "defence"], "ally-attack": ["ally"]}.get(stat, [stat])
    in_combat = parts[0] in ("attack", "defence", "damage", "ward", "ally")
    return [f"{phase} {part}" for phase in Phase for part in parts] if in_combat else parts


def arrange(table, condition, holds):
    fight = table.world.fight
    match condition:
        case conditions.Against(family):
            foes = [enemy for enemy in CONTENT.challenges if not enemy.modifiers and (enemy.family == family) == holds]
            fight.enemy = foes[0].id
        case conditions.IsWounded():
            table.hero().wounds = int(holds)
        case conditions.InParty() | conditions.Alone():
            fight.fighting = [0, 1] if holds == isinstance(condition, conditions.InParty) else [0]
        case conditions.FirstRound():
            fight.round = 1 if holds else 2
        case conditions.EnemyWounded():
            fight.wounds = int(holds)
        case conditions.On(terrain):
            table.hero().at = next(hex for hex, each in CONTENT.land.terrain.items() if (each in terrain) == holds)
        case _:
            pytest.fail(f"no test knows how to arrange {condition.kind}")


@every("modifiers")
def test_a_modifier_changes_the_numbers_that_it_names_and_no_others(card, number, monkeypatch):
    modifier = card.modifiers[number]
    for holds in (True, False) if modifier.when else (True,):
        table = in_play(card, fighting=True)
        if modifier.when:
            arrange(table, modifier.when, holds)
        change = numbers(table)
        with monkeypatch.context() as patch:
            others = tuple(each for each in card.modifiers if each != modifier)
            patch.setitem(vars(table.match.content.card[card.id]), "modifiers", others)
            change.subtract(numbers(table))
        assert change == Counter(dict.fromkeys(touched_by(modifier.stat) if holds else [], modifier.by))


@each([card for card in CONTENT.market if card.numbers])
def test_an_ally_fights_with_its_printed_numbers(card):
    for phase, attribute, damage in zip(Phase, Attribute, card.numbers.damage, strict=True):
        table = play(hero(cards=[card.id])).facing("dummy-green")
        table.rolls(*PASS * 4).choose(*["defend:0"] * list(Phase).index(phase))
        option = table.option(f"ally:{card.id}")
        assert option.about.stakes.check.bonus == card.numbers.attribute(attribute)
        assert (option.barred is None) == bool(damage)
        if damage:
            assert table.choose(option.id).world.fight.wounds == damage


@each([*CONTENT.challenges, *CONTENT.dragons, CONTENT.margath])
def test_an_enemy_hurts_by_its_printed_numbers_and_can_be_beaten(card):
    table = play(hero(gold=0, levels=["life"] * 12), real=True)
    table.rolls(*PASS * sum(trigger.at == "before-combat" for trigger in card.triggers)).facing(card.id)
    table.rolls(*FAIL * 3)
    while table.world.fight.round == 1:
        table.choose("defend:0")
    assert tuple(roll.check.target for roll in table.events(CombatRolled)) == card.targets
    assert tuple(roll.harm for roll in table.events(CombatRolled)) == card.damage
    assert table.hero().wounds == sum(card.damage)
    table.world.fight.wounds = table.game.full_life(table.game.enemy) - 1
    table.rolls(*PASS * 2).choose("defend:0", "attack:0")
    assert (table.hero().victories, table.hero().gold) == (1, card.gold)


def test_the_moments_come_when_their_words_say():
    assert play(hero("monk", fatigue=2)).stage(Round()).hero().fatigue == 1
    assert len(play(hero("trader")).shopping().town("tamalir").stock) == 2
    assert play(hero("thief", gold=0)).facing("dummy-green").finish_off().hero().gold == 3

    adder = play().facing("marsh-adder").rolls(*PASS).choose("defend:0")
    assert (adder.hero().fatigue, adder.rolls(*FAIL).choose("defend:0").hero().fatigue) == (0, 1)
    root = play().facing("strangle-root").rolls(*PASS * 3).choose("defend:0", "defend:0")
    assert (root.hero().fatigue, root.choose("defend:0").hero().fatigue) == (0, 1)


def test_the_log_names_a_card_that_acts_unbidden():
    log = play(hero("thief")).facing("dummy-green").finish_off().log()
    assert log[log.index("Pell gains 1 gold.") - 1] == "The effect of Light Fingers:"

    unhurt = play(hero("monk")).stage(Round()).log()
    assert "The effect of Still Water:" not in unhurt


def test_a_card_that_tires_a_whole_party_is_named_once():
    table = play(hero(), hero(), real=True).facing("ulmaug").rolls(*PASS * 3)
    log = table.choose("defend:0", "defend:0", "defend:0", seat=0).log()
    assert log[-3:] == ["The effect of Ulmaug the Furnace:", "Ann takes 1 fatigue.", "Bo takes 1 fatigue."]


def test_a_boost_lasts_as_long_as_it_says():
    table = play(hero("monk", at=GREEN, cards=["battle-tonic"])).top("green", "wayside-shrine", "dummy-green")
    table.adventuring().choose("adventure", "branch:0", "use:battle-tonic", "use:monk")

    def lasting():
        return [boost.lasts for boost in table.hero().boosts]

    assert lasting() == ["round", "fight", "combat-round"]
    table.rolls(*PASS * 3).choose(*["defend:0"] * 3)
    assert lasting() == ["round", "fight"]
    table.finish_off()
    assert lasting() == ["round"]
    table.stage(Round())
    assert lasting() == []


def test_cards_add_terrain_dice_and_let_any_die_pay():
    table = play(hero(at="11-8", cards=["courser", "fen-stilts"])).moving().rolls(*[6] * 6).choose("roll")
    assert len(table.hero().dice) == 6
    assert "go:14-11" in table.offered()  # hills, mountains and then the river


def test_the_healer_heals_everyone_on_her_hex():
    table = play(hero("healer"), hero(wounds=2), hero(at=GREEN, wounds=2)).moving().choose("use:healer")
    assert [each.wounds for each in table.world.heroes] == [0, 1, 2]


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("boar-spear", "+1 to melee rolls. +1 melee damage if the enemy is a beast."),
        ("healing-draught", "Discard, if you are wounded: heal 3 wounds."),
        ("pyromancer", "In combat, once a round, for 2 fatigue: deal 2 damage."),
        ("cutpurse", "Before combat: pass a test of Mind (Stealth) 12 or lose 1 gold."),
        ("ashfall", "Every hero, at once: take 1 fatigue. While it lasts: +2 to escape."),
    ],
)
def test_rules_text_is_written_from_the_effects(id, text):
    assert " ".join(map(ENGLISH.say, CONTENT.card[id].rules_text(CONTENT))) == text


@pytest.mark.parametrize(
    ("id", "clause"),
    [
        ("wayside-shrine", "lose 1 gold and get +3 to attack"),
        ("war-drum", ": your allies get +3 to attack"),
        ("stone-of-hours", "(never past the first) and take 2 wounds"),
    ],
)
def test_one_effects_words_do_not_run_into_the_next(id, clause):
    assert clause in " ".join(map(ENGLISH.say, CONTENT.card[id].rules_text(CONTENT)))


@each([card for card in CONTENT.all_cards if not isinstance(card, Enemy)])
def test_no_card_is_blank(card):
    assert card.rules_text(CONTENT) or card.numbers
    assert not isinstance(card, Encounter) or len(card.then[0].branches) > 1
