import pytest

from app.games import definitions
from app.kernel import BadSetup
from app.kernel.layers import laid_over
from app.kernel.recent import Recent

BASE = {"cards": [{"id": "axe", "price": 1}, {"id": "bow"}], "numbers": {"cover": 1, "focus": 2}, "die": [[1], [2]]}


def test_an_entry_replaces_the_one_with_its_id_in_place_or_joins_the_list():
    laid = laid_over(BASE, {"cards": [{"id": "cap"}, {"id": "axe", "weight": 2}]})
    assert laid["cards"] == [{"id": "axe", "weight": 2}, {"id": "bow"}, {"id": "cap"}]
    assert BASE["cards"] == [{"id": "axe", "price": 1}, {"id": "bow"}]


def test_a_mapping_keeps_the_fields_left_out_and_a_list_with_no_ids_is_replaced():
    laid = laid_over(BASE, {"numbers": {"cover": 3}, "die": [[6]]})
    assert (laid["numbers"], laid["die"]) == ({"cover": 3, "focus": 2}, [[6]])


def test_removal_comes_before_the_additions():
    assert laid_over(BASE, {"remove": {"cards": ["axe"]}}) == BASE | {"cards": [{"id": "bow"}]}
    assert laid_over(BASE, {"cards": [{"id": "cap"}], "remove": {"cards": "all"}})["cards"] == [{"id": "cap"}]


def test_translations_are_merged_text_by_text():
    first = laid_over(BASE, {"translations": {"pl": {"Axe": "Topór", "Bow": "?"}}})
    second = laid_over(first, {"translations": {"pl": {"Bow": "Łuk"}, "ru": {"Bow": "Лук"}}})
    assert second["translations"] == {"pl": {"Axe": "Topór", "Bow": "Łuk"}, "ru": {"Bow": "Лук"}}


def test_additions_that_the_game_cannot_read_are_refused():
    game = definitions()["afterglow"]
    richer = game.with_additions(game.built_in_pack, {"numbers": {"band_points": 150}, "translations": {"pl": {}}})
    assert (game.content(richer).numbers.band_points, game.content().numbers.band_points) == (150, 100)
    with pytest.raises(BadSetup, match="the limit is 50"):
        game.with_additions(game.built_in_pack, {"numbers": {"band_points": 50}})


def test_a_cache_forgets_what_was_asked_for_longest_ago():
    recent = Recent(2)
    for key in "abac":
        recent.get(key, lambda: "first")
    assert [recent.get(key, lambda: "again") for key in "acb"] == ["first", "first", "again"]
    assert len(recent) == 2
