"""Runebound, as the services and the web see it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from app.games.folder_definition import FolderDefinition
from app.games.runebound.bot import advise
from app.games.runebound.content import checking
from app.games.runebound.content.cards import HeroSheet
from app.games.runebound.content.pack import Content
from app.games.runebound.content.sections import SECTIONS
from app.games.runebound.content.terms import WORDS, Attribute
from app.games.runebound.corrections import CORRECTIONS
from app.games.runebound.drawing import Drawing
from app.games.runebound.game import Runebound
from app.games.runebound.rulebook import RULE_BOOK
from app.games.runebound.rules.set_up import new_world, set_up
from app.games.runebound.secrets import secrets
from app.games.runebound.state import World
from app.games.runebound.tracks import tracks
from app.games.runebound.views import View, view_of
from app.kernel import (
    Advice,
    Character,
    Choice,
    Flaw,
    Name,
    Prompt,
    Secret,
    Setting,
    Setup,
    Stat,
    Track,
    Words,
    _,
    joined,
    ngettext,
)

SETTINGS = (
    Setting(
        "difficulty",
        _("Difficulty"),
        (
            Choice("easy", _("Easy"), _("Dragons and Margath have one life less.")),
            Choice("normal", _("Normal"), _("Dragons as printed.")),
            Choice("hard", _("Hard"), _("Dragons and Margath have one life more.")),
        ),
        default="normal",
        rule="RB-44",
    ),
    Setting(
        "length",
        _("Length"),
        (
            Choice("full", _("Full game"), _("Slay Margath, or all six dragons before he wakes.")),
            Choice("short", _("Short game"), _("Holding three dragon runes at once also wins.")),
        ),
        default="full",
        rule="RB-44",
    ),
)


class RuneboundDefinition(FolderDefinition[Runebound, Content, View]):
    id = "runebound"
    title = _("Runebound")
    tagline = _("The dragon siege")
    blurb = _("Grow strong, and stop six dragons before Tamalir burns.")
    tags = (_("Co-operative"), _("About 2 hours"))
    icon = "spiked-dragon-head"
    order = 1
    players = range(1, 7)
    usual_players = 3
    co_operative = True
    one_view = True
    open_prompts = True
    rule_book = RULE_BOOK
    world_type = World
    content_type = Content
    game_type = Runebound
    corrections = CORRECTIONS
    sections = SECTIONS
    built_in_folder = Path(__file__).parent / "content"

    def flaws(self, content: Content) -> Iterable[Flaw]:
        return checking.flaws(content)

    def new_world(self, content: Content, setup: Setup) -> World:
        return new_world(content, setup)

    def set_up(self, game: Runebound, setup: Setup) -> None:
        set_up(game, setup)

    def view(self, game: Runebound, seat: int | None) -> View:
        return view_of(game)

    def advise(self, content: Content, view: View, prompt: Prompt) -> Advice:
        return advise(content, view, prompt)

    def summary(self, content: Content, view: View) -> Words:
        if not view.awake:
            return _("Round {round}: the dragons sleep", round=view.round)
        slain = sum(dragon.slain for dragon in view.dragons)
        return ngettext("Round {round}: {n} dragon slain", "Round {round}: {n} dragons slain", slain, round=view.round)

    def settings(self, content: Content) -> tuple[Setting, ...]:
        return SETTINGS

    def characters(self, content: Content) -> tuple[Character, ...]:
        return tuple(_character(content, sheet) for sheet in content.heroes)

    def cast(self, view: View) -> Sequence[str]:
        return [hero.sheet for hero in view.heroes]

    def secrets(self, game: Runebound) -> Iterable[Secret]:
        return secrets(game)

    def tracks(self, content: Content, view: View) -> Sequence[Track]:
        return tracks(view)

    def drawing(self, content: Content) -> Drawing:
        return Drawing(content)


def _character(content: Content, sheet: HeroSheet) -> Character:
    stats = (
        Stat(_("Life"), sheet.numbers.life, "hearts"),
        Stat(_("Stamina"), sheet.stamina, "water-drop"),
        *(Stat(WORDS[attribute], sheet.numbers.attribute(attribute)) for attribute in Attribute),
    )
    ability = joined(sheet.rules_text(content), "space")
    return Character(
        sheet.id, Name(sheet.name), sheet.icon, ability, title=Name(sheet.ability), stats=stats, picture=sheet.picture
    )


DEFINITION = RuneboundDefinition()
