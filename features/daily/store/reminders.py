"""Who has asked to be reminded of the day's deal. Its job has a random code, which a deletion finds."""

from datetime import date

import msgspec
from msgspec import Struct

from engine.table.clock import DAY, HOUR
from engine.table.facts import Millis
from features.daily.days import REMIND
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.clock import now_ms
from infra.redis.keys import new_code

_LIFETIME = 30 * DAY
"""From its job's last run."""
_LEAST_GAP = 20 * HOUR


class Reminder(Struct, frozen=True):
    person_id: PersonId
    asked_at: Millis
    ignored: int = 0
    """How many in a row have been sent with no game since."""
    last_sent: date | None = None


class DailyReminders:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._jobs = world.jobs

    async def is_on(self, person_id: PersonId) -> bool:
        return await self._store.text(self._own_key(person_id)) is not None

    async def turn_on(self, person_id: PersonId) -> None:
        code = await self._store.swap(self._own_key(person_id), None, new_code(), _LIFETIME)
        reminder = msgspec.json.encode(Reminder(person_id, now_ms()))
        await self._store.redis.set(self._key(code), reminder, px=_LIFETIME)
        await self._jobs.schedule(REMIND, code)

    async def turn_off(self, person_id: PersonId) -> None:
        if code := await self._store.text(self._own_key(person_id)):
            await self._store.redis.delete(self._key(code))
            await self._store.redis.delete(self._own_key(person_id))
            await self._jobs.cancel(REMIND, code, "")

    async def look_again(self, person_id: PersonId) -> None:
        if code := await self._store.text(self._own_key(person_id)):
            await self._jobs.schedule(REMIND, code)

    async def get(self, code: str) -> Reminder | None:
        stored = await self._store.text(self._key(code))
        return None if stored is None else msgspec.json.decode(stored, type=Reminder)

    async def keep(self, code: str, reminder: Reminder) -> None:
        """Unless it has been turned off meanwhile."""
        await self._store.redis.pexpire(self._own_key(reminder.person_id), _LIFETIME)
        await self._store.redis.set(self._key(code), msgspec.json.encode(reminder), px=_LIFETIME, xx=True)

    async def claim_today(self, person_id: PersonId, now: Millis) -> bool:
        """True once a day, also for somebody who changes their time zone, or turns it off and on."""
        return await self._store.is_first(self._sent_key(person_id), max(_LEAST_GAP, DAY - now % DAY))

    async def release_today(self, person_id: PersonId) -> None:
        await self._store.redis.delete(self._sent_key(person_id))

    async def export(self, person: Person) -> Reminder | None:
        code = await self._store.text(self._own_key(person.id))
        return None if code is None else await self.get(code)

    async def erase(self, person: Person) -> None:
        await self.turn_off(person.id)

    def _key(self, code: str) -> str:
        return self._store.keys.of_table("reminder", code)

    def _own_key(self, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "reminder")

    def _sent_key(self, person_id: PersonId) -> str:
        return self._store.keys.named("reminded", pseudonym("reminded", person_id))
