"""One version of a match, drawn in one language."""

from functools import cached_property
from typing import Any

from markupsafe import Markup

from app.kernel import Match, Option, Prompt, Words, _, joined
from app.services import Seat
from app.web.rendering import Renderer
from app.web.rendering.keeping import KEPT, Kept
from app.web.table.painter import painter_for
from app.web.table.players import awaited, players_of
from app.web.table.regions import Regions, cut

OF_A_SEAT = ("lit", "overlay", "dice", "stage", "sheet")  # regions that are the same on every page of one seat
VERDICTS = {"victory": _("Victory"), "defeat": _("Defeat"), "draw": _("A draw")}


class Scene:
    """Templates get views and prompts from here, and never the match."""

    def __init__(
        self,
        match: Match,
        seats: tuple[Seat, ...],
        renderer: Renderer,
        abandoned: bool = False,
        kept: Kept | None = None,
    ) -> None:
        self.painter = painter_for(match.definition, match.pack, renderer)
        self._match = match
        self._kept = kept
        self._prompts: dict[int, Prompt | None] = {}
        self._others_awaited: dict[str | None, list[tuple[Words, Words]]] = {}
        self._public_view = match.view(None)
        self._waits = [] if abandoned else match.waits()
        self._waiting = sorted(seat for wait in self._waits for seat in wait.seats)
        self.players = players_of(self.painter, self._public_view, self._waits, seats)

    @cached_property
    def shared(self) -> Regions:
        summary = self._match.definition.summary(self._match.content, self._public_view)
        context = {"view": self._public_view, "players": self.players, "summary": summary, KEPT: self._kept}
        return cut(self.painter.render("table/shared.html", **context))

    def personal(self, seat: int | None, proxy: int | None = None, **page: Any) -> Regions:
        """The regions for one seat, or for an onlooker. A referee may ask for the question of a `proxy` instead."""
        context = self._context(seat) if proxy is None else self._proxy_context(seat, proxy)
        context = self._with_standing(seat, context | page)
        regions = {name: self.painter.region(f"table/regions/{name}.html", context) for name in OF_A_SEAT}
        return regions | cut(self.painter.render("table/personal.html", **context))

    def render(self, template: str, seat: int | None, /, **page: Any) -> Markup:
        """What one seat or an onlooker sees, for a page on which nobody answers."""
        return self.painter.render(
            template, **self._with_standing(seat, self._context(seat) | {"acting": False} | page)
        )

    def inspect(self, seat: int | None, ref: str) -> Markup | None:
        """The card for `sort:id`, if the game draws that sort."""
        sort, _colon, id = ref.partition(":")
        if sort == "seat":
            player = next((player for player in self.players if str(player.seat) == id), None)
            return Markup(self.painter.part("sheet.html", player=player, **self._context(seat))) if player else None
        return self.painter.card(f"inspect/{sort}.html", id=id, **self._context(seat))

    def headline(self, seat: int | None) -> Words:
        """What a tab's title says first."""
        if self._match.result:
            return self.verdict(seat)
        if seat is not None and self.players[seat].doing and not self.players[seat].bot:
            return _("● Your move")
        return _("Waiting for {who}", who=self._awaited_names)

    def verdict(self, seat: int | None) -> Words:
        result = self._match.result
        if result and result.winners and not self._match.definition.co_operative:
            return _("Victory for {who}", who=joined(self.players[winner].name for winner in result.winners))
        return VERDICTS.get(self._outcome(seat), "")

    def _with_standing(self, seat: int | None, context: dict[str, Any]) -> dict[str, Any]:
        """Adds who is awaited, or who has won."""
        own_prompt = context["prompt"].id if context["acting"] else None
        if own_prompt not in self._others_awaited:
            self._others_awaited[own_prompt] = awaited(self._waits, self.players, but_for=own_prompt)
        return context | {
            "waits": self._others_awaited[own_prompt],
            "awaited": self._awaited_names,
            "result": self._match.result,
            "outcome": self._outcome(seat),
            "verdict": self.verdict(seat),
        }

    def _outcome(self, seat: int | None) -> str:
        result = self._match.result
        if result is None:
            return ""
        return "defeat" if result.winners and seat is not None and seat not in result.winners else result.outcome

    @cached_property
    def _awaited_names(self) -> Words:
        people = [seat for seat in self._waiting if not self.players[seat].bot]
        return joined(dict.fromkeys(self.players[seat].name.text for seat in people or self._waiting))

    def _proxy_context(self, seat: int | None, proxy: int) -> dict[str, Any]:
        """The proxy's question, over the viewer's own view."""
        context = self._context(seat, self._prompt(proxy)) | {"acting": True}
        return context | {"seat": proxy} if self._match.definition.open_prompts else context

    def _context(self, seat: int | None, prompt: Prompt | None = None) -> dict[str, Any]:
        prompt = prompt or self._prompt_for(seat)
        places: dict[str, list[Option]] = {}
        for option in prompt.options if prompt else ():
            if option.place:
                places.setdefault(option.place, []).append(option)
        return {
            "view": self._public_view if seat is None or self._match.definition.one_view else self._match.view(seat),
            "players": self.players,
            "seat": seat,
            "prompt": prompt,
            "acting": prompt is not None and prompt.seat == seat and not self.players[prompt.seat].bot,
            "focus": prompt.seat if prompt else seat,
            "places": places,
            KEPT: self._kept,
        }

    def _prompt(self, seat: int) -> Prompt | None:
        if seat not in self._prompts:
            self._prompts[seat] = self._match.prompt(seat)
        return self._prompts[seat]

    def _prompt_for(self, seat: int | None) -> Prompt | None:
        """The seat's own prompt, or else one to watch: a person's if there is one, since a bot's is soon gone."""
        waiting = self._waiting
        if seat is not None and seat in waiting and not self.players[seat].bot:
            return self._prompt(seat)
        if waiting and self._match.definition.open_prompts:
            return self._prompt(min(waiting, key=lambda each: self.players[each].bot))
        return None
