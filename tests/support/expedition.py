"""Dig, with all that the pages before a game can show: settings, characters and a fuller rule book.

Its words are quotes, as a pack's are, since Babel does not extract from tests.
"""

from app.kernel import Chapter, Character, Choice, Lesson, Name, Quote, Rule, RuleBook, Setting, Stat
from tests.support.dig import Dig


def digger(name, icon, title, arms):
    stats = (Stat(Quote("Arms"), arms, "broadsword"), Stat(Quote("Luck"), 9 - arms))
    return Character(name.lower(), Name(name), icon, Quote(f"{name} never tires."), Quote(title), stats)


class Expedition(Dig):
    id = "expedition"
    title = Quote("Expedition")
    tagline = Quote("Three days in the hills")
    blurb = Quote("Come home rich.")
    tags = (Quote("Muddy"),)
    rule_book = RuleBook(
        (Lesson(Quote("The aim"), Quote("Bring gold home."), rule="DIG-10"),),
        (
            Chapter(Quote("Work"), (Rule("DIG-1", Quote("A day"), Quote("Dig, rest or search, until DIG-10.")),)),
            Chapter(
                Quote("The end"),
                (
                    Rule(
                        "DIG-10", Quote("Going home"), Quote("Count the gold."), house=Quote("Finds count for nothing.")
                    ),
                ),
            ),
        ),
        {},
    )

    def settings(self, content):
        choices = (Choice("fair", Quote("Fair"), Quote("Dry every day.")), Choice("foul", Quote("Foul"), Quote("Mud.")))
        return (Setting("weather", Quote("Weather"), choices, "fair", Quote("What the sky does."), "DIG-1"),)

    def characters(self, content):
        return (
            digger("Mole", "hood", "Tunneller", 4),
            digger("Badger", "boots", "Foreman", 7),
            digger("Vole", "compass", "Surveyor", 2),
        )

    def summary(self, content, view):
        return Quote(f"day {view.day}")


EXPEDITION = Expedition()
