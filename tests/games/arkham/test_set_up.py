import pytest

from app.games.arkham.content.terms import Arrow, Symbol
from app.games.arkham.definition import DEFINITION
from app.games.arkham.events.town import MythosDrawn, TurnBegan
from app.games.arkham.rules.turn import Turn
from app.kernel import ENGLISH, BadSetup
from tests.games.arkham.scenes import PACK, Scene, crowd, scene, someone

CONTENT = DEFINITION.content()
RING = "northside downtown easttown rivertown french-hill southside uptown university merchant-district"


@pytest.mark.rule("AH-1")
def test_the_streets_form_a_ring_with_three_short_cuts():
    town, ring = CONTENT.town, RING.split()
    for street, following in zip(ring, [*ring[1:], ring[0]], strict=True):
        assert town.arrows[Arrow.WHITE][street] == following
        assert town.arrows[Arrow.BLACK][following] == street
    roads = {frozenset((street, other)) for street in ring for other in town.neighbours[street] if other in ring}
    assert len(roads) == 12
    assert {"downtown", "rivertown"} < set(town.neighbours["merchant-district"])
    assert "university" in town.neighbours["french-hill"]


@pytest.mark.rule("AH-1")
def test_a_location_touches_only_its_street_and_both_arrows_point_there():
    assert len(CONTENT.locations) == 26
    for location in CONTENT.locations:
        assert CONTENT.town.neighbours[location.id] == [location.street]
        assert {arrows[location.id] for arrows in CONTENT.town.arrows.values()} == {location.street}
    assert not any(place in CONTENT.town for place in ("sky", "outskirts", "lost", "jail"))


@pytest.mark.rule("AH-2")
def test_eight_worlds_have_two_gates_and_a_symbol_each():
    assert sorted(world.modifier for world in CONTENT.worlds) == [-3, -2, -2, -1, -1, 0, 0, 1]
    assert len(CONTENT.gate) == 16
    assert sorted(len(world.colours) for world in CONTENT.worlds) == [2] * 6 + [4] * 2
    assert set(Symbol) - {world.symbol for world in CONTENT.worlds} == {Symbol.SLASH}
    assert {monster.symbol for monster in CONTENT.monsters} == set(Symbol)


@pytest.mark.rule("AH-3")
def test_everyone_starts_at_home_with_their_possessions_and_sliders_free():
    table = Scene(DEFINITION, 2, characters=["reporter", "priest"], options={"ancient-one": "yig"})
    assert [you.at for you in table.world.investigators] == ["newspaper", "church"]
    assert [table.game.content.card[card].deck for card in table.you.cards] == ["common", "common", "unique", "skill"]
    assert table.game.held(0, "service-revolver")
    assert table.vitals() == (4, 6)
    assert table.you.statuses == ["retainer"]
    assert table.world.ancient_one == "yig"
    assert len(table.world.clues) == 11
    assert all(CONTENT.location[place].unstable and clues == 1 for place, clues in table.world.clues.items())
    assert len(table.offered(0)) == len(table.offered(1)) == 64


@pytest.mark.rule("AH-3")
def test_the_first_mythos_card_is_neither_a_rumour_nor_without_a_gate():
    table = Scene(DEFINITION, characters=["plain-0"], options={"ancient-one": "sleeper"}, pack=PACK)
    table.next_mythos("calm", "mutterings", "windfall").choose("keep")
    assert [drawn.id for drawn in table.events(MythosDrawn)] == ["windfall"]
    assert (list(table.world.gates), table.world.doom, table.you.money) == (["woods"], 1, 1)


@pytest.mark.rule("AH-3")
def test_dealing_ignores_what_seats_picked():
    def dealt(seed, how):
        table = Scene(DEFINITION, seed=seed, characters=["nurse"], options={"investigators": how})
        return table.you.sheet, table.world.ancient_one

    assert {dealt(seed, "pick")[0] for seed in range(4)} == {"nurse"}
    sheets, ancient_ones = zip(*(dealt(seed, "deal") for seed in range(4)), strict=True)
    assert len(set(sheets)) > 1
    assert len(set(ancient_ones)) > 1


def test_the_form_lists_the_differences_and_says_that_the_cards_are_our_own():
    rules = DEFINITION.settings(CONTENT)[0]
    assert rules.default == "variant"
    assert "our own" in ENGLISH.say(rules.help)
    assert all("arrest" in ENGLISH.say(choice.help) for choice in rules.choices)
    with pytest.raises(BadSetup, match="variant or published"):
        Scene(DEFINITION, options={"rules": "third-edition"})


@pytest.mark.rule("AH-4")
def test_a_turn_runs_phase_by_phase_from_the_first_player():
    table = scene(someone("asylum", sanity=1), someone("hospital", stamina=1), first_player=1)
    table.next_mythos("calm").stage(Turn())
    assert table.match.waiting_for == [0, 1]
    table.choose("keep", seat=0).choose("keep", seat=1)
    seen = []
    for option in ("stay", "stay", "service:0", "service:0"):
        seen.append((table.world.phase, table.match.waiting_for))
        table.choose(option)
    assert seen == [("movement", [1]), ("movement", [0]), ("encounters", [1]), ("encounters", [0])]
    assert table.world.mythos == "calm"
    assert [began.first.seat for began in table.events(TurnBegan)] == [1, 0]


@pytest.mark.parametrize(("place", "visit"), [("diner", []), ("bank", ["encounter"])])
def test_a_quiet_turn_takes_at_most_five_clicks(place, visit):
    table = scene(someone("easttown", clues=1))
    table.world.encounters[place].cards[:] = ["loose-change"]
    table.next_mythos("calm").rolls(2, 2, 2, 6).stage(Turn())
    table.choose("keep", free_input={"lore": 0}).choose(f"go:{place}", *visit, "clue")
    assert (table.world.turn, table.asked(), table.you.money) == (2, "upkeep", 2)
    assert sum(entry.act == "answer" for entry in table.journal) <= 5


def test_the_summary_names_the_turn_and_the_doom():
    table = scene(*crowd(2), turn=7, doom=5)
    assert ENGLISH.say(DEFINITION.summary(table.game.content, table.view)) == "turn 7, The Sleeper at doom 5 of 14"
