"""Namesakes in the lists of a day's deal and of a tournament."""

from datetime import date
from types import SimpleNamespace

from bot.daily.posts import group_post
from bot.links import Links
from bot.tournaments.telling import name_of
from features.daily.days import DayRow, GroupDay
from infra.accounts.people import Person
from locales.words import words_for
from webapp.daily import _rows

EN = words_for("en")


def test_a_groups_day_numbers_namesakes_alike_at_both_doors():
    day = GroupDay([DayRow(9, 1, Person(2, "Ann")), DayRow(5, 2, Person(1, "Ann"))], 2)

    assert "🥇 Ann (2) · 9\n🥈 Ann · 5" in group_post({"tails": day}, date(2027, 1, 1), EN, Links(None)).html
    assert [row.name for row in _rows(day, 1, EN)] == ["Ann (2)", "Ann"]


def test_entrants_whose_names_are_cut_to_the_same_are_numbered():
    stored = SimpleNamespace(people=(Person(1, "a" * 30 + "1"), Person(2, "a" * 30 + "2")))

    assert [name_of(stored, entrant, EN) for entrant in (0, 1)] == ["a" * 19 + "…", "a" * 19 + "… (2)"]
