"""All that the services and the web know of a game."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import ValidationError

from app.kernel.corrections import Correction, Secret
from app.kernel.errors import BadContent, BadSetup, UnreadableSave
from app.kernel.flaws import Flaw, refuse_any
from app.kernel.game import Game
from app.kernel.layers import NAMES, TRANSLATIONS, laid_over
from app.kernel.packs import Pack, Upgrade
from app.kernel.prompts import Advice, Prompt
from app.kernel.recent import Recent
from app.kernel.records import Json, adapter, require
from app.kernel.rulebook import RuleBook
from app.kernel.sections import Section
from app.kernel.setups import Character, Setting, Setup
from app.kernel.tracks import Track
from app.kernel.words import Text, Words, _, joined

G = TypeVar("G", bound=Game[Any, Any])
C = TypeVar("C")
V = TypeVar("V")

PACKS_KEPT = 64  # by each cache of what is made from a pack
MUST_SET = ("id", "title", "tagline", "blurb", "icon", "players", "usual_players", "rule_book", "world_type")


class Definition(ABC, Generic[G, C, V]):
    """Generic in the game's `Game` subclass, its content and its view."""

    id: ClassVar[str]
    title: ClassVar[Text]
    tagline: ClassVar[Text]
    blurb: ClassVar[Text]
    tags: ClassVar[tuple[Text, ...]] = ()
    icon: ClassVar[str]
    order: ClassVar[int] = 100  # on the home page
    players: ClassVar[range]
    usual_players: ClassVar[int]
    co_operative: ClassVar[bool] = False
    one_view: ClassVar[bool] = False  # each seat sees just what an onlooker does
    open_prompts: ClassVar[bool] = False  # no prompt holds a secret, so everyone may watch the acting seat's
    rule_book: ClassVar[RuleBook]
    world_type: ClassVar[type[Any]]
    content_type: ClassVar[type[Any]] = dict
    game_type: ClassVar[type[Game[Any, Any]]] = Game
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()
    corrections: ClassVar[tuple[type[Correction[Any]], ...]] = ()
    sections: ClassVar[tuple[Section, ...]] = ()  # of its packs; a game with none takes no packs
    built_in_folder: ClassVar[Path | None] = None

    def __init__(self) -> None:
        require(type(self), *MUST_SET)
        self._contents: Recent[C] = Recent(PACKS_KEPT)

    @abstractmethod
    def new_world(self, content: C, setup: Setup) -> Any:
        """The world before anything is shuffled or dealt."""

    @abstractmethod
    def set_up(self, game: G, setup: Setup) -> None:
        """Shuffle, deal, and name the first steps with `game.then`."""

    @abstractmethod
    def view(self, game: G, seat: int | None) -> V:
        """A fresh dataclass of what this seat may see. None is an onlooker."""

    @abstractmethod
    def advise(self, content: C, view: V, prompt: Prompt) -> Advice:
        """The standard bot. It sees only what its seat sees, and the same question gets the same answer."""

    @abstractmethod
    def summary(self, content: C, view: V) -> Words:
        """Where the game stands, in a few words, for a list of tables."""

    def built_in_data(self) -> Json:
        """The game's own content, as plain data."""
        return {}

    def parse(self, data: Json) -> C:
        """The data as a `content_type`, flaws and all."""
        content: C = adapter(self.content_type).validate_python(data, context={"game": self.id})
        return content

    def flaws(self, content: C) -> Iterable[Flaw]:
        """What play would stumble on, though every entry has its right shape."""
        return ()

    def settings(self, content: C) -> tuple[Setting, ...]:
        return ()

    def characters(self, content: C) -> tuple[Character, ...]:
        return ()

    def cast(self, view: V) -> Sequence[str | None]:
        """The id of the character that each seat plays now."""
        return ()

    def secrets(self, game: G) -> Iterable[Secret]:
        """All that a referee may look at. Which there are, and their labels, must give nothing away."""
        return ()

    def tracks(self, content: C, view: V) -> Sequence[Track]:
        """The numbers that say how the game stands, the weightiest first."""
        return ()

    def drawing(self, content: C) -> Any:
        """Whatever the game's templates need to draw this content, handed to them as `draw`."""
        return None

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    def upgrades_from(self, stored_format: int) -> tuple[Upgrade, ...]:
        if stored_format > self.format:
            raise UnreadableSave(_("This table was saved by a newer Doomtrack. Upgrade to open it."))
        return self.upgrades[stored_format - 1 :]

    @cached_property
    def built_in_pack(self) -> Pack:
        return Pack(self.built_in_data(), self.format)

    def read_content(self, data: Json) -> C:
        content = self.parse(data)
        refuse_any(self.flaws(content))
        return content

    def content(self, pack: Pack | None = None) -> C:
        pack = pack or self.built_in_pack
        return self._contents.get(pack.digest, lambda: self._read(pack))

    def current_data(self, pack: Pack) -> Json:
        """A copy of the pack's data, in today's format."""
        data: Json = json.loads(json.dumps(pack.data))
        for upgrade in self.upgrades_from(pack.format):
            data = upgrade.pack(data)
        return data

    def with_additions(self, pack: Pack, additions: Json) -> Pack:
        """The pack with these sections laid over it, or BadSetup if the game cannot read the result."""
        laid = Pack(self.laid_over(self.current_data(pack), json.loads(json.dumps(additions))), self.format)
        try:
            self.content(laid)
        except ValueError as error:
            raise BadSetup(_("That does not fit this table’s content: {cause}", cause=_cause(error))) from error
        return laid

    def laid_over(self, data: Json, layer: Json) -> Json:
        return laid_over(data, layer, {section.id: section.key for section in self.sections if section.key})

    def _read(self, pack: Pack) -> C:
        data = self.current_data(pack)
        return self.read_content({section: data[section] for section in data if section not in (TRANSLATIONS, NAMES)})

    def checked_setup(self, content: C, setup: Setup) -> Setup:
        """The set-up with its defaults filled in, or BadSetup."""
        if setup.players not in self.players:
            raise BadSetup(
                _("{game} takes {low} to {high} players.", game=self.title, low=self.players[0], high=self.players[-1])
            )
        settings = {setting.id: setting for setting in self.settings(content)}
        for key, value in setup.options.items():
            if key not in settings:
                raise BadSetup(_("There is no option “{key}”. The options are {all}.", key=key, all=joined(settings)))
            allowed = [choice.id for choice in settings[key].choices]
            if value not in allowed:
                raise BadSetup(_("The option “{key}” must be {allowed}.", key=key, allowed=joined(allowed, "or")))
        picked = [character for character in setup.characters if character is not None]
        known = [character.id for character in self.characters(content)]
        for character in picked:
            if character not in known:
                raise BadSetup(_("There is no character “{id}”.", id=character))
        if len(set(picked)) < len(picked) and self.co_operative:
            raise BadSetup(_("Two seats cannot play the same character."))
        return replace(
            setup,
            options={key: setup.options.get(key, setting.default) for key, setting in settings.items()},
            characters=[*setup.characters, *[None] * setup.players][: setup.players],
        )


def _cause(error: ValueError) -> Words:
    if isinstance(error, BadContent):
        return error.words
    return error.errors()[0]["msg"].removeprefix("Value error, ") if isinstance(error, ValidationError) else str(error)
