"""The templates, without a browser: they draw whatever a game can come to, and leave no answer out."""

import re
from itertools import combinations
from math import dist
from random import Random
from types import SimpleNamespace

import pytest

from app.games.runebound.definition import DEFINITION
from app.kernel import Match, Setup, Weight, play_out, seed_from, standard_bot
from app.services import Seat
from app.services.log import LogEntry
from app.web.rendering import renderer
from app.web.table.chronicle import moments
from app.web.table.scene import Scene
from tests.games.runebound.scenes import FOREST, MOUNTAINS, ROAD, SWAMP, TAMALIR, hero, play

CONTENT = DEFINITION.content()
DRAW = DEFINITION.drawing(CONTENT)


@pytest.fixture(autouse=True)
def no_template_fails(caplog):
    """The page logs a template that throws, and carries on without it."""
    yield
    assert caplog.get_records("call") == []


def scene_of(match):
    return Scene(match, tuple(Seat(seat, taken=True) for seat in match.game.seats), renderer())


def wayward_bot(rng):
    """Plays well enough to meet dragons, and strays often enough to trade, sell and flee."""
    return lambda match, prompt: rng.choice(prompt.legal).id if rng.random() < 0.25 else standard_bot(match, prompt)


def check_question(match, scene, seat):
    prompt = match.prompt(seat)
    places = {option.place: [option] for option in prompt.options if option.place}
    facts = {"view": match.view(seat), "players": scene.players, "prompt": prompt, "places": places}
    facts |= {"seat": seat, "focus": seat, "acting": True}
    facts |= {"viewer": SimpleNamespace(held=[seat], proxy=None), "table": SimpleNamespace(paused=False)}
    question = scene.painter.render("table/question.html", **facts)
    assert set(re.findall(r'data-option="([^"]+)"', question)) == {option.id for option in prompt.legal}
    for part in ("stage", "dice", "lit", "overlay"):
        scene.painter.render(f"runebound/{part}.html", **facts)


@pytest.mark.parametrize(
    ("players", "seed"), [(3, 1), *(pytest.param(1 + seed % 6, seed, marks=pytest.mark.long) for seed in range(2, 20))]
)
def test_every_moment_of_a_game_is_drawn_with_a_button_for_each_answer(players, seed):
    match, _start = Match.start(DEFINITION, Setup(players), seed_from(seed))
    for entry in play_out(match, wayward_bot(Random(seed))):
        scene = scene_of(match)
        assert scene.shared["pieces"].html.count('class="piece hero"') == players
        logged = LogEntry(entry.version, entry.seat, entry.told, undone=False, undoes=None)
        assert all(moments(scene, logged, Weight.BEAT) + moments(scene, logged, Weight.STORY))
        for seat in match.waiting_for[:1]:
            check_question(match, scene, seat)
    assert match.result


def test_every_card_can_be_read_with_all_its_rules():
    scene = scene_of(Match.start(DEFINITION, Setup(1), seed_from(1))[0])
    for id, card in CONTENT.card.items():
        reading = scene.inspect(None, f"card:{id}")
        for words in (card.name, card.flavour, *card.rules_text(CONTENT)):
            assert renderer().html.say(words) in reading


def test_every_hex_can_be_read():
    scene = scene_of(play().dragon("margath", TAMALIR).match)
    for hex, terrain in CONTENT.land.terrain.items():
        landmark = CONTENT.land.town_at.get(hex) or (hex == CONTENT.land.thicket.at and CONTENT.land.thicket)
        assert f">{landmark.name if landmark else terrain}</h2>" in scene.inspect(None, f"hex:{hex}")


def test_each_previewed_way_is_unbroken_and_spends_one_die_a_step():
    prompt = play(hero(at="9-7")).moving().rolls(ROAD, FOREST, SWAMP, MOUNTAINS, ROAD).choose("roll").prompt()
    ways = DRAW.ways(prompt)
    for goal in (option.place for option in prompt.legal if option.place):
        legs = sorted(leg for leg, goals in ways.legs.items() if goal in goals)
        assert [leg.origin for leg in legs] + [goal] == ["9-7"] + [leg.to for leg in legs]
        dice = [die for die, paid in ways.payments.items() for goals in paid.values() if goal in goals]
        assert len(dice) == len(set(dice)) == len(legs)


@pytest.mark.parametrize("hex", [TAMALIR, "9-9"])
def test_six_heroes_and_seven_dragons_on_one_hex_each_have_room(hex):
    table = play(*[hero(at=hex)] * 6)
    for dragon in (*CONTENT.dragons, CONTENT.margath):
        table.dragon(dragon.id, hex)
    view = table.match.view(None)
    spots = [DRAW.spot(view, piece)[:2] for piece in (*view.heroes, *DRAW.dragons(view))]
    assert min(dist(one, other) for one, other in combinations(spots, 2)) >= 24
