"""Zones by their cities, and times as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.table.commands import Refusal
from locales.moments import take_time
from locales.zones import city_of, zone_named


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("Europe/Kyiv", ["Київ", "Киев", "Kyiv", "kiev", "Europe/Kiev"]),
        ("America/New_York", ["New York", "нью-йорк", "America/New_York"]),
        ("Europe/Warsaw", ["Europe/Warsaw", "Варшава"]),
        ("America/Sao_Paulo", ["São Paulo"]),
        ("Etc/GMT+2", ["Etc/GMT+2"]),
        (None, ["Lviv", "Central", "GMT+2", "Europe", ""]),
    ],
)
def test_a_zone_is_known_by_its_city_in_any_language(zone, names):
    assert {zone_named(name) for name in names} == {zone}


def test_a_zone_is_named_in_the_readers_language():
    assert [city_of("Europe/Kyiv", each) for each in ("uk", "ru", "en")] == ["Київ", "Киев", "Kyiv"]


def millis(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("20:30", "2027-03-27 20:30+02:00"),
        ("08:00", "2027-03-28 08:00+03:00"),
        ("30.03 19:00", "2027-03-30 19:00+03:00"),
        ("03:30", "2027-03-28 04:30+03:00"),
        ("7pm", "2027-03-27 19:00+02:00"),
        ("12:15 AM", "2027-03-28 00:15+02:00"),
        ("19:00 Нью-Йорк", "2027-03-27 19:00-04:00"),
        ("19:00 UTC+5:30", "2027-03-27 19:00+05:30"),
    ],
)
def test_a_time_typed_at_eight_in_kyiv_on_the_day_before_the_clocks_change(typed, wanted):
    time, rest = take_time(f"before {typed} after")

    assert time.moment(millis("2027-03-27 08:00+02:00"), ZoneInfo("Europe/Kyiv")) == millis(wanted)
    assert rest == "before after"


@pytest.mark.parametrize("typed", ["24:00", "13pm", "20:00+99"])
def test_a_time_that_no_clock_shows_is_refused(typed):
    assert take_time(typed) == Refusal("bad_time")
