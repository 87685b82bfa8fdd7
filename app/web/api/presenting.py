"""Tables and games in the API's shapes, and in one language."""

from app.kernel import AnyDefinition, Prompt, Voice, _, plain
from app.services import Status, Table, dice
from app.services.packs.stack import pins
from app.web.api import shapes


def table_state(table: Table, seat: int | None, voice: Voice) -> shapes.TableState:
    match, prompt = table.started(), table.prompt(seat)
    seed = dice.seed(table)
    assert seed is not None
    return shapes.TableState(
        version=match.version,
        over=table.over,
        result=_result(table, voice),
        waiting_for=table.waiting_for,
        view=plain(match.view(seat), voice),
        prompt=_prompt(prompt, voice) if prompt else None,
        game=table.definition.id,
        seat=seat,
        names=[voice.say(each.label) for each in table.seats],
        seed_chosen=seed.chosen,
        seed_hash=seed.hash,
        seed=seed.value,
        packs=[pin["digest"] for pin in pins(table.pack)],
        paused=table.paused,
    )


def game(definition: AnyDefinition, voice: Voice) -> shapes.Game:
    options = [
        shapes.GameOption(
            id=setting.id,
            label=voice.say(setting.label),
            choices=[choice.id for choice in setting.choices],
            default=setting.default,
        )
        for setting in definition.settings(definition.content())
    ]
    title = voice.say(definition.title)
    return shapes.Game(id=definition.id, title=title, players=list(definition.players), options=options)


def _prompt(prompt: Prompt, voice: Voice) -> shapes.Prompt:
    options = [
        shapes.Option(
            id=option.id,
            label=voice.say(option.label),
            detail=plain(option.detail, voice),
            odds=plain(option.odds, voice),
        )
        for option in prompt.legal
    ]
    return shapes.Prompt(id=prompt.id, kind=prompt.kind, text=voice.say(prompt.title), options=options)


def _result(table: Table, voice: Voice) -> shapes.Result | None:
    if table.status is Status.ABANDONED:
        return shapes.Result(outcome="abandoned", winners=[], text=voice.say(_("The game was abandoned.")))
    result = table.started().result
    if result is None:
        return None
    return shapes.Result(outcome=result.outcome, winners=list(result.winners), text=voice.say(result.reason.words()))
