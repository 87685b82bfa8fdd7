import pytest

from app import locales
from app.locales.sources import Source
from app.locales.upkeep import fault_in, faults

CLUES = Source("{n} clue", "{n} clues")


def test_russian_and_polish_are_offered():
    assert {"ru", "pl"} <= set(locales.tags())


@pytest.mark.parametrize("tag", locales.tags())
def test_every_string_is_translated_with_its_placeholders(tag):
    assert list(faults(tag)) == [], f"Run: python -m app.locales {tag}"


@pytest.mark.parametrize(
    ("tag", "source", "forms", "fault"),
    [
        ("pl", Source("Doom"), ("",), "no translation"),
        ("pl", Source("{hero} rests"), ("{bohater} odpoczywa",), "placeholders"),
        ("pl", Source("{hero} rests"), ("{hero odpoczywa",), "stray brace"),
        ("pl", CLUES, ("{n} wskazówka", "{n} wskazówki"), "needs 3"),
        ("ru", CLUES, ("одна улика", "{n} улики", "{n} улик"), "placeholders"),  # the first form also serves 21
    ],
)
def test_a_fault_is_named(tag, source, forms, fault):
    assert fault in fault_in(tag, source, forms)


def test_polish_may_spell_out_its_one():
    assert fault_in("pl", CLUES, ("jedna wskazówka", "{n} wskazówki", "{n} wskazówek")) is None
