"""The numbers that say how the town stands."""

from app.games.arkham.game import FULL_TERROR
from app.games.arkham.views import View
from app.kernel import Track, _


def tracks(view: View) -> list[Track]:
    monster_limit = view.monster_limit or view.overrun_at
    return [
        Track("doom", _("Doom"), view.doom, view.doom_track, "octopus", threat=True),
        Track("gates", _("Open gates"), len(view.gates), view.gate_limit, "magic-portal", threat=True),
        Track("seals", _("Seals"), len(view.seals), view.seals_to_win, "pentacle"),
        Track("terror", _("Terror"), view.terror, FULL_TERROR, "terror", threat=True),
        Track("monsters", _("Monsters"), view.monsters_abroad, monster_limit, "evil-minion", threat=True),
        *(
            Track(f"clues:{you.seat}", _("Clues"), you.clues, icon="magnifying-glass", seat=you.seat)
            for you in view.investigators
        ),
    ]
