"""What the bot must know of this feature."""

from bot.boards.frame import Addition, Frame
from bot.context import Context
from bot.feature import InChats, InMenu
from bot.strangers import handlers, owner, posts
from engine.table.commands import Refusal
from features.strangers.actions import blocked_by, is_among_strangers, others_at
from features.strangers.reports import TELL_OWNER
from infra.chat.places import Private
from locales.words import Words


async def on_boards(context: Context, frame: Frame) -> Addition | None:
    """A result has few keys, so among friends it spares none for this."""
    stored, place = frame.stored, frame.board.place
    if not isinstance(place, Private):
        return None
    if isinstance(others := others_at(stored, place.chat_id), Refusal) or not others:
        return None
    key = posts.open_key(stored.code, frame.words)
    if stored.table.is_live:
        return Addition(behind_more=[key])
    return Addition(beside_replay=[key]) if await is_among_strangers(context.world, stored) else None


async def in_menu(context: Context, chat: Private, words: Words) -> InMenu:
    return InMenu(
        with_people=[posts.list_key(words)] if await blocked_by(context.world, chat.chat_id) else []
    )


IN_CHATS = InChats(
    handlers=[handlers.register, owner.register],
    owner_commands=["reports"],
    jobs={TELL_OWNER: owner.tell_owner},
    on_boards=on_boards,
    in_menu=in_menu,
)
