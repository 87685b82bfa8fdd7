"""A table for tests that read like play. It saves and reloads after every answer, so each test proves resuming."""

from app.kernel import ENGLISH, Entry, Match, Option, Question, SeatDecision, Setup, _, load, save, seed_from
from app.kernel.chance import RealDice
from app.kernel.refereeing import correct, look, rewind
from app.kernel.saves import load_entry, save_entry
from app.kernel.undo import undo, undo_correction

REFEREE = _("The referee")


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
        return self._become(*undo(self.match, self.journal, seat, self._load))

    def real_dice(self, *seats, table=()):
        """These seats enter their rolls by hand, and those in `table` the table's."""
        self.game.real_dice = RealDice(seats, table)
        return self

    def enter(self, *faces, seat=None):
        return self.choose("roll", seat=seat, free_input={"faces": list(faces)})

    def correct(self, name, /, **values):
        """The referee makes the correction whose kind ends with this name."""
        (kind,) = (each.kind for each in self.match.definition.corrections if each.kind.endswith(f".{name}"))
        return self._become(*correct(self.match, kind, values, REFEREE, "A slip"))

    def form_help(self, name):
        """What the referee reads under the form of the correction whose kind ends with this name."""
        (form,) = (each for each in self.match.forms() if each.kind.endswith(f".{name}"))
        return ENGLISH.say(form.help)

    def undo_correction(self, version=None):
        version = self.match.version if version is None else version
        return self._become(*undo_correction(self.match, self.journal, version, REFEREE, self._load))

    def look(self, secret):
        """The secret's lines."""
        match, entry, seen = look(self.match, secret, REFEREE, "A doubt")
        self._become(match, entry)
        return [ENGLISH.say(line) for line in seen.lines]

    def rewind(self, to):
        return self._become(*rewind(self.match, self._load(to), REFEREE, ""))

    def events(self, event_type=object):
        return [told.event for entry in self.journal for told in entry.told if isinstance(told.event, event_type)]

    def log(self):
        return [ENGLISH.say(event.words()) for event in self.events()]

    def _become(self, match, entry):
        self.match = match
        self._keep(entry)
        return self

    def _load(self, version):
        match = load(self.match.definition, self.saves[version], self.match.pack)
        match.game.real_dice = self.game.real_dice
        return match

    def _keep(self, entry):
        definition, loaded_dice = self.match.definition, self.game.loaded_dice
        self.journal.append(load_entry(definition, save_entry(definition, entry)))
        self.saves[self.match.version] = save(self.match)
        self.match = self._load(self.match.version)
        self.game.loaded_dice = loaded_dice
