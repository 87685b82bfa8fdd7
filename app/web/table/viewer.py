"""One browser's page at one moment of a table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Self

from fastapi import Depends
from fastapi.requests import HTTPConnection
from markupsafe import Markup

from app.kernel import Entry, Words, _
from app.kernel.undo import undoable
from app.kernel.words import Nickname
from app.services import REFEREE, Hall, Knock, Status, Table, log, play, replay, seats
from app.web.access import TheHall, TheVisitor, Visitor
from app.web.addresses import table_path
from app.web.rendering import Renderer, renderer_for
from app.web.table.chart import chart_of
from app.web.table.easel import Easel, easel_for
from app.web.table.night import NightView
from app.web.table.regions import Regions
from app.web.table.scene import Scene
from app.web.table.timeline import stops


@dataclass(frozen=True)
class Viewer:
    hall: Hall
    visitor: Visitor
    renderer: Renderer
    last_seat: int | None = None  # the one that the page showed last, or now asks for

    @property
    def table(self) -> Table:
        return self.visitor.table

    @property
    def url(self) -> str:
        return self.renderer.url(table_path(self.table.id, self.visitor.role))

    @cached_property
    def held(self) -> list[int]:
        return self.visitor.seats

    @cached_property
    def to_move(self) -> list[int]:
        """The seats for which this browser must answer now."""
        return [seat for seat in self.held if seat in self.table.waiting_for and not self.table.seats[seat].bot]

    @cached_property
    def seat(self) -> int | None:
        """The seat to show: the same one as before, until it is done and another of this browser's is awaited."""
        usual = [seat for seat in (self.last_seat, self.visitor.seat, *self.held) if seat in self.held]
        return next(iter([seat for seat in usual if seat in self.to_move] or usual), None)

    @property
    def at_console(self) -> bool:
        return self.visitor.role == REFEREE

    @property
    def console_url(self) -> str:
        return self.renderer.url(table_path(self.table.id, REFEREE))

    @cached_property
    def night(self) -> NightView:
        return NightView(self.table, self.visitor.access)

    @cached_property
    def proxy(self) -> int | None:
        """Someone else's seat for which the console has asked to answer, for as long as that seat is awaited."""
        wanted = self.last_seat
        if wanted is None or wanted in self.held or not self.at_console:
            return None
        return wanted if self.night.may_answer_for(wanted) else None

    @property
    def shown(self) -> int | None:
        """The seat whose question is on the page. Only `seat` decides which secrets are."""
        return self.seat if self.proxy is None else self.proxy

    @cached_property
    def may_talk(self) -> bool:
        return bool(self.held) or self.visitor.is_referee

    def may_answer_knock(self, knock: Knock) -> bool:
        return seats.may_answer_knock(self.table, self.visitor.access, knock)

    @cached_property
    def easel(self) -> Easel:
        return easel_for(self.table, self.renderer)

    @cached_property
    def scene(self) -> Scene:
        return self.easel.scene(self.table)

    @property
    def abandoned(self) -> bool:
        return self.table.status is Status.ABANDONED

    @property
    def title(self) -> Words:
        headline = _("Abandoned") if self.abandoned else self.scene.headline(self.seat)
        called = Nickname(self.table.name) if self.table.name else self.table.definition.title
        return _("{headline} · {game}", headline=headline, game=called)

    @property
    def said(self) -> int:
        """The number of the latest message."""
        return self.table.messages[-1].number if self.table.messages else 0

    @cached_property
    def undoable(self) -> Entry | None:
        """The latest answer that this browser may take back."""
        own = [seat for seat in self.held if not self.table.seats[seat].bot and play.can_undo(self.table, seat)]
        answers = (undoable(self.table.journal, seat) for seat in own)
        return max(answers, key=lambda answer: answer.version, default=None)

    def at(self, table: Table, seat: int | None = None) -> Self:
        """The same page at a later moment, or showing another of its seats."""
        return replace(self, visitor=self.visitor.at(table), last_seat=self.shown if seat is None else seat)

    def render(self, template: str, /, **context: Any) -> Markup:
        return self.scene.painter.render(template, viewer=self, table=self.table, players=self.scene.players, **context)

    async def regions(self) -> Regions:
        """Every part of the page that a push may replace."""
        requested = await self.night.requested_stop(self.hall, self.seat)
        entries = await log.page(self.hall, self.table, self.seat) if self.at_console else []
        page = {"viewer": self, "table": self.table, "requested": requested, "stops": stops(self.table, entries)}
        return {**self.scene.shared, **self.scene.personal(self.seat, self.proxy, **page, **await self.retrospect())}

    async def retrospect(self) -> dict[str, Any]:
        """What the end screen tells of the whole game."""
        if self.table.status is not Status.FINISHED:
            return {}
        return {
            "story": await log.milestones(self.hall, self.table, self.seat),
            "chart": chart_of(await replay.chart(self.hall, self.table), self.renderer.plain),
        }


async def _viewer(connection: HTTPConnection, hall: TheHall, visitor: TheVisitor, seat: int | None = None) -> Viewer:
    return Viewer(hall, visitor, renderer_for(connection), seat)


TheViewer = Annotated[Viewer, Depends(_viewer)]
