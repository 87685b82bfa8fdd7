"""Arkham Horror, as the services and the web see it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from app.games.arkham.bot import advise
from app.games.arkham.content import checking
from app.games.arkham.content.cards import Sheet
from app.games.arkham.content.pack import Content
from app.games.arkham.content.sections import SECTIONS
from app.games.arkham.corrections import CORRECTIONS
from app.games.arkham.drawing import Drawing
from app.games.arkham.game import Arkham
from app.games.arkham.rulebook import RULE_BOOK
from app.games.arkham.rules.set_up import new_world, set_up
from app.games.arkham.secrets import secrets
from app.games.arkham.settings import settings_for
from app.games.arkham.state import World
from app.games.arkham.tracks import tracks
from app.games.arkham.views import View, view_of
from app.games.folder_definition import FolderDefinition
from app.kernel import (
    Advice,
    Character,
    Flaw,
    Prompt,
    Quote,
    Secret,
    Setting,
    Setup,
    Stat,
    Track,
    Words,
    _,
    joined,
    pgettext,
)


class ArkhamDefinition(FolderDefinition[Arkham, Content, View]):
    id = "arkham"
    title = _("Arkham Horror")
    tagline = _("Close the gates before it wakes")
    blurb = _("Cross other worlds and seal their gates, or face the Ancient One.")
    tags = (_("Co-operative"), _("Horror"), _("Second edition"))
    icon = "octopus"
    order = 20
    players = range(1, 9)
    usual_players = 4
    co_operative = True
    one_view = True
    open_prompts = True
    rule_book = RULE_BOOK
    world_type = World
    content_type = Content
    game_type = Arkham
    corrections = CORRECTIONS
    sections = SECTIONS
    built_in_folder = Path(__file__).parent / "content"

    def flaws(self, content: Content) -> Iterable[Flaw]:
        return checking.flaws(content)

    def new_world(self, content: Content, setup: Setup) -> World:
        return new_world(content, setup)

    def set_up(self, game: Arkham, setup: Setup) -> None:
        set_up(game, setup)

    def view(self, game: Arkham, seat: int | None) -> View:
        return view_of(game)

    def advise(self, content: Content, view: View, prompt: Prompt) -> Advice:
        return advise(content, view, prompt)

    def summary(self, content: Content, view: View) -> Words:
        ancient = content.ancient_one[view.ancient_one].label
        if view.awake:
            return _("the final battle with {ancient}", ancient=ancient)
        return _(
            "turn {turn}, {ancient} at doom {doom} of {track}",
            turn=max(view.turn, 1),
            ancient=ancient,
            doom=view.doom,
            track=view.doom_track,
        )

    def settings(self, content: Content) -> tuple[Setting, ...]:
        return settings_for(content)

    def characters(self, content: Content) -> tuple[Character, ...]:
        return tuple(_character(content, sheet) for sheet in content.investigators)

    def cast(self, view: View) -> Sequence[str | None]:
        return [investigator.sheet for investigator in view.investigators]

    def secrets(self, game: Arkham) -> Iterable[Secret]:
        return secrets(game)

    def tracks(self, content: Content, view: View) -> Sequence[Track]:
        return tracks(view)

    def drawing(self, content: Content) -> Drawing:
        return Drawing(content)


def _character(content: Content, sheet: Sheet) -> Character:
    ability = _("{ability}: {text}", ability=Quote(sheet.ability), text=joined(sheet.rules_text(content), "space"))
    stats = (
        Stat(_("Sanity"), sheet.sanity, "brain"),
        Stat(pgettext("of an investigator", "Stamina"), sheet.stamina, "hearts"),
        Stat(pgettext("of an investigator", "Focus"), sheet.focus, "settings-knobs"),
        Stat(_("Clues"), sheet.clues, "magnifying-glass"),
        Stat(_("Money"), sheet.money, "two-coins"),
    )
    return Character(sheet.id, sheet.label, sheet.icon, ability, Quote(sheet.occupation), stats, picture=sheet.picture)


DEFINITION = ArkhamDefinition()
