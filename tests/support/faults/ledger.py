"""What the players at one table were told, to be held against the journal that the server kept."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Answer:
    seat: int
    option: str


@dataclass
class Doubt:
    """Its reply was lost, and it was stale when sent again. It may have landed once, in these versions."""

    answer: Answer
    versions: range


@dataclass
class Ledger:
    created: dict  # as the API described the table
    bot: int | None = None
    seen: int = 0  # the newest version that any node has shown
    over: bool = False
    acknowledged: dict[int, Answer] = field(default_factory=dict)  # by version
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def path(self):
        return f"/api/v1/tables/{self.created['id']}"

    def bearer(self, role):
        link = self.created["seats"][role] if isinstance(role, int) else self.created[role]
        return {"Authorization": f"Bearer {link['token']}"}

    def go_back_to(self, version):
        """As a restored backup does."""
        self.acknowledged = {at: answer for at, answer in self.acknowledged.items() if at <= version}
        self.seen, self.over = version, False

    def discrepancies(self, journal):
        """`journal` is the entries of the table's export."""
        if [entry["version"] for entry in journal] != list(range(len(journal))):
            yield "its journal has a gap"
        if len(journal) <= self.seen:
            yield f"version {self.seen} was shown, and is lost"
        kept = {
            entry["version"]: Answer(entry["seat"], entry["option"])
            for entry in journal
            if entry["act"] == "answer" and entry["seat"] != self.bot
        }
        for version, answer in self.acknowledged.items():
            if kept.pop(version, None) != answer:
                yield f"move {version} was acknowledged, and is lost"
        doubts = list(self.doubts)
        for version, answer in kept.items():
            if doubt := next((each for each in doubts if each.answer == answer and version in each.versions), None):
                doubts.remove(doubt)
            else:
                yield f"move {version} is doubled, or landed though it was refused"
