"""Single moments of Arkham Horror, staged with the rule tests' plain investigators and then looked at."""

import re

import pytest
from playwright.sync_api import expect

from app.games.arkham.content.terms import Phase
from app.games.arkham.definition import ArkhamDefinition
from app.games.arkham.events.town import MythosDrawn
from app.games.arkham.rules.battle import BattleRound
from app.games.arkham.rules.collapse import Suffer
from app.games.arkham.rules.combat import Confront
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.mythos import DrawMythos
from app.games.arkham.rules.sliders import Upkeep
from app.kernel import Effects, Name, Scope, adapter, applying
from tests.games.arkham.scenes import HIT, MISS, PACK, scene, someone
from tests.support.browser import choose, dismiss_stories, fast_forward, pick, start_from, until_live, version_on

ARMS = ["service-revolver", "clasp-knife", "trench-gun"]
SHORT = {"width": 1366, "height": 700}
LASTING = {"ancient_one": "hastur", "lasting": "thing-in-the-reservoir", "environment": "eclipse-that-stays"}


@pytest.fixture(scope="module")
def games():
    arkham = ArkhamDefinition()
    arkham.built_in_pack = PACK
    return (arkham,)


@pytest.fixture
def sit(server, laptop):
    """Opens a staged scene. Returns the page, and a function that gives the world as the server has it."""

    def sit(staged, screen=laptop):
        table = start_from(server, staged.match, [told for entry in staged.journal for told in entry.told])
        page = screen(table["seats"][0]["url"])
        until_live(page)
        if not staged.events(MythosDrawn):
            dismiss_stories(page)
        return page, lambda: server.table(table["id"]).match.state.world

    return sit


def test_the_sliders_stop_when_focus_runs_out(sit):
    page, world = sit(scene().stage(Upkeep(0)))
    speed, fight, _lore = page.get_by_role("slider").all()
    speed.fill("2")
    fight.fill("3")
    expect(fight).to_have_value("2")
    expect(fight).to_have_attribute("aria-valuetext", "Fight 4, Will 2")
    choose(page, "keep")
    assert world().investigators[0].stops == (2, 2, 1)


def test_moved_sliders_stay_moved_while_a_spell_is_cast(sit):
    staged = scene(someone(cards=["dreamless-sleep"], sanity=3, clues=1, stops=(1, 1, 0)), lasting="heat-wave")
    page, world = sit(staged.stage(Upkeep(0)))
    page.get_by_role("slider").first.fill("3")
    choose(page, "use:dreamless-sleep")
    choose(page, "accept")
    expect(page.get_by_role("slider").first).to_have_attribute("aria-valuetext", "Speed 5, Sneak 1")
    expect(page.locator(".tuning .if-moved")).to_be_visible()
    choose(page, "keep")
    assert world().investigators[0].stops == (3, 1, 0)


def test_a_lit_place_warns_of_the_monsters_on_the_way(sit):
    page, _world = sit(scene(someone("downtown"), monsters={"hybrid": "easttown"}).stage(Move(0)))
    expect(page.locator('.lit[data-place="diner"]')).to_have_class(re.compile("perilous"))
    expect(page.locator('.lit[data-place="bank"]')).not_to_have_class(re.compile("perilous"))
    page.locator('.lit[data-place="diner"]').hover(force=True)
    expect(page.locator("#prompt .previewed")).to_contain_text("You must get past Innsmouth Hybrid.")
    expect(page.locator("#overlay .threat-tag:visible")).to_have_text("Evade 70%")


@pytest.mark.parametrize("touch", [False, True])
def test_a_places_own_button_stays_under_the_pointer(sit, laptop, phone, touch):
    page, _world = sit(scene(someone("downtown")).stage(Move(0)), phone if touch else laptop)
    stay = page.locator('#prompt [data-option="stay"]').first
    stay.scroll_into_view_if_needed()
    before = stay.bounding_box()
    if touch:
        stay.dispatch_event("focusin")  # which a tap sends before its click
    else:
        stay.hover()
    expect(stay).to_have_attribute("data-previewed", "")
    expect(page.locator("#prompt .previewed")).to_be_empty()
    assert stay.bounding_box() == before


def test_the_best_weapons_are_ticked_and_another_pick_shows_its_own_pool(sit):
    staged = scene(someone(cards=ARMS), monsters={"cultist": "rivertown"}).stage(Confront(0, ("cultist",)))
    page, world = sit(staged.choose("fight:cultist"))
    pool = page.locator(".arming:visible")
    expect(page.get_by_label("Trench Gun")).to_be_checked()
    expect(pool).to_contain_text("= 10 dice")

    page.get_by_label("Service Revolver").check()
    expect(page.get_by_label("Trench Gun")).not_to_be_checked()
    expect(pool).to_have_text(re.compile(r"Fight\s+3\s+Service Revolver\s+\+3\s+Cultist\s+\+1\s+= 7 dice\s+94%"))
    choose(page, "attack")
    assert world().investigators[0].attempt.pool.dice == 7


def test_a_check_that_falls_short_marks_its_successes_and_takes_clues_one_by_one(sit):
    staged = scene(someone(clues=3)).rolls(HIT, MISS, MISS).suffers({"check": {"skill": "luck", "successes": 3}})
    page, _world = sit(staged)
    expect(page.locator("#dice .die.hit")).to_have_count(1)
    expect(page.locator(".ladder td:last-child")).to_have_text(["0%", "11%", "26%"])
    choose(page, "clue")
    expect(page.locator("#dice .die.bought")).to_have_count(1)


def test_a_mythos_cards_steps_are_marked_on_the_board_until_it_is_put_away(sit):
    page, _world = sit(scene(monsters={"ghoul": "uptown"}).next_mythos("windfall").stage(DrawMythos(), Upkeep(0)))
    expect(page.locator("#stories .steps")).to_contain_text("Gate: Woods")
    expect(page.locator("#overlay text.step-number:visible").first).to_have_text("1")
    for step, place in [("gate", "#gate-woods"), ("clue", "#clues-graveyard"), ("monsters", "#monster-ghoul")]:
        piece = page.locator(place).get_attribute("transform")
        rings = page.locator(f'#overlay [data-step="{step}"]').evaluate_all(
            "all => all.map(g => g.getAttribute('transform'))"
        )
        assert any(distance(piece, ring) < 35 for ring in rings)
    page.get_by_role("button", name="Carry on").click()
    expect(page.locator("#overlay .mythos-steps")).to_be_hidden()


def distance(one, other):
    here, there = (complex(*map(float, re.findall(r"[\d.]+", each))) for each in (one, other))
    return abs(here - there)


def test_the_tracks_warn_when_the_next_card_could_wake_it_and_show_what_lasts(sit):
    page, _world = sit(scene(doom=13, lasting="thing-in-the-reservoir", omens=2).stage(Upkeep(0)))
    expect(page.locator("#tracks .doom")).to_contain_text("13/14")
    expect(page.locator("#tracks .rumour")).to_contain_text("Omens 2/5")
    page.get_by_text("The next mythos card could wake The Sleeper.").click()
    expect(page.locator("#reader .notice")).to_contain_text("doom")


def test_a_collapse_says_why_it_takes_so_many_items(sit, phone):
    page, world = sit(scene(someone(cards=ARMS)).stage(Suffer(0, stamina=5)), phone)
    expect(page.locator("#prompt")).to_contain_text("Half of your 3 items, rounded down, is 1.")
    choose(page, "discard:clasp-knife")
    assert world().investigators[0].cards == ["service-revolver", "trench-gun"]


def test_a_quiet_turn_needs_no_click_beyond_its_answers_and_its_card_keeps_its_dice(sit):
    staged = scene(someone("easttown")).next_mythos("calm")
    staged.on_top(staged.world.encounters["diner"], "loose-change")
    page, _world = sit(staged.stage(DrawMythos(), Upkeep(0), Move(0), ArkhamEncounter(0)))
    before = version_on(page)
    choose(page, "keep")
    expect(page.locator("#stories .story")).to_have_count(0)
    pick(page, "diner")
    expect(page.locator("#stories .tale .outcome .die")).to_have_count(2)
    assert version_on(page) - before == 2


@pytest.mark.long
def test_a_trade_shows_what_is_picked_and_the_partner_sees_both_sides_whole(server, laptop, phone):
    staged = scene(someone(cards=ARMS, money=2), someone(cards=["bicycle", "crowbar", "hip-flask"])).stage(Move(0))
    seats = start_from(server, staged.choose("trade:1").match)["seats"]
    ann, bob = laptop(seats[0]["url"]), phone(seats[1]["url"])
    for page in (ann, bob):
        until_live(page)
        dismiss_stories(page)
    for option in ("give:trench-gun", "take:bicycle", "more"):
        choose(ann, option)
    unpicked = ann.get_by_role("button", name="Crowbar", pressed=False)
    plain = unpicked.evaluate("button => getComputedStyle(button).backgroundColor")
    expect(ann.get_by_role("button", name="Bicycle", pressed=True)).not_to_have_css("background-color", plain)
    expect(ann.get_by_role("button", name="Make the offer")).to_be_in_viewport(ratio=1)

    choose(ann, "propose")
    expect(bob.locator(".goods")).to_contain_text([re.compile(r"Ann gives.*Trench Gun.*\$1", re.S), "Bicycle"])
    expect(bob.get_by_role("button", name="Refuse")).to_be_in_viewport(ratio=1)
    choose(bob, "agree")
    expect(bob.locator("#sheet .belongings").first).to_contain_text("Trench Gun")


def test_a_phone_shows_the_steps_that_are_left_and_both_answers_to_a_failed_check(sit, phone):
    page, _world = sit(scene(someone("downtown", clues=1), **LASTING).stage(Move(0)), phone)
    expect(page.locator(".question-help", has_text="steps")).to_be_in_viewport(ratio=1)

    check = steps_of({"check": {"skill": "luck", "passed": [{"terror": 1}], "failed": [{"terror": 1}]}})
    page, _world = sit(scene(someone("downtown", clues=1), **LASTING).rolls(*[MISS] * 3).stage(*check), phone)
    expect(page.get_by_role("button", name="Let it stand")).to_be_in_viewport(ratio=1)


def test_a_phone_keeps_an_encounters_story_in_sight_when_its_check_fails(sit, phone):
    sceptic = scene().game.content.tale["unnamable-sceptic"]
    staged = scene(someone(sceptic.at, clues=2), **LASTING).rolls(MISS, MISS)
    staged.on_top(staged.world.encounters[sceptic.at], sceptic.id)
    page, _world = sit(staged.stage(ArkhamEncounter(0)), phone)
    expect(page.get_by_role("button", name="Let it stand")).to_be_in_viewport(ratio=1)
    bar, story = page.locator("#sheet").bounding_box(), page.locator("#stage .flavour").bounding_box()
    assert story["y"] >= bar["y"] + bar["height"]


def test_a_phone_keeps_the_power_the_environment_and_the_rumour_in_view(sit, phone):
    page, _world = sit(scene(**LASTING).stage(Upkeep(0)), phone)
    for name in ("The Second Act", "The Eclipse That Stays", "The Thing in the Reservoir"):
        expect(page.locator("#sheet").get_by_text(name)).to_be_in_viewport(ratio=1)
    expect(page.locator("#sheet .environment small")).to_be_in_viewport(ratio=1)
    expect(page.locator('#prompt [data-option="keep"]')).to_be_in_viewport(ratio=1)
    page.locator("#sheet .rumour").tap()
    expect(page.locator("#reader")).to_contain_text("Drag the intake")


@pytest.mark.long
def test_an_encounters_card_says_what_its_check_brought(sit):
    soapbox = next(tale for tale in scene().game.content.encounters if tale.name == "The Soapbox")
    staged = scene(someone(soapbox.at, money=3))
    staged.on_top(staged.world.encounters[soapbox.at], soapbox.id)
    page, world = sit(staged.stage(ArkhamEncounter(0), Upkeep(0)))
    choose(page, "branch:1")
    expect(page.locator(".upshot")).to_have_text("Gain 1 clue." if world().investigators[0].clues else "Lose $2.")


@pytest.mark.long
def test_no_worlds_name_runs_into_its_modifier_in_russian(sit, laptop):
    page, _world = sit(scene().stage(Upkeep(0)), lambda url: laptop(url, locale="ru"))
    gaps = page.locator(".world-modifier").evaluate_all(
        "all => all.map(it => it.getBBox().x - it.previousElementSibling.getBBox().width - 20)"  # names start at 20
    )
    assert len(gaps) == 8
    assert min(gaps) > 0
    expect(page.locator('#prompt [data-option="keep"]')).to_be_in_viewport(ratio=1)


def edges_of_words(locator):
    """Of the text itself, which may spill out of its element."""
    return locator.evaluate("""element => {
        const range = new Range();
        range.selectNodeContents(element);
        return range.getBoundingClientRect().toJSON();
    }""")


@pytest.mark.long
@pytest.mark.parametrize("language", ["pl", "ru"])
@pytest.mark.parametrize("touch", [False, True])
def test_the_terror_tracks_note_is_whole_and_the_outskirts_name_stands_clear(sit, laptop, phone, touch, language):
    staged = scene(terror=3, monsters={"ghoul": "outskirts"}).stage(Upkeep(0))
    page, _world = sit(staged, lambda url: (phone if touch else laptop)(url, locale=language))
    if touch:
        page.locator('[data-show-tab="board"]').tap()
    expect(page.locator(".track.terror small")).to_be_visible()
    note = edges_of_words(page.locator(".track.terror small"))
    assert note["right"] < page.locator(".track.terror b").bounding_box()["x"]
    assert note["bottom"] <= page.locator(".track.terror ol").bounding_box()["y"]

    gap = page.locator("#outskirts text").evaluate("""text => {
        const space = text.textContent.indexOf(" ");
        return text.getStartPositionOfChar(space + 1).x - text.getEndPositionOfChar(space - 1).x;
    }""")
    assert gap > 5  # in the board's units, of which a letter takes about 8


def steps_of(*effects):
    return applying(adapter(Effects).validate_python(effects, context={"game": "arkham"}), Scope(0, Name("A card")))


def hold_beats(page):
    """So that none passes before it is looked at."""
    page.evaluate("() => { const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms > 1000 ? 1e6 : ms) }")


def places_under(page, moment):
    """The lit places, and the question's buttons, that a beat or a story lies over."""
    return page.locator(moment).first.evaluate("""moment => {
        const card = moment.getBoundingClientRect();
        const isUnder = (thing) => {
            const it = thing.getBoundingClientRect();
            return it.left < card.right && it.right > card.left && it.top < card.bottom && it.bottom > card.top;
        };
        const things = [...document.querySelectorAll('#lit .lit, [data-option="stay"], [data-option="keep"]')];
        return things.filter(isUnder).map(thing => thing.dataset.place ?? thing.dataset.option);
    }""")


@pytest.mark.long
def test_no_news_lies_over_the_places_that_a_player_must_pick_from(sit, laptop):
    staged = scene(someone("merchant-district")).next_mythos("windfall").stage(Upkeep(0), DrawMythos(), Move(0))
    page, world = sit(staged, lambda url: laptop(url, viewport=SHORT))
    choose(page, "keep")
    expect(page.get_by_role("button", name="Carry on")).to_be_in_viewport(ratio=1)
    assert places_under(page, ".story") == []
    pick(page, "newspaper")
    assert world().investigators[0].at == "newspaper"


@pytest.mark.long
@pytest.mark.parametrize("touch", [False, True])
def test_no_beat_lies_over_them_either(sit, laptop, phone, touch):
    staged = scene(someone("university"), **LASTING)
    news = steps_of({"check": {"skill": "luck", "passed": [{"terror": 1}], "failed": [{"terror": 1}]}})
    page, _world = sit(
        staged.stage(Upkeep(0), *news, Move(0)), phone if touch else lambda url: laptop(url, viewport=SHORT)
    )
    hold_beats(page)
    choose(page, "keep")
    expect(page.locator(".beat").first).to_be_in_viewport(ratio=1)
    assert places_under(page, ".beat") == []


@pytest.mark.long
def test_a_phone_reads_a_lasting_card_with_one_tap_from_any_tab(sit, phone):
    page, _world = sit(scene(**LASTING).stage(Move(0)), phone)
    for tab in ("play", "board", "sheet"):
        page.locator(f'[data-show-tab="{tab}"]').tap()
        for sort, text in [("environment", "No blessing can be gained"), ("rumour", "Failed when")]:
            card = page.locator(f".lasting.{sort}:visible")
            expect(card.locator("> .icon")).to_be_in_viewport(ratio=1)
            assert card.bounding_box()["height"] >= 32
            card.tap()
            expect(page.locator("#reader .mythos").get_by_text(text)).to_be_in_viewport(ratio=1)
            page.keyboard.press("Escape")
    page.locator('[data-show-tab="log"]').tap()
    page.locator(".at-a-glance .environment").tap()
    expect(page.locator("#reader").get_by_text("No blessing can be gained")).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_a_rumour_that_ends_leaves_no_stop_for_the_keyboard(sit):
    staged = scene(lasting="whispers", omens=1).next_mythos("calm").stage(Upkeep(0), DrawMythos(), Upkeep(0))
    page, world = sit(staged)
    slot = page.locator("#tracks .lasting.rumour")
    expect(slot).to_have_attribute("tabindex", "0")
    choose(page, "keep")
    assert world().rumour is None
    expect(slot).to_contain_text("None")
    assert slot.get_attribute("tabindex") is None


@pytest.mark.long
@pytest.mark.parametrize("ancient_one", ["nyarlathotep", "shub-niggurath"])
def test_a_short_laptop_shows_the_whole_battle_and_the_sliders_button_in_russian(sit, laptop, ancient_one):
    staged = scene(ancient_one=ancient_one, awake=True, doom=11, phase=Phase.BATTLE, battle_round=2)
    page, _world = sit(staged.stage(BattleRound()), lambda url: laptop(url, viewport=SHORT, locale="ru"))
    expect(page.locator(".its-attack .asked")).to_contain_text("−2")
    expect(page.locator(".battle-words")).to_be_in_viewport(ratio=1)
    keep = page.locator('#prompt [data-option="keep"]').bounding_box()
    assert keep["y"] + keep["height"] <= page.locator(".prompt-tools").bounding_box()["y"]


@pytest.mark.long
def test_a_hint_hides_no_answer_on_a_short_laptop(sit, laptop):
    falling_short = scene(someone(clues=3)).rolls(MISS, MISS, MISS).suffers({"check": {"skill": "luck"}})
    meeting = scene(someone(cards=ARMS), monsters={"cultist": "rivertown"}).stage(Confront(0, ("cultist",)))
    for staged, last, also in [(falling_short, "accept", "#dice"), (meeting, "fight:cultist", "#hint-title")]:
        page, _world = sit(staged, lambda url: laptop(url, viewport=SHORT))
        expect(page.locator("#hint")).to_be_visible()
        answer = page.locator(f'#prompt [data-option="{last}"]').bounding_box()
        assert answer["y"] + answer["height"] <= page.locator(".prompt-tools").bounding_box()["y"]
        expect(page.locator(also)).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_a_mythos_card_tells_only_of_its_own_gate(sit):
    staged = scene(someone("witch-house")).next_mythos("windfall")
    page, _world = sit(staged.stage(Upkeep(0), OpenGate("graveyard"), DrawMythos(), OpenGate("lodge"), Upkeep(0)))
    hold_beats(page)
    choose(page, "keep")
    expect(page.locator('#stories [data-step="gate"] .happening')).to_have_text([re.compile("opens at Woods")])
    expect(page.locator('.beat[data-kind="arkham.gate-opened"]')).to_contain_text(["Graveyard", "Lodge"])


@pytest.mark.long
def test_encounters_come_back_from_the_stage_in_the_order_that_they_happened(server, laptop):
    staged = scene(someone("diner", clues=1), someone("train-station", clues=3)).rolls(MISS, MISS, HIT, HIT)
    second = next(tale for tale in staged.game.content.encounters if tale.name == "A Stranger on the Platform")
    staged.on_top(staged.world.encounters["diner"], "loose-change")
    staged.on_top(staged.world.encounters[second.at], second.id)
    table = start_from(server, staged.stage(Upkeep(0), ArkhamEncounter(0), ArkhamEncounter(1), Upkeep(0)).match)
    page = laptop(table["seats"][0]["url"])
    until_live(page)
    dismiss_stories(page)
    hold_beats(page)
    choose(page, "keep")
    choose(page, "accept")
    expect(page.locator("#stage")).to_contain_text(second.name)
    expect(page.locator("#stories .tale h2")).to_have_text(["loose-change"])
    fast_forward(server, table["id"], until=lambda match: 0 in match.waiting_for, bot=lambda *_: "branch:1")
    expect(page.locator("#stories .tale h2")).to_have_text(["loose-change", second.name])


@pytest.mark.long
def test_a_phone_says_who_you_are_and_what_a_card_costs_and_no_beat_hides_its_button(sit, phone):
    staged = scene(someone(cards=["seven-cryptical-books"]))
    page, _world = sit(staged.stage(Upkeep(0), *steps_of({"draw": "common"}), Upkeep(0), Move(0)), phone)
    expect(page.locator(".who-you-are").get_by_text("Ann")).to_be_in_viewport(ratio=1)
    hold_beats(page)
    choose(page, "keep")
    expect(page.locator(".beat").first).to_be_in_viewport(ratio=1)
    assert places_under(page, ".beat") == []
    choose(page, "keep")
    expect(page.locator('[data-option="use:seven-cryptical-books"]').get_by_text("for 3 movement")).to_be_visible()


@pytest.mark.long
def test_putting_a_story_away_moves_no_button_under_the_finger(sit, phone):
    party = scene(*(someone() for _seat in range(4)), **LASTING).next_mythos("army-surplus-auction")
    page, _world = sit(party.stage(DrawMythos()), phone)
    before = page.locator("#prompt .option").first.bounding_box()
    page.get_by_role("button", name="Carry on").tap()
    expect(page.locator("#stories .story")).to_have_count(0)
    assert page.locator("#table").evaluate("table => table.scrollHeight > table.clientHeight")
    assert page.locator("#prompt .option").first.bounding_box() == before
