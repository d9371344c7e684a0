"""Whom a person played against."""

from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable
from locales.telling import player_names
from locales.words import Words


def rivals_at(stored: StoredTable, person_id: PersonId, words: Words, longest: int = 64) -> list[str]:
    """The other seats, named as they were at the table."""
    names = player_names(stored.table, stored.names, words, longest, computers_in=stored.aside.language)
    return [name for seat, name in enumerate(names) if seat != stored.seat_of(person_id)]
