"""What an Afterglow pack may hold."""

from app.games.afterglow.content.bands import Ability, Faction, ListedUnit, Weapon
from app.games.afterglow.content.campaign import CampaignRules
from app.games.afterglow.content.numbers import Numbers
from app.games.afterglow.content.scenarios import Find, Layout, Mission, Scenario
from app.games.afterglow.content.tables import Table
from app.kernel import Section, _

SECTIONS = (
    Section("weapons", _("Weapons"), Weapon, flat=True),
    Section("abilities", _("Abilities"), Ability, flat=True, by_hand=lambda then: {"action": then}),
    Section("units", _("Units"), ListedUnit, flat=True),
    Section("factions", _("Factions"), Faction),
    Section("scenarios", _("Scenarios"), Scenario),
    Section("missions", _("Missions"), Mission),
    Section("finds", _("Finds"), Find, key="up_to", by_hand=lambda then: {"then": then}),
    Section("tables", _("Maps"), Table, large_pictures=True),
    Section("layouts", _("Deployment zones"), Layout),
    Section("numbers", _("House numbers"), Numbers, key=None),
    Section("campaign", _("Campaign"), CampaignRules, key=None),
)
