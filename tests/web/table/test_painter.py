from fractions import Fraction

import pytest

from app.kernel import ENGLISH, Name, _, joined
from app.web.rendering import language_for, renderer
from app.web.table.painter import painter_for, percent, thing_named
from app.web.table.players import letters_for
from tests.support.quarry import QUARRY


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (Fraction(1, 1000), "<1%"), (Fraction(2, 3), "67%"), (Fraction(999, 1000), ">99%"), (1, "100%")],
)
def test_odds_never_round_to_a_certainty(chance, shown):
    assert ENGLISH.say(percent(chance)) == shown


def test_an_option_offers_to_read_the_card_that_it_names_and_not_the_hero():
    sword = Name("Sword", "card:sword")
    assert (
        thing_named(_("{who} buys {what}", who=Name("Ana", "seat:0", 0), what=joined([Name("Gold"), sword]))) == sword
    )
    assert thing_named(_("Pass")) is None


def test_seats_go_by_initials_unless_two_share_one():
    assert letters_for(["ana", "Борис"]) == ["A", "Б"]
    assert letters_for(["Ana", "Adam"]) == ["1", "2"]


def test_a_part_that_fails_is_logged_and_a_plain_one_is_drawn(caplog):
    painter = painter_for(QUARRY, QUARRY.built_in_pack, renderer(language_for("en"), ""))
    assert str(painter.part("pieces.html", view=None)) == ""
    assert "quarry/pieces.html failed" in caplog.text
