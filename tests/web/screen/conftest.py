from tests.support.chairs import players, sit, site, table

__all__ = ["players", "sit", "site", "table"]
