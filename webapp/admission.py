"""How many sockets this process takes from one person, and from one table's watchers."""

import contextlib
from collections import Counter
from collections.abc import Iterator

from infra.accounts.people import PersonId
from infra.config import limits
from infra.monitoring.metrics import SOCKETS
from infra.table_store.stored_table import StoredTable


class TooManySockets(Exception):
    pass


class Admission:
    def __init__(self) -> None:
        self._open: Counter[int | str] = Counter()
        """By person, and by table for its watchers."""

    @contextlib.contextmanager
    def admit(self, person_id: PersonId, stored: StoredTable) -> Iterator[None]:
        quotas: dict[int | str, int] = {person_id: limits.SOCKETS_FOR_A_PERSON}
        if stored.seat_of(person_id) is None:
            quotas[stored.code] = limits.WATCHERS_AT_A_TABLE
        if any(self._open[holder] >= most for holder, most in quotas.items()):
            raise TooManySockets
        self._open.update(quotas.keys())
        try:
            with SOCKETS.track_inprogress():
                yield
        finally:
            for holder in quotas:
                self._open[holder] -= 1
                if not self._open[holder]:
                    del self._open[holder]
