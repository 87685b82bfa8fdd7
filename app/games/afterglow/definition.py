"""Afterglow, as the services and the web see it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from app.games.afterglow.bot import advise
from app.games.afterglow.content import checking
from app.games.afterglow.content.bands import Faction
from app.games.afterglow.content.map_layer import MAP_LAYER, check_fit, on_its_map
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.sections import SECTIONS
from app.games.afterglow.content.terms import Role
from app.games.afterglow.corrections import CORRECTIONS
from app.games.afterglow.drawing import Drawing
from app.games.afterglow.game import Afterglow
from app.games.afterglow.rulebook import RULE_BOOK
from app.games.afterglow.rules.set_up import DRAWN, set_up
from app.games.afterglow.secrets import secrets
from app.games.afterglow.state import World
from app.games.afterglow.tracks import tracks
from app.games.afterglow.views import View, view_of
from app.games.folder_definition import FolderDefinition
from app.kernel import (
    Advice,
    Character,
    Choice,
    Deck,
    Flaw,
    Json,
    Name,
    Pack,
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
)


class AfterglowDefinition(FolderDefinition[Afterglow, Content, View]):
    id = "afterglow"
    title = _("Afterglow")
    tagline = _("A skirmish without a grid")
    blurb = _("Two bands, a ruined table, and no arguing over the tape.")
    tags = (_("Duel"), _("Miniatures"), _("About an hour"))
    icon = "gas-mask"
    order = 30
    players = range(2, 3)
    usual_players = 2
    rule_book = RULE_BOOK
    world_type = World
    content_type = Content
    game_type = Afterglow
    corrections = CORRECTIONS
    sections = SECTIONS
    built_in_folder = Path(__file__).parent / "content" / "data"

    def parse(self, data: Json) -> Content:
        return super().parse(on_its_map(data))

    def with_additions(self, pack: Pack, additions: Json) -> Pack:
        if MAP_LAYER in additions:
            check_fit(self.current_data(pack), additions[MAP_LAYER])
        return super().with_additions(pack, additions)

    def flaws(self, content: Content) -> Iterable[Flaw]:
        return checking.flaws(content)

    def new_world(self, content: Content, setup: Setup) -> World:
        return World(
            setup.options["scenario"], setup.options["rules"] == "advanced", Deck("missions", [*content.mission])
        )

    def set_up(self, game: Afterglow, setup: Setup) -> None:
        set_up(game, setup)

    def view(self, game: Afterglow, seat: int | None) -> View:
        return view_of(game, seat)

    def advise(self, content: Content, view: View, prompt: Prompt) -> Advice:
        return advise(content, view, prompt)

    def summary(self, content: Content, view: View) -> Words:
        scenario = Name(content.scenario[view.scenario].name)
        if not view.turn:
            return _("{scenario}, setting up", scenario=scenario)
        text = _("{scenario}, turn {turn} of {turns}, {first} VP to {second}")
        first, second = (side.points for side in view.sides)
        return text.format(scenario=scenario, turn=view.turn, turns=view.turns, first=first, second=second)

    def settings(self, content: Content) -> tuple[Setting, ...]:
        scenarios = (Choice(each.id, Name(each.name), Quote(each.text)) for each in content.scenarios)
        drawn = Choice(DRAWN, _("Drawn at random"))
        rules = (
            Choice("basic", _("Basic")),
            Choice("advanced", _("Advanced"), _("Adds focus, combined actions, alert zones and carrying the fallen.")),
        )
        return (
            Setting("scenario", _("Scenario"), (drawn, *scenarios), DRAWN, rule="AG-9"),
            Setting("rules", _("Rules"), rules, "basic", rule="AG-50"),
        )

    def characters(self, content: Content) -> tuple[Character, ...]:
        return tuple(_character(content, faction) for faction in content.factions)

    def secrets(self, game: Afterglow) -> Iterable[Secret]:
        return secrets(game)

    def tracks(self, content: Content, view: View) -> Sequence[Track]:
        return list(tracks(view))

    def drawing(self, content: Content) -> Drawing:
        return Drawing(content)

    def cast(self, view: View) -> Sequence[str | None]:
        return [side.faction for side in view.sides]


def _character(content: Content, faction: Faction) -> Character:
    profiles = [content.unit_type[recruit.type] for recruit in faction.band]
    stats = (
        Stat(_("Points"), sum(map(content.points, faction.band))),
        Stat(_("Models"), sum(profile.size for profile in profiles)),
        Stat(_("AP"), sum(profile.ap for profile in profiles)),
    )
    leader = next(each for each in faction.band if content.unit_type[each.type].role == Role.LEADER)
    title = _("Led by {leader}", leader=Name(leader.name))
    summary = joined((Name(each.name) for each in faction.band), "comma") if faction.brought else Quote(faction.text)
    return Character(
        faction.id, Name(faction.name), faction.icon, summary, title, stats, _caveat(content, faction), faction.picture
    )


def _caveat(content: Content, faction: Faction) -> Words | None:
    """AG-8: what the opponent has not agreed to merely by sitting down."""
    if faction.brought is None or faction.brought.agreed:
        return None
    caveats: list[Words] = [_("This band has its own stat lines.")] if faction.types else []
    points, limit = sum(map(content.points, faction.band)), content.numbers.band_points
    if points > limit:
        caveats.append(_("Its points come to {points}, and this table’s limit is {limit}.", points=points, limit=limit))
    return joined(caveats, "space") if caveats else None


DEFINITION = AfterglowDefinition()
