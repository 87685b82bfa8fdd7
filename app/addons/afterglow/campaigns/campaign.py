"""A campaign at one moment: the run of its battles, and the people who play it. Each request reads its own copy."""

from dataclasses import dataclass, field

from app.addons.afterglow.maps.building import MAP
from app.games.afterglow.campaign.band import Band
from app.games.afterglow.campaign.run import Run
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.tables import Table
from app.games.afterglow.definition import DEFINITION
from app.kernel import Pack, Words, _
from app.kernel.words import Nickname
from app.services import Conflict, NotAllowed, NotFound
from app.services.packs.stack import Pin, pins
from app.services.tokens import derived_token, is_token

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
MOST_ROUNDS = 20
MOST_CARDS = 250  # weapons, abilities and unit types: in camp, each is priced for every unit
PATH = "/afterglow/campaigns"
ONLY_PLAYERS = _("Only someone who plays in this campaign can do that.")


@dataclass(slots=True)
class Player:
    own_stats: bool = False  # the band came with stat lines of its own
    ready: bool = False  # for the next round
    away: bool = False  # a bot stands in
    dealings: int = 0  # rises with each change to the band, which makes an older page's buttons stale
    unspent: Band | None = None  # the band before this round's spending


@dataclass(slots=True)
class Progress:
    """What is stored as JSON. A player's number is never used again."""

    run: Run
    rules: str
    players: dict[int, Player] = field(default_factory=dict)
    joined: int = 0


@dataclass(frozen=True, slots=True)
class Campaigner:
    player: int
    name: str


@dataclass(repr=False)
class Campaign:
    id: str
    secret: str
    name: str
    pack: Pack
    progress: Progress
    people: dict[str, Campaigner] = field(default_factory=dict)  # by keeper. A guest is one on each device
    revision: int = 0

    @property
    def path(self) -> str:
        return f"{PATH}/{self.id}"

    @property
    def content(self) -> Content:
        return DEFINITION.content(self.pack)

    @property
    def packs(self) -> list[Pin]:
        return pins(self.pack)

    @property
    def map(self) -> Table | None:
        """The one that all its battles are fought on, if its founder chose one."""
        return self.content.table.get(MAP)

    @property
    def run(self) -> Run:
        return self.progress.run

    @property
    def players(self) -> dict[int, Player]:
        return self.progress.players

    @property
    def gathering(self) -> bool:
        return self.run.round == 0

    @property
    def invitation(self) -> str:
        return derived_token(self.secret, "invitation")

    @property
    def organiser(self) -> int | None:
        """The person who has been in it longest."""
        return min((person.player for person in self.people.values()), default=None)

    @property
    def awaited(self) -> list[int]:
        """The people who are not ready for the next round."""
        return [number for number, player in self.players.items() if not (player.ready or self.is_bot(number))]

    @property
    def round_is_due(self) -> bool:
        if self.run.over or self.run.unsettled or self.awaited or len(self.players) < FEWEST_PLAYERS:
            return False
        return not all(map(self.is_bot, self.players))  # bots alone would race through it

    def private_token(self, player: int) -> str:
        return derived_token(self.secret, f"player-{player}")

    def player_of(self, keeper: str) -> int | None:
        return self.people[keeper].player if keeper in self.people else None

    def keepers_of(self, player: int) -> list[str]:
        return [keeper for keeper, person in self.people.items() if person.player == player]

    def member_of(self, player: int) -> str | None:
        """The id of the club's member who plays that band."""
        return next((keeper for keeper in self.keepers_of(player) if not is_token(keeper)), None)

    def name_of(self, player: int) -> str | None:
        return next((person.name for person in self.people.values() if person.player == player), None)

    def label(self, player: int) -> Words:
        name = self.name_of(player)
        return Nickname(name) if name else _("Bot {number}", number=self.place_of(player) + 1)

    def place_of(self, player: int) -> int:
        return sorted(self.players).index(player)

    def is_bot(self, player: int) -> bool:
        return self.players[player].away or not self.keepers_of(player)

    def in_camp(self, player: int) -> bool:
        """Whether the band is between two battles."""
        return not self.gathering and self.run.round < self.run.rounds and self.run.battle_of(player) is None

    def band(self, player: int) -> Band:
        if player not in self.run.bands:
            raise NotFound(_("This campaign has no such band."))
        return self.run.bands[player]

    def require_player(self, keeper: str) -> int:
        player = self.player_of(keeper)
        if player is None:
            raise NotAllowed(ONLY_PLAYERS)
        return player

    def require_organiser(self, keeper: str) -> None:
        if self.require_player(keeper) != self.organiser:
            raise NotAllowed(_("Only the campaign’s organiser can do that."))

    def require_gathering(self) -> None:
        if not self.gathering:
            raise Conflict(_("The campaign has already begun."))
