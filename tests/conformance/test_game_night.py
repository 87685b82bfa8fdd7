"""Every game stands up to a referee: random play, mixed with random corrections, rewinds and hand-entered dice."""

import json
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from app.db.compression import compress
from app.kernel import ENGLISH, CorrectionGroup, PickField, plain, play_out, random_bot
from app.kernel.bots import ANSWER_LIMIT
from app.kernel.chance import seed_hash
from app.kernel.errors import BadCorrection, CannotUndo, Unplayable
from app.kernel.journal import standing
from app.kernel.real_dice import Keypad
from app.kernel.saves import save_entry
from app.services.table import now
from app.services.table_file.audit import audit
from app.services.table_file.format import FileMove, FilePack, TableFile, written
from tests.support.probes import GAMES, options_for, probe, with_other_secrets
from tests.support.table import Table


def any_value(field, rng):
    if isinstance(field, PickField):
        return rng.choice(field.items).id
    if not field.whole:
        return round(rng.uniform(field.low, field.high), 1)
    # Small numbers and the limits are where the rules are.
    return rng.choice([field.low, field.high, rng.randint(field.low, min(field.high, field.low + 7))])


class Night(Table):
    """A table with a restless referee."""

    def __init__(self, game, seed):
        definition = GAMES[game]
        players = definition.players[seed % len(definition.players)]
        super().__init__(definition, players, seed=seed, options=options_for(game, seed))
        self.rng, self.done, self.spent = Random(seed), Counter(), set()
        self.census = probe(game).census(self.game)

    def run(self, moves, meddling):
        """The referee meddles in the first `meddling` moves, so that rewinds cannot keep the game from its end."""
        acts = [self.answer, self.make_correction, self.take_back, self.go_back, self.peek, self.swap_dice]
        while not self.match.result and self.match.version < moves:
            (act,) = self.rng.choices(acts, [75, 15, 4, 1, 1, 4]) if self.match.version < meddling else [self.answer]
            act()
            self.check()

    def answer(self):
        prompt = self.prompt(self.rng.choice(self.match.waiting_for))
        assert prompt.id not in self.spent
        assert not isinstance(prompt.about, Keypad) or ENGLISH.say(prompt.help)  # it says what the dice are for
        self.spent.add(prompt.id)
        if isinstance(prompt.about, Keypad) and self.rng.random() < 0.7:
            self.done["dice"] += 1
            self.enter(
                *(self.rng.choice(prompt.about.faces).number for _ in range(prompt.about.left)), seat=prompt.seat
            )
        else:
            self.choose(self.rng.choice(prompt.legal).id, seat=prompt.seat)

    def make_correction(self):
        form = self.rng.choice(self.match.forms())
        try:
            self.correct(form.kind.rpartition(".")[2], **{each.id: any_value(each, self.rng) for each in form.fields})
        except Unplayable:
            raise  # the correction's own checks should have seen this coming
        except BadCorrection:
            return
        self.done[form.group] += 1

    def take_back(self):
        corrections = [entry.version for entry in standing(self.journal[-20:]) if entry.act == "correct"]
        with suppress(CannotUndo):
            if corrections and self.rng.random() < 0.5:
                self.undo_correction(self.rng.choice(corrections))
            else:
                self.undo(self.rng.choice(self.game.seats))
            self.done["undo"] += 1

    def go_back(self):
        if version := self.match.version:
            self.rewind(self.rng.randrange(max(version - 25, 0), version))
            self.done["rewind"] += 1

    def peek(self):
        assert all(self.look(self.rng.choice(self.match.secrets()).id))

    def swap_dice(self):
        throwers = tuple(seat for seat in self.game.seats if self.rng.random() < 0.7)
        self.real_dice(*throwers, table=throwers)

    def check(self):
        match = self.match
        assert bool(match.waiting_for) != bool(match.result)
        assert probe(match.definition.id).census(self.game) == self.census
        assert all(ENGLISH.say(told.event.words()) for told in self.journal[-1].told)
        if self.journal[-1].act != "answer":
            view = match.view(None)
            plain([view, match.definition.tracks(match.content, view)], ENGLISH)
            for seat in match.waiting_for:
                assert match.advice(seat).option in self.offered(seat)

    def audit(self):
        """Raises unless every number in the journal, on every line of play, comes from the seed."""
        definition, seed = self.match.definition, self.match.state.seed
        moves = [
            FileMove(
                at=now(),
                base=version,
                save=compress(saved),
                **json.loads(save_entry(definition, self.journal[version])),
            )
            for version, saved in self.saves.items()
        ]
        unread = {"created_at": now(), "options": {}, "seats": [], "messages": [], "pack": FilePack(format=1, data=b"")}
        file = TableFile(
            game=definition.id, status="playing", seed=seed, seed_hash=seed_hash(seed), moves=moves, **unread
        )
        return audit(written(file))


@pytest.mark.parametrize("game", GAMES)
def test_a_restless_referee_never_breaks_or_stalls_a_game(game):
    done, seeds = Counter(), count(1)
    while done["moves"] < 500:  # two games' openings, or many short games
        night = Night(game, next(seeds))
        night.run(moves=250, meddling=250)
        done += night.done + Counter(moves=night.match.version)
        assert len(night.audit().notes["rewinds"]) == night.done["rewind"]
    assert set(done) == {*(each.group for each in GAMES[game].corrections), "dice", "undo", "rewind", "moves"}


@pytest.mark.parametrize("game", ["runebound", "arkham", "afterglow"])
def test_each_of_the_big_games_has_every_group_of_corrections(game):
    assert {each.group for each in GAMES[game].corrections} == set(CorrectionGroup)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3, 23))
@pytest.mark.parametrize("game", GAMES)
def test_a_much_corrected_game_still_comes_to_its_end(game, seed):
    night = Night(game, seed)
    night.run(moves=ANSWER_LIMIT, meddling=1000)
    assert night.match.result
    assert night.audit().recomputed


@pytest.mark.parametrize("game", GAMES)
def test_what_a_referee_is_offered_gives_no_secret_away(game):
    def offered(match):
        return plain([match.forms(), match.secrets()], ENGLISH)

    def lines(match):
        return plain([secret.lines for secret in match.definition.secrets(match.game)], ENGLISH)

    match, rng = Table(GAMES[game], GAMES[game].usual_players, seed=21).match, Random(21)
    for entry in play_out(match, random_bot(rng), limit=200):
        if entry.version % 40 == 10 and not match.result:
            other = with_other_secrets(match, None, rng)
            assert offered(other) == offered(match)
            assert lines(other) != lines(match)
