import pytest

from app.kernel import BadSetup, IllegalAnswer, RuleFault, StalePrompt, Step, UnreadableSave, Upgrade, load, save
from app.kernel.bots import bots_to_move
from tests.support.dig import DIG, Dig, Gain, GoOn, Search, Work
from tests.support.table import Table


def test_one_seats_answer_leaves_anothers_prompt_open():
    table = Table(DIG, 2)
    before = table.prompt(1).id
    table.choose("rest", seat=0)
    assert table.prompt(1).id == before


def test_a_simultaneous_phase_ends_when_every_seat_has_finished():
    table = Table(DIG, 2).choose("rest", "tent", seat=0)
    assert table.match.waiting_for == [1]
    table.choose("rest", "tent", seat=1)
    assert table.prompt().kind == GoOn.kind


def test_a_second_click_does_not_answer_the_next_question():
    table = Table(DIG)
    spent = table.prompt().id
    table.choose("rest")
    with pytest.raises(StalePrompt):
        table.match.answer(0, spent, "tent")


def test_a_barred_option_is_refused_with_its_reason_and_rule():
    table = Table(DIG).stage(Search(0), Search(0), Search(0), Work(0))
    with pytest.raises(IllegalAnswer, match="Nothing is left") as refusal:
        table.match.answer(0, table.prompt().id, "search")
    assert refusal.value.rule == "DIG-1"


def test_a_question_with_one_answer_is_not_asked():
    table = Table(DIG).choose("search")
    assert table.prompt().kind == GoOn.kind  # with no gold, the tent was the only bed


def test_a_seats_dice_do_not_depend_on_who_rolled_first():
    for seed in range(10):
        one = Table(DIG, 2, seed=seed).choose("dig", seat=0).choose("dig", seat=1)
        other = Table(DIG, 2, seed=seed).choose("dig", seat=1).choose("dig", seat=0)
        assert one.world.gold == other.world.gold


def test_a_loaded_die_uses_up_its_place_in_the_stream():
    fair = Table(DIG).choose("dig", "tent", "stay", "dig")
    loaded = Table(DIG).rolls(6).choose("dig", "tent", "stay", "dig")
    assert loaded.journal[1].outcomes[0].faces == (6,)
    assert loaded.journal[-1].outcomes == fair.journal[-1].outcomes


def test_a_prompt_shows_no_steps():
    assert all(option.then == () for option in Table(DIG).prompt().options)


def test_a_secret_event_reaches_only_its_audience():
    (told,) = Table(DIG, 2).choose("search", seat=1).journal[-1].told
    assert [told.reaches(viewer) for viewer in (0, 1, None)] == [False, True, False]


def test_bots_leave_a_partys_decision_to_a_person():
    table = Table(DIG, 2).stage(GoOn())
    assert bots_to_move(table.match, bots={1}) == []
    assert bots_to_move(table.match, bots={0, 1}) == [0, 1]


def test_conceding_a_co_operative_game_loses_it_for_everyone():
    match = Table(DIG, 2).match
    match.concede(1)
    assert (match.result.outcome, match.result.winners, match.waiting_for) == ("defeat", (), [])


def test_a_step_that_throws_can_be_skipped():
    table = Table(DIG)
    table.match.state.forks[0].steps.insert(-1, Gain(seat=7, gold=1))
    saved, prompt = save(table.match), table.prompt().id
    with pytest.raises(RuleFault, match=r"dig\.gain: IndexError") as fault:
        table.match.answer(0, prompt, "rest")

    match = load(DIG, saved)
    entry = match.answer(0, prompt, "rest", skipping=[fault.value.step])
    assert [told.event.kind for told in entry.told] == ["dig.gained", "kernel.step-skipped"]
    assert match.waiting_for == [0]


class Circle(Step, kind="test.circle"):
    def run(self, game):
        game.then(self)


def test_rules_that_never_stop_are_a_fault_and_not_a_hang():
    with pytest.raises(RuleFault, match="circle"):
        Table(DIG).stage(Circle())


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": 9}, "1 to 3 players"),
        ({"options": {"speed": "fast"}}, "no option “speed”"),
        ({"characters": ["mole"]}, "no character “mole”"),
    ],
)
def test_a_bad_set_up_names_its_cause(setup, cause):
    with pytest.raises(BadSetup, match=cause):
        Table(DIG, **setup)


class DoubleTheGold(Upgrade):
    def state(self, state):
        state["world"]["gold"] = [2 * gold for gold in state["world"]["gold"]]
        return state


class NextDig(Dig):
    upgrades = (DoubleTheGold(),)


def test_an_old_save_is_upgraded_once_and_a_newer_one_is_refused():
    upgraded = load(NextDig(), save(Table(DIG).choose("rest").match))
    assert load(NextDig(), save(upgraded)).state.world.gold == [4]
    with pytest.raises(UnreadableSave, match="newer"):
        load(DIG, save(upgraded))


def test_a_damaged_save_is_refused():
    with pytest.raises(UnreadableSave, match="damaged"):
        load(DIG, save(Table(DIG).match).replace(b"dig.work", b"dig.wrok"))
