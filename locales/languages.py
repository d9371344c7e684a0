"""The languages that we speak: one for each folder of messages here."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

FOLDER = Path(__file__).parent
# Menus list them in this order, which puts Ukrainian first.
LANGUAGES = tuple(sorted((path.parent.name for path in FOLDER.glob("*/name.ftl")), reverse=True))
DEFAULT_LANGUAGE = "en"

if TYPE_CHECKING:
    Language = str
else:
    # The API and the command line read the codes that they accept from this type.
    Language = Literal[LANGUAGES]


def language_for(language_code: str | None) -> Language:
    """Ours for a tag such as `uk` or `ru-RU`. Any other gets English, never Russian."""
    primary = (language_code or "").lower().replace("_", "-").partition("-")[0]
    return primary if primary in LANGUAGES else DEFAULT_LANGUAGE
