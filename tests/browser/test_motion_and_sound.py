"""Dice tumble, pieces glide, and the table sounds for whoever asks."""

import pytest

from app.kernel import play_out, standard_bot
from app.kernel.saves import copied
from tests.games.runebound.scenes import FAIL, PASS, hero, play
from tests.support.browser import choose, dismiss_stories, start_from, until_live, until_version
from tests.support.server import stage, wait_until

pytestmark = pytest.mark.long

NOTE_MOTION = """
window.moved = new Set();
document.addEventListener("transitionrun", ({ target, propertyName }) => {
  if (target.matches(".piece") && propertyName === "transform") moved.add("piece");
});
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  moved.add(this.matches(":is(#dice, #stage) [data-roll] > *") ? "die in the tray" : "die in a beat");
  return animate.apply(this, how);
};
document.addEventListener("table:rolled", () => (window.rolled = true));
"""
NOTE_SOUNDS = """
window.heard = [];
for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
  const { start } = prototype;
  prototype.start = function (when) {
    heard.push(this.frequency ? Math.round(this.frequency.value) : "knock");
    start.call(this, when);
  };
}
"""
CHIME = [660, 880]
THUD, SIGH, FANFARE = [220], [311, 233], [523, 659, 784, 1047]
LAMENT = [392, 349, 311, 262]


def sit(laptop, table, script, **options):
    page = laptop(**options)
    page.add_init_script(script)
    page.goto(table["seats"][0]["url"])
    until_live(page)
    return page


@pytest.mark.parametrize("game", ["runebound", "arkham", "afterglow"])
def test_dice_tumble_and_pieces_glide_except_under_reduced_motion(server, laptop, game):
    table = server.create(game, 2, seed=3)
    lively, still = (sit(laptop, table, NOTE_MOTION, reduced_motion=wish) for wish in ("no-preference", "reduce"))
    match = copied(server.table(table["id"]).match)
    for entry in play_out(match, standard_bot, limit=60):
        version = server.call(stage, table["id"], match, entry.told).version
        if entry.told:
            lively.locator(f'#state[data-version="{version}"]').wait_for(state="attached")
            if set(lively.evaluate("[...moved]")) >= {"piece", "die in the tray"}:
                break
    assert set(lively.evaluate("[...moved]")) >= {"piece", "die in the tray"}
    until_version(still, version)
    assert still.evaluate("[rolled, ...moved]") == [True]


def test_sound_is_off_until_asked_for_and_then_remembered(server, laptop):
    table = server.create("runebound", 1, seed=3)
    page = sit(laptop, table, NOTE_SOUNDS)

    def heard():
        return page.evaluate("heard.splice(0)")

    def roll():
        dismiss_stories(page)
        choose(page, "roll")

    opening = copied(server.table(table["id"]).match)
    roll()
    assert heard() == []

    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Play sounds").check()
    assert wait_until(heard) == CHIME

    server.call(stage, table["id"], opening)
    page.reload()
    until_live(page)
    roll()
    assert set(wait_until(heard)) == {"knock"}

    page.get_by_role("button", name="Menu").click()
    page.get_by_text("Concede", exact=True).click()
    page.get_by_role("button", name="Yes, concede").click()
    assert wait_until(heard) == LAMENT


def test_a_wound_a_blow_and_the_victory_each_have_their_sound(server, laptop):
    scene = play(hero("healer")).facing("margath")
    table = start_from(server, scene.match)
    page = sit(laptop, table, NOTE_SOUNDS)
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Play sounds").check()
    wait_until(lambda: page.evaluate("heard.length"))

    def show_until_heard(tune):
        page.evaluate("heard.length = 0")
        server.call(stage, table["id"], scene.match, scene.journal[-1].told)
        wait_until(lambda: set(tune) <= set(page.evaluate("heard")))

    scene.rolls(*FAIL).choose("defend:0")
    show_until_heard(SIGH)
    scene.rolls(*PASS).choose("attack:0")
    show_until_heard(THUD)
    scene.rolls(*PASS).choose("defend:0").finish_off()
    show_until_heard(FANFARE)
