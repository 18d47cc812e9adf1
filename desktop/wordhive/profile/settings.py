"""The user's choices that belong to no puzzle."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from wordhive.help_level import HelpLevel
from wordhive.profile.database import Database


class Scheme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Settings:
    scheme: Scheme = Scheme.SYSTEM
    high_contrast: bool = False
    starting_level: HelpLevel | None = None
    """None until the player has chosen one."""
    everyday: bool = True
    """Whether Wordle's advice keeps to everyday words."""
    opener: str = ""
    tells_of_missing_answers: bool = True
    stays_on_top: bool = False
    starts_following: bool = False
    share_token: str = ""
    """With this, Wayland shares the window that was last followed, and does not ask."""
    page: int = 0
    geometry: str = ""
    hides_found_words: bool = False


def load_settings(database: Database) -> Settings:
    """A value that is missing or makes no sense keeps its default."""
    settings = Settings()
    saved = dict(database.read("SELECT name, value FROM settings"))
    for name, default in asdict(settings).items():
        kind: Any = HelpLevel if name == "starting_level" else type(default)
        with suppress(KeyError, ValueError, TypeError):
            settings = replace(settings, **{name: kind(json.loads(saved[name]))})
    return settings
