import pytest

from app.web.table.regions import changed, cut


def marked(id, inside="", tag="g"):
    return f'<!--region--><{tag} id="{id}">{inside}</{tag}><!--/region-->'


def board(**pieces):
    return cut(marked("pieces", "".join(marked(id, at) for id, at in pieces.items())) + marked("tracks", "3", "div"))


def sent(before, after):
    return [region.id for region in changed(before, after)]


def test_only_the_piece_that_moved_is_sent():
    assert sent(board(hero="a1", dragon="b2"), board(hero="a2", dragon="b2")) == ["hero"]


def test_a_piece_that_comes_goes_or_changes_its_depth_sends_its_whole_layer():
    before = board(hero="a1", dragon="b2")
    for after in (board(hero="a1"), board(hero="a1", dragon="b2", ogre="c3"), board(dragon="b2", hero="a1")):
        assert sent(before, after) == ["pieces"]


def test_a_layer_that_is_sent_has_stubs_for_the_pieces_that_stayed():
    (layer,) = changed(board(hero="a1", dragon="b2"), board(hero="a1", dragon="b3", ogre="c3"))
    assert layer.html == '<g id="pieces"><g id="hero" data-same></g><g id="dragon">b3</g><g id="ogre">c3</g></g>'


def test_a_page_that_has_nothing_is_sent_everything_and_one_that_is_current_nothing():
    assert sent({}, board(hero="a1")) == ["pieces", "tracks"]
    assert sent(board(hero="a1"), board(hero="a1")) == []


def test_a_drawing_travels_inside_an_svg():
    regions = board(hero="a1")
    assert regions["pieces"].as_swap() == '<svg><g hx-swap-oob="outerMorph" id="pieces"><g id="hero">a1</g></g></svg>'
    assert regions["tracks"].as_swap() == '<div hx-swap-oob="outerMorph" id="tracks">3</div>'


def test_a_region_needs_an_id():
    with pytest.raises(ValueError, match="must open with its id"):
        cut("<!--region--><g></g><!--/region-->")
