"""What a host can set. Each field is also read from `DOOMTRACK_<FIELD>`."""

from pathlib import Path
from urllib.parse import quote, urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DOOMTRACK_", env_ignore_empty=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("doomtrack", appauthor=False))
    database_url: str | None = None
    public_url: str | None = None
    club: bool = False  # accounts. A database that has members turns it on by itself
    cached_tables: int = Field(default=1000, ge=1)
    bot_pause: float = Field(default=1.0, ge=0)  # seconds between moves while only bots play, so that one can watch
    backup_hours: float = Field(default=24, ge=0, le=24 * 366)  # between scheduled backups; 0 for none
    backups_kept: int = Field(default=14, ge=1)
    backup_dir: Path | None = None
    backup_copy_dir: Path | None = None  # on another disk

    @field_validator("public_url")
    @classmethod
    def _whole_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("must look like https://example.org or https://example.org/games")
        return url.rstrip("/")

    @property
    def folder(self) -> Path:
        return self.data_dir.expanduser().resolve()

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{quote(str(self.folder / 'doomtrack.sqlite3'))}"

    @property
    def backup_folder(self) -> Path:
        return self.backup_dir.expanduser() if self.backup_dir else self.folder / "backups"

    @property
    def second_folder(self) -> Path | None:
        return self.backup_copy_dir.expanduser() if self.backup_copy_dir else None

    @property
    def root_path(self) -> str:
        """What every path starts with, such as `/games`."""
        return urlsplit(self.public_url or "").path
