"""Live tables follow the language of their chat."""

from features.events import LanguageChanged
from features.groups.attention import is_inline
from features.groups.store.listings import Listings
from features.world import World
from infra.chat.places import Private
from infra.table_store.changes import SetLanguage
from locales.languages import language_for


async def follow_language(world: World, changed: LanguageChanged) -> None:
    chat = changed.chat
    if isinstance(chat, Private):
        for stored in await world.tables.running_for(chat.chat_id):
            await world.boards.redraw(stored.code)
        return
    language = language_for((await world.groups.settings.get(chat.chat_id)).language)
    for _, stored in await world[Listings].live_tables(chat.chat_id):
        # An inline message has a language of its own.
        if not is_inline(stored):
            await world.tables.submit(stored.code, None, SetLanguage(language))
