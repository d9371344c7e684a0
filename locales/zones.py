"""Time zones by the names that people give them: a city in any of our languages, or an IANA name."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from locales.languages import LANGUAGES, Language

_WITH_CITIES = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
"""Other zones end in such words as "Central", which name no one place."""


def zone_named(typed: str) -> str | None:
    """Its IANA name. Case, accents, spaces and hyphens do not count."""
    return _zones_by_name().get(_plain(typed))


def city_of(zone: str, language: Language) -> str:
    if not zone.startswith(_WITH_CITIES):
        return zone.removeprefix("Etc/")
    return get_timezone_location(zone, language, return_city=True)


@cache
def _zones_by_name() -> dict[str, str]:
    """Made when first needed, since it reads every zone's file."""
    known = available_timezones() - {"localtime", "Factory"}
    renamed = {old: new for old, new in get_global("zone_aliases").items() if new in known}
    cities = [Locale(language).time_zones for language in LANGUAGES]
    found: dict[str, str] = {}
    for zone in sorted(known):
        names = [zone]
        if zone.startswith(_WITH_CITIES):
            names += [zone.rpartition("/")[2], *(each.get(zone, {}).get("city") for each in cities)]
        found |= {_plain(name): renamed.get(zone, zone) for name in names if name}
    return found


def _plain(name: str) -> str:
    """A sign before a number counts."""
    return "".join(re.findall(r"[^\W_ʼ]|[-+](?=\d)", unicodedata.normalize("NFKD", name.casefold())))
