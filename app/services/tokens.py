"""Ids, codes and the secrets in links."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode

TOKEN_BYTES = 18
CODE_LENGTH = 6
# No vowels, so no words; and nothing that looks like something else from across a room.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
WELL_FORMED = re.compile(r"[\w-]{1,64}", re.ASCII)


def new_id() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def new_seed() -> str:
    """A game's 256 secret bits, in hex."""
    return secrets.token_hex(32)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def typed_code(typed: str) -> str:
    """A code may be typed in any case, with spaces or dashes."""
    return "".join(filter(str.isalnum, typed)).upper()


def derived_token(secret: str, purpose: str) -> str:
    """A token that only a holder of `secret` can work out."""
    return urlsafe_b64encode(hmac.digest(secret.encode(), purpose.encode(), "sha256")[:TOKEN_BYTES]).decode()


def well_formed(key: str) -> bool:
    """Whether it could be an id, a code or a token, and so is worth a query."""
    return WELL_FORMED.fullmatch(key) is not None


def is_token(key: str) -> bool:
    """Whether it is of the form that `new_token` gives."""
    return well_formed(key) and len(key) == TOKEN_BYTES * 4 // 3


def same(shown: str, secret: str) -> bool:
    return well_formed(shown) and hmac.compare_digest(shown, secret)
