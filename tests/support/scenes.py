"""Moments of any game to put on a live table: each kind of prompt, and the last few answers."""

from app.kernel import play_out, standard_bot
from app.kernel.saves import copied
from tests.support.probes import start
from tests.support.server import stage
from tests.support.touring import first_sightings


def advised(match, seat=None):
    """The prompt of this seat, or of the first that is awaited, and the option that the standard bot would pick."""
    prompt = match.prompt(match.waiting_for[0] if seat is None else seat)
    answer = standard_bot(match, prompt)
    return prompt, next(option for option in prompt.legal if option.id == answer)


def each_kind_of_prompt(server, table_id, game, seed=1):
    """Shows the first prompt of each kind that a game for two meets, and yields the seat that is asked and the kind."""
    match, met = start(game, 2, seed), set()
    for entry, seat in first_sightings(match, seed):
        kind = match.prompt(seat).kind
        if kind not in met:
            met.add(kind)
            server.call(stage, table_id, match, entry.told)
            yield seat, kind


def skip_to_the_end(server, table_id, *, all_but):
    """Bots give all but the last answers, as one push. The dice are fixed, so a rehearsal tells how many there are."""
    now = server.table(table_id).match
    answers = len(list(play_out(copied(now), standard_bot))) - all_but
    entries = list(play_out(match := copied(now), standard_bot, limit=max(answers, 0)))
    if entries:
        server.call(stage, table_id, match, [told for entry in entries for told in entry.told if told.event.milestone])
