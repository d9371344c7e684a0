"""What handlers and jobs work with."""

from collections.abc import Sequence

from aiogram import Bot
from aiogram.types import User

from bot.feature import InChats
from bot.links import Links
from bot.messages.replies import Replies
from bot.messages.whispers import Whispers
from bot.telegram.comments import StayAmongComments
from bot.telegram.outbox import Outbox
from bot.telegram.send_queue import SendQueue
from features.people import actions as accounts
from features.results.pictures.maker import PictureMaker
from features.world import World
from infra.accounts.people import Person, PersonId, clean_name
from infra.chat.budget import SendBudget
from infra.chat.places import Chat, Group, Private
from locales.languages import language_for
from locales.words import Words, words_for


class Context:
    def __init__(
        self,
        api: Bot,
        world: World,
        features: Sequence[InChats],
        links: Links,
        allowed_chats: frozenset[int],
        owner_id: int | None,
    ) -> None:
        self.owner = None if owner_id is None else Private(PersonId(owner_id))
        self.allowed_chats = allowed_chats
        self.api = api
        self.world = world
        self.features = features
        self.links = links
        self.time_scale = world.time_scale
        self.store = world.store
        self.tables = world.tables
        self.profiles = world.profiles
        self.throttle = world.throttle
        self.presence = world.presence
        self.boards = world.boards
        self.groups = world.groups
        self.record_days = world.record_days
        budget = SendBudget(world.store, world.time_scale)
        api.session.middleware(StayAmongComments(self.groups))
        self.pictures = PictureMaker()
        self.queue = SendQueue(world.time_scale)
        self.outbox = Outbox(api, budget, self.groups, self.queue)
        self.whispers = Whispers(api, budget, self.groups, world.store, self.queue)
        self.replies = Replies(self.outbox, world.store, world.time_scale)

    async def words_of(self, user: User) -> Words:
        return await accounts.words_of(self.world, PersonId(user.id), user.language_code)

    async def words_in(self, chat: Chat) -> Words:
        if isinstance(chat, Group):
            return words_for(language_for((await self.groups.settings.get(chat.chat_id)).language))
        return await accounts.words_of(self.world, chat.chat_id)


def person_of(user: User) -> Person:
    return Person(PersonId(user.id), clean_name(user.first_name))
