"""How much people may type, and how often."""

import json
import unicodedata
from collections import OrderedDict, deque
from collections.abc import Hashable
from time import monotonic
from typing import Any

from app.kernel import Text, _
from app.services.errors import BadInput, TooMany

LONGEST_NAME = 30
LONGEST_CHAT = 500
LONGEST_REASON = 200
LONGEST_SIGNAL = 2000
REMEMBERED_SENDERS = 10_000
TOO_FAST = _("That is too many at once. Wait a few seconds.")

# These would turn the text around them back to front.
DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def checked_name(name: str) -> str:
    too_long = _("A name can have at most {most} characters.", most=LONGEST_NAME)
    return _checked(name, LONGEST_NAME, _("Enter a name."), too_long)


def checked_chat(text: str) -> str:
    too_long = _("A message can have at most {most} characters.", most=LONGEST_CHAT)
    return _checked(text, LONGEST_CHAT, _("Type a message first."), too_long)


def checked_reason(reason: str, *, needed: bool = True) -> str:
    if not needed and not reason.strip():
        return ""
    too_long = _("A reason can have at most {most} characters.", most=LONGEST_REASON)
    return _checked(reason, LONGEST_REASON, _("Give a reason. Everyone will see it in the log."), too_long)


def check_signal(name: str, data: Any) -> None:
    try:
        size = len(json.dumps([name, data], allow_nan=False, ensure_ascii=False).encode())
    except (ValueError, RecursionError) as error:
        raise BadInput(_("That cannot be shown on the board.")) from error
    if size > LONGEST_SIGNAL:
        raise BadInput(_("That is too much to show on the board."))


def _checked(text: str, longest: int, if_empty: Text, if_too_long: Text) -> str:
    """One line of visible text, in any script."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > longest:
        raise BadInput(if_too_long)
    text = "".join(filter(_harmless, text)).strip()
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in text):
        raise BadInput(if_empty)
    return text


def _harmless(character: str) -> bool:
    control = unicodedata.category(character) in ("Cc", "Cs")
    return not control and unicodedata.bidirectional(character) not in DIRECTION_OVERRIDES


class Pace:
    """Lets each sender act `times` times in any `seconds` seconds."""

    def __init__(self, times: int, seconds: float, refusal: Text = TOO_FAST) -> None:
        self.times = times
        self.seconds = seconds
        self._refusal = refusal
        self._acts: OrderedDict[Hashable, deque[float]] = OrderedDict()

    def check(self, sender: Hashable) -> None:
        acts = self._acts.get(sender)
        if acts and len(acts) == self.times and (wait := acts[0] + self.seconds - monotonic()) > 0:
            raise TooMany(self._refusal, retry_after=wait)

    def spend(self, sender: Hashable) -> None:
        self.check(sender)
        self._acts.setdefault(sender, deque(maxlen=self.times)).append(monotonic())
        self._acts.move_to_end(sender)
        if len(self._acts) > REMEMBERED_SENDERS:
            self._acts.popitem(last=False)
