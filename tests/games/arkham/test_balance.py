"""Bulk runs. Run with `--long -s` to see the figures that docs/arkham.md gives."""

from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

from app.games.arkham.definition import DEFINITION
from app.kernel import Match, Setup, play_out, random_bot, seed_from, standard_bot

pytestmark = pytest.mark.long


def ending(seed, players, bot, **options):
    match, _entry = Match.start(DEFINITION, Setup(players, options), seed_from(seed))
    for _entry in play_out(match, bot):
        pass
    assert match.result, f"seed {seed} did not finish"
    return match.result.reason.way if match.result.winners else "lost"


def tally(label, endings):
    counts = Counter(endings)
    print(f"\n{label}: {counts.total() - counts['lost']} of {counts.total()} won, {dict(counts)}")
    return counts


def test_a_thousand_random_games_finish():
    tables = cycle(product(DEFINITION.content().ancient_one, ("variant", "published"), DEFINITION.players))
    endings = (
        ending(seed, players, random_bot(Random(seed)), **{"rules": rules, "ancient-one": ancient_one})
        for seed, (ancient_one, rules, players) in zip(range(1000), tables, strict=False)
    )
    assert tally("random, every table", endings).total() == 1000


def test_four_standard_bots_win_about_half_and_in_every_way():
    counts = tally("standard, 4, variant", (ending(seed, 4, standard_bot) for seed in range(200)))
    assert 70 <= 200 - counts["lost"] <= 130
    assert counts.keys() == {"closed", "sealed", "slain", "lost"}


def test_four_random_bots_hardly_ever_win():
    counts = tally("random, 4, variant", (ending(seed, 4, random_bot(Random(seed))) for seed in range(200)))
    assert 200 - counts["lost"] < 10


@pytest.mark.parametrize(
    ("players", "rules"), [(2, "variant"), (6, "variant"), (4, "published"), (2, "published"), (6, "published")]
)
def test_other_tables_are_neither_hopeless_nor_certain(players, rules):
    endings = (ending(seed, players, standard_bot, rules=rules) for seed in range(100))
    assert 20 <= 100 - tally(f"standard, {players}, {rules}", endings)["lost"] <= 80
