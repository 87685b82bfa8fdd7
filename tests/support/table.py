"""A table for tests that read like play. It saves and reloads after every answer, so each test proves resuming."""

from app.kernel import (
    ENGLISH,
    Entry,
    Match,
    Option,
    Question,
    SeatDecision,
    Setup,
    _,
    load,
    load_entry,
    save,
    save_entry,
    seed_from,
    undo,
)


class Halt(SeatDecision, kind="test.halt"):
    """Where a staged scene stops."""

    doing = _("waiting")
    always_ask = True

    def question(self, game, seat):
        return Question("The scene is over.")

    def options(self, game, seat):
        yield Option("halt", "Halt", then=(self,))


class Table:
    def __init__(self, definition, players=1, *, seed=1, options=None, characters=(), pack=None):
        self.match, first = Match.start(definition, Setup(players, options or {}, characters), seed_from(seed), pack)
        self.journal = []
        self.saves = {}
        self._keep(first)

    @property
    def game(self):
        return self.match.game

    @property
    def world(self):
        return self.match.state.world

    @property
    def halted(self):
        """Whether the steps given to `stage` have all run."""
        return self.match.result is None and self.prompt().kind == Halt.kind

    def stage(self, *steps):
        """Forget what was waiting and what was told, and run these steps on the world as it is now."""
        state = self.match.state
        state.forks, state.forked_at = [], None
        state.main.steps, state.main.asked = [Halt(0), *reversed(steps)], None
        self.journal.clear()
        self._keep(Entry(state.version, "start", **self.match.settle()))
        return self

    def rolls(self, *faces):
        """The next dice show these faces."""
        self.game.loaded_dice.extend(faces)
        return self

    def prompt(self, seat=None):
        return self.match.prompt(self.match.waiting_for[0] if seat is None else seat)

    def offered(self, seat=None):
        """The ids of the legal options."""
        return [option.id for option in self.prompt(seat).legal]

    def option(self, id, seat=None):
        options = {option.id: option for option in self.prompt(seat).options}
        assert id in options, f"{id!r} is not among {list(options)}"
        return options[id]

    def choose(self, *options, seat=None, free_input=None):
        """Answer each in turn, for the given seat or else the first that is offered it."""
        for option in options:
            seats = self.match.waiting_for if seat is None else [seat]
            able = [each for each in seats if self.match.prompt(each) and option in self.offered(each)]
            assert able, f"{option!r} is not among {[self.offered(each) for each in self.match.waiting_for]}"
            self._keep(self.match.answer(able[0], self.prompt(able[0]).id, option, free_input))
        return self

    def undo(self, seat=0):
        definition, pack = self.match.definition, self.match.pack
        self.match, entry = undo(self.match, self.journal, seat, lambda at: load(definition, self.saves[at], pack))
        self._keep(entry)
        return self

    def events(self, event_type=object):
        return [told.event for entry in self.journal for told in entry.told if isinstance(told.event, event_type)]

    def log(self):
        return [ENGLISH.say(event.words()) for event in self.events()]

    def _keep(self, entry):
        definition, loaded_dice = self.match.definition, self.game.loaded_dice
        self.journal.append(load_entry(definition, save_entry(definition, entry)))
        self.saves[self.match.version] = save(self.match)
        self.match = load(definition, self.saves[self.match.version], self.match.pack)
        self.game.loaded_dice = loaded_dice
