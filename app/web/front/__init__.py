from fastapi import APIRouter
from fastapi.requests import HTTPConnection
from fastapi.responses import PlainTextResponse

router = APIRouter()


def error_page(request: HTTPConnection, status: int, words: str) -> PlainTextResponse:
    return PlainTextResponse(words, status)
