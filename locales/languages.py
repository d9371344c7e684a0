"""The languages that we speak."""

from typing import Literal, get_args

Language = Literal["uk", "ru", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
DEFAULT_LANGUAGE: Language = "en"


def language_for(language_code: str | None) -> Language:
    """Ours for a tag such as `uk` or `ru-RU`. Any other gets English, never Russian."""
    primary = (language_code or "").lower().replace("_", "-").partition("-")[0]
    return next((language for language in LANGUAGES if language == primary), DEFAULT_LANGUAGE)
