"""What a host can set. Each field is also read from `DOOMTRACK_<FIELD>`."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote, urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DOOMTRACK_", env_ignore_empty=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("doomtrack", appauthor=False))
    database_url: str | None = None
    public_url: str | None = None
    club: bool = False  # accounts. A database that has members turns it on by itself
    sync_to_disk: bool = True  # SQLite. Without it, a power cut may lose the last few moves
    cached_tables: int = Field(default=200, ge=1)  # besides those that a page has open
    bot_pause: float = Field(default=1.0, ge=0)  # seconds between moves while only bots play, so that one can watch
    backup_hours: float = Field(default=24, ge=0, le=24 * 366)  # between scheduled backups; 0 for none
    backups_kept: int = Field(default=14, ge=1)
    backup_dir: Path | None = None
    backup_copy_dir: Path | None = None  # on another disk
    trusted_proxies: Annotated[list[IPv4Network | IPv6Network], NoDecode] = []  # besides this computer
    tables_per_hour: int = Field(default=300, ge=1)  # from one address
    streams_per_address: int = Field(default=2000, ge=1)
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    log_format: Literal["json", "text"] | None = None  # text on a terminal, and otherwise JSON
    metrics_token: SecretStr | None = None

    @field_validator("public_url")
    @classmethod
    def _whole_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("must look like https://example.org or https://example.org/games")
        return url.rstrip("/")

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.lower() if isinstance(word, str) else word

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, listed: object) -> object:
        if not isinstance(listed, str):
            return listed
        networks = [ip_network(each, strict=False) for each in listed.replace(",", " ").split()]
        if any(network.prefixlen == 0 for network in networks):
            raise ValueError("it must list only your proxies, or anyone could forge their address")
        return networks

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
