"""What handlers and jobs work with."""

import contextlib

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import User

from actions import accounts
from actions.world import World
from bot.delivery.outbox import Outbox
from bot.delivery.replies import Replies
from bot.delivery.send_queue import SendQueue
from bot.delivery.whispers import Whispers
from bot.links import Links
from infra.accounts.people import Person, PersonId, clean_name
from infra.chat.budget import SendBudget
from infra.chat.places import Chat, Group
from locales.languages import language_for
from locales.words import Words, words_for
from pictures.studio import Studio


class Context:
    def __init__(self, api: Bot, services: World, links: Links, allowed_chats: frozenset[int]) -> None:
        self.allowed_chats = allowed_chats
        self.api = api
        self.world = services
        self.links = links
        self.time_scale = services.time_scale
        self.store = services.store
        self.tables = services.tables
        self.profiles = services.profiles
        self.throttle = services.throttle
        self.presence = services.presence
        self.boards = services.boards
        self.tournaments = services.tournaments
        self.groups = services.groups
        self.statistics = services.statistics
        self.record_days = services.record_days
        budget = SendBudget(services.store, services.time_scale)
        self.studio = Studio()
        self.queue = SendQueue(services.time_scale)
        self.outbox = Outbox(api, budget, self.groups, self.queue)
        self.whispers = Whispers(api, budget, self.groups, services.store, self.queue)
        self.replies = Replies(self.outbox, services.store, services.time_scale)

    async def words_of(self, user: User) -> Words:
        return await accounts.words_of(self.world, PersonId(user.id), user.language_code)

    async def words_in(self, chat: Chat) -> Words:
        if isinstance(chat, Group):
            return words_for(language_for((await self.groups.settings.get(chat.chat_id)).language))
        return await accounts.words_of(self.world, chat.chat_id)

    async def is_admin(self, group: Group, user_id: int) -> bool:
        # Without admin rights of our own, only the list is promised; it may leave out anonymous admins.
        with contextlib.suppress(AiogramError):
            return (await self.api.get_chat_member(group.chat_id, user_id)).status in (
                "creator",
                "administrator",
            )
        with contextlib.suppress(AiogramError):
            return any(
                admin.user.id == user_id for admin in await self.api.get_chat_administrators(group.chat_id)
            )
        return False


def person_of(user: User) -> Person:
    return Person(PersonId(user.id), clean_name(user.first_name))
