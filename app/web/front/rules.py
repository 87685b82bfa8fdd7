"""The rule books."""

from fastapi import APIRouter, Request, Response

from app.kernel import _
from app.services import NotFound
from app.web.access import TheHall
from app.web.front.pages import TheGame, show
from app.web.front.rule_search import LONGEST_QUERY, RuleSearch
from app.web.permissions import ANYONE
from app.web.rendering import renderer_for

router = APIRouter(prefix="/rules", dependencies=[ANYONE])


@router.get("")
async def shelf(request: Request, hall: TheHall) -> Response:
    return show(request, "rules/shelf.html", games=hall.games.values())


@router.get("/{game_id}")
async def book(request: Request, game: TheGame, q: str = "") -> Response:
    search = RuleSearch(game.rule_book, renderer_for(request).plain, q)
    return show(request, "rules/book.html", game=game, search=search, longest_query=LONGEST_QUERY)


@router.get("/{game_id}/{rule_id}")
async def one_rule(request: Request, game: TheGame, rule_id: str) -> Response:
    """A fragment, for the table's pop-up."""
    rule = next((rule for rule in game.rule_book.rules() if rule.id == rule_id), None)
    if rule is None:
        raise NotFound(_("The rule book has no rule “{id}”.", id=rule_id))
    search = RuleSearch(game.rule_book, renderer_for(request).plain)
    return show(request, "rules/rule.html", game=game, search=search, rule=rule)
