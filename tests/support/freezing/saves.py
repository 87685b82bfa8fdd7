"""Mid-game saves, picked from bots' games so that few of them hold many kinds of step."""

import json
from itertools import cycle, product
from random import Random

from app.games import definitions
from app.kernel import Match, Setup, play_out, random_bot, save, seed_from, standard_bot

GAMES_PLAYED = 12
MOST_SAVES = 24


def freeze(release):
    for game in definitions().values():
        pack = game.built_in_pack
        release.write(f"content/{game.id}.json", json.dumps({"format": pack.format, "data": pack.data}).encode())
        (release.root / game.id).mkdir()
        held = set()
        for question, kinds, saved in most_varied(moments(game)):
            (release.root / game.id / f"{release}-{question}.json").write_bytes(saved)
            held |= kinds
        print(f"{game.id}: {len(release.saves(game.id))} saves, whose stacks hold {len(held)} kinds.")


def moments(game):
    """One for each set of kinds that was ever waiting on the stacks: its question, those kinds, and the save."""
    found = {}
    settings = {setting.id: cycle(setting.choices) for setting in game.settings(game.content())}
    bots = cycle(product(sorted({game.usual_players, game.players[0]}), (True, False)))
    for seed, (players, clever) in zip(range(GAMES_PLAYED), bots, strict=False):
        options = {id: next(choices).id for id, choices in settings.items()}
        if seed % 2:  # or an option with two choices would keep step with the bots
            for choices in settings.values():
                next(choices)
        match, _start = Match.start(game, Setup(players, options), seed_from(seed))
        for _entry in play_out(match, standard_bot if clever else random_bot(Random(seed))):
            stacks = (match.state.main, *match.state.forks)
            kinds = frozenset(kinds_in([step.to_json() for stack in stacks for step in stack.steps]))
            if not match.result and kinds not in found:
                found[kinds] = (match.prompt(match.waiting_for[0]).kind, kinds, save(match))
    return list(found.values())


def most_varied(moments):
    """Each stops at another question, and adds the most kinds to those before it."""
    held = set()
    for _save in range(MOST_SAVES):
        if not moments:
            return
        best = max(moments, key=lambda moment: len(moment[1] - held))
        held |= best[1]
        moments = [moment for moment in moments if moment[0] != best[0]]
        yield best


def kinds_in(data):
    if isinstance(data, dict):
        if "." in str(data.get("kind", "")):
            yield data["kind"]
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from kinds_in(part)
