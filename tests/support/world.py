"""The features with no door: a test calls their actions, and says what Telegram would answer."""

import secrets
from dataclasses import dataclass, field

from features.port import NoTelegram
from features.world import World
from firefrost.wiring import FEATURES
from infra.redis.store import Store


@dataclass
class QuietTelegram(NoTelegram):
    """It is up, and knows of these admins and members."""

    admins: set = field(default_factory=set)
    titles: dict = field(default_factory=dict)
    """By chat and member."""
    gone: dict = field(default_factory=dict)
    """By person. Of anybody else it will not say whether they have left."""
    names: dict = field(default_factory=dict)

    async def is_admin(self, group, person_id):
        return person_id in self.admins

    async def has_left(self, chat_id, person_id):
        return self.gone.get(person_id)

    async def name_in(self, chat_id, person_id):
        return self.names.get(person_id, "")

    async def title_for_member(self, chat_id, person_id):
        return self.titles.get((chat_id, person_id), "")


def new_world(redis_url, bot_id=None, *settings, **named):
    store = Store(redis_url, secrets.randbelow(10**9) if bot_id is None else bot_id)
    return World(store, QuietTelegram(), FEATURES, *settings, **named)
